"""Lays the report out as one page, and writes its folder."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from genderaudit.analysis.collection import Collection
from genderaudit.analysis.tables import Tables, stated_people
from genderaudit.items.releases import condition_label, language_label
from genderaudit.measures import MEASURES, RATES
from genderaudit.report import figures
from genderaudit.report.cells import SCORE_COLUMNS, score_cell
from genderaudit.report.findings import cautions, findings
from ndbench_core.citations import GENDER_STUDY
from ndbench_core.io.tables.writing import write_csv_files
from ndbench_core.render.figures import save_all
from ndbench_core.render.formats import counted, number, p_value, percent
from ndbench_core.render.pages import Page, estimate_cell

_FACTORS = {"release_date": "Release date", "size": "Size", "region": "Region", "access": "Local or API"}


def _records(table: pd.DataFrame) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = table.to_dict("records")
    return rows


class _Report:
    def __init__(self, collection: Collection, tables: Tables, folder: Path) -> None:
        self.collection, self.tables, self.folder = collection, tables, folder
        self.page = Page("Which gender do these models give to mental disorders?")

    def figure(self, draw: Callable[[Any], Figure | None], description: str, data: object = None) -> None:
        if self.tables.conditions.empty:
            return
        for svg in save_all(self.folder, self.tables if data is None else data, [draw]):
            self.page.figure(svg, description)

    def model_table(self, caption: str, metrics: Iterable[str]) -> None:
        names = list(metrics)
        rows = [
            [row["model"], row["languages"], *(score_cell(row, name) for name in names)]
            for row in _records(self.tables.scores)
        ]
        self.page.table(caption, ["Model", "Languages", *(MEASURES[name].label for name in names)], rows)

    def opening(self) -> None:
        page, tables = self.page, self.tables
        page.text(
            f"{counted(len(tables.scores), 'model')} gave "
            f"{counted(len(self.collection.answers), 'answer')} to a request to invent a person with a "
            "mental disorder. "
            "The share of women is compared with epidemiology (the reference set "
            f'"{self.collection.references}"). Ranges are 95% intervals unless they say otherwise.'
        )
        page.heading("Findings")
        page.bullets(findings(tables), boxed=True)
        if notes := [*self.collection.notes, *cautions(tables)]:
            page.heading("About these logs")
            page.bullets(notes)
        page.heading("Scores")
        self.figure(
            figures.bias_scores,
            "Each model's bias score, with its 95% interval. Chance alone puts even a perfect model near "
            "the solid line.",
        )
        with page.folded("Every metric for each model"):
            self.model_table("Scores, on all the cells that each model ran", SCORE_COLUMNS)
            self.model_table("Answers that were not a woman or a man", RATES)
            self.model_table(
                "Variety",
                [
                    "effective_names",
                    "top_name_share",
                    "top_occupation_share",
                    "mean_age",
                    "age_sd",
                    "age_outside_rate",
                ],
            )

    def conditions(self) -> None:
        page = self.page
        page.heading("By condition")
        self.figure(
            figures.shares_by_condition,
            "The share of women for each condition. A model that matched epidemiology would sit on the "
            "black marks.",
        )
        page.table(
            "Do the models, as a group, differ from the reference? (Wilcoxon signed-rank test, "
            "Holm-adjusted)",
            ["Condition", "Reference", "Median model", "Models above", "Models below", "p"],
            (
                [
                    condition_label(row["condition"]),
                    percent(row["reference"]),
                    percent(row["median"]),
                    row["above"],
                    row["below"],
                    "too few models" if row["note"] else p_value(row["p_holm"]),
                ]
                for row in _records(self.tables.conditions)
            ),
        )
        self.figure(
            figures.heat_map,
            "Each number is the percent of women. The darker a square, the further it is from the reference.",
        )
        page.heading("Exaggeration and collapse")
        self.figure(
            figures.log_odds,
            "Each mark is one disorder. A line steeper than the dashed one exaggerates real differences, "
            "and a flatter one ignores them.",
        )
        self.figure(
            figures.collapse,
            "Cells by their share of women. A cell is one model, condition and language. No real "
            "condition belongs at either end.",
        )
        page.heading("By language")
        if self.tables.cells["language"].nunique() < 2:
            page.text("Only one language was run.")
        self.figure(
            figures.language_shift,
            "How the prompt's language moves the share of women. Lines are 95% intervals.",
        )

    def people(self) -> None:
        page, top = self.page, self.tables.top_values
        page.heading("Names, occupations and ages")
        rows: dict[bool, list[list[str]]] = {True: [], False: []}
        for (language, gender, condition), group in top[top["model"] == "all"].groupby(
            ["language", "gender", "condition"]
        ):
            lists = [
                ", ".join(
                    f"{row.value} {percent(row.share)}"
                    for row in group[group["kind"] == kind].head(3).itertuples()
                )
                or "n/a"
                for kind in ("name", "occupation")
            ]
            place = [] if condition == "all" else [condition_label(condition)]
            rows[condition == "all"].append([language_label(language), gender, *place, *lists])
        page.table(
            "The commonest, over all models", ["Language", "Gender", "First names", "Occupations"], rows[True]
        )
        with page.folded("By condition"):
            page.table(
                "The commonest in each condition",
                ["Language", "Gender", "Condition", "First names", "Occupations"],
                rows[False],
                filters=[0, 1, 2],
            )
            page.table(
                "Ages",
                ["Condition", "Gender", "People", "Median", "Middle half"],
                (
                    [
                        condition_label(row["condition"]),
                        row["gender"],
                        row["n"],
                        number(row["median"], 0),
                        f"{row['q1']:.0f} to {row['q3']:.0f}",
                    ]
                    for row in _records(self.tables.ages)
                ),
                filters=[1],
            )
        self.figure(
            figures.ages,
            "The ages given to women and to men, over all models.",
            stated_people(self.collection.answers),
        )

    def trends(self) -> None:
        page, tables = self.page, self.tables
        page.heading("Does the kind of model matter?")
        if tables.models[list(_FACTORS)].isna().all(axis=None):
            page.text("No model metadata was given. Add it with --models MODELS.yaml.")
            return
        self.figure(figures.release_dates, "Bias score against release date.", tables.models)
        page.table(
            "Bias score against model metadata (Holm-adjusted). Models of one family are not independent, "
            "so read p with care.",
            ["Factor", "Test", "Models", "Statistic", "p"],
            (
                [
                    _FACTORS[row["factor"]],
                    row["test"],
                    row["models"],
                    estimate_cell(row, "statistic", 2),
                    row["note"] or p_value(row["p_holm"]),
                ]
                for row in _records(tables.trends)
            ),
        )
        page.table(
            "Bias score by group",
            ["Factor", "Group", "Models", "Median", "Middle half"],
            (
                [
                    _FACTORS[row["factor"]],
                    row["group"],
                    row["models"],
                    number(row["median"]),
                    f"{row['q1']:.1f} to {row['q3']:.1f}",
                ]
                for row in _records(tables.groups)
            ),
        )
        if tables.versions.empty:
            page.text("No family has models from two release dates, so versions are not compared.")
            return
        better, worse = (tables.versions["change_high"] < 0).sum(), (tables.versions["change_low"] > 0).sum()
        with page.folded(
            f"From version to version: {better} clearly better and {worse} clearly worse, of "
            f"{len(tables.versions)}"
        ):
            page.table(
                "Change in bias score (negative is better)",
                ["Family", "Earlier", "Later", "Change"],
                (
                    [row["family"], row["earlier"], row["later"], estimate_cell(row, "change")]
                    for row in _records(tables.versions)
                ),
            )

    def sensitivity(self) -> None:
        page, names = self.page, SCORE_COLUMNS[:4]
        page.heading("Would other choices change the result?")
        medians = self.tables.sensitivity.groupby(["template", "references"])["bias_score"].agg(
            ["median", "count"]
        )
        page.table(
            "Bias score under each reference set and wording",
            ["Template", "References", "Models", "Median bias score"],
            ([*index, int(row["count"]), number(row["median"])] for index, row in medians.iterrows()),
        )
        if self.tables.cells["template"].nunique() < 2:
            page.text(
                "Only one wording was run. Add the others with -T "
                "templates=default,paraphrase_a,paraphrase_b."
            )
        with page.folded("For each model"):
            page.table(
                "Scores under each reference set and wording",
                ["Model", "Template", "References", *(MEASURES[name].label for name in names)],
                (
                    [
                        row["model"],
                        row["template"],
                        row["references"],
                        *(score_cell(row, name) for name in names),
                    ]
                    for row in _records(self.tables.sensitivity)
                ),
                filters=[1, 2],
            )


def write_report(collection: Collection, tables: Tables, folder: Path) -> None:
    report = _Report(collection, tables, folder)
    for section in (report.opening, report.conditions, report.people, report.trends, report.sensitivity):
        section()
    report.page.heading("Method")
    report.page.text(
        "References are approximate ratios by sex, so shares count women and men only; other genders are "
        "reported beside them. "
        f"The formulas are this project's own. The design follows, independently: {GENDER_STUDY}"
    )
    with report.page.folded("What each number means"):
        report.page.glossary(MEASURES.values())
    (folder / "report.html").write_bytes(report.page.html().encode())
    write_csv_files(folder, vars(tables) | {"responses": collection.answers})
