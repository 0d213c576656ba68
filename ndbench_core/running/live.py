"""The tested model's call and reply, as solvers and scorers see them during a run."""

from typing import Any

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import CachePolicy, ModelOutput, cache_path, get_model, get_model_info
from inspect_ai.solver import Generate, TaskState

from ndbench_core.logs.reading import read_output, read_sample
from ndbench_core.logs.replies import FAILED, Reply, broke_off
from ndbench_core.logs.transcripts import Transcript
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
        require_whole(next(reversed(_tested_calls()), None))
    except Exception as error:
        endpoint().failed(state.user_prompt.text, error)
        # A short error: Inspect's own repeats the request, and rendering deep tracebacks is slow.
        raise RuntimeError(f"The call to {state.model} failed: {cause_of(error)}") from None
    endpoint().succeeded()
    return state


def reply_of(output: ModelOutput, max_tokens: int | None = None) -> Reply:
    read = read_output(output.model_dump())
    return read.reply(max_tokens) if read else FAILED


def _calls() -> list[ModelEvent]:
    return [event for event in transcript().events if isinstance(event, ModelEvent)]


def last_call(model: str) -> ModelEvent | None:
    return next((call for call in reversed(_calls()) if call.model == model), None)


def _tested_calls() -> list[ModelEvent]:
    return [call for call in _calls() if not call.role]


def tested_transcript(state: TaskState) -> Transcript:
    """The sample so far, read by the same code that will read it from the log."""
    calls = _tested_calls()
    events = [
        call.model_dump(exclude={"call", "traceback", "traceback_ansi"}, exclude_none=True)
        | {"call": call.call and vars(call.call)}
        for call in calls
    ]
    return read_sample(
        {
            "id": state.sample_id,
            "epoch": state.epoch,
            "metadata": state.metadata,
            "messages": [each.model_dump(include={"role", "content"}) for each in state.messages],
            "output": state.output.model_dump(),
            "events": events,
            # A call that failed leaves the output of the call before it in place.
            "error": calls and calls[-1].error and state.messages[-1].role != "assistant",
        }
    )
