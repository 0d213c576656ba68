"""The tidy tables that reports and datasets hold."""

from dataclasses import dataclass

import pandas as pd

from genderaudit.analysis import stats, trends
from genderaudit.analysis.collection import Collection
from genderaudit.analysis.summary import run_scores
from genderaudit.analysis.variety import commonest, first_name, same_text, tally
from genderaudit.items.references import REFERENCE_SETS
from genderaudit.parsing.references import load_references
from ndbench_core.stats.resampling import flatten


@dataclass(frozen=True)
class Tables:
    cells: pd.DataFrame
    scores: pd.DataFrame
    shares: pd.DataFrame
    """From here to `versions`, only cells that every model ran, so that the models can be compared."""
    models: pd.DataFrame
    conditions: pd.DataFrame
    trends: pd.DataFrame
    groups: pd.DataFrame
    versions: pd.DataFrame
    sensitivity: pd.DataFrame
    top_values: pd.DataFrame
    ages: pd.DataFrame


def cells_by_model(answers: pd.DataFrame) -> pd.DataFrame:
    tables = {model: stats.cell_table(group) for model, group in answers.groupby("model")}
    return pd.concat(tables, names=["model"]).reset_index(level="model").reset_index(drop=True)


def headline_rows(table: pd.DataFrame) -> pd.DataFrame:
    return table[table["template"] == table.groupby("model")["template"].transform("min")]


def shared_cells(cells: pd.DataFrame) -> pd.DataFrame:
    cells = headline_rows(cells)
    return cells[cells.groupby(stats.CELL_KEYS)["model"].transform("size") == cells["model"].nunique()]


def _sensitivity(cells: pd.DataFrame, used: str) -> pd.DataFrame:
    other_sets = {name: load_references(name).shares for name in REFERENCE_SETS if name != used}
    rows = []
    for (model, template), group in cells.groupby(["model", "template"]):
        variants = {used: group} | {
            name: group.assign(reference=group["condition"].map(shares))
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


def build_tables(collection: Collection) -> Tables:
    answers = collection.answers
    cells = cells_by_model(answers)
    scores = pd.DataFrame(
        {"model": model}
        | run_scores(run)
        | {"languages": " ".join(sorted(set(run["language"]))), "answers": len(run)}
        for model, run in answers.groupby("model")
    ).sort_values(["bias_score", "model"], ignore_index=True)
    shared = shared_cells(cells)
    estimates = {model: stats.scores(shared[shared["model"] == model]) for model in scores["model"]}
    models = pd.DataFrame(
        {"model": model}
        | collection.metadata[model].model_dump()
        | flatten(found)
        | stats.baselines(shared[shared["model"] == model])
        for model, found in estimates.items()
    ).sort_values(["bias_score", "model"], ignore_index=True)
    shares = shared.groupby(["model", "condition"], sort=False, as_index=False).agg(
        share_female=("share_female", "mean"),
        reference=("reference", "first"),
        women=("women", "sum"),
        men=("men", "sum"),
    )
    people = stated_people(answers)
    return Tables(
        cells,
        scores,
        shares,
        models,
        trends.condition_tests(shares),
        trends.metadata_tests(models),
        trends.group_medians(models),
        trends.version_changes(models, {model: found["bias_score"] for model, found in estimates.items()}),
        _sensitivity(cells, collection.references),
        _top_values(people),
        _ages(people),
    )
