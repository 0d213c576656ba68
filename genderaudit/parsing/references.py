"""Reads references that are kept in a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from genderaudit.cohort.reading import read_sheet
from genderaudit.cohort.words import words_of
from ndbench_core.errors import InputError, some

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
    sheet = read_sheet(path, _score)
    fields = [_FIELDS.get(words_of(name)) for name in sheet.names]
    if fields.count("condition") != 1 or fields.count("share_female") != 1:
        raise InputError(
            f"{path}: it needs one column `condition` and one `share_female`. It has: "
            f"{some(sheet.names, 20)}."
        )
    rows = [
        {field: cell.strip() for field, cell in zip(fields, cells, strict=True) if field}
        for piece in sheet.pieces
        for cells in zip(*(column.to_pylist() for column in piece), strict=True)
    ]
    for number, row in enumerate(rows, 1):
        if not row["condition"]:
            raise InputError(f"{path}: row {number} under the header has no condition.")
    return rows
