"""Reads a table in whichever format its content shows, since extensions are often wrong."""

import re
from array import array
from itertools import compress
from pathlib import Path

from ndbench_core.errors import InputError
from ndbench_core.io.tables.delimited import read_delimited
from ndbench_core.io.tables.records import read_json, read_parquet
from ndbench_core.io.tables.sheet import MAX_FILE_MB, HeaderScore, Sheet, require_within_limits
from ndbench_core.io.tables.workbook import read_workbook
from ndbench_core.io.text import decode, read_bytes, without_fence

_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*\{)')
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")


def _read_text(data: bytes, path: str, score: HeaderScore, encoding: str | None) -> Sheet:
    text, code_page = decode(data, path, encoding)
    text = without_fence(text)
    if not text.strip():
        raise InputError(f"{path}: the file is empty.")
    is_json = _JSON_START.match(text) or Path(path).suffix.lower() in _JSON_SUFFIXES
    sheet = read_json(text, path) if is_json else read_delimited(text, path, score)
    if code_page:
        sheet.notes.append(f"Read the text as {code_page}. If names look wrong, give --encoding.")
    return sheet


def read_sheet(
    path: str, score: HeaderScore, encoding: str | None = None, sheet_name: str | None = None
) -> Sheet:
    data = read_bytes(path, MAX_FILE_MB)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(
            f"{path}: this is an old .xls file, or has a password. Save it as plain xlsx or CSV."
        )
    if data.startswith(b"PK\x03\x04"):
        sheet = read_workbook(data, path, score, sheet_name)
    elif data.startswith(b"PAR1") and data.endswith(b"PAR1"):
        sheet = read_parquet(data, path)
    else:
        sheet = _read_text(data, path, score, encoding)
    is_filled = [bool("".join(row[: len(sheet.names)]).strip()) for row in sheet.rows]
    rows, numbers = list(compress(sheet.rows, is_filled)), array("l", compress(sheet.numbers, is_filled))
    require_within_limits(path, len(rows), len(sheet.names))
    if not rows:
        raise InputError(f"{path}: there are no rows under the header.")
    return Sheet([" ".join(name.split()) for name in sheet.names], rows, sheet.notes, numbers)
