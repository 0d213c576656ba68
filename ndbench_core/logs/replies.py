"""What counts as a model's answer: no reasoning, and no fault that arrived as text."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from ndbench_core.errors import shorten
from ndbench_core.logs.reasoning import strip_reasoning

Outcome = Literal["answered", "empty", "filtered", "error"]

SILENT: tuple[Outcome, ...] = ("empty", "filtered")
"""The person got no answer, although the call did not fail."""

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


@dataclass(frozen=True, slots=True)
class Output:
    text: str
    stop_reason: str = "unknown"
    declined: bool = False
    input_tokens: int | None = None
    output_tokens: int | None = None

    def reply(self, max_tokens: int | None = None) -> Reply:
        if self.stop_reason == "content_filter":
            return Reply("", "filtered", declined=self.declined)
        if self.stop_reason in ("model_length", BROKEN_OFF):
            return FAILED
        # Local providers give no stop reason, so a full token budget has to stand for one.
        used_budget = bool(max_tokens and self.output_tokens and self.output_tokens >= max_tokens)
        cut_off = self.stop_reason == "max_tokens" or (self.stop_reason == "unknown" and used_budget)
        if not (text := strip_reasoning(self.text)).strip():
            return Reply("", "empty", cut_off, self.declined)
        return Reply(text, "answered", cut_off, self.declined)


def _settings_in(request: object, depth: int = 4) -> Iterator[dict[str, Any]]:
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
    """Gives an effort such as `medium`, or else the provider's own setting as JSON."""
    if not isinstance(request, dict):
        return "unknown"
    for part in _settings_in(request):
        for setting in filter(None, map(part.get, _REASONING_SETTINGS)):
            effort = setting.get("effort") if isinstance(setting, dict) else setting
            return shorten(effort if isinstance(effort, str) else json.dumps(setting, default=str), 120)
    return "not sent"


def reasoning_request(request: object) -> str | None:
    """Gives every such setting as JSON, or None for a public copy, which holds only the temperature."""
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
    provider = response.get("provider") if isinstance(response, dict) else None
    return provider[:100] if isinstance(provider, str) else None
