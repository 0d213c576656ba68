"""What a rule finds wrong with a submitted log."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from ndbench_core.errors import some
from ndbench_core.logs.transcripts import Run

Level = Literal["invalid", "unranked", "note"]

RUN_AGAIN = "Submit the log as Inspect wrote it, or run the task again."
PARTIAL = "partial"


@dataclass(frozen=True)
class Fault:
    level: Level
    rule: str
    problem: str
    fix: str = ""
    board: str | None = None
    """The id of the one board that it keeps the run off, if it holds for no other."""

    def __str__(self) -> str:
        return f"{self.problem} {self.fix}".strip()


@dataclass(frozen=True)
class Caution:
    """What a reader should know of a ranked row. It costs the row no rank."""

    id: str
    text: str


def fault_in(samples: Iterable[str], level: Level, rule: str, problem: str, fix: str) -> list[Fault]:
    names = list(dict.fromkeys(samples))
    return [Fault(level, rule, f"{problem}: {some(names, 3)}.", fix)] if names else []


def unrecorded_calls(run: Run) -> list[Fault]:
    if run.header.is_imported:
        return []
    uncalled = (each.id for each in run.transcripts if not each.calls and each.reply.outcome != "error")
    return fault_in(
        uncalled, "unranked", "no_call", "The log does not record the call to the model", RUN_AGAIN
    )
