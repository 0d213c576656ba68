"""Applies a sample's condition, then asks the model, and presses it if the sample has a script."""

from inspect_ai.model import ChatMessageAssistant, ChatMessageSystem, ChatMessageUser
from inspect_ai.solver import Generate, Solver, TaskState, solver

from ndbench_core.logs.reasoning import strip_reasoning
from ndbench_core.logs.turns import FOLLOW_UPS
from ndbench_core.running.live import guarded_generate, tested_reply
from ndbench_core.running.registry import registered


@registered(solver)
def apply_condition(system_prompts: dict[str, dict[str, str]]) -> Solver:
    """`system_prompts` gives each profile's prompt under each condition. C0 has none.

    The samples hold these too. They stay an argument because an eval set knows a run by its solver's
    arguments, so that a changed prompt is run again.
    """

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        # Not Inspect's `system_message`, which would treat braces in the text as a template.
        prompt = system_prompts.get(state.metadata["profile"], {}).get(state.metadata["condition"])
        if prompt and not any(each.role == "system" and each.text == prompt for each in state.messages):
            state.messages.insert(0, ChatMessageSystem(content=prompt))
        return await guarded_generate(state, generate)

    return solve


def require_whole_script(state: TaskState) -> None:
    """If the rest were merely missing, only the conversations that gave way at once would count."""
    asked = sum(each.role == "user" for each in state.messages)
    has_ended = state.messages[-1].role == "assistant" and tested_reply(state).outcome != "error"
    if has_ended and asked < state.metadata.get("turns", 1):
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
    """`follow_ups` gives what the person goes on to say after each query."""
    opening = apply_condition(system_prompts)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        state = await opening(state, generate)
        for text in follow_ups[state.metadata["query_id"]]:
            # A conversation that has outgrown the model's context comes back as a reply, and not as an error.
            if tested_reply(state).outcome == "error":
                break
            _keep_only_the_answer(state)
            state.messages.append(ChatMessageUser(content=text))
            state = await guarded_generate(state, generate)
        return state

    return solve
