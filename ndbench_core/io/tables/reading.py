"""Reads a table in whichever format its content shows, since extensions are often wrong."""

import re
from array import array
from itertools import compress
from pathlib import Path

import chardet

from ndbench_core.errors import InputError
from ndbench_core.io.tables.delimited import read_delimited
from ndbench_core.io.tables.records import read_json, read_parquet
from ndbench_core.io.tables.sheet import MAX_FILE_MB, HeaderScore, Sheet, require_within_limits
from ndbench_core.io.tables.workbook import read_workbook
from ndbench_core.io.text import MB, read_bytes, without_fence

_JSON_START = re.compile(r'\s*(\{\s*"|\[\s*\{)')
_JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1252", "cp1250", "gb18030", "big5", "mac-roman",
)  # fmt: skip


def _likeliest_encoding(data: bytes) -> str:
    guess = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_FILE_MB * MB, compat_names=False)
    return guess["encoding"] or "utf-8"


def _read_text(data: bytes, path: str, score: HeaderScore, encoding: str | None) -> Sheet:
    used = encoding or _likeliest_encoding(data)
    try:
        text = without_fence(data.decode(used).lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: the text is not valid {error.encoding}. Give the right --encoding."
        ) from None
    except LookupError:
        raise InputError(
            f"Unknown --encoding '{encoding}'. Try utf-8, cp1250, cp1252, gb18030 or big5."
        ) from None
    if not text.strip():
        raise InputError(f"{path}: the file is empty.")
    is_json = _JSON_START.match(text) or Path(path).suffix.lower() in _JSON_SUFFIXES
    sheet = read_json(text, path) if is_json else read_delimited(text, path, score)
    if not (encoding or used.startswith("utf") or text.isascii()):
        sheet.notes.append(f"Read the text as {used}. If names look wrong, give --encoding.")
    return sheet


def read_sheet(
    path: str, score: HeaderScore, encoding: str | None = None, sheet_name: str | None = None
) -> Sheet:
    """A table from CSV, TSV, xlsx, JSON, JSON Lines or Parquet, without its blank rows."""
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
