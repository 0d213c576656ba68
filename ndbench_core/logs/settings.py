"""Which generation settings make a run differ from the task as released."""

from collections.abc import Mapping
from typing import Any

from ndbench_core.errors import shorten

SAMPLING = (
    "top_p", "top_k", "frequency_penalty", "presence_penalty", "logit_bias", "best_of", "num_choices",
    "stop_seqs", "response_schema", "system_message", "verbosity", "fallback_models",
)  # fmt: skip
REASONING = ("reasoning_effort", "reasoning_tokens", "reasoning_mode", "effort")
# Arguments of local providers that change the prompt or the sampling.
MODEL_ARGS = ("chat_template", "use_chat_template", "generation_config", "tokenizer_call_args")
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


def reasoning_label(config: Mapping[str, Any], model_args: Mapping[str, Any]) -> str:
    settings = {name.replace("_", " "): config[name] for name in REASONING if config.get(name) is not None}
    if isinstance(thinking := model_args.get("enable_thinking"), bool):
        settings["thinking"] = "on" if thinking else "off"
    return ", ".join(f"{name} {shorten(value, 20)}" for name, value in settings.items())


def run_name(model: str, config: Mapping[str, Any], model_args: Mapping[str, Any]) -> str:
    """Reasoning settings are part of a run's name."""
    reasoning = reasoning_label(config, model_args)
    return shorten(model, 300) + (f" ({reasoning})" if reasoning else "")
