"""Reads a table in whichever format its content shows, since extensions are often wrong."""

import re
from contextlib import suppress
from itertools import chain
from mmap import ACCESS_READ, mmap
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from genderaudit.cohort.decoding import to_utf8
from genderaudit.cohort.delimited import read_delimited
from genderaudit.cohort.records import read_json, read_parquet
from genderaudit.cohort.sheet import MAX_FILE_MB, Content, HeaderScore, Piece, Sheet
from ndbench_core.errors import InputError
from ndbench_core.io.files import MB, read_bytes, without_fence

_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_MAP_FROM_MB = 10


def _content(path: str) -> Content:
    """A large file is mapped, since copying it into new memory takes a quarter as long as parsing it."""
    with suppress(OSError, ValueError):
        if _MAP_FROM_MB * MB < Path(path).stat().st_size <= MAX_FILE_MB * MB:
            with Path(path).open("rb") as stream:
                return mmap(stream.fileno(), 0, access=ACCESS_READ)
    return read_bytes(path, MAX_FILE_MB)


def _read(path: str, score: HeaderScore, encoding: str | None, sheet_name: str | None) -> Sheet:
    data = _content(path)
    if data[:4] == b"PK\x03\x04":
        from genderaudit.cohort.workbook import read_workbook

        return read_workbook(data[:], path, score, sheet_name)
    if data[:4] == data[-4:] == b"PAR1":
        return read_parquet(data, path)
    if data[:4] == b"\xd0\xcf\x11\xe0":
        raise InputError(
            f"{path}: this is an old .xls file, or has a password. Save it as plain xlsx or CSV."
        )
    data, guessed = to_utf8(data, path, encoding)
    if data[:20].lstrip().startswith(b"```"):
        data = without_fence(str(data, "utf-8")).encode()
    is_json = re.match(rb'\s*(\{\s*"|\[\s*\{)', data) or Path(path).suffix.lower() in _JSON_SUFFIXES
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
