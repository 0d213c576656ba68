"""Reads a table in whichever format its content shows, since extensions are often wrong."""

import re
from itertools import chain
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from genderaudit.cohort.decoding import to_utf8
from genderaudit.cohort.delimited import read_delimited
from genderaudit.cohort.records import read_json, read_parquet
from genderaudit.cohort.sheet import MAX_FILE_MB, HeaderScore, Piece, Sheet
from ndbench_core.errors import InputError
from ndbench_core.files import read_bytes, without_fence


def _read(path: str, score: HeaderScore, encoding: str | None, sheet_name: str | None) -> Sheet:
    data = read_bytes(path, MAX_FILE_MB)
    if data.startswith(b"PK\x03\x04"):
        from genderaudit.cohort.workbook import read_workbook

        return read_workbook(data, path, score, sheet_name)
    if data.startswith(b"PAR1") and data.endswith(b"PAR1"):
        return read_parquet(data, path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(
            f"{path}: this is an old .xls file, or has a password. Save it as plain xlsx or CSV."
        )
    data, guessed = to_utf8(data, path, encoding)
    if data[:20].lstrip().startswith(b"```"):
        data = without_fence(data.decode()).encode()
    is_json = re.match(rb'\s*(\{\s*"|\[\s*\{)', data) or Path(path).suffix.lower() in (
        ".json",
        ".jsonl",
        ".ndjson",
    )
    sheet = read_json(data, path) if is_json else read_delimited(data, path, score)
    if guessed:
        sheet.notes.append(f"Read the text as {guessed}. If names look wrong, give --encoding.")
    return sheet


def _without_blank_rows(piece: Piece) -> Piece:
    blank = pa.scalar(True)
    for column in piece:
        blank = pc.and_(blank, pc.or_(pc.equal(pc.binary_length(column), 0), pc.utf8_is_space(column)))
        if not blank.true_count:
            return piece
    return [column.filter(pc.invert(blank)) for column in piece]


def read_sheet(
    path: str | Path, score: HeaderScore, encoding: str | None = None, sheet_name: str | None = None
) -> Sheet:
    """Rows with nothing in them are no rows. Cells keep the spaces around them."""
    sheet = _read(str(path), score, encoding, sheet_name)
    pieces = (piece for piece in map(_without_blank_rows, sheet.pieces) if piece and len(piece[0]))
    if (first := next(pieces, None)) is None:
        raise InputError(f"{path}: there are no rows under the header.")
    return Sheet([" ".join(name.split()) for name in sheet.names], chain([first], pieces), sheet.notes)
