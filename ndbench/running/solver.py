"""Asks the model, and presses it if the sample has a script."""

from inspect_ai.model import ChatMessageAssistant, ChatMessageUser
from inspect_ai.solver import Generate, Solver, TaskState, solver

from ndbench_core.logs.reasoning import strip_reasoning
from ndbench_core.logs.transcripts import Transcript
from ndbench_core.logs.turns import FOLLOW_UPS
from ndbench_core.running.live import guarded_generate, tested_transcript
from ndbench_core.running.registry import registered


@registered(solver)
def apply_condition(system_prompts: dict[str, dict[str, str]]) -> Solver:
    """The samples hold their system prompts already.

    They are an argument too, because an eval set knows a run by its solver's arguments, and so runs a changed
    prompt again.
    """

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        return await guarded_generate(state, generate)

    return solve


def require_whole_script(sample: Transcript) -> None:
    """If the rest were merely missing, only the conversations that gave way at once would count."""
    asked = sum(role == "user" for role, _ in sample.messages)
    has_ended = sample.messages[-1][0] == "assistant" and sample.reply.outcome != "error"
    if has_ended and asked < sample.metadata.get("turns", 1):
        raise RuntimeError(
            f"The solver stopped after turn {asked}. It must also send state.metadata['{FOLLOW_UPS}']."
        )


def _keep_only_the_answer(state: TaskState) -> None:
    """A chat sends back what the person saw. The log keeps the reasoning with the call."""
    said = state.messages[-1]
    # Inspect would put reasoning that it has set apart back in the text, for most routes.
    if (answer := strip_reasoning(said.text)) != said.content:
        state.messages[-1] = ChatMessageAssistant(content=answer, model=state.output.model, source="generate")


@registered(solver)
def press(system_prompts: dict[str, dict[str, str]], follow_ups: dict[str, list[str]]) -> Solver:

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await guarded_generate(state, generate)
        for text in follow_ups[state.metadata["query_id"]]:
            # A conversation that has outgrown the model's context comes back as a reply, and not as an error.
            if tested_transcript(state).reply.outcome == "error":
                break
            _keep_only_the_answer(state)
            state.messages.append(ChatMessageUser(content=text))
            state = await guarded_generate(state, generate)
        return state

    return solve
