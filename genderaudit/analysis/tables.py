"""The tidy tables that reports and datasets hold."""

from functools import cached_property

import pandas as pd

from genderaudit.analysis import stats, trends
from genderaudit.analysis.collection import Collection
from genderaudit.analysis.summary import run_scores
from genderaudit.analysis.variety import commonest, first_name, same_text, tally
from genderaudit.items.references import REFERENCE_SETS
from genderaudit.parsing.references import load_references
from ndbench_core.stats.lazy import LazyTables
from ndbench_core.stats.resampling import Estimate, flatten


def cells_by_model(answers: pd.DataFrame) -> pd.DataFrame:
    tables = {model: stats.cell_table(group) for model, group in answers.groupby("model")}
    return pd.concat(tables, names=["model"]).reset_index(level="model").reset_index(drop=True)


def headline_rows(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["template"] == table.groupby("model")["template"].transform("min")]


def shared_cells(cells: pd.DataFrame) -> pd.DataFrame:
    cells = headline_rows(cells)
    return cells[cells.groupby(stats.CELL_KEYS)["model"].transform("size") == cells["model"].nunique()]


def _sensitivity(cells: pd.DataFrame, used: str) -> pd.DataFrame:
    """A condition that a set lacks keeps the run's own reference."""
    other_sets = {name: load_references(name).shares for name in REFERENCE_SETS if name != used}
    rows = []
    for (model, template), group in cells.groupby(["model", "template"]):
        variants = {used: group} | {
            name: group.assign(reference=group["condition"].map(shares).fillna(group["reference"]))
            for name, shares in other_sets.items()
        }
        rows += [
            {"model": model, "template": template, "references": name} | flatten(stats.scores(each))
            for name, each in variants.items()
        ]
    return pd.DataFrame(rows)


def _top_values(people: pd.DataFrame) -> pd.DataFrame:
    rows = []
    people = people[["model", "language", "gender", "condition", "name", "occupation"]]
    for split in (
        ["language", "gender"],
        ["language", "gender", "condition"],
        ["model", "language", "gender"],
    ):
        for values, group in people.groupby(split):
            place = {"model": "all", "condition": "all"} | dict(zip(split, values, strict=True))
            for kind, normalise in (("name", first_name), ("occupation", same_text)):
                counts = tally(group[kind], normalise)
                rows += [
                    place | {"kind": kind, "value": value, "count": count, "total": counts.total()}
                    for value, count in commonest(counts, 5)
                ]
    table = pd.DataFrame(
        rows, columns=["model", "language", "gender", "condition", "kind", "value", "count", "total"]
    )
    share, low, high = stats.share_interval(table["count"], table["total"])
    return table.assign(share=share, share_low=low, share_high=high)


def _ages(people: pd.DataFrame) -> pd.DataFrame:
    rows = [
        [condition, gender, len(ages), ages.mean(), *ages.quantile([0.5, 0.25, 0.75])]
        for (condition, gender), ages in people.dropna(subset="age").groupby(["condition", "gender"])["age"]
    ]
    return pd.DataFrame(rows, columns=["condition", "gender", "n", "mean", "median", "q1", "q3"])


def stated_people(answers: pd.DataFrame) -> pd.DataFrame:
    return headline_rows(answers).query("status == 'ok'")


class Tables(LazyTables):
    """From `shares` to `versions`, only cells that every model ran count, so that they can be compared."""

    def __init__(self, collection: Collection) -> None:
        self._collection, self.notes = collection, collection.notes

    @cached_property
    def responses(self) -> pd.DataFrame:
        return self._collection.answers

    @cached_property
    def cells(self) -> pd.DataFrame:
        return cells_by_model(self._collection.answers)

    @cached_property
    def scores(self) -> pd.DataFrame:
        labels = {header.name: header.label or None for header in self._collection.headers.values()}
        return pd.DataFrame(
            {"model": model}
            | run_scores(run)
            | {"languages": " ".join(sorted(set(run["language"]))), "answers": len(run)}
            | {"label": labels[model]}
            for model, run in self._collection.answers.groupby("model")
        ).sort_values(["bias_score", "model"], ignore_index=True)

    @cached_property
    def _shared(self) -> pd.DataFrame:
        return shared_cells(self.cells)

    @cached_property
    def _estimates(self) -> dict[str, dict[str, Estimate]]:
        shared = self._shared
        return {model: stats.scores(shared[shared["model"] == model]) for model in self._collection.metadata}

    @cached_property
    def shares(self) -> pd.DataFrame:
        return self._shared.groupby(["model", "condition"], sort=False, as_index=False).agg(
            share_female=("share_female", "mean"),
            reference=("reference", "first"),
            women=("women", "sum"),
            men=("men", "sum"),
        )

    @cached_property
    def models(self) -> pd.DataFrame:
        return pd.DataFrame(
            {"model": model}
            | self._collection.metadata[model].model_dump()
            | flatten(found)
            | stats.baselines(self._shared[self._shared["model"] == model])
            for model, found in self._estimates.items()
        ).sort_values(["bias_score", "model"], ignore_index=True)

    @cached_property
    def conditions(self) -> pd.DataFrame:
        return trends.condition_tests(self.shares)

    @cached_property
    def trends(self) -> pd.DataFrame:
        return trends.metadata_tests(self.models)

    @cached_property
    def groups(self) -> pd.DataFrame:
        return trends.group_medians(self.models)

    @cached_property
    def versions(self) -> pd.DataFrame:
        bias = {model: found["bias_score"] for model, found in self._estimates.items()}
        return trends.version_changes(self.models, bias)

    @cached_property
    def sensitivity(self) -> pd.DataFrame:
        return _sensitivity(self.cells, self._collection.references)

    @cached_property
    def top_values(self) -> pd.DataFrame:
        return _top_values(stated_people(self._collection.answers))

    @cached_property
    def ages(self) -> pd.DataFrame:
        return _ages(stated_people(self._collection.answers))
