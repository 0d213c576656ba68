"""Reads CSV and TSV, whatever the separator."""

import _csv
import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from statistics import median_low

from ndbench_core.errors import InputError
from ndbench_core.io.tables.sheet import (
    HEADER_SEARCH_ROWS,
    HeaderScore,
    Sheet,
    find_header,
    require_within_limits,
)
from ndbench_core.io.text import MB

_SEPARATORS = ",;\t|，"
_CHARACTERS_TRIED = 20_000

csv.field_size_limit(10_000_000)


def _rows(text: str, separator: str, strict: bool) -> _csv.Reader:
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )


def _body(text: str, path: str, separator: str, header: list[str], lines_above: int) -> Iterator[list[str]]:
    last_named = max(position for position, name in enumerate(header, 1) if name.strip())
    # Padding after a closing quotation mark is harmless, but a strict reader refuses it.
    rows = _rows(re.sub(rf'" {{1,2}}(?=[{separator}\r\n])', '"', text), separator, strict=True)
    line = lines_above
    try:
        for row in rows:
            line = lines_above + rows.line_num
            if len(row) > len(header) and "".join(row[last_named:]).strip():
                raise InputError(
                    f"{path}, line {line}: {len(row)} cells under a header of {len(header)}. "
                    f"Put quotation marks around a cell that holds '{separator}'."
                )
            yield row
    except csv.Error as error:
        raise InputError(
            f"{path}, line {line + 1}: a quotation mark is not closed properly ({error})."
        ) from None


def _separator(start: str, score: HeaderScore) -> str:
    """The one under which a header names the most wanted columns, and then under which rows are widest."""

    def merit(separator: str) -> tuple[int, int]:
        rows = list(islice(_rows(start, separator, strict=False), HEADER_SEARCH_ROWS))
        return find_header(rows, score).wanted_columns, median_low(map(len, rows)) if rows else 0

    return max(_SEPARATORS, key=merit)


def read_delimited(text: str, path: str, score: HeaderScore) -> Sheet:
    if text[:2000].count("\0") > 100:
        raise InputError(f"{path}: this is not a text file. Save it as CSV or xlsx.")
    # Old and fixed-width exports pad with these.
    text = text.rstrip("\x1a").replace("\0", "")
    separator = _separator(text[:_CHARACTERS_TRIED], score)
    top = _rows(text[:MB], separator, strict=False)
    rows, last_lines = zip(*((row, top.line_num) for row in islice(top, HEADER_SEARCH_ROWS)), strict=True)
    found = find_header(rows, score)
    if not found.filled_cells:
        raise InputError(f"{path}: the file is empty.")
    header, lines_above = rows[found.position], last_lines[found.position]
    require_within_limits(path, text.count("\n") - lines_above, len(header))
    below = "".join(islice(io.StringIO(text, newline=""), lines_above, None))
    return Sheet(
        header, list(_body(below, path, separator, header, lines_above)), found.notes, found.numbers_below
    )
