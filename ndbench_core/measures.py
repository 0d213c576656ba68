"""How a metric is declared, once. Cards, docs and pages are generated from the declarations."""

import math
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Measure:
    name: str
    label: str
    low: float | None
    high: float | None
    better: Literal["lower", "higher", "nearer 0", "nearer 1", "neither"]
    meaning: str

    @property
    def digits(self) -> int:
        """The decimals that a score is shown with."""
        return 2 if self.high == 1 else 1

    @property
    def range(self) -> str:
        if self.low is None:
            return "any" if self.high is None else f"up to {self.high:g}"
        return f"{self.low:g} and up" if self.high is None else f"{self.low:g} to {self.high:g}"


def is_missing(value: object) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


def by_name(*measures: Measure) -> dict[str, Measure]:
    return {measure.name: measure for measure in measures}
