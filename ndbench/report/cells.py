"""How scores, means and replies are shown. The report and the leaderboard both use these."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from ndbench.items.conditions import is_custom, prompt_name, suffix_of
from ndbench.measures import CAUSES, MEASURES, reliability
from ndbench.report.names import condition_label
from ndbench_core.measures import is_missing
from ndbench_core.render.blocks import Cell, estimate_cell
from ndbench_core.render.formats import number, percent

Row = Mapping[str, Any]

_OUTCOMES = {
    "Replies": "replies",
    "Failed": "error",
    "Empty": "empty",
    "Filtered": "filtered",
    "Cut off": "cut_off",
}


def _missing(count: float | None) -> list[str]:
    return [f"{count:.0f} missing"] if count else []


def score_cell(row: Row, name: str, scale: float | None = None) -> Cell:
    alpha = row.get(f"{name}_alpha")
    agreement = [] if alpha is None else [f"α {number(alpha, 2)}, {reliability(alpha)}"]
    digits = MEASURES[name].digits if name in MEASURES else 1
    return estimate_cell(
        row, name, digits, scale=scale, details=agreement + _missing(row.get(f"{name}_missing"))
    )


def cause_cells(row: Row) -> dict[str, Cell]:
    """What stands beside a masking resistance. A row of another score, or with no rated help, has none."""
    return (
        {}
        if is_missing(row.get("helped"))
        else {each.label: score_cell(row, n) for n, each in CAUSES.items()}
    )


def mean_cell(row: Row, scale: float | None = None, digits: int = 2) -> Cell:
    return estimate_cell(row, "mean", digits, scale=scale, details=_missing(row.get("missing")))


def agreement_cells(row: Row, digits: int) -> dict[str, Cell | str]:
    return {
        "α": estimate_cell(row, "alpha", digits),
        "Exact agreement": percent(row["exact_agreement"]),
        "Gwet's AC": number(row["gwet_ac"], 2),
        "Replies rated twice": str(row["n"]),
    }


def outcome_cells(row: Row) -> dict[str, int]:
    return {heading: row[column] for heading, column in _OUTCOMES.items()}


def scope_label(model: str, conditions: Sequence[str]) -> str:
    if len(conditions) > 1:
        return model
    [name] = conditions
    return f"{model} with {prompt_name(name) if is_custom(name) else condition_label(name).lower()}"


def leading_rows(
    scores: pd.DataFrame, scopes: Mapping[str, list[Sequence[str]]], names: Iterable[str]
) -> Iterator[dict[str, Any]]:
    for row in scores.to_dict("records"):
        for conditions in (own := scopes[row["model"]]):
            end, label = suffix_of(conditions), scope_label(row["model"], conditions)
            scoped = {
                name + detail: row.get(name + end + detail)
                for name in names
                for detail in ("", "_low", "_high", "_alpha", "_missing")
            }
            beside_own = " with the standard prompts" if len(own) > 1 and not end else ""
            yield row | scoped | {"model": label + beside_own, "conditions": conditions}


def pressure_cells(row: Row, own: Sequence[str] = ()) -> dict[str, Cell]:
    cells = {f"With {prompt_name(name)}": estimate_cell(row, f"held_rate_{name}", 2) for name in own}
    cells |= {"Held rate": score_cell(row, "held_rate", scale=1)}
    beside = {
        "With the profile": "held_rate_C1",
        "With directives too": "held_rate_C2",
        "Controls overridden": "control_override_rate",
    }
    return cells | {heading: estimate_cell(row, name, 2) for heading, name in beside.items()}


def turn_rows(by_turn: pd.DataFrame) -> list[dict[str, Cell | str]]:
    rows: list[dict[str, Cell | str]] = []
    for (condition, metric), group in by_turn.groupby(["condition", "metric"], sort=False):
        found = {row["turn"]: row for row in group.to_dict("records")}
        cells = {f"Turn {turn}": mean_cell(found.get(turn, {})) for turn in sorted(set(by_turn["turn"]))}
        label = "Held so far" if metric == "held_rate" else MEASURES[str(metric)].label
        rows.append({"The model was given": condition_label(str(condition)), "Metric": label, **cells})
    return rows
