"""Reads CSV and TSV, whatever the separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import islice, pairwise

import numpy as np
import pyarrow as pa
import pyarrow.csv as arrow_csv

from genderaudit.cohort.sheet import (
    HEADER_SEARCH_ROWS,
    Content,
    HeaderScore,
    Piece,
    Sheet,
    check_size,
    find_header,
    pieces_of,
    title_note,
)
from genderaudit.cohort.threads import map_ahead
from ndbench_core.errors import InputError

_SEPARATORS = ",;\t|，"
_LINE_END = re.compile(rb"\r\n?|\n")
_HEADER_SEARCH_BYTES = 1 << 20
_SCAN_BYTES = 1 << 18
_PIECE_BYTES = 1 << 22
csv.field_size_limit(10_000_000)


def _rows(data: bytes, separator: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Each row, with the line that it ends on."""
    text = io.TextIOWrapper(io.BytesIO(data), "utf-8", newline="")
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
    for row in reader:
        yield reader.line_num, row


def _count(data: Content | memoryview, pattern: bytes) -> int:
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


def _regular(data: Content, span: tuple[int, int], separator: str, width: int) -> Piece | None:
    """Arrow's reader, which is quick. It gives way whenever a row could have been misread."""
    text, has_quotes = memoryview(data)[slice(*span)], data.find(b'"', *span) >= 0
    if not separator.isascii() or (has_quotes and _count(text, f'{separator} "'.encode())):
        return None
    names = [str(index) for index in range(width)]
    try:
        table = arrow_csv.read_csv(
            pa.py_buffer(text),
            arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=len(text) + 1),
            arrow_csv.ParseOptions(delimiter=separator, newlines_in_values=has_quotes),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    piece = [each.chunk(0) if each.num_chunks == 1 else each.combine_chunks() for each in table.columns]
    # A line break in a cell may be rows that a stray quotation mark swallowed, or a cut in mid-cell.
    return None if has_quotes and any(map(_holds_line_break, piece)) else piece


def _careful(
    data: bytes, path: str, separator: str, lines_before: int, header: list[str]
) -> Iterator[list[str]]:
    line = 0
    width = max(index for index, name in enumerate(header) if name.strip()) + 1
    # Padding after a closing quotation mark is harmless, but a strict reader refuses it.
    for end in (separator, "\r", "\n"):
        for padding in ("  ", " "):
            data = data.replace(f'"{padding}{end}'.encode(), f'"{end}'.encode())
    try:
        for line, row in _rows(data, separator, strict=True):
            if len(row) > len(header) and any(cell.strip() for cell in row[width:]):
                raise InputError(
                    f"{path}, line {lines_before + line}: {len(row)} cells under a header of {len(header)}. "
                    f"Put quotation marks around a cell that holds '{separator}'."
                )
            yield row
    except csv.Error as error:
        raise InputError(
            f"{path}, line {lines_before + line + 1}: a quotation mark is not closed properly ({error})."
        ) from None


def _end_of_line(data: Content, position: int) -> int:
    match = _LINE_END.search(data, position)
    return match.end() if match else len(data)


def _pieces(
    data: Content, path: str, separator: str, header_lines: int, header: list[str]
) -> Iterator[Piece]:
    """Arrow reads up to the first piece that is irregular, and Python reads from there on."""
    cuts = [0]
    for _ in range(header_lines):
        cuts[0] = _end_of_line(data, cuts[0])
    while cuts[-1] < len(data):
        cuts.append(_end_of_line(data, cuts[-1] + _PIECE_BYTES))

    parsed = map_ahead(lambda span: _regular(data, span, separator, len(header)), pairwise(cuts))
    for start, piece in zip(cuts, parsed, strict=False):
        if piece is None:
            lines = len(_LINE_END.findall(data, 0, start))
            yield from pieces_of(_careful(data[start:], path, separator, lines, header), len(header), path)
            return
        yield piece


def read_delimited(data: Content, path: str, score: HeaderScore) -> Sheet:
    if data[:2000].count(b"\0") > 100:
        raise InputError(f"{path}: this is not a text file. Save it as CSV or xlsx.")
    # Old and fixed-width exports pad with these.
    if data[-1:] == b"\x1a" or data.find(b"\0") >= 0:
        data = data[:].rstrip(b"\x1a").replace(b"\0", b"")
    top = data[: _end_of_line(data, _HEADER_SEARCH_BYTES)]
    starts: dict[str, list[tuple[int, list[str]]]] = {separator: [] for separator in _SEPARATORS}
    for separator, start in starts.items():
        with suppress(csv.Error):
            start.extend(islice(_rows(top, separator), HEADER_SEARCH_ROWS))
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
    return Sheet(header, _pieces(data, path, separator, header_lines, header), notes)
