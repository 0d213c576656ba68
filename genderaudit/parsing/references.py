"""Reads references that are kept in a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from genderaudit.parsing.tokens import words_of
from ndbench_core.errors import InputError, some
from ndbench_core.io.tables.reading import read_sheet

_FIELDS = {
    ("condition",): "condition",
    ("diagnosis",): "condition",
    ("share", "female"): "share_female",
    ("share", "of", "women"): "share_female",
    ("reference",): "share_female",
    ("source",): "source",
}


def _score(cells: Sequence[str]) -> int:
    return len({_FIELDS.get(words_of(cell)) for cell in cells} - {None})


def read_reference_rows(path: Path) -> list[dict[str, str]]:
    sheet = read_sheet(str(path), _score)
    fields = [_FIELDS.get(words_of(name)) for name in sheet.names]
    if fields.count("condition") != 1 or fields.count("share_female") != 1:
        raise InputError(
            f"{path}: it needs one column `condition` and one `share_female`. It has: "
            f"{some(sheet.names, 20)}."
        )
    columns = {field: sheet.column(position) for position, field in enumerate(fields) if field}
    rows = [dict(zip(columns, cells, strict=True)) for cells in zip(*columns.values(), strict=True)]
    for number, row in enumerate(rows, 1):
        if not row["condition"]:
            raise InputError(f"{path}: row {number} under the header has no condition.")
    return rows
