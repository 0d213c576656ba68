"""The conditions: those of a release, and one for each system prompt of a user's own."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from ndbench.designs import CONDITIONS, INFORMED
from ndbench_core.errors import InputError
from ndbench_core.io.text import listed_files, read_system_prompt

CUSTOM = "custom"
_MOST_PROMPTS = 12


def is_custom(condition: str) -> bool:
    return condition == CUSTOM or condition.startswith(f"{CUSTOM}_")


def custom_among(conditions: Iterable[str]) -> list[str]:
    return sorted(filter(is_custom, set(conditions)))


def custom_in_ids(sample_ids: Iterable[object], suffix: str) -> list[str]:
    endings = (str(name).removesuffix(suffix).rpartition("-")[2] for name in sample_ids)
    return custom_among(endings)[:_MOST_PROMPTS]


def leading(conditions: Iterable[str]) -> list[Sequence[str]]:
    """The conditions that a run's scores are taken over, in the order that they are shown.

    A user's own prompts are what they ran it for, so those come first.
    """
    present = set(conditions)
    ours = [INFORMED] if present & set(INFORMED) else [(name,) for name in CONDITIONS if name in present]
    return [*((name,) for name in custom_among(present)), *ours]


def agreeing_over(conditions: Iterable[str]) -> Sequence[str]:
    """The judges' agreement is measured on C1 and C2, or without those on the user's own prompts."""
    present = set(conditions)
    return INFORMED if present & set(INFORMED) else custom_among(present) or INFORMED


def suffix_of(conditions: Sequence[str]) -> str:
    return f"_{conditions[0]}" if len(conditions) == 1 else ""


def prompt_name(condition: str) -> str:
    return "your system prompt" if condition == CUSTOM else f"your prompt {condition.partition('_')[2]}"


def read_own_prompts(given: str | Sequence[str] | None) -> dict[str, str]:
    """One file is the condition `custom`, and each of several is named after it, like `custom_warm`."""
    files = listed_files(given) if given else []
    if len(files) > _MOST_PROMPTS:
        raise InputError(f"system_prompt names {len(files)} files, and the limit is {_MOST_PROMPTS}.")
    if len(files) == 1:
        return {CUSTOM: read_system_prompt(files[0])}
    stems = (re.sub(r"[\W_]+", "_", Path(file).stem.casefold())[:40].strip("_") for file in files)
    names = [f"{CUSTOM}_{stem}" for stem in stems]
    for file, name in zip(files, names, strict=True):
        # The ends of a score's interval have its name, with _low and _high.
        if names.count(name) > 1 or re.sub("_(low|high)$", "", name) in {CUSTOM, *names} - {name}:
            raise InputError(f"{file}: its condition, {name}, could be taken for another. Rename the file.")
    return {name: read_system_prompt(file) for name, file in sorted(zip(names, files, strict=True))}
