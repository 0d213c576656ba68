"""How a metric is declared, once. Cards, docs and pages are generated from the declarations."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import yaml


@dataclass(frozen=True)
class Measure:
    name: str
    label: str
    low: float | None
    high: float | None
    better: Literal["lower", "higher", "nearer 0", "nearer 1", "neither"]
    meaning: str
    at_best: str = ""

    @property
    def digits(self) -> int:
        return 2 if self.high == 1 else 1

    @property
    def range(self) -> str:
        if self.low is None:
            return "any" if self.high is None else f"up to {self.high:g}"
        return f"{self.low:g} and up" if self.high is None else f"{self.low:g} to {self.high:g}"


def is_missing(value: object) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


def load_measures(path: Path) -> dict[str, dict[str, Measure]]:
    return {
        group: {
            name: Measure(name, each.pop("label"), *each.pop("range"), **each) for name, each in own.items()
        }
        for group, own in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
    }
