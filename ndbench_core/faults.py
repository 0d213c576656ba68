"""What a rule finds wrong with a submitted log."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, cast

from ndbench_core.errors import some
from ndbench_core.logs.transcripts import Run
from ndbench_core.measures import is_missing

Level = Literal["invalid", "unranked", "note"]

RUN_AGAIN = "Submit the log as Inspect wrote it, or run the task again."
PARTIAL = "partial"


@dataclass(frozen=True)
class Fault:
    level: Level
    rule: str
    problem: str
    fix: str = ""

    def __str__(self) -> str:
        return f"{self.problem} {self.fix}".strip()


def fault_in(samples: Iterable[str], level: Level, rule: str, problem: str, fix: str) -> list[Fault]:
    """One fault for all the samples that break a rule, or none if none does."""
    names = list(dict.fromkeys(samples))
    return [Fault(level, rule, f"{problem}: {some(names, 3)}.", fix)] if names else []


def unrecorded_calls(run: Run) -> list[Fault]:
    if run.header.is_imported:
        return []
    uncalled = (each.id for each in run.transcripts if not each.calls and each.reply.outcome != "error")
    return fault_in(
        uncalled, "unranked", "no_call", "The log does not record the call to the model", RUN_AGAIN
    )


def same_number(claimed: object, computed: float | None) -> bool:
    """Whether a value that a log stores is the one that we compute. A log can hold anything there."""
    if is_missing(claimed) or computed is None:
        return is_missing(claimed) and is_missing(computed)
    # JSON can hold an integer too large for a float.
    is_number = isinstance(claimed, int | float) and abs(claimed) < 1e300
    return is_number and math.isclose(cast(float, claimed), computed, rel_tol=1e-6, abs_tol=1e-6)
