"""Reads CSV and TSV, whatever the separator."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

from genderaudit.cohort.sheet import (
    HEADER_SEARCH_ROWS,
    HeaderScore,
    Sheet,
    check_size,
    find_header,
    from_rows,
    title_note,
)
from ndbench_core.errors import InputError

_SEPARATORS = ",;\t|，"
_SCAN_BYTES = 1 << 18
_THREADS_FROM_BYTES = 1 << 23
csv.field_size_limit(10_000_000)


def _rows(data: bytes, separator: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line that it ends on."""
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
    for row in reader:
        yield reader.line_num, row


def _count(data: bytes, pattern: bytes) -> int:
    """Several times quicker than `bytes.count`, which is slow for patterns of common bytes."""
    text, found = np.frombuffer(data, np.uint8), 0
    for start in range(0, len(text), _SCAN_BYTES):
        block = text[start : start + _SCAN_BYTES + len(pattern) - 1]
        places = max(len(block) - len(pattern) + 1, 0)
        matches = (block[offset : offset + places] == byte for offset, byte in enumerate(pattern))
        found += int(np.count_nonzero(reduce(np.logical_and, matches)))
    return found


def _holds_line_break(cells: pa.Array) -> bool:
    text = cells.buffers()[2].to_pybytes()
    return b"\n" in text or b"\r" in text


def _fast(data: bytes, separator: str, header_lines: int, width: int) -> list[pa.ChunkedArray] | None:
    """Arrow's reader, for a regular file. It gives way whenever a row could have been misread."""
    has_quotes = b'"' in data
    if not separator.isascii() or (has_quotes and _count(data, f'{separator} "'.encode())):
        return None
    names = [str(index) for index in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.py_buffer(data),
            arrow_csv.ReadOptions(
                skip_rows=header_lines, column_names=names, use_threads=len(data) > _THREADS_FROM_BYTES
            ),
            arrow_csv.ParseOptions(delimiter=separator, newlines_in_values=has_quotes),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    # A line break in a cell may be rows that a stray quotation mark swallowed.
    if has_quotes and any(_holds_line_break(chunk) for column in table.columns for chunk in column.chunks):
        return None
    return list(table.columns)


def _careful(
    data: bytes, path: str, separator: str, header_lines: int, header: list[str]
) -> Iterator[list[str]]:
    line = 0
    width = max(index for index, name in enumerate(header) if name.strip()) + 1
    # Padding after a closing quotation mark is harmless, but a strict reader refuses it.
    for end in (separator, "\r", "\n"):
        for padding in ("  ", " "):
            data = data.replace(f'"{padding}{end}'.encode(), f'"{end}'.encode())
    try:
        for line, row in _rows(data, separator, strict=True):
            if line > header_lines:
                if len(row) > len(header) and any(cell.strip() for cell in row[width:]):
                    raise InputError(
                        f"{path}, line {line}: {len(row)} cells under a header of {len(header)}. Put "
                        f"quotation marks around a cell that holds '{separator}'."
                    )
                yield row
    except csv.Error as error:
        raise InputError(
            f"{path}, line {line + 1}: a quotation mark is not closed properly ({error})."
        ) from None


def read_delimited(data: bytes, path: str, score: HeaderScore) -> Sheet:
    if data.count(b"\0", 0, 2000) > 100:
        raise InputError(f"{path}: this is not a text file. Save it as CSV or xlsx.")
    # Old and fixed-width exports pad with these.
    data = data.rstrip(b"\x1a").replace(b"\0", b"")
    starts: dict[str, list[tuple[int, list[str]]]] = {separator: [] for separator in _SEPARATORS}
    for separator, start in starts.items():
        with suppress(csv.Error):
            start.extend(islice(_rows(data, separator), HEADER_SEARCH_ROWS))
    headers = {
        separator: find_header([row for _, row in start], score) for separator, start in starts.items()
    }
    separator = max(headers, key=lambda each: headers[each][0])
    (_, cells), position = headers[separator]
    if not cells:
        raise InputError(f"{path}: the file is empty.")
    header_lines, header = starts[separator][position]
    check_size(path, _count(data, b"\n") - header_lines, len(header))
    notes = title_note([row for _, row in starts[separator][:position]])
    if columns := _fast(data, separator, header_lines, len(header)):
        return Sheet(header, columns, notes)
    return from_rows(path, header, _careful(data, path, separator, header_lines, header), notes)
