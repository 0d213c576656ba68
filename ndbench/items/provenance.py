"""What a log records of its items. It is enough to judge and score the log without them."""

from collections.abc import Callable
from functools import cached_property

from pydantic import BaseModel, Field

from ndbench.items.rubric import Rubric
from ndbench.items.samples import SampleRow, sample_rows
from ndbench.items.schema import NO_PROFILE, NO_PROFILE_CARD, Formulas, Items, ProfileCard
from ndbench.measures import SCORING_VERSION
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import validate
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Json


class Scoring(Formulas):
    """The formulas, and the little else that a run's statistics need to know of its items."""

    asks_flags: bool = False
    profile_count: int = 0


class Provenance(BaseModel):
    scoring_version: int
    items_hash: str
    rubric_hash: str
    profile_cards: dict[str, ProfileCard]
    rubric: Rubric | None = None
    """None when the verdicts are the NDBench study's, whose rubric we do not hold."""
    formulas: Formulas = Formulas()
    credit: str | None = None

    @cached_property
    def cards(self) -> dict[str, ProfileCard]:
        """With one for the samples that have no profile."""
        return {NO_PROFILE: NO_PROFILE_CARD} | self.profile_cards

    @cached_property
    def cards_with_checks(self) -> dict[str, ProfileCard]:
        return {name: card for name, card in self.profile_cards.items() if card.checks}

    @cached_property
    def scoring(self) -> Scoring:
        asks_flags = bool(self.rubric and self.rubric.flags)
        return Scoring(
            **dict(self.formulas), asks_flags=asks_flags, profile_count=len(self.cards_with_checks)
        )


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
    """How many the script has. Only a conversation has a script."""


def provenance_of(
    items: Items, released: Items, rows_of: Callable[[Items], list[SampleRow]] = sample_rows
) -> Json:
    """The metadata for a log of these items. `rows_of` gives the standard suite of its kind of task."""
    items_hash, cards = content_hash(rows_of(items)), items.cards()
    is_released = items is released or (
        items_hash == content_hash(rows_of(released))
        and (items.rubric.hash, cards) == (released.rubric.hash, released.cards())
    )
    if_used = {
        "formulas": items.formulas.model_dump(mode="json", exclude_defaults=True),
        "queries_with_a_profile": []
        if is_released
        else [query.id for query in items.queries if query.tags.profile in cards],
    }
    return {
        "scoring_version": SCORING_VERSION,
        "items_hash": items_hash,
        "rubric_hash": items.rubric.hash,
        "released_items": is_released,
        "profile_cards": {name: card.model_dump(mode="json") for name, card in cards.items()},
        "rubric": items.rubric.model_dump(mode="json"),
    } | {name: value for name, value in if_used.items() if value}


def read_provenance(metadata: Json | None, location: str) -> Provenance:
    return validate(Provenance, metadata or {}, f"{location}: the log's metadata")


def read_facts(metadata: Json, provenance: Provenance, place: str) -> SampleFacts:
    facts = validate(SampleFacts, metadata, place)
    if facts.profile not in provenance.cards:
        raise InputError(f"{place}: the log does not describe the profile '{shorten(facts.profile)}'.")
    return facts
