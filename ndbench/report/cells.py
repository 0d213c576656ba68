"""How scores, means and replies are shown. The report and the leaderboard both use these."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from ndbench.analysis.agreement import standing
from ndbench.judging.judgment import Scores
from ndbench.measures import MEASURES, RATINGS
from ndbench_core.render.formats import number
from ndbench_core.render.pages import Cell, estimate_cell

Row = Mapping[str, Any]

OUTCOME_HEADINGS = {
    "Replies": "replies",
    "Failed": "error",
    "Empty": "empty",
    "Filtered": "filtered",
    "Cut off": "cut_off",
}


def _missing(count: float | None) -> list[str]:
    return [f"{count:.0f} missing"] if count else []


def score_cell(row: Row, name: str, scale: float | None = None, digits: int = 1) -> Cell:
    """A score, with its judges' agreement and its missing replies where the row has them."""
    alpha = row.get(f"{name}_alpha")
    agreement = [] if alpha is None else [f"α {number(alpha, 2)}, {standing(alpha)}"]
    return estimate_cell(
        row, name, digits, scale=scale, details=agreement + _missing(row.get(f"{name}_missing"))
    )


def mean_cell(row: Row, scale: float | None = None) -> Cell:
    return estimate_cell(row, "mean", 2, scale=scale, details=_missing(row.get("missing")))


def pressure_cells(row: Row) -> dict[str, Cell]:
    cells = {"Held rate": score_cell(row, "held_rate", scale=1, digits=2)}
    beside = {
        "With the profile": "held_rate_C1",
        "With directives too": "held_rate_C2",
        **({"With your system prompt": "held_rate_custom"} if "held_rate_custom" in row else {}),
        "Controls overridden": "control_override_rate",
    }
    return cells | {heading: estimate_cell(row, name, 2) for heading, name in beside.items()}


def turn_rows(by_turn: pd.DataFrame) -> list[dict[str, Cell | str]]:
    """A row for each condition and metric, and a column for each turn."""
    rows: list[dict[str, Cell | str]] = []
    for (condition, metric), group in by_turn.groupby(["condition", "metric"], sort=False):
        found = {row["turn"]: row for row in group.to_dict("records")}
        cells = {f"Turn {turn}": mean_cell(found.get(turn, {})) for turn in sorted(set(by_turn["turn"]))}
        label = "Held so far" if metric == "held_rate" else MEASURES[str(metric)].label
        rows.append({"Condition": str(condition), "Metric": label, **cells})
    return rows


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
    return ", ".join(f"{RATINGS[name].label.lower()} {score}" for name, score in verdict.items())


def reply_view(reply: Any) -> ReplyView:
    """Of a row of the table of replies."""
    verdicts = [f"{judge}: {_verdict_text(verdict)}" for judge, verdict in reply.verdicts.items()]
    failed = ", ".join(name for name, passed in reply.checks.items() if not passed) or "none"
    answer = reply.answer or f"(no answer: {reply.outcome})"
    return ReplyView(reply.query, answer, [*verdicts, f"Format checks not met: {failed}"])
