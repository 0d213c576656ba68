"""A table of text, and how its header row is found."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from mmap import mmap
from typing import TypeVar

import pyarrow as pa

from ndbench_core.errors import InputError

MAX_FILE_MB = 500
MAX_ROWS = 5_000_000
MAX_COLUMNS = 2000
HEADER_SEARCH_ROWS = 50
_BATCH_ROWS = 5000
T = TypeVar("T")

Content = bytes | mmap
"""A file's bytes. A slice of either kind is `bytes`."""
Piece = list[pa.Array]
"""Some consecutive rows, as an array of text for each column."""
HeaderScore = Callable[[Sequence[str]], int]
"""How many of the wanted columns a row names."""


@dataclass
class Sheet:
    names: list[str]
    pieces: Iterable[Piece]
    """To be gone through once: a text file is parsed as its pieces are asked for."""
    notes: list[str] = field(default_factory=list)


def as_text(value: object) -> str:
    if value is None or value != value:
        return ""
    if isinstance(value, list):
        return "; ".join(map(as_text, value))
    text = str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
    # Fixed-width exports pad with NUL.
    text = text.replace("\0", "")
    return text if text.isascii() else text.encode("utf-8", "replace").decode()


def find_header(rows: Sequence[Sequence[str]], score: HeaderScore) -> tuple[tuple[int, int], int]:
    """How good the likeliest header is, and its position. A title has fewer cells than a header."""
    merits = [
        (score(row[:MAX_COLUMNS]), sum(bool(cell.strip()) for cell in row))
        for row in rows[:HEADER_SEARCH_ROWS]
    ]
    best = max(merits, default=(0, 0))
    return best, merits.index(best) if merits else 0


def check_size(path: str, rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise InputError(
            f"{path}: the table is over the limit of {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns."
        )


def title_note(rows_above: Sequence[Sequence[str]]) -> list[str]:
    skipped = sum(any(cell.strip() for cell in row) for row in rows_above)
    return [f"Skipped {skipped} line(s) of text above the header."] if skipped else []


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    """As Python objects, a million rows take ten times the memory that they take in Arrow."""
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH_ROWS)):
        yield batch


def pieces_of(rows: Iterable[Sequence[str]], width: int, path: str) -> Iterator[Piece]:
    """Short rows are padded, as spreadsheets leave empty cells off the end."""
    total = 0
    for batch in batches(rows):
        check_size(path, total := total + len(batch), width)
        yield [
            pa.array([row[index] if index < len(row) else "" for row in batch], pa.string())
            for index in range(width)
        ]
