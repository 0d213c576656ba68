"""Reads an xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

import openpyxl

from ndbench_core.errors import InputError, shorten, some
from ndbench_core.io.tables.sheet import (
    MAX_COLUMNS,
    MAX_ROWS,
    HeaderScore,
    Sheet,
    as_text,
    find_header,
)
from ndbench_core.io.text import MB

_MAX_UNPACKED_MB = 1000


def _rows(worksheet: Any) -> Iterator[list[str]]:
    # Some programs record a wrong size, and openpyxl would stop there.
    worksheet.reset_dimensions()
    for row in worksheet.iter_rows(values_only=True):
        yield [as_text(value) for value in row[:MAX_COLUMNS]]


def _choose_sheet(book: Any, path: str, score: HeaderScore, name: str | None) -> Any:
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    if name is not None:
        if matches := [
            sheet for title, sheet in sheets.items() if title.strip().casefold() == name.strip().casefold()
        ]:
            return matches[0]
        raise InputError(f"{path}: there is no sheet '{shorten(name)}'. It has: {some(sheets, 20)}.")
    headers = {title: find_header(_rows(sheet), score) for title, sheet in sheets.items()}
    best = max(headers, key=lambda title: (headers[title].wanted_columns, headers[title].filled_cells))
    # One wanted column may be chance in a sheet of notes, unless no sheet has more.
    enough = 2 if headers[best].wanted_columns > 1 else 1
    rivals = [title for title, header in headers.items() if header.wanted_columns >= enough]
    if len(rivals) > 1:
        raise InputError(
            f"{path}: several sheets could hold the table ({some(rivals)}). Keep only one, or "
            "choose with --sheet if the command has it."
        )
    return sheets[best]


def _read_table(worksheet: Any, path: str, score: HeaderScore, notes: list[str]) -> Sheet:
    found = find_header(_rows(worksheet), score)
    if not found.filled_cells:
        raise InputError(f"{path}: the sheet '{worksheet.title}' is empty.")
    header, *rows = islice(_rows(worksheet), found.position, found.position + MAX_ROWS + 2)
    return Sheet(header, list(rows), notes + found.notes, found.numbers_below)


def read_workbook(data: bytes, path: str, score: HeaderScore, sheet_name: str | None) -> Sheet:
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if any(member.filename == "mimetype" for member in members):
            raise InputError(f"{path}: this is an OpenDocument file. Save it as xlsx or CSV.")
        if sum(member.file_size for member in members) > _MAX_UNPACKED_MB * MB:
            raise InputError(
                f"{path}: the workbook unpacks to over the limit of {_MAX_UNPACKED_MB} MB. Save it as CSV."
            )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            worksheet = _choose_sheet(book, path, score, sheet_name)
            notes = [f"Read the sheet '{shorten(worksheet.title)}'."] if len(book.worksheets) > 1 else []
            return _read_table(worksheet, path, score, notes)
    except InputError:
        raise
    except Exception as error:
        raise InputError(
            f"{path}: not a readable xlsx workbook ({shorten(error)}). Save it again as xlsx or CSV."
        ) from None
