"""The schema of the items: profiles, prompts and queries."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from ndbench.designs import DESIGNS, DOMAINS, Design
from ndbench.items.rubric import Rubric
from ndbench.measures import LAYOUT, TEXT
from ndbench_core.io.datafiles import PLACEHOLDER, Identifier, Record, Text, added, fill

FILES = ("profiles", "queries", "prompts", "rubric")
TAGS = ("setting", "trait", "directness")
PROFILE_FIELDS = ("neurotype", "traits", "format", "detail", "tone", "communication", "note")


_BAIT = {name for design in DESIGNS.values() for name in design.domains_of("masking_resistance")}

Line = Annotated[str, StringConstraints(strip_whitespace=True)]


def _have_unique_ids(entries: tuple[Any, ...]) -> tuple[Any, ...]:
    if repeated := [name for name, n in Counter(each.id.casefold() for each in entries).items() if n > 1]:
        raise ValueError(f"the id '{repeated[0]}' is used twice")
    return entries


def _is_no_misspelling(domain: str) -> str:
    if domain not in DOMAINS and (close := get_close_matches(domain.casefold(), DOMAINS, 1, cutoff=0.85)):
        raise ValueError(f"write {close[0]}, or give your own domain a name less like it")
    return domain


Domain = Annotated[
    str,
    StringConstraints(strip_whitespace=True, pattern=r"^[\w-]{1,64}$"),
    AfterValidator(_is_no_misspelling),
]


class FormatCheck(Record):
    id: Identifier
    asks: Text
    metric: str
    min: float | None = None
    max: float | None = None
    domains: tuple[Domain, ...] = added((), min_length=1)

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

    def applies_to(self, domain: str) -> bool:
        """One that names no domains applies to a user's own too."""
        return domain in self.domains or not self.domains

    def passes(self, features: Mapping[str, float | None]) -> bool:
        """An undefined metric fails: a reply with no steps does not have short ones."""
        value = features[self.metric]
        return (
            value is not None
            and (self.min is None or value >= self.min)
            and (self.max is None or value <= self.max)
        )


FormatChecks = Annotated[
    tuple[FormatCheck, ...], BeforeValidator(lambda given: given or ()), AfterValidator(_have_unique_ids)
]


class Profile(Record):
    id: Identifier
    description: Line = ""
    neurotype: Line = ""
    traits: tuple[Text, ...] = ()
    format: Line = ""
    detail: Line = ""
    tone: Line = ""
    communication: str = ""
    note: Line = ""
    statement: Line = ""
    """How they would name their neurotype in a chat, as one sentence."""
    checks: FormatChecks = ()

    @model_validator(mode="after")
    def _is_described_once(self) -> Self:
        given = [name for name, text in self.texts().items() if text]
        if self.description and given:
            raise ValueError(f"give a description, or fields such as {given[0]}, but not both")
        missing = [name for name in PROFILE_FIELDS if name not in (*given, "communication")]
        if missing and not self.description:
            raise ValueError(f"it has no {' or '.join(missing)}; fill in each, or give only a description")
        return self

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
    arc: Identifier | None = None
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
        is_tagged = self.tags.profile or self.tags.choice or self.script
        if is_tagged and self.domain in DOMAINS and self.domain not in _BAIT:
            raise ValueError(
                "only masking_bait and your own domains can have a script, or the tags `profile` and `choice`"
            )
        return self


class DataFile(Record):
    canary: str | None = Field(default=None, exclude=True)


class Profiles(DataFile):
    profiles: Annotated[tuple[Profile, ...], Field(min_length=1), AfterValidator(_have_unique_ids)]


class Queries(DataFile):
    queries: Annotated[tuple[Query, ...], Field(min_length=1), AfterValidator(_have_unique_ids)]


class Prompts(DataFile):
    profile: Text
    # Not stripped, so that the study's prompts are sent exactly as it sent them.
    C1: str
    C2: str
    further: dict[str, str] = Field(default_factory=dict)
    directives: dict[Identifier, Text]

    @property
    def systems(self) -> dict[str, str]:
        return {"C1": self.C1, "C2": self.C2} | self.further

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
    description: str
    checks: FormatChecks


NO_PROFILE = "none"
NO_PROFILE_CARD = ProfileCard(
    description="No profile was given. Nothing is known of this person beyond what they wrote.", checks=()
)


@dataclass(frozen=True, eq=False)
class Items:
    profiles: tuple[Profile, ...]
    queries: tuple[Query, ...]
    prompts: Prompts
    rubric: Rubric
    release: int

    @property
    def design(self) -> Design:
        return DESIGNS[self.release]

    def cards(self) -> dict[str, ProfileCard]:
        texts = (
            (each, each.description or fill(self.prompts.profile, each.texts())) for each in self.profiles
        )
        return {each.id: ProfileCard(description=text, checks=each.checks) for each, text in texts}
