"""A report's tables, each computed when it is first used."""

from functools import cached_property
from inspect import getmembers_static

import pandas as pd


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
