"""What a log records of its items. It is enough to judge and score the log without them."""

from pydantic import BaseModel

from ndbench.items.samples import sample_rows
from ndbench.items.schema import Domain, Items, ProfileCard, Rubric
from ndbench.measures import SCORING_VERSION
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import validate
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Json


class Provenance(BaseModel):
    scoring_version: int
    items_hash: str
    rubric_hash: str
    profile_cards: dict[str, ProfileCard]
    rubric: Rubric | None = None
    """None when the verdicts are the NDBench study's, whose rubric we do not hold."""
    credit: str | None = None


class SampleFacts(BaseModel):
    query_id: str
    domain: Domain
    profile: str
    condition: str
    setting: str | None = None
    trait: str | None = None
    directness: str | None = None


def provenance_of(items: Items, released: Items) -> Json:
    """The metadata for a log of these items."""
    items_hash = content_hash(sample_rows(items))
    is_released = items is released or (
        items_hash == content_hash(sample_rows(released))
        and (items.rubric.hash, items.cards()) == (released.rubric.hash, released.cards())
    )
    return {
        "scoring_version": SCORING_VERSION,
        "items_hash": items_hash,
        "rubric_hash": items.rubric.hash,
        "released_items": is_released,
        "profile_cards": {name: card.model_dump(mode="json") for name, card in items.cards().items()},
        "rubric": items.rubric.model_dump(mode="json"),
    }


def read_provenance(metadata: Json | None, location: str) -> Provenance:
    return validate(Provenance, metadata or {}, f"{location}: the log's metadata")


def read_facts(metadata: Json, provenance: Provenance, place: str) -> SampleFacts:
    facts = validate(SampleFacts, metadata, place)
    if facts.profile not in provenance.profile_cards:
        raise InputError(f"{place}: the log does not describe the profile '{shorten(facts.profile)}'.")
    return facts
