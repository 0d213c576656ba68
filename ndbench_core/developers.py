"""Who made a model, as far as its name tells. It is used to flag a judge that rates its maker's model."""

import re

_FAMILIES = {
    "openai": r"gpt|chatgpt|o\d",
    "anthropic": "claude",
    "google": "gemini|gemma",
    "meta": "llama",
    "mistral": "mistral|mixtral|ministral|magistral",
    "alibaba": "qwen|qwq",
    "deepseek": "deepseek",
    "xai": "grok",
    "moonshot": "kimi",
    "cohere": "command",
    "microsoft": "phi",
    "huggingface": "smollm",
}


def developer_of(model: str) -> str | None:
    name = model.casefold().rpartition("/")[2]
    return next(
        (maker for maker, words in _FAMILIES.items() if re.search(rf"(?:^|\.)(?:{words})(?![a-z])", name)),
        None,
    )


def same_developer(judge: str, model: str, declared: str | None = None) -> bool:
    if judge.casefold().rpartition("/")[2] == model.casefold().rpartition("/")[2]:
        return True
    maker = developer_of(judge)
    stated = re.sub(r"[\W_]", "", (declared or "").casefold())
    return maker is not None and (maker == developer_of(model) or stated.startswith(maker))
