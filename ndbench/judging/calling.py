"""One call to a judge, and the ways in which it can fail without an error."""

import re
from collections import defaultdict
from logging import getLogger
from time import monotonic
from weakref import WeakKeyDictionary

import anyio
from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelAPI, ModelOutput

from ndbench.judging.panels import judge_kind
from ndbench.judging.settings import panel_settings
from ndbench.text.counts import count_tokens
from ndbench_core.errors import shorten
from ndbench_core.running.guard import MAX_TOKENS, cause_of
from ndbench_core.running.live import last_call, require_whole

logger = getLogger(__name__)

TIMEOUT = 300
_PATIENCE = 30
# No server has a context this small, so a lower count is not the length of a prompt.
_SMALLEST_CONTEXT = 500
_REFUSED_REQUEST = re.compile(r"BadRequest|Unprocessable|ValidationException|Error code: 4(?:00|13|22)\b")

_rejected_settings: WeakKeyDictionary[ModelAPI, set[str]] = WeakKeyDictionary()
_last_word: dict[str, float] = defaultdict(float)
"""For each judge, when it last answered or was said to be silent."""


class CaseRefused(Exception):
    """The judge cannot take this case, which says nothing of its other ones."""


def token_limit(judge: Model) -> int:
    return judge.config.max_tokens or MAX_TOKENS


def was_cut(read: int, sent: int) -> bool:
    """Whether a server read only part of a prompt. `sent` is our own count of its tokens.

    Tokenizers differ, so the gap has to be wide, unless the count is also the size of a usual context.
    """
    fills_a_context = any(abs(read - 2**power) <= 4 for power in range(10, 18))
    return _SMALLEST_CONTEXT <= read < sent * (0.9 if fills_a_context else 2 / 3)


def _require_read_whole(messages: list[ChatMessage], output: ModelOutput) -> None:
    if output.choices and output.stop_reason == "model_length":
        raise CaseRefused(f"the prompt is too long for it: {shorten(output.completion, 300)}")
    usage = output.usage
    parts = (
        (usage.input_tokens, usage.input_tokens_cache_read, usage.input_tokens_cache_write) if usage else ()
    )
    if (read := sum(filter(None, parts))) >= _SMALLEST_CONTEXT and was_cut(
        read, sent := sum(count_tokens(each.text) for each in messages)
    ):
        raise CaseRefused(
            f"its server cut the prompt, and read {read:,} of about {sent:,} tokens; give it a larger context"
        )


async def _say_while_silent(judge: str) -> None:
    while True:
        await anyio.sleep(_PATIENCE)
        if monotonic() - _last_word[judge] >= _PATIENCE:
            _last_word[judge] = monotonic()
            logger.warning(f"Still waiting for the judge {judge}, silent for {_PATIENCE} seconds or more.")


async def _generate(judge: Model, messages: list[ChatMessage], config: GenerateConfig) -> ModelOutput:
    # A batch may take a day, and a model in this process cannot be stopped in the middle of a call.
    is_in_process = judge_kind(str(judge)).is_in_process or str(judge).startswith("hf/")
    if is_in_process or judge.config.merge(config).batch:
        return await judge.generate(messages, config=config)
    limited = config.merge(GenerateConfig(attempt_timeout=judge.config.attempt_timeout or TIMEOUT))
    async with anyio.create_task_group() as group:
        group.start_soon(_say_while_silent, str(judge))
        try:
            output = await judge.generate(messages, config=limited)
            _last_word[str(judge)] = monotonic()
            return output
        except Exception as error:
            # Raised in here, it would come out inside a group of exceptions.
            failure = error
        finally:
            group.cancel_scope.cancel()
    raise failure


async def call_judge(judge: Model, messages: list[ChatMessage], config: GenerateConfig) -> ModelOutput:
    """Calls at temperature 0 with the panel's settings, and drops one that the server refuses."""
    # Inspect's hf/ provider samples unless told not to, and then refuses temperature 0.
    if hasattr(judge.api, "do_sample"):
        judge.api.do_sample = False
    rejected = _rejected_settings.setdefault(judge.api, set())
    settings = panel_settings(judge, with_reasoning="reasoning" not in rejected)
    settings.max_tokens = token_limit(judge)
    settings.temperature = None if "temperature" in rejected else 0
    optional = {"temperature", "reasoning"} - rejected
    try:
        output = await _generate(judge, messages, config.merge(settings))
    except Exception as error:
        cause = cause_of(error)
        if settings.reasoning_effort != "none":
            optional.discard("reasoning")
        if named := {name for name in optional if name in cause.casefold()}:
            rejected.update(named)
            return await call_judge(judge, messages, config)
        if _REFUSED_REQUEST.search(cause):
            raise CaseRefused(cause) from None
        raise
    require_whole(last_call(str(judge)))
    _require_read_whole(messages, output)
    return output
