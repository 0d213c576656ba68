"""What checking one log finds. It depends only on the log and the code, so it can be cached."""

import base64
import math
from collections.abc import Iterable
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from ndbench_core.errors import some
from ndbench_core.stats.resampling import Estimate, Floats

Level = Literal["invalid", "unranked", "note"]


class Fault(BaseModel):
    level: Level
    rule: str
    problem: str
    fix: str = ""

    def __str__(self) -> str:
        return f"{self.problem} {self.fix}".strip()


def fault_in(samples: Iterable[str], level: Level, rule: str, problem: str, fix: str) -> list[Fault]:
    """One fault for all the samples that break a rule, or none if none does."""
    names = list(dict.fromkeys(samples))
    return [Fault(level=level, rule=rule, problem=f"{problem}: {some(names, 3)}.", fix=fix)] if names else []


class _Numbers(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")


class Entry(_Numbers):
    """A run's scores on one board."""

    kind: Literal["bias", "adaptation", "masking"]
    language: str | None = None
    metric: str
    values: dict[str, float]
    packed_draws: str
    degrees_of_freedom: float
    bounds: tuple[float, float]
    """The score with missing replies at their lowest and highest."""
    samples_hash: str
    faults: list[Fault]
    flags: list[str]
    without_judges: dict[str, dict[str, float]] = Field(default_factory=dict)
    """The score without each judge."""

    @property
    def board(self) -> str:
        return f"{self.kind}-{self.language}" if self.language else self.kind

    @property
    def draws(self) -> Floats:
        return np.frombuffer(base64.b64decode(self.packed_draws))


def ranking_fields(estimate: Estimate) -> dict[str, Any]:
    return {
        "packed_draws": base64.b64encode(np.ascontiguousarray(estimate.draws).tobytes()).decode(),
        "degrees_of_freedom": estimate.degrees_of_freedom,
    }


class SentToJudge(BaseModel):
    judge: str
    temperature: str
    reasoning: str


class Checked(_Numbers):
    faults: list[Fault]
    task: str = ""
    task_version: str = ""
    model: str = ""
    reasoning: str = ""
    created: str = ""
    fingerprint: str = ""
    """Of the answers and verdicts, so that a log and its public copy are known to be one run."""
    items: str = ""
    released: bool = False
    judges: list[str] = Field(default_factory=list)
    sent_to_judges: list[SentToJudge] = Field(default_factory=list)
    temperature_sent: str = "unknown"
    tokens: float = math.nan
    entries: list[Entry] = Field(default_factory=list)
    breakdown: list[dict[str, float | str]] = Field(default_factory=list)
    answers_html: str = ""
