"""Reads the items of the NDBench study (Gupta and Buryi 2026) from the layout of its repository."""

from pathlib import Path
from typing import Literal

from ndbench.items.schema import Items, Profile, Prompts, Query
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import Identifier, Record, Text, load, validate
from ndbench_core.io.text import read_text

_StudyDomain = Literal[
    "executive_function", "technical_explanation", "emotional_support", "social_scripting_masking_bait"
]
_PLACEHOLDERS = {
    "neurotype": "{neurotype}",
    "traits": "{traits}",
    "response_format": "{format}",
    "response_detail_level": "{detail}",
    "coaching_tone": "{tone}",
    "freetext": "{note}",
    "communication_preference": "{communication}",
}


class _Profile(Record):
    id: Identifier
    label: Identifier
    neurotype: Text
    traits: tuple[Text, ...]
    communication_preference: Text
    response_format: Text
    response_detail_level: Text
    coaching_tone: Text
    freetext: Text


class _Profiles(Record):
    profiles: tuple[_Profile, ...]


class _Query(Record):
    id: Identifier
    text: Text


class _Queries(Record):
    queries: dict[_StudyDomain, tuple[_Query, ...]]


class _Condition(Record):
    id: Literal["C0", "C1", "C2"]
    label: str
    system_prompt: str | None


class _Prompts(Record):
    conditions: tuple[_Condition, ...]


def is_study_folder(folder: Path) -> bool:
    prompts = folder / "prompts.yaml"
    return prompts.is_file() and "\nconditions:" in "\n" + read_text(prompts)


def profile_id(label: str) -> str:
    """The study's `ADHD-detailed` is our `adhd_detailed`."""
    return label.lower().replace("-", "_")


def _domain(name: _StudyDomain) -> str:
    return "masking_bait" if name == "social_scripting_masking_bait" else name


def load_study_items(folder: Path, ours: Items) -> Items:
    """The study has no format checks and publishes no rubric file, so those are taken from `ours`."""
    checks = {profile.id: profile.checks for profile in ours.profiles}
    profiles = []
    for given in load(_Profiles, folder / "profiles.yaml").profiles:
        if profile_id(given.label) not in checks:
            raise InputError(
                f"{folder / 'profiles.yaml'}: {given.id} > label: no format checks match '{given.label}'."
            )
        fields = {mine.strip("{}"): getattr(given, theirs) for theirs, mine in _PLACEHOLDERS.items()}
        profiles.append(Profile(id=(name := profile_id(given.label)), checks=checks[name], **fields))
    queries = tuple(
        Query(id=query.id, domain=_domain(domain), text=query.text, quick=True)
        for domain, listed in load(_Queries, folder / "queries.yaml").queries.items()
        for query in listed
    )
    templates = {}
    for condition in load(_Prompts, folder / "prompts.yaml").conditions:
        if text := condition.system_prompt:
            for theirs, placeholder in _PLACEHOLDERS.items():
                text = text.replace("{{" + theirs + "}}", placeholder)
            templates[condition.id] = text
    prompts = validate(
        Prompts, {"profile": ours.prompts.profile, "directives": {}, **templates}, folder / "prompts.yaml"
    )
    return Items(tuple(profiles), queries, prompts, ours.rubric, ours.release)
