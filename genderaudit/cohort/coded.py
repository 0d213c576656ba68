"""A column as its distinct values, so that each is read once however many rows hold it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from genderaudit.folding import folded

Ints = NDArray[np.integer]
Mask = NDArray[np.bool_]
# Printable ASCII and the common Han characters, in which folding changes only capitals and spaces.
_NEEDS_FOLDING = r"[^ -~\x{4e00}-\x{9fff}]|  "


@dataclass(frozen=True)
class Coded:
    values: pa.Array
    codes: Ints
    """For each row, the position of its value."""

    @classmethod
    def from_cells(cls, cells: pa.Array) -> Self:
        coded = cells.dictionary_encode()
        narrowest = np.min_scalar_type(len(coded.dictionary))
        return cls(coded.dictionary, coded.indices.to_numpy().astype(narrowest))

    @classmethod
    def joined(cls, pieces: Sequence["Coded"], lower: bool = False) -> Self:
        """One column from its pieces. Spaces around a cell are no part of its value."""
        values = pc.utf8_trim_whitespace(pa.concat_arrays([piece.values for piece in pieces]))
        merged = cls.from_cells(pc.ascii_lower(values) if lower else values)
        positions = np.split(merged.codes, np.cumsum([len(piece.values) for piece in pieces[:-1]], dtype=int))
        codes = [new.take(piece.codes) for new, piece in zip(positions, pieces, strict=True)]
        return cls(merged.values, np.concatenate(codes))

    def __len__(self) -> int:
        return len(self.codes)

    def recoded(self, replacements: pa.Array | Sequence[Any]) -> Self:
        """With a replacement for each value. Values that become equal are merged."""
        values = replacements if isinstance(replacements, pa.Array) else pa.array(replacements)
        if values.equals(self.values):
            return self
        merged = self.from_cells(values)
        codes = self.codes if len(merged.values) == len(values) else merged.codes[self.codes]
        return type(self)(merged.values, codes)

    def rows(self, chosen: Ints | Mask | slice) -> Self:
        return type(self)(self.values, self.codes[chosen])

    def holds(self, *values: str) -> Mask:
        """Whether each row has one of these values."""
        found = np.zeros(len(self), bool)
        for value in values:
            if (code := self.values.index(value).as_py()) >= 0:
                found |= self.codes == code
        return found

    def counts(self) -> Ints:
        """The number of rows with each value, which may be none."""
        counts = np.zeros(len(self.values), int)
        # Not `bincount`, which first copies the codes at eight bytes each.
        np.add.at(counts, self.codes, 1)
        return counts

    def tally(self) -> dict[Any, int]:
        counts = self.counts()
        held = np.flatnonzero(counts)
        return dict(zip(self.values.take(held).to_pylist(), counts[held].tolist(), strict=True))

    def folded(self) -> Self:
        """Values that differ only in letter case, spacing or Unicode form are merged."""
        values = pc.ascii_lower(self.values)
        odd = pc.match_substring_regex(values, _NEEDS_FOLDING)
        return self.recoded(changed_where(values, odd, folded))


def changed_where(texts: pa.Array, mask: pa.Array, change: Callable[[str], str]) -> pa.Array:
    """Python is slow for a million texts, so Arrow picks those that need it."""
    if not mask.true_count:
        return texts
    changed = pa.array(map(change, texts.filter(mask).to_pylist()), texts.type)
    return pc.replace_with_mask(texts, mask, changed)


def commonest_rows(
    counts: Ints, spell: Callable[[Ints], pa.Array], at_least: float, limit: int = 10
) -> list[tuple[str, int]]:
    """The largest counts, with ties broken by spelling. `spell` gives the texts at some positions."""
    candidates = np.flatnonzero(counts >= at_least)
    if len(candidates) > limit:
        sizes = counts[candidates]
        candidates = candidates[sizes >= np.partition(sizes, -limit)[-limit]]
    if not len(candidates):
        return []
    table = pa.table({"text": spell(candidates), "count": counts[candidates]})
    top = table.take(pc.select_k_unstable(table, limit, [("count", "descending"), ("text", "ascending")]))
    return list(zip(top["text"].to_pylist(), top["count"].to_pylist(), strict=True))
