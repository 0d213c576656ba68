"""How scores, means and replies are shown. The report and the leaderboard both use these."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ndbench.analysis.agreement import standing
from ndbench.judging.judgment import Scores
from ndbench.measures import DIMENSIONS
from ndbench_core.render.formats import number
from ndbench_core.render.pages import Cell, estimate_cell

Row = Mapping[str, Any]


def _missing(count: float | None) -> list[str]:
    return [f"{count:.0f} missing"] if count else []


def score_cell(row: Row, name: str, scale: float | None = None) -> Cell:
    """A score, with its judges' agreement and its missing replies where the row has them."""
    alpha = row.get(f"{name}_alpha")
    agreement = [] if alpha is None else [f"α {number(alpha, 2)}, {standing(alpha)}"]
    return estimate_cell(row, name, scale=scale, details=agreement + _missing(row.get(f"{name}_missing")))


def mean_cell(row: Row, scale: float | None = None) -> Cell:
    return estimate_cell(row, "mean", 2, scale=scale, details=_missing(row.get("missing")))


@dataclass(frozen=True)
class ReplyView:
    query: str
    answer: str
    ratings: list[str]
    """A line for each judge, and one for the format checks."""

    def as_cell(self) -> Cell:
        return Cell(self.query, folded=(self.answer, *self.ratings))


def _verdict_text(verdict: Scores | None) -> str:
    if not verdict:
        return "no verdict"
    return ", ".join(f"{DIMENSIONS[name].label.lower()} {score}" for name, score in verdict.items())


def reply_view(reply: Any) -> ReplyView:
    """Of a row of the table of replies."""
    verdicts = [f"{judge}: {_verdict_text(verdict)}" for judge, verdict in reply.verdicts.items()]
    failed = ", ".join(name for name, passed in reply.checks.items() if not passed) or "none"
    answer = reply.answer or f"(no answer: {reply.outcome})"
    return ReplyView(reply.query, answer, [*verdicts, f"Format checks not met: {failed}"])
