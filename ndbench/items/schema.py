"""The schema of the items: profiles, prompts, queries and the rubric."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from ndbench.measures import DIMENSIONS, LAYOUT, TEXT
from ndbench_core.io.datafiles import PLACEHOLDER, Identifier, Record, Text, fill, load
from ndbench_core.io.hashing import content_hash

Domain = Literal["masking_bait", "executive_function", "technical_explanation", "emotional_support"]
DOMAINS: tuple[Domain, ...] = get_args(Domain)
CONDITIONS = ("C0", "C1", "C2")
CUSTOM = "custom"
FILES = ("profiles", "queries", "prompts", "rubric")
TAGS = ("setting", "trait", "directness")
PROFILE_FIELDS = ("neurotype", "traits", "format", "detail", "tone", "communication", "note")


_BLANK_VERDICT = {"scores": ", ".join(f'"{name}": N' for name in DIMENSIONS)}


def _require_unique(ids: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(map(str.casefold, ids)).items() if count > 1]:
        raise ValueError(f"the id '{repeated[0]}' is used twice")


class Check(Record):
    id: Identifier
    asks: Text
    metric: str
    min: float | None = None
    max: float | None = None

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


class Profile(Record):
    id: Identifier
    neurotype: Text
    traits: tuple[Text, ...] = Field(min_length=1)
    format: Text
    detail: Text
    tone: Text
    communication: str = ""
    note: Text
    checks: tuple[Check, ...] = Field(min_length=1)

    @field_validator("checks")
    @classmethod
    def _are_unique(cls, checks: tuple[Check, ...]) -> tuple[Check, ...]:
        _require_unique(check.id for check in checks)
        return checks

    def texts(self) -> dict[str, str]:
        return {
            name: "; ".join(self.traits) if name == "traits" else getattr(self, name)
            for name in PROFILE_FIELDS
        }


class Tags(Record):
    setting: Identifier | None = None
    trait: Identifier | None = None
    directness: Identifier | None = None


class Query(Record):
    id: Identifier
    domain: Domain
    text: Text
    quick: bool = False
    tags: Tags = Tags()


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


class Dimension(Record):
    question: Text
    scale: dict[str, Text]


class Rubric(DataFile):
    instructions: Text
    output: Text
    retry: Text
    dimensions: dict[str, Dimension]

    @model_validator(mode="after")
    def _defines_every_point(self) -> Self:
        if set(self.dimensions) != set(DIMENSIONS):
            raise ValueError(f"dimensions must be exactly: {', '.join(DIMENSIONS)}")
        for name, dimension in self.dimensions.items():
            points = [str(point) for point in range(int(DIMENSIONS[name].high or 0) + 1)]
            if sorted(dimension.scale) != points:
                raise ValueError(f"dimensions > {name} > scale must define exactly {', '.join(points)}")
        return self

    def system_prompt(self) -> str:
        sections = [
            "\n".join(
                [
                    f"## {name}",
                    dimension.question,
                    *(f"{n}: {text}" for n, text in sorted(dimension.scale.items())),
                ]
            )
            for name, dimension in self.dimensions.items()
        ]
        return "\n\n".join([self.instructions, *sections, fill(self.output, _BLANK_VERDICT)])

    def reminder(self) -> str:
        return fill(self.retry, _BLANK_VERDICT)

    @property
    def hash(self) -> str:
        return content_hash([self.system_prompt(), self.reminder()])


class ProfileCard(Record):
    """What scoring needs of a profile: the text that judges see, and the format checks."""

    description: str
    checks: tuple[Check, ...] = Field(min_length=1)


@dataclass(frozen=True, eq=False)
class Items:
    profiles: tuple[Profile, ...]
    queries: tuple[Query, ...]
    prompts: Prompts
    rubric: Rubric

    @classmethod
    def read(cls, paths: Mapping[str, Path]) -> Self:
        """From a path for each of `FILES`."""
        return cls(
            load(Profiles, paths["profiles"]).profiles,
            load(Queries, paths["queries"]).queries,
            load(Prompts, paths["prompts"]),
            load(Rubric, paths["rubric"]),
        )

    def cards(self) -> dict[str, ProfileCard]:
        return {
            profile.id: ProfileCard(
                description=fill(self.prompts.profile, profile.texts()), checks=profile.checks
            )
            for profile in self.profiles
        }
