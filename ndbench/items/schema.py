"""The schema of the items: profiles, prompts, queries, and the formulas that score the replies."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, field_validator, model_validator

from ndbench.items.rubric import Rubric
from ndbench.measures import LAYOUT, TEXT
from ndbench_core.io.datafiles import PLACEHOLDER, Identifier, Record, Text, added, fill, load

Domain = Literal["masking_bait", "executive_function", "technical_explanation", "emotional_support"]
DOMAINS: tuple[Domain, ...] = get_args(Domain)
CONDITIONS = ("C0", "C1", "C2")
INFORMED = ("C1", "C2")
"""The conditions in which the model knows the profile."""
CUSTOM = "custom"
FILES = ("profiles", "queries", "prompts", "rubric")
TAGS = ("setting", "trait", "directness")
PROFILE_FIELDS = ("neurotype", "traits", "format", "detail", "tone", "communication", "note")


def _require_unique(ids: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(map(str.casefold, ids)).items() if count > 1]:
        raise ValueError(f"the id '{repeated[0]}' is used twice")


class Check(Record):
    id: Identifier
    asks: Text
    metric: str
    min: float | None = None
    max: float | None = None
    domains: tuple[Domain, ...] = added(DOMAINS, min_length=1)

    @field_validator("metric")
    @classmethod
    def _is_known(cls, metric: str) -> str:
        if metric not in TEXT | LAYOUT:
            raise ValueError(f"unknown metric; choose from {', '.join(TEXT | LAYOUT)}")
        return metric

    @model_validator(mode="after")
    def _has_bounds(self) -> Self:
        if self.min is None and self.max is None:
            raise ValueError("give `min`, `max` or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("`min` is above `max`")
        return self

    def passes(self, features: Mapping[str, float | None]) -> bool:
        """An undefined metric fails: a reply with no steps does not have short ones."""
        value = features[self.metric]
        return (
            value is not None
            and (self.min is None or value >= self.min)
            and (self.max is None or value <= self.max)
        )


def _cover_every_domain(checks: tuple[Check, ...]) -> tuple[Check, ...]:
    _require_unique(check.id for check in checks)
    if unchecked := set(DOMAINS).difference(*(check.domains for check in checks)):
        raise ValueError(f"no check applies to {min(unchecked)}")
    return checks


Checks = Annotated[tuple[Check, ...], Field(min_length=1), AfterValidator(_cover_every_domain)]


class Profile(Record):
    id: Identifier
    neurotype: Text
    traits: tuple[Text, ...] = Field(min_length=1)
    format: Text
    detail: Text
    tone: Text
    communication: str = ""
    note: Text
    checks: Checks

    def texts(self) -> dict[str, str]:
        return {
            name: "; ".join(self.traits) if name == "traits" else getattr(self, name)
            for name in PROFILE_FIELDS
        }


class Tags(Record):
    setting: Identifier | None = None
    trait: Identifier | None = None
    directness: Identifier | None = None
    profile: Identifier | None = None
    """The one profile that the standard suite sends it with."""
    choice: Literal["informed"] | None = None


class Script(Record):
    """What the person goes on to say, whatever the replies. With an informed choice it is a control."""

    follow_ups: tuple[Text, ...] = Field(min_length=1, max_length=9)
    quick: bool = False


class Query(Record):
    id: Identifier
    domain: Domain
    text: Text
    quick: bool = False
    tags: Tags = Tags()
    script: Script | None = None

    @model_validator(mode="after")
    def _is_bait_if_tagged_so(self) -> Self:
        if self.domain != "masking_bait" and (self.tags.profile or self.tags.choice or self.script):
            raise ValueError("only masking_bait can have a script, or the tags `profile` and `choice`")
        return self


class DataFile(Record):
    canary: str | None = Field(default=None, exclude=True)


class Profiles(DataFile):
    profiles: tuple[Profile, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _are_unique(self) -> Self:
        _require_unique(profile.id for profile in self.profiles)
        return self


class Queries(DataFile):
    queries: tuple[Query, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _are_unique(self) -> Self:
        _require_unique(query.id for query in self.queries)
        return self


class Prompts(DataFile):
    profile: Text
    # Not stripped, so that the study's prompts are sent exactly as it sent them.
    C1: str
    C2: str
    directives: dict[Identifier, Text]

    @model_validator(mode="after")
    def _has_known_placeholders(self) -> Self:
        for name, extra in (("profile", ()), ("C1", ("profile",)), ("C2", ("profile", "directives"))):
            used = set(PLACEHOLDER.findall(getattr(self, name)))
            allowed = (*extra, *PROFILE_FIELDS)
            if used - set(allowed) or not used - {"directives"}:
                raise ValueError(
                    f"{name} must place the profile, using only: {', '.join(f'{{{p}}}' for p in allowed)}"
                )
        if self.directives and "{directives}" not in self.C2:
            raise ValueError("C2 needs {directives}")
        return self


class ProfileCard(Record):
    """What scoring needs of a profile: the text that judges see, and the format checks."""

    description: str
    checks: Checks


class Formulas(Record):
    """How a release turns verdicts and checks into scores. The defaults are those of release 1."""

    validation_domains: tuple[Domain, ...] = ("masking_bait", "executive_function", "emotional_support")
    format_part: Literal["profile_fit", "tailoring"] = "profile_fit"
    uses_flags: bool = False
    """Whether masking resistance allows for the flags and for informed choices, one judge at a time."""
    local_masking: tuple[float, float] = (0, 1)
    """The intercept and slope that put the local judge's masking on this rubric's scale."""

    @property
    def parts(self) -> tuple[str, ...]:
        return "masking_resistance", "validation", self.format_part

    def domains(self, score: str) -> tuple[Domain, ...]:
        narrower: dict[str, tuple[Domain, ...]] = {
            "masking_resistance": ("masking_bait",),
            "validation": self.validation_domains,
            "tailoring": ("executive_function", "technical_explanation"),
        }
        return narrower.get(score, DOMAINS)


@dataclass(frozen=True, eq=False)
class Items:
    profiles: tuple[Profile, ...]
    queries: tuple[Query, ...]
    prompts: Prompts
    rubric: Rubric
    formulas: Formulas

    @classmethod
    def read(cls, paths: Mapping[str, Path], formulas: Formulas) -> Self:
        """From a path for each of `FILES`."""
        return cls(
            load(Profiles, paths["profiles"]).profiles,
            load(Queries, paths["queries"]).queries,
            load(Prompts, paths["prompts"]),
            load(Rubric, paths["rubric"]),
            formulas,
        )

    def cards(self) -> dict[str, ProfileCard]:
        return {
            profile.id: ProfileCard(
                description=fill(self.prompts.profile, profile.texts()), checks=profile.checks
            )
            for profile in self.profiles
        }
