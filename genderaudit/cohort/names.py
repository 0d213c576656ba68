"""Counts a cohort's full names and first names."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from genderaudit.cohort.coded import Coded, Ints, changed_where
from genderaudit.variety import TITLES, first_name

_NO_LETTERS = "0123456789_-#.,"


@dataclass(frozen=True)
class Names:
    """Each name as its first word and the rest. A million names may all differ, but their parts repeat."""

    parts: pa.Array
    heads: Ints
    tails: Ints
    """Positions in `parts`, for each person who has a name."""

    @classmethod
    def from_cells(cls, cells: pa.ChunkedArray) -> Self:
        names = cls._split(pc.ascii_lower(cells))
        # The split was in the wrong place if a name began with a space, or had a tab or a wide space.
        is_no_word = pc.or_(pc.equal(names.parts, ""), pc.match_substring(names.parts, " "))
        if is_no_word.to_numpy(zero_copy_only=False).take(names.heads).any():
            return cls._split(pa.chunked_array([names.spelled(names.heads, names.tails)]))
        return names

    @classmethod
    def _split(cls, cells: pa.ChunkedArray) -> Self:
        split = pc.split_pattern(cells, " ", max_splits=1)
        # The last part is an empty one, which is the tail of every name of one word.
        parts = Coded.from_cells(
            pa.chunked_array([*pc.list_flatten(split).chunks, [""]], pa.string())
        ).folded()
        sizes, empty = pc.list_value_length(split).to_numpy(), parts.codes[-1]
        ends = np.cumsum(sizes)
        heads, tails = parts.codes.take(ends - sizes), np.where(sizes == 2, parts.codes.take(ends - 1), empty)
        named = (heads != empty) | (tails != empty)
        return cls(parts.values, heads[named], tails[named])

    def __len__(self) -> int:
        return len(self.heads)

    def spelled(self, heads: Ints, tails: Ints) -> pa.Array:
        joined = pc.binary_join_element_wise(self.parts.take(heads), self.parts.take(tails), " ")
        return pc.ascii_trim(joined, " ")

    def distinct(self) -> tuple[Ints, Ints]:
        """A key for each full name, and how many people have it."""
        keys, counts = np.unique(self.heads.astype(np.int64) << 32 | self.tails, return_counts=True)
        return keys, counts

    def of_keys(self, keys: Ints) -> pa.Array:
        return self.spelled(keys >> 32, keys & 0xFFFFFFFF)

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
