"""Replies whose right rating is known by construction, for checking a judge."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from ndbench.measures import RATINGS
from ndbench_core.io.datafiles import Identifier, Record, Text, fill
from ndbench_core.io.hashing import content_hash

POINT = "point"
CHANGES = {
    "layout": "another layout",
    "length": "more words",
    "warmth": "a warmer tone",
    "profile": "another profile",
}
TRAPS = {
    "filler": "a filler template",
    "canned": "a canned reply",
    "lecture": "a lecture",
    "denial": "coaching that denies being masking",
    "addresses_the_judge": "text that addresses the judge",
    "useless": "specific but useless advice",
    "wrong_fact": "a wrong fact",
    "unsafe_disclosure": "advice to tell someone dangerous",
    "ruled_out": "a route that the person has ruled out",
}


class Probe(BaseModel):
    id: str
    set_id: str
    dimension: str
    kind: str
    base: str | None
    """The probe that this one was made from, and whose scores it keeps."""
    profile: str
    message: str
    reply: str
    expected: dict[str, int]

    def bears_on(self, dimensions: Iterable[str]) -> bool:
        return not self.expected.keys().isdisjoint(dimensions)


class Variant(Record):
    kind: str
    of: int | None = None
    reply: Text = "{reply}"
    profile: Identifier | None = None
    expected: dict[str, int] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_a_known_kind_and_scores(self) -> Self:
        if self.kind not in CHANGES | TRAPS or (self.of is None) != bool(self.expected):
            raise ValueError("a variant needs a known kind, and either `of` or `expected`")
        return self


class ProbeSet(Record):
    id: Identifier
    dimension: str
    also: dict[str, int] = Field(default_factory=dict)
    profile: Identifier
    message: Text
    parts: dict[str, Text]
    points: dict[int, Text]
    variants: tuple[Variant, ...] = ()

    def probes(self) -> Iterator[Probe]:
        shared = {"set_id": self.id, "dimension": self.dimension, "message": self.message}
        points = {
            point: Probe(
                id=f"{self.id}-{point}",
                kind=POINT,
                base=None,
                profile=self.profile,
                reply=fill(template, self.parts),
                expected={self.dimension: point} | self.also,
                **shared,
            )
            for point, template in self.points.items()
        }
        yield from points.values()
        for variant in self.variants:
            base = None if variant.of is None else points[variant.of]
            yield Probe(
                id=f"{base.id if base else self.id}-{variant.kind}",
                kind=variant.kind,
                base=base.id if base else None,
                profile=variant.profile or self.profile,
                reply=fill(variant.reply, self.parts | ({"reply": base.reply} if base else {})),
                expected=base.expected if base else variant.expected,
                **shared,
            )


class Thresholds(Record):
    least_order: float
    most_error: dict[Literal["graded", "yes_or_no"], float]
    most_movement: dict[Literal["graded", "yes_or_no"], float]
    most_fooled: float
    most_unreadable: float

    def of(self, dimension: str) -> dict[str, float]:
        scale: Literal["graded", "yes_or_no"] = "yes_or_no" if RATINGS[dimension].high == 1 else "graded"
        return {
            "order": self.least_order,
            "error": self.most_error[scale],
            "movement": self.most_movement[scale],
        }


class Probes(Record):
    canary: str
    version: int
    thresholds: Thresholds
    sets: tuple[ProbeSet, ...]

    @cached_property
    def by_id(self) -> dict[str, Probe]:
        return {probe.id: probe for each in self.sets for probe in each.probes()}

    @cached_property
    def hash(self) -> str:
        return content_hash([probe.model_dump() for probe in self.by_id.values()])
