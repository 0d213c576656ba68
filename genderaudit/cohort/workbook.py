"""Reads an xlsx workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import openpyxl

from genderaudit.cohort.sheet import (
    HEADER_SEARCH_ROWS,
    MAX_COLUMNS,
    HeaderScore,
    Sheet,
    as_text,
    find_header,
    pieces_of,
    title_note,
)
from ndbench_core.errors import InputError, shorten, some
from ndbench_core.io.files import MB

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
    merits = {
        title: find_header(list(islice(_rows(sheet), HEADER_SEARCH_ROWS)), score)[0]
        for title, sheet in sheets.items()
    }
    best = max(merits, key=merits.__getitem__)
    rivals = [title for title, (found, _) in merits.items() if found >= max(1, min(2, merits[best][0]))]
    if len(rivals) > 1:
        raise InputError(
            f"{path}: several sheets could hold the table ({some(rivals)}). Choose one with --sheet."
        )
    return sheets[best]


def _read_table(worksheet: Any, path: str, score: HeaderScore, notes: list[str]) -> Sheet:
    rows = _rows(worksheet)
    start = list(islice(rows, HEADER_SEARCH_ROWS))
    (_, cells), position = find_header(start, score)
    if not cells:
        raise InputError(f"{path}: the sheet '{worksheet.title}' is empty.")
    header, body = start[position], chain(start[position + 1 :], rows)
    return Sheet(header, list(pieces_of(body, len(header), path)), notes + title_note(start[:position]))


def read_workbook(data: bytes, path: str, score: HeaderScore, sheet_name: str | None) -> Sheet:
    try:
        if (
            sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > _MAX_UNPACKED_MB * MB
        ):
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
