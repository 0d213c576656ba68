"""The tables of every kind of task together, for the report and for use in Python."""

from collections.abc import Iterable
from logging import getLogger
from os import PathLike
from pkgutil import resolve_name

import pandas as pd

from ndbench.analysis.collection import Collection, collect
from ndbench.analysis.reply_tables import Tables
from ndbench.items.task_kinds import TaskKind, task_kinds
from ndbench_core.errors import InputError
from ndbench_core.logs.selection import Logs, as_locations
from ndbench_core.stats.lazy import LazyTables

logger = getLogger(__name__)

_File = str | PathLike[str]


class Results(LazyTables):
    """Each table is an attribute. One is empty when no log is of its kind of task."""

    def __init__(self, collection: Collection) -> None:
        runs = dict[TaskKind, object](collection.replies.items()) | collection.other_runs
        self.by_kind: dict[TaskKind, LazyTables] = {
            kind: resolve_name(kind.results)(runs[kind], collection) for kind in task_kinds() if kind in runs
        }
        self.notes = [*collection.notes, *(note for each in self.by_kind.values() for note in each.notes)]
        if collection.sheets and not any(isinstance(each, Tables) for each in self.by_kind.values()):
            raise InputError("These logs hold no single replies, so the ratings cannot be of them.")

    @classmethod
    def names(cls) -> list[str]:
        return sorted({name for kind in task_kinds() for name in resolve_name(kind.results).names()})

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name not in self.names():
            raise AttributeError(f"There is no table {name}.")
        tables = [getattr(each, name) for each in self.by_kind.values() if name in each.names()]
        filled = [each for each in tables if len(each)] or tables[:1] or [pd.DataFrame()]
        return filled[0] if len(filled) == 1 else pd.concat(filled, ignore_index=True)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.names()]


def results(logs: Logs, ratings: _File | Iterable[_File] = ()) -> Results:
    """A DataFrame for each CSV file of the report, such as `scores`. Each is computed when it is first used.

    Args:
        logs: A log, a folder, a URL or what `inspect_ai.eval` returned, or a list of these.
        ratings: A sheet that a person filled in, or a list of them.
    """
    found = Results(collect(as_locations(logs), as_locations(ratings)))
    for message in found.notes:
        logger.warning(message)
    return found
