"""Which generation settings make a run differ from the task as released."""

from collections.abc import Mapping
from typing import Any

from ndbench_core.errors import InputError, shorten

_LONGEST_LABEL = 120

SAMPLING = (
    "top_p", "top_k", "frequency_penalty", "presence_penalty", "logit_bias", "best_of", "num_choices",
    "stop_seqs", "response_schema", "system_message", "verbosity", "fallback_models",
)  # fmt: skip
REASONING = ("reasoning_effort", "reasoning_tokens", "reasoning_mode", "effort")
# Arguments of providers that change the prompt or the sampling, or let another model answer.
MODEL_ARGS = (
    "chat_template", "use_chat_template", "generation_config", "tokenizer_call_args", "models", "transforms",
)  # fmt: skip
# The switches of hf/ and of OpenRouter.
THINKING_ARGS = ("enable_thinking", "reasoning_enabled")
SPECIAL_TOKENS = ("bos_token_id", "eos_token_id", "pad_token_id", "decoder_start_token_id")
# An hf/ model's defaults that every call overrides, or that choose no token.
_IDLE_DEFAULTS = (
    *SPECIAL_TOKENS, "do_sample", "temperature", "max_length", "max_new_tokens", "use_cache",
    "cache_implementation", "output_attentions", "output_hidden_states",
)  # fmt: skip
_NEUTRAL_DEFAULTS = {
    "top_k": 0,
    "top_p": 1,
    "min_p": 0,
    "typical_p": 1,
    "repetition_penalty": 1,
    "num_beams": 1,
}
# These parts of `extra_body` only route or label a request.
HARMLESS_EXTRAS = ("provider", "user", "metadata", "store", "service_tier", "usage")


def changed_settings(
    config: Mapping[str, Any], model_args: Mapping[str, Any], temperature: float
) -> list[str]:
    """Names of changed settings. The token limit, the seed and reasoning effort are free."""
    changed = [name for name in SAMPLING if config.get(name) is not None]
    changed += [name for name in MODEL_ARGS if model_args.get(name) is not None]
    if config.get("temperature") not in (None, temperature):
        changed.append("temperature")
    if model_args.get("do_sample") is False and temperature > 0:
        changed.append("do_sample")
    extras = [part["extra_body"] for part in (config, model_args) if part.get("extra_body")]
    if any(not isinstance(extra, dict) or set(extra) - set(HARMLESS_EXTRAS) for extra in extras):
        changed.append("extra_body")
    return sorted(changed)


def changed_by_defaults(defaults: Mapping[str, Any], temperature: float) -> list[str]:
    """Names what an hf/ model's own defaults change. With no top_k, transformers takes 50."""
    cuts = ("top_k", "top_p", "min_p", "typical_p") if temperature == 0 else ()
    return sorted(
        shorten(name, 30)
        for name, value in ({"top_k": 50} | dict(defaults)).items()
        if name not in (*_IDLE_DEFAULTS, *cuts) and value != _NEUTRAL_DEFAULTS.get(name)
    )[:20]


def unsent_reasoning(settings: Mapping[str, Any], request: str) -> list[str]:
    """The reasoning settings that left no trace in a request, since its provider does not know them."""
    traces = {
        "reasoning_tokens": str(settings.get("reasoning_tokens")),
        "reasoning_mode": str(settings.get("reasoning_mode")),
        "effort": "output_config",
        "enable_thinking": "enable_thinking",
        "reasoning_enabled": "enabled",
        # An effort may be sent as a budget, so any setting will do.
        "reasoning_effort": '"',
    }
    return [name for name, trace in traces.items() if settings.get(name) is not None and trace not in request]


def reasoning_label(config: Mapping[str, Any], model_args: Mapping[str, Any]) -> str:
    settings = {name.replace("_", " "): config[name] for name in REASONING if config.get(name) is not None}
    for thinking in map(model_args.get, THINKING_ARGS):
        if isinstance(thinking, bool):
            settings["thinking"] = "on" if thinking else "off"
    return ", ".join(f"{name} {shorten(value, 20)}" for name, value in settings.items())


def run_name(model: str, config: Mapping[str, Any], model_args: Mapping[str, Any], label: str = "") -> str:
    """Reasoning settings and the user's label are part of a run's name."""
    reasoning = reasoning_label(config, model_args)
    return shorten(model, 300) + (f" ({reasoning})" if reasoning else "") + (f" [{label}]" if label else "")


def label_metadata(label: object) -> dict[str, str]:
    """What a log records of the task argument, which Inspect may have read as a number or a list."""
    text = ",".join(map(str, label)) if isinstance(label, list) else str("" if label is None else label)
    if len(text) > _LONGEST_LABEL:
        raise InputError(f"The label '{shorten(text, 30)}' is over the limit of {_LONGEST_LABEL} characters.")
    return {"label": shorten(text, _LONGEST_LABEL)} if text.strip() else {}
