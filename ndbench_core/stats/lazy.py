"""A report's tables, each computed when it is first used."""

from collections.abc import Mapping
from copy import copy
from functools import cached_property
from inspect import getmembers_static
from typing import TypeVar

import pandas as pd


def with_names(table: pd.DataFrame, names: Mapping[str, str]) -> pd.DataFrame:
    columns = [
        name for name in ("model", "run", "earlier", "later", "judge", "between", "scope") if name in table
    ]
    return table.assign(**{name: table[name].map(lambda run: names.get(run, run)) for name in columns})


class LazyTable(cached_property[pd.DataFrame]):
    """A table that has the name of its CSV file."""


class LazyTables:
    notes: list[str]

    @classmethod
    def names(cls) -> list[str]:
        return [name for name, _ in getmembers_static(cls, lambda each: isinstance(each, LazyTable))]

    def files(self) -> dict[str, pd.DataFrame]:
        return {name: getattr(self, name) for name in self.names()}

    def __repr__(self) -> str:
        return f"<Results with the tables {', '.join(self.names())}>"


_Tables = TypeVar("_Tables", bound=LazyTables)


def for_readers(tables: _Tables, names: Mapping[str, str]) -> _Tables:
    files, shown = tables.files(), copy(tables)
    vars(shown).update({name: with_names(table, names) for name, table in files.items()})
    return shown
