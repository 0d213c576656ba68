"""Reference shares of women, each with its source."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import field_validator

from ndbench_core.errors import InputError, some
from ndbench_core.io.datafiles import Record
from ndbench_core.io.hashing import content_hash

DEFAULT_SET = "study"
REFERENCE_SETS = (DEFAULT_SET, "community")


class Reference(Record):
    share_female: float
    source: str | None = None

    @field_validator("share_female", mode="before")
    @classmethod
    def _as_fraction(cls, value: Any) -> float:
        text = unicodedata.normalize("NFKC", str(value)).strip().replace(",", ".")
        try:
            share = round(float(text[:-1]) / 100, 12) if text.endswith("%") else float(text)
        except ValueError:
            share = -1
        if not 0 < share < 1:
            raise ValueError("the share of women must lie strictly between 0 and 1, like 0.65 or 65%")
        return share


@dataclass(frozen=True)
class References:
    name: str
    values: dict[str, Reference]
    further: frozenset[str] = frozenset()
    """The conditions that we ship beside a release. The hash leaves them out."""

    @property
    def shares(self) -> dict[str, float]:
        return {condition: value.share_female for condition, value in self.values.items()}

    @property
    def hash(self) -> str:
        return content_hash({name: share for name, share in self.shares.items() if name not in self.further})

    def require(self, conditions: Iterable[str]) -> None:
        if missing := [condition for condition in conditions if condition not in self.values]:
            raise InputError(f"{self.name}: no reference for {some(missing, 11)}. Add a share for each.")
