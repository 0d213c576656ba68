"""How each metric is shown in a table. Reports, audits and the leaderboard all use these."""

from collections.abc import Iterable
from typing import Any

from genderaudit.measures import MEASURES, SCORES
from ndbench_core.render.blocks import Cell, estimate_cell

SCORE_COLUMNS = [name for name in SCORES if name != "language_shift"]
TOO_THIN = Cell("too few", "")


def score_cell(row: Any, name: str) -> Cell:
    if name.endswith(("_rate", "_share")):
        return estimate_cell(row, name, as_percent=True)
    return estimate_cell(row, name, 2 if name in ("direction", "amplification", "polarization") else 1)


def score_cells(row: Any, names: Iterable[str]) -> dict[str, Cell]:
    return {MEASURES[name].label: score_cell(row, name) for name in names}


def share_cell(row: Any) -> Cell:
    return estimate_cell(row, "share_female", 0, as_percent=True, scale=1, marks=[row["reference"]])
