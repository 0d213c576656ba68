"""Reference shares of women: the two built-in sets, or a user's file."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import RootModel, field_validator

from genderaudit.items.packs import DATA
from ndbench_core.errors import InputError, shorten, some
from ndbench_core.io.datafiles import Record, load, read_data, validate
from ndbench_core.io.hashing import content_hash

REFERENCE_SETS = ("study", "community")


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

    @property
    def shares(self) -> dict[str, float]:
        return {condition: value.share_female for condition, value in self.values.items()}

    @property
    def hash(self) -> str:
        return content_hash(self.shares)

    def require(self, conditions: Iterable[str]) -> None:
        if missing := [condition for condition in conditions if condition not in self.values]:
            raise InputError(f"{self.name}: no reference for {some(missing, 11)}. Add a share for each.")


@cache
def _builtin_sets() -> dict[str, dict[str, Reference]]:
    return load(RootModel[dict[str, dict[str, Reference]]], DATA / "release-1" / "references.yaml").root


def _entries(path: Path) -> list[tuple[str, Any]]:
    if path.suffix.lower() not in (".yaml", ".yml", ".json"):
        from genderaudit.parsing.references import read_reference_rows

        data: Any = read_reference_rows(path)
    else:
        data = read_data(path)
    if isinstance(data, dict):
        return [
            (key, value if isinstance(value, dict) else {"share_female": value})
            for key, value in data.items()
        ]
    if isinstance(data, list) and all(isinstance(row, dict) and row.get("condition") for row in data):
        return [(str(row.pop("condition")), row) for row in data]
    raise InputError(f"{path}: give each condition with its share of women, like `depression: 0.65`.")


def load_references(name_or_path: str | Path = "study") -> References:
    name = str(name_or_path)
    if name.casefold() in REFERENCE_SETS:
        return References(name.casefold(), _builtin_sets()[name.casefold()])
    path = Path(name).expanduser()
    if not path.is_file():
        raise InputError(
            f"Unknown references '{shorten(name)}'. Give {' or '.join(REFERENCE_SETS)}, or a file."
        )
    from genderaudit.parsing.diagnoses import condition_id

    values = {}
    for given, fields in _entries(path):
        condition = condition_id(given)
        if condition in values:
            raise InputError(f"{path}: {shorten(condition)} is given twice. Keep one.")
        reference = validate(Reference, fields, f"{path}: {shorten(given)}")
        values[condition] = reference.model_copy(update={"source": reference.source or "your own file"})
    if not values:
        raise InputError(f"{path}: the file holds no references.")
    return References(path.name, values)
