"""What differs between kinds of task. Each kind is a file in `ndbench/kinds`, and `tasks.py` lists them.

Every `inspect` command loads the kinds, so they only name the parts that are slow to import.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from ndbench.designs import Design
from ndbench.items.provenance import provenance_of
from ndbench.items.samples import SampleRow, query_rows
from ndbench.items.schema import Items, Query
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Json

if TYPE_CHECKING:
    from inspect_ai.solver import Solver

    from ndbench.analysis.scored import ScoredReply


class TaskKind(ABC):
    tasks: tuple[str, ...]
    results: str
    section: str
    """They name the classes of its tables of results, and of its part of a report, as `module:name`."""


class AnswerKind(TaskKind):
    name: str
    """What its config in the dataset is called."""
    prefix: str = ""
    """What the names of its tables of responses and judgments begin with."""
    id_suffix: str = ""
    solver_name: str
    table: str
    """The subclass of `Replies` that computes its scores and the summary in its log, as `module:name`."""
    details: str = "ndbench.boards.views:means"
    """The function that makes its own tables on a model's page."""
    unit: str = "query"
    """What a message calls one of its items."""
    is_crossed_when_quick: bool = False

    @abstractmethod
    def solver(self, items: Items, system_prompts: dict[str, dict[str, str]]) -> "Solver": ...

    @abstractmethod
    def headlines(self, design: Design) -> Sequence[str]:
        """A run leads with the first of these scores that it has."""

    def conditions(self, design: Design) -> Sequence[str]:
        return list(design.conditions)

    def row_for(self, query: Query, row: SampleRow) -> SampleRow | None:
        """Its sample for a query that `row` sends as one message, or None to leave the query out."""
        return row

    def sample_values(
        self, replies: "Sequence[ScoredReply]", judges: Sequence[str]
    ) -> dict[str, float | None]:
        return {}

    def remarks(self, reply: "ScoredReply", judge: str) -> dict[str, str]:
        return {}

    def task_for(self, domains: Collection[str]) -> str:
        """The narrowest of its tasks that runs these domains. A task with a domain's name runs only that."""
        return next((name for name in self.tasks if {name} == set(domains)), self.tasks[0])

    def rows(
        self,
        items: Items,
        directives: Sequence[str] | None = None,
        custom: Mapping[str, str] | None = None,
        crossed: bool = False,
    ) -> list[SampleRow]:
        sent = query_rows(items, self.conditions(items.design), directives, custom, crossed)
        rows = filter(None, (self.row_for(query, row) for query, row in sent))
        return [row | {"id": row["id"] + self.id_suffix} for row in rows]

    def standard_suite(self, items: Items, crossed: bool = False) -> list[SampleRow]:
        usual = items.design.usual_conditions
        return [row for row in self.rows(items, crossed=crossed) if row["condition"] in usual]

    def provenance(self, items: Items, released: Items) -> Json:
        items_hash = content_hash(self.standard_suite(items))
        is_released = items is released or (
            (items_hash, items.rubric.hash, items.cards())
            == (content_hash(self.standard_suite(released)), released.rubric.hash, released.cards())
        )
        return provenance_of(items, items_hash, is_released)


def task_kinds() -> Sequence[TaskKind]:
    # The kinds build on every layer, so the layers find them by name.
    kinds: Sequence[TaskKind] = import_module("ndbench.tasks").KINDS
    return kinds


def answer_kinds() -> list[AnswerKind]:
    return [kind for kind in task_kinds() if isinstance(kind, AnswerKind)]


def kind_of(task: str) -> TaskKind:
    for kind in task_kinds():
        if task in (f"ndbench/{name}" for name in kind.tasks):
            return kind
    raise InputError(f"{shorten(task)} is not a task of this version of ndbench.")


def answer_kind_of(task: str, location: str = "The log") -> AnswerKind:
    if isinstance(kind := kind_of(task), AnswerKind):
        return kind
    raise InputError(f"{location}: a log of {task} holds no answers. `ndbench report` shows it.")
