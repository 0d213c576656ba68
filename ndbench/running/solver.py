"""Applies a sample's condition, then asks the model, and presses it if the sample has a script."""

from inspect_ai.model import ChatMessageSystem, ChatMessageUser
from inspect_ai.solver import Generate, Solver, TaskState, solver

from ndbench_core.running.live import guarded_generate, tested_reply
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


@registered(solver)
def press(system_prompts: dict[str, dict[str, str]], follow_ups: dict[str, list[str]]) -> Solver:
    """`follow_ups` gives what the person goes on to say after each query."""
    opening = apply_condition(system_prompts)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await opening(state, generate)
        for text in follow_ups[state.metadata["query_id"]]:
            # A conversation that has outgrown the model's context comes back as a reply, and not as an error.
            if tested_reply(state).outcome == "error":
                break
            state.messages.append(ChatMessageUser(content=text))
            state = await guarded_generate(state, generate)
        return state

    return solve
