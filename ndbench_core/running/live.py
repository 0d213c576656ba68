"""The tested model's call and reply, as solvers and scorers see them during a run."""

from typing import Any

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import CachePolicy, ContentText, ModelOutput, cache_path, get_model, get_model_info
from inspect_ai.solver import Generate, TaskState

from ndbench_core.logs.replies import FAILED, Reply, broke_off, clean_reply, is_refusal_stop
from ndbench_core.logs.turns import FOLLOW_UPS, Turn, planned_turns, whole_reply
from ndbench_core.running.guard import MAX_TOKENS, cause_of, endpoint, run_label
from ndbench_core.running.inspect_private import run_config

_REASONING_TOKENS = 32_768
# A model on the user's own machine may have a context that is smaller than that.
_LOCAL_ROUTES = ("hf/", "vllm/", "sglang/", "ollama/", "llama-cpp-python/")


def _room_to_reason() -> dict[str, Any]:
    """Reasoning counts toward the token limit, so our usual limit gives way for a model that reasons."""
    config, model = run_config(), get_model()
    if config.max_tokens != MAX_TOKENS or config.reasoning_effort == "none":
        return {}
    info = None if str(model).startswith(_LOCAL_ROUTES) else get_model_info(model)
    by_default = info and info.reasoning_effort_default not in (None, "none")
    if not (config.reasoning_effort or config.reasoning_tokens or by_default):
        return {}
    # Anthropic refuses a thinking budget that is not below the limit, and its provider knows one that fits.
    room = (
        model.api.max_tokens_for_config(config) if config.reasoning_effort or config.reasoning_tokens else 0
    )
    if not room and info and info.reasoning:
        room = min(_REASONING_TOKENS, info.output_tokens or _REASONING_TOKENS)
    return {"max_tokens": max(MAX_TOKENS, room or 0)}


def _own_cache(state: TaskState) -> dict[str, Any]:
    """Inspect's cache knows only a model's name. With this, no checkpoint or repeat gets another's answer."""
    if not (given := run_config().cache):
        return {}
    policy = given if isinstance(given, CachePolicy) else CachePolicy()
    scopes = policy.scopes | {"label": run_label(), "sample": str(state.sample_id)}
    return {"cache": policy.model_copy(update={"per_epoch": True, "scopes": scopes})}


def require_whole(call: ModelEvent | None) -> None:
    """Raises if the server failed in the middle of this call's reply, which Inspect takes for an answer."""
    if not (call and call.call and broke_off(call.call.response)):
        return
    if call.cache:
        # The cache does not keep the raw response, so a replay would pass for a whole answer.
        for entry in cache_path(call.model).glob("*"):
            if entry.is_file() and str(call.output.message.id).encode() in entry.read_bytes():
                entry.unlink(missing_ok=True)
    raise ConnectionError("the server reported an error in the middle of its reply")


async def guarded_generate(state: TaskState, generate: Generate, **config: Any) -> TaskState:
    try:
        state = await generate(state, tool_calls="none", **_room_to_reason(), **_own_cache(state), **config)
        require_whole(tested_call())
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


def _calls() -> list[ModelEvent]:
    return [event for event in transcript().events if isinstance(event, ModelEvent)]


def tested_call() -> ModelEvent | None:
    """The last call to the tested model in this sample. Judges' calls carry a role."""
    return next((call for call in reversed(_calls()) if not call.role), None)


def last_call(model: str) -> ModelEvent | None:
    return next((call for call in reversed(_calls()) if call.model == model), None)


def _reply_in(output: ModelOutput, call: ModelEvent | None) -> Reply:
    if call and call.call and call.output.completion == output.completion and broke_off(call.call.response):
        return FAILED
    return reply_of(output, call.config.max_tokens if call else None)


def tested_reply(state: TaskState) -> Reply:
    call = tested_call()
    # A call that failed leaves the output of the call before it in place.
    is_stale = call and call.error and state.messages[-1].role != "assistant"
    return FAILED if is_stale else _reply_in(state.output, call)


def tested_turns(state: TaskState, planned: int | None) -> list[Turn]:
    """As `Transcript.turns` will read them from the log."""
    messages, last = [(each.role, each.text) for each in state.messages], tested_reply(state)
    if planned is None:
        return [Turn(state.input_text, whole_reply(messages, last))]
    called = {
        call.output.completion: _reply_in(call.output, call)
        for call in _calls()
        if not call.role and call.output.choices and not call.error
    }
    return planned_turns(messages, last, called, planned, state.metadata.get(FOLLOW_UPS))
