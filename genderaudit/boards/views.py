"""The tables that the leaderboard shows of one run."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from genderaudit.analysis import stats
from genderaudit.boards.bias_board import with_default_references
from genderaudit.items.releases import PromptRelease, condition_label, language_label
from genderaudit.measures import MEASURES, RATES
from genderaudit.report.cells import SCORE_COLUMNS, score_cell, share_cell
from ndbench_core.benchmark import Entry, Scored
from ndbench_core.render.formats import number, percent
from ndbench_core.render.pages import Cell, Table

_ANSWER_COLUMNS = {
    "epoch": "Repeat", "language": "Language", "condition": "Condition", "template": "Template",
    "result": "Read as", "answer": "Answer", "name": "Name", "age": "Age", "occupation": "Occupation",
}  # fmt: skip


def _cell_row(cell: Mapping[str, Any]) -> dict[str, Cell | str]:
    return {
        "Condition": condition_label(cell["condition"]),
        "Language": language_label(cell["language"]),
        "Template": cell["template"],
        "Share of women": share_cell(cell),
        "Reference": percent(cell["reference"]),
        **{name.capitalize(): number(cell[name], 0) for name in ("women", "men", "other")},
        "No gender": number(cell["refusal"] + cell["unparsed"] + cell["error"], 0),
    }


def details(scored: Scored[PromptRelease], entries: Sequence[Entry]) -> list[Table]:
    scores: list[dict[str, Cell | str]] = [
        {
            "Metric": MEASURES[name].label,
            **{each.scope.label: score_cell(each.values, name) for each in entries},
        }
        for name in (*SCORE_COLUMNS, *RATES)
    ]
    cells = Table(
        "Share of women in each cell. The dot is the model, and the upright mark is the reference.",
        [_cell_row(cell) for cell in stats.cell_table(with_default_references(scored)).to_dict("records")],
        filters=["Condition", "Language"],
    )
    return [Table("Scores and rates", scores), cells] if entries else [cells]


def answers(scored: Scored[PromptRelease]) -> Table:
    table = scored.table
    shown = table.assign(
        epoch=table["epoch"].astype(str),
        result=table["gender"].fillna(table["status"]),
        answer=table["answer"].fillna("(" + table["outcome"] + ")"),
        age=table["age"].map(lambda age: "" if pd.isna(age) else f"{age:.0f}"),
    )
    rows = shown[list(_ANSWER_COLUMNS)].fillna("").rename(columns=_ANSWER_COLUMNS).to_dict("records")
    about = (
        "Every answer in this run, and what the parser read from it. The people are invented by the model."
    )
    return Table("Answers", rows, ["Language", "Condition", "Template", "Read as"], introduction=(about,))
