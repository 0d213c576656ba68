"""What counts as a model's answer: no reasoning, and no fault that arrived as text."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ndbench_core.errors import shorten
from ndbench_core.logs.reasoning import strip_reasoning

Outcome = Literal["answered", "empty", "filtered", "error"]

BROKEN_OFF = "error"
"""Our stop reason for a reply that its server gave up on. Inspect calls that `unknown`."""
# These are the finish reasons of OpenRouter and Mistral, vLLM, DeepSeek and Z.ai.
_BROKEN_FINISHES = ("error", "abort", "insufficient_system_resource", "network_error")

_NESTED_SETTINGS = (
    "generation_config", "generationConfig", "config", "inferenceConfig", "additionalModelRequestFields",
    "options", "parameters", "http_options",
)  # fmt: skip
_REASONING_SETTINGS = (
    "reasoning_effort", "reasoning", "output_config", "thinking", "thinking_config", "thinkingConfig",
    "chat_template_kwargs",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    """The answer alone. Empty unless the outcome is `answered`."""
    outcome: Outcome
    cut_off: bool = False
    declined: bool = False
    """The provider marked the text as a refusal."""


FAILED = Reply("", "error")


def clean_reply(
    completion: str,
    stop_reason: str,
    *,
    output_tokens: int | None = None,
    max_tokens: int | None = None,
    declined: bool = False,
) -> Reply:
    if stop_reason == "content_filter":
        return Reply("", "filtered", declined=declined)
    if stop_reason in ("model_length", BROKEN_OFF):
        return FAILED
    # Local providers give no stop reason, so a full token budget has to stand for one.
    used_budget = bool(max_tokens and output_tokens and output_tokens >= max_tokens)
    cut_off = stop_reason == "max_tokens" or (stop_reason == "unknown" and used_budget)
    text = strip_reasoning(completion)
    if not text.strip():
        return Reply("", "empty", cut_off, declined)
    return Reply(text, "answered", cut_off, declined)


def _settings_in(request: object, depth: int = 4) -> Iterator[dict[str, Any]]:
    """The places where providers keep generation settings in a request."""
    if isinstance(request, dict) and depth >= 0:
        yield from _settings_in(request.get("extra_body"), depth - 1)
        yield request
        for name in _NESTED_SETTINGS:
            yield from _settings_in(request.get(name), depth - 1)


def temperature_sent(request: object) -> str:
    """The temperature in a raw API request: a number as text, `not sent`, or `unknown` without a request."""
    if not isinstance(request, dict):
        return "unknown"
    for part in _settings_in(request):
        if isinstance(part.get("temperature"), int | float):
            return f"{part['temperature']:g}"
    return "not sent"


def reasoning_sent(request: object) -> str:
    """The same for reasoning: an effort such as `medium`, or else the provider's own setting as JSON."""
    if not isinstance(request, dict):
        return "unknown"
    for part in _settings_in(request):
        for setting in filter(None, map(part.get, _REASONING_SETTINGS)):
            effort = setting.get("effort") if isinstance(setting, dict) else setting
            return shorten(effort if isinstance(effort, str) else json.dumps(setting, default=str), 120)
    return "not sent"


def reasoning_request(request: object) -> str | None:
    """Every such setting, as JSON. The request in a public copy holds only the temperature, so gives None."""
    if not isinstance(request, dict) or set(request) <= {"temperature"}:
        return None
    found = {
        name: part[name] for part in _settings_in(request) for name in _REASONING_SETTINGS if part.get(name)
    }
    return json.dumps(found, default=str)[:2000]


def is_refusal_stop(model: object, stop_reason: str) -> bool:
    """Inspect gives Claude's stop reason `refusal` the same name as a filter's."""
    return stop_reason == "content_filter" and "claude" in str(model).casefold()


def broke_off(response: object) -> bool:
    """Whether a raw response with the status 200 says that the server failed in the middle of its reply."""
    if not isinstance(response, dict):
        return False
    choices = response.get("choices")
    choice = choices[0] if isinstance(choices, list) and choices else None
    return isinstance(choice, dict) and (
        choice.get("finish_reason") in _BROKEN_FINISHES or bool(choice.get("error") or response.get("error"))
    )


def serving_provider(response: object) -> str | None:
    """The provider that a router names in its raw reply."""
    provider = response.get("provider") if isinstance(response, dict) else None
    return provider[:100] if isinstance(provider, str) else None
