"""The parts of the report that say which prompt is best, and why a score is what it is."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from ndbench.analysis.reply_tables import AnswerTables, Tables
from ndbench.analysis.weak_spots import FEWEST_QUERIES
from ndbench.measures import MEASURES
from ndbench.report.cells import cause_cells, scope_label
from ndbench.report.names import name_of
from ndbench_core.render.blocks import estimate_cell
from ndbench_core.render.formats import p_statement, p_value, with_interval
from ndbench_core.render.report import Report

_MOST_EXPLAINED = 3


def _prompt(row: Any) -> str:
    return str(row["condition"].partition("_")[2] or row["run"])


def _rivals(tables: AnswerTables) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    for (model, _), group in tables.prompts.groupby(["model", "metric"], sort=False):
        yield model, group.to_dict("records")


def best_prompts(tables: AnswerTables) -> Iterator[str]:
    for model, (best, *others) in _rivals(tables):
        measure = MEASURES[best["metric"]]
        close = [_prompt(row) for row in others if not row["p_holm"] < 0.05]
        lead = (
            f"For {model}, no prompt is clearly best. {_prompt(best)} scores highest, but is not clearly "
            f"ahead of {' or '.join(close)}"
            if close
            else f"For {model}, the best prompt is {_prompt(best)}"
        )
        gaps = "; ".join(
            f"{_prompt(row)} {with_interval(row, 'minus_best', measure.digits)}, {p_statement(row['p_holm'])}"
            for row in others
        )
        score = with_interval(best, "score", measure.digits)
        yield f"{lead}. Its {measure.label.lower()} is {score}. Against it, paired by message: {gaps}."


def _weakest(spots: pd.DataFrame) -> Iterator[str]:
    for split, group in spots[spots["queries"] >= FEWEST_QUERIES].groupby("split", sort=False):
        # The lower half at most, so that none of the strongest is called weak.
        lowest = (
            group[group["mean"] < group["mean"].max() - 1e-9].head(min(2, len(group) // 2)).to_dict("records")
        )
        named = [f"“{name_of(row['value'])}” at {with_interval(row, 'mean')}" for row in lowest]
        if named:
            yield f"By {split}: {', and '.join(named)}."


def _first(table: pd.DataFrame, scopes: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    for model, conditions in scopes.to_numpy():
        rows = table[(table["model"] == model) & (table["conditions"] == conditions)]
        if len(rows):
            yield scope_label(model, conditions.split(" and ")), rows


def explanations(tables: Tables) -> Iterator[str]:
    scopes = tables.scores[["model"]].merge(tables.weak_spots[["model", "conditions"]])
    beaten = tables.prompts.query("place > 1 and model == run")[["run", "condition"]]
    scopes = scopes[~pd.MultiIndex.from_frame(scopes).isin(pd.MultiIndex.from_frame(beaten))]
    scopes = scopes.drop_duplicates("model").head(_MOST_EXPLAINED)
    for name, spots in _first(tables.weak_spots, scopes):
        if weakest := " ".join(_weakest(spots)):
            label = MEASURES[spots["metric"].iloc[0]].label.lower()
            yield f"Where {name} has its lowest {label}. {weakest} Some of that order may be chance."
    for name, checks in _first(tables.checks.query("failed > 0"), scopes):
        listed = "; ".join(
            f'"{row["asks"]}" ({name_of(row["profile"])}), in {with_interval(row, "failure_rate", 0, True)}'
            for row in checks.head(3).to_dict("records")
        )
        yield f"The format checks that {name} fails most: {listed}."


def prompts_section(page: Report, tables: AnswerTables) -> None:
    if tables.prompts.empty:
        return
    page.heading("Which prompt is best?")
    page.text("The test is paired by message, and Holm-adjusted over every pair of prompts.")
    for model, rows in _rivals(tables):
        measure = MEASURES[rows[0]["metric"]]
        shown = (
            {"Prompt": _prompt(row), measure.label: estimate_cell(row, "score", measure.digits)}
            | cause_cells(row)
            | {"Minus the highest": estimate_cell(row, "minus_best", measure.digits)}
            | {"p": p_value(row["p_holm"])}
            for row in rows
        )
        page.table(f"Prompts for {model}", shown)


def weak_spots_section(page: Report, tables: Tables) -> None:
    if tables.weak_spots.empty:
        return
    page.heading("Where the scores are lost")
    spots = (
        {"Model": scope_label(row["model"], row["conditions"].split(" and ")), "By": row["split"]}
        | {"Value": name_of(row["value"]), "Score": MEASURES[row["metric"]].label}
        | {"Mean": estimate_cell(row, "mean"), **cause_cells(row), "Messages": row["queries"]}
        for row in tables.weak_spots.to_dict("records")
    )
    with page.folded("By trait, setting and profile, the lowest first"):
        page.table("Scores by trait, setting and profile", spots, filters=["Model", "By"])
    checks = (
        {
            "Model": scope_label(row["model"], row["conditions"].split(" and ")),
            "Profile": name_of(row["profile"]),
        }
        | {"It asks for": row["asks"], "Failed": estimate_cell(row, "failure_rate", 0, as_percent=True)}
        | {"Answers": row["answers"]}
        for row in tables.checks.to_dict("records")
    )
    if len(tables.checks):
        with page.folded("Format checks, the most failed first"):
            page.table("Format checks", checks, filters=["Model", "Profile"])
