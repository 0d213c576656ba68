"""Applies a sample's condition, then asks the model."""

from inspect_ai.model import ChatMessageSystem
from inspect_ai.solver import Generate, Solver, TaskState, solver

from ndbench_core.running.live import guarded_generate
from ndbench_core.running.registry import registered


@registered(solver)
def apply_condition(system_prompts: dict[str, dict[str, str]]) -> Solver:
    """`system_prompts` gives each profile's prompt under each condition. C0 has none."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        # Not Inspect's `system_message`, which would treat braces in the text as a template.
        if prompt := system_prompts[state.metadata["profile"]].get(state.metadata["condition"]):
            state.messages.insert(0, ChatMessageSystem(content=prompt))
        return await guarded_generate(state, generate)

    return solve
