"""How a judge is set up, so that it is the same judge by every route."""

from typing import Any

from inspect_ai.model import ContentReasoning, GenerateConfig, Model, ModelOutput

from ndbench.judging.panels import Judge, known_judge
from ndbench_core.logs.reasoning import strip_reasoning
from ndbench_core.logs.settings import changed_settings, reasoning_label

# Inspect sends these routes nothing for the effort `none`, and Gemma thinks there by default.
_THINKING_OFF: dict[str, dict[str, Any]] = {
    "ollama": {"reasoning_effort": "none"},
    "google": {"generationConfig": {"thinkingConfig": {"thinkingLevel": "minimal"}}},
}
_WAYS_TO_SAY_OFF = {"reasoning effort none", "reasoning tokens 0", "thinking off"}
_OFF_IN_THE_TEMPLATE = {"chat_template_kwargs": {"enable_thinking": False}}
# With thinking off, a model may still write the markers of an empty thought.
_LONGEST_MARKERS = 100


def _record_of(judge: Model) -> Judge:
    return known_judge(str(judge)) or Judge(id=str(judge))


def _route_of(judge: Model) -> str:
    if str(judge).startswith("openai-api/openrouter/") or "openrouter.ai" in (judge.api.base_url or ""):
        return "openrouter"
    return str(judge).partition("/")[0]


def panel_settings(judge: Model, with_reasoning: bool = True) -> GenerateConfig:
    """What the judge's panel sets. A reasoning setting of the user's own stays."""
    known, extra = _record_of(judge), dict(judge.config.extra_body or {})
    effort = known.reasoning_effort if with_reasoning and not _changes_reasoning(judge) else None
    if effort == "none":
        extra |= _THINKING_OFF.get(_route_of(judge), {})
    if known.quantizations and _route_of(judge) == "openrouter":
        hosts = {"quantizations": list(known.quantizations), "require_parameters": True}
        extra["provider"] = extra.get("provider", {}) | hosts
    is_set = reasoning_label(judge.config.model_dump(), judge.model_args)
    return GenerateConfig(reasoning_effort=None if is_set else effort, extra_body=extra or None)


def _changes_reasoning(judge: Model) -> bool:
    effort = _record_of(judge).reasoning_effort
    own = reasoning_label(judge.config.model_dump(), judge.model_args)
    allowed = _WAYS_TO_SAY_OFF if effort == "none" else {f"reasoning effort {effort}"}
    return bool(own) and not set(own.split(", ")) <= allowed


def departures_from_panel(judge: Model) -> list[str]:
    known, own = _record_of(judge), judge.config.model_dump(exclude_none=True)
    if known.reasoning_effort == "none":
        extra = own.get("extra_body", {}).items()
        own["extra_body"] = {name: value for name, value in extra if {name: value} != _OFF_IN_THE_TEMPLATE}
    changed = changed_settings(own, judge.model_args, temperature=0)
    if _changes_reasoning(judge):
        changed.append("reasoning")
    # Inspect sends this argument in place of the panel's choice of hosts.
    hosts = judge.model_args.get("provider")
    if hosts and known.quantizations and _route_of(judge) == "openrouter":
        allowed = hosts.get("quantizations") or ["any"]
        if not (set(allowed) <= set(known.quantizations) and hosts.get("require_parameters")):
            changed.append("provider")
    return changed


def thought_although_off(judge: Model, output: ModelOutput) -> bool:
    """A server may ignore the setting, and only the reply shows that."""
    if _record_of(judge).reasoning_effort != "none" or _changes_reasoning(judge) or not output.choices:
        return False
    apart = [part.reasoning for part in output.message.content_list if isinstance(part, ContentReasoning)]
    inline = len(output.completion.strip()) - len(strip_reasoning(output.completion))
    counted = output.usage.reasoning_tokens if output.usage else 0
    return any(text.strip() for text in apart) or inline > _LONGEST_MARKERS or (counted or 0) > 10
