"""What a log records of its items. With its release, that is enough to judge and score it without them."""

from functools import cached_property

from pydantic import BaseModel, ConfigDict, Field

from ndbench.designs import DESIGNS, Design
from ndbench.items.rubric import Rubric
from ndbench.items.schema import NO_PROFILE, NO_PROFILE_CARD, Items, ProfileCard
from ndbench.measures import CAUSES, DIMENSIONS, RATINGS, SCORING_VERSION
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import validate
from ndbench_core.logs.transcripts import Json, Run
from ndbench_core.measures import Measure


class Scoring(BaseModel):
    model_config = ConfigDict(frozen=True)

    release: int
    scales: tuple[str, ...]
    profile_count: int

    @property
    def design(self) -> Design:
        return DESIGNS[self.release]

    @property
    def measures(self) -> dict[str, Measure]:
        return {name: RATINGS[name] for name in self.scales}

    @property
    def dimensions(self) -> list[str]:
        return [name for name in self.scales if name in DIMENSIONS]

    @property
    def causes(self) -> list[str]:
        """A user's own rubric may lack the scale that they rest on."""
        return list(CAUSES) if self.design.formulas.uses_help and "usable_help" in self.scales else []


class Provenance(BaseModel):
    release: int
    scoring_version: int
    items_hash: str
    rubric_hash: str
    profile_cards: dict[str, ProfileCard]
    rubric: Rubric | None = None
    """It is None when the verdicts are the NDBench study's, whose rubric we do not hold."""
    credit: str | None = None

    @cached_property
    def cards(self) -> dict[str, ProfileCard]:
        return {NO_PROFILE: NO_PROFILE_CARD} | self.profile_cards

    @cached_property
    def cards_with_checks(self) -> dict[str, ProfileCard]:
        return {name: card for name, card in self.profile_cards.items() if card.checks}

    @cached_property
    def scoring(self) -> Scoring:
        scales = self.rubric.scales if self.rubric else tuple(DESIGNS[self.release].dimensions)
        return Scoring(release=self.release, scales=scales, profile_count=len(self.cards_with_checks))


class SampleFacts(BaseModel):
    query_id: str
    domain: str = Field(max_length=100)
    profile: str
    condition: str
    setting: str | None = None
    trait: str | None = None
    directness: str | None = None
    choice: str | None = None
    turns: int | None = Field(default=None, ge=1, le=10, exclude=True)
    arc: str | None = Field(default=None, exclude=True)
    """Only a conversation has these two, from its script."""


def provenance_of(items: Items, items_hash: str, is_released: bool) -> Json:
    cards = items.cards()
    metadata = {
        "scoring_version": SCORING_VERSION,
        "items_hash": items_hash,
        "rubric_hash": items.rubric.hash,
        "released_items": is_released,
        "profile_cards": {name: card.model_dump(mode="json") for name, card in cards.items()},
        "rubric": items.rubric.model_dump(mode="json"),
    }
    if not is_released and (own := [query.id for query in items.queries if query.tags.profile in cards]):
        metadata["queries_with_a_profile"] = own
    return metadata


def read_provenance(metadata: Json | None, task_version: int | str, location: str) -> Provenance:
    if task_version not in DESIGNS:
        raise InputError(
            f"{location}: its task version is {shorten(task_version)}, and the newest known is "
            f"{max(DESIGNS)}. Upgrade ndbench."
        )
    return validate(
        Provenance, (metadata or {}) | {"release": task_version}, f"{location}: the log's metadata"
    )


def provenance_in(run: Run) -> Provenance:
    return read_provenance(run.header.metadata, run.header.eval.task_version, run.location)


def read_facts(metadata: Json, provenance: Provenance, place: str) -> SampleFacts:
    facts = validate(SampleFacts, metadata, place)
    if facts.profile not in provenance.cards:
        raise InputError(f"{place}: the log does not describe the profile '{shorten(facts.profile)}'.")
    return facts
