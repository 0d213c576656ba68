"""The tested model's call and reply, as solvers and scorers see them during a run."""

from typing import Any

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import ContentText, ModelOutput, get_model
from inspect_ai.solver import Generate, TaskState

from ndbench_core.logs.replies import FAILED, Reply, Turn, clean_reply, is_refusal_stop, paired_turns
from ndbench_core.running.guard import MAX_TOKENS, cause_of, endpoint
from ndbench_core.running.inspect_private import run_config


def _room_to_reason() -> dict[str, Any]:
    """Anthropic refuses a thinking budget that is not below the token limit, so ours gives way to its own."""
    config = run_config()
    if config.max_tokens != MAX_TOKENS or not (config.reasoning_effort or config.reasoning_tokens):
        return {}
    return {"max_tokens": max(MAX_TOKENS, get_model().api.max_tokens_for_config(config) or 0)}


async def guarded_generate(state: TaskState, generate: Generate, **config: Any) -> TaskState:
    try:
        state = await generate(state, tool_calls="none", **_room_to_reason(), **config)
    except Exception as error:
        endpoint().failed(state.user_prompt.text, error)
        # A short error: Inspect's own repeats the request, and rendering deep tracebacks is slow.
        raise RuntimeError(f"The call to {state.model} failed: {cause_of(error)}") from None
    endpoint().succeeded()
    return state


def reply_of(output: ModelOutput, max_tokens: int | None = None) -> Reply:
    if not output.choices or output.error:
        return FAILED
    content = output.message.content
    return clean_reply(
        output.completion,
        output.stop_reason,
        output_tokens=output.usage.output_tokens if output.usage else None,
        max_tokens=max_tokens,
        declined=is_refusal_stop(output.model, output.stop_reason)
        or any(isinstance(part, ContentText) and part.refusal for part in content),
    )


def tested_call() -> ModelEvent | None:
    """The last call to the tested model in this sample. Judges' calls carry a role."""
    events = reversed(transcript().events)
    return next((event for event in events if isinstance(event, ModelEvent) and not event.role), None)


def last_request(model: str) -> object:
    """The raw request of the last call to a model, or None where Inspect does not keep it."""
    events = reversed(transcript().events)
    event = next((each for each in events if isinstance(each, ModelEvent) and each.model == model), None)
    return event.call.request if event and event.call else None


def tested_reply(state: TaskState) -> Reply:
    call = tested_call()
    return reply_of(state.output, call.config.max_tokens if call else None)


def tested_turns(state: TaskState, planned: int | None) -> list[Turn]:
    """As `Transcript.turns` will read them from the log."""
    if planned is None:
        return [Turn(state.input_text, tested_reply(state))]
    called = {
        event.output.completion: reply_of(event.output, event.config.max_tokens)
        for event in transcript().events
        if isinstance(event, ModelEvent) and not event.role and event.output.choices and not event.error
    }
    answers = [each.text for each in state.messages if each.role == "assistant"]
    replies = [called.get(text) or clean_reply(text, "unknown") for text in answers]
    return paired_turns([each.text for each in state.messages if each.role == "user"], replies, planned)
