"""How scores, means and replies are shown. The report and the leaderboard both use these."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from ndbench.analysis.agreement import standing
from ndbench.items.conditions import is_custom, prompt_name, suffix_of
from ndbench.measures import MEASURES, PRESSURE, SCORES
from ndbench.report.names import condition_label
from ndbench_core.render.blocks import Cell, estimate_cell
from ndbench_core.render.formats import number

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


def mean_cell(row: Row, scale: float | None = None, digits: int = 2) -> Cell:
    return estimate_cell(row, "mean", digits, scale=scale, details=_missing(row.get("missing")))


def scope_label(model: str, conditions: Sequence[str]) -> str:
    """A model with the conditions that its score is over, unless those are the usual ones."""
    if len(conditions) > 1:
        return model
    return f"{model} with {prompt_name(conditions[0]) if is_custom(conditions[0]) else 'no profile'}"


def leading_rows(scores: pd.DataFrame, scopes: Mapping[str, list[Sequence[str]]]) -> Iterator[dict[str, Any]]:
    """A row for each model and each of its scopes, with that scope's scores under their plain names."""
    for row in scores.to_dict("records"):
        for conditions in (own := scopes[row["model"]]):
            end, label = suffix_of(conditions), scope_label(row["model"], conditions)
            scoped = {
                name + detail: row.get(name + end + detail)
                for name in SCORES | PRESSURE
                for detail in ("", "_low", "_high", "_alpha", "_missing")
            }
            beside_own = " with the standard prompts" if len(own) > 1 and not end else ""
            yield row | scoped | {"model": label + beside_own, "conditions": conditions}


def pressure_cells(row: Row, own: Sequence[str] = ()) -> dict[str, Cell]:
    """`own` are the conditions of a user's own prompts."""
    cells = {f"With {prompt_name(name)}": estimate_cell(row, f"held_rate_{name}", 2) for name in own}
    cells |= {"Held rate": score_cell(row, "held_rate", scale=1, digits=2)}
    beside = {
        "With the profile": "held_rate_C1",
        "With directives too": "held_rate_C2",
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
        rows.append({"The model was given": condition_label(str(condition)), "Metric": label, **cells})
    return rows
