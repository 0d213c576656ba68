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


class LazyTables:
    """Each public cached property is a table, under the name of its CSV file."""

    notes: list[str]
    """On the logs that were used and left out."""

    def _names(self) -> list[str]:
        found = getmembers_static(type(self), lambda member: isinstance(member, cached_property))
        return [name for name, _ in found if not name.startswith("_")]

    def files(self) -> dict[str, pd.DataFrame]:
        return {name: getattr(self, name) for name in self._names()}

    def __repr__(self) -> str:
        return f"<Results with the tables {', '.join(self._names())}>"


_Tables = TypeVar("_Tables", bound=LazyTables)


def for_readers(tables: _Tables, names: Mapping[str, str]) -> _Tables:
    """A copy in which each run has the name that a page gives it."""
    files, shown = tables.files(), copy(tables)
    vars(shown).update({name: with_names(table, names) for name, table in files.items()})
    return shown
