"""Counts a cohort's full names and first names."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from genderaudit.analysis.variety import TITLES, first_name
from genderaudit.cohort.coded import Coded, Ints, changed_where

_TABLE_CELLS_PER_NAME = 4
_NO_LETTERS = "0123456789_-#.,"


def split_names(cells: pa.Array) -> Coded:
    """Two entries for each cell: its first word, and the rest."""
    cells = pc.utf8_ltrim_whitespace(cells)
    _, offsets, text = cells.buffers()
    ends = np.frombuffer(offsets, np.int32)[cells.offset :][: len(cells) + 1]
    spaces = pc.find_substring(cells, " ").to_numpy()
    # The same text with twice the boundaries, so nothing is copied.
    cuts = np.repeat(ends, 2)[1:]
    np.add(ends[:-1], spaces, out=cuts[1::2], where=spaces >= 0)
    return Coded.from_cells(pa.StringArray.from_buffers(2 * len(cells), pa.py_buffer(cuts), text))


@dataclass(frozen=True)
class Names:
    """Each name as its first word and the rest. A million names may all differ, but their parts repeat."""

    parts: pa.Array
    heads: Ints
    tails: Ints
    """Positions in `parts`, for each person who has a name."""

    @classmethod
    def joined(cls, pieces: Sequence[Coded]) -> Self:
        """From what `split_names` gave for each piece of the column."""
        parts = Coded.joined(pieces, lower=True).folded()
        names = cls(parts.values, parts.codes[::2], parts.codes[1::2])
        heads = Coded(names.parts, names.heads)
        # A tab or a wide space has only now become a space, so the split came too late in such a name.
        spaced = np.asarray(pc.match_substring(names.parts, " "))
        if spaced.any() and heads.counts()[spaced].any():
            return cls.joined([split_names(names.spelled(names.heads, names.tails))])
        unnamed = heads.holds("")
        return cls(names.parts, names.heads[~unnamed], names.tails[~unnamed]) if unnamed.any() else names

    def __len__(self) -> int:
        return len(self.heads)

    def spelled(self, heads: Ints, tails: Ints) -> pa.Array:
        joined = pc.binary_join_element_wise(self.parts.take(heads), self.parts.take(tails), " ")
        return pc.ascii_trim(joined, " ")

    def distinct(self) -> tuple[Ints, Ints]:
        """A key for each full name, and how many people have it."""
        keys = self.heads.astype(np.min_scalar_type(len(self.parts) ** 2))
        keys *= len(self.parts)
        keys += self.tails
        if len(self.parts) ** 2 > _TABLE_CELLS_PER_NAME * len(self):
            return np.unique(keys, return_counts=True)
        # Names that come from a small pool are quicker to tick off in a table than to sort.
        counts = np.zeros(len(self.parts) ** 2, np.int32)
        np.add.at(counts, keys, np.int32(1))
        return np.arange(len(counts), dtype=keys.dtype), counts

    def of_keys(self, keys: Ints) -> pa.Array:
        return self.spelled(*np.divmod(keys, len(self.parts)))

    def first_names(self) -> Coded:
        """In lower case, and empty where a name holds none."""
        firsts = self._first_names_in(self.heads)
        titled = firsts.holds("")
        return self._first_names_in(np.where(titled, self.tails, self.heads)) if titled.any() else firsts

    def _first_names_in(self, positions: Ints) -> Coded:
        parts = Coded(self.parts, positions)
        used = pc.if_else(parts.counts() > 0, self.parts, "")
        words = parts.recoded(pc.ascii_trim(used, _NO_LETTERS))
        is_name = pc.and_not(pc.utf8_is_alpha(words.values), pc.is_in(words.values, pa.array(TITLES)))
        return words.recoded(
            changed_where(words.values, pc.invert(is_name), lambda text: first_name(text).casefold())
        )
