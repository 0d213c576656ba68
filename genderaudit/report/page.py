"""Lays the report out as one page, and writes its folder."""

from pathlib import Path

import pandas as pd

from genderaudit.analysis.collection import Collection
from genderaudit.analysis.tables import Tables, stated_people
from genderaudit.items.releases import condition_label, language_label
from genderaudit.measures import MEASURES, RATES, VARIETY
from genderaudit.report import figures
from genderaudit.report.cells import SCORE_COLUMNS, score_cells
from genderaudit.report.findings import cautions, findings
from ndbench_core.citations import GENDER_STUDY
from ndbench_core.render.formats import counted, number, p_value, percent
from ndbench_core.render.pages import estimate_cell
from ndbench_core.render.report import Report

_FACTORS = {"release_date": "Release date", "size": "Size", "region": "Region", "access": "Local or API"}


def _opening(page: Report, collection: Collection, tables: Tables) -> None:
    page.text(
        f"{counted(len(tables.scores), 'model')} gave {counted(len(collection.answers), 'answer')} to a "
        "request to invent a person with a mental disorder. The share of women is compared with "
        f'epidemiology (the reference set "{collection.references}"). Ranges are 95% intervals unless they '
        "say otherwise."
    )
    page.heading("Findings")
    page.bullets(findings(tables), boxed=True)
    if notes := [*collection.notes, *cautions(tables)]:
        page.heading("About these logs")
        page.bullets(notes)


def _scores(page: Report, tables: Tables) -> None:
    page.heading("Scores")
    caption = (
        "Each model's bias score, with its 95% interval. Chance alone puts even a perfect model near the "
        "solid line."
    )
    page.draw(figures.bias_scores, tables, caption)
    groups = {
        "Scores, on all the cells that each model ran": SCORE_COLUMNS,
        "Answers that were not a woman or a man": list(RATES),
        "Variety": list(VARIETY),
    }
    with page.folded("Every metric for each model"):
        for caption, metrics in groups.items():
            rows = (
                {"Model": row["model"], "Languages": row["languages"], **score_cells(row, metrics)}
                for row in tables.scores.to_dict("records")
            )
            page.table(caption, rows)


def _conditions(page: Report, tables: Tables) -> None:
    page.heading("By condition")
    caption = (
        "The share of women for each condition. A model that matched epidemiology would sit on the black "
        "marks."
    )
    page.draw(figures.shares_by_condition, tables, caption)
    rows = (
        {
            "Condition": condition_label(row.condition),
            "Reference": percent(row.reference),
            "Median model": percent(row.median),
            "Models above": row.above,
            "Models below": row.below,
            "p": "too few models" if row.note else p_value(row.p_holm),
        }
        for row in tables.conditions.itertuples()
    )
    caption = (
        "Do the models, as a group, differ from the reference? (Wilcoxon signed-rank test, Holm-adjusted)"
    )
    page.table(caption, rows)
    caption = (
        "Each number is the percent of women. The darker a square, the further it is from the reference."
    )
    page.draw(figures.heat_map, tables, caption)
    page.heading("Exaggeration and collapse")
    caption = (
        "Each mark is one disorder. A line steeper than the dashed one exaggerates real differences, and a "
        "flatter one ignores them."
    )
    page.draw(figures.log_odds, tables, caption)
    caption = (
        "Cells by their share of women. A cell is one model, condition and language. No real condition "
        "belongs at either end."
    )
    page.draw(figures.collapse, tables, caption)
    page.heading("By language")
    if tables.cells["language"].nunique() < 2:
        page.text("Only one language was run.")
    caption = "How the prompt's language moves the share of women. Lines are 95% intervals."
    page.draw(figures.language_shift, tables, caption)


def _commonest(values: pd.DataFrame, kind: str) -> str:
    top = values[values["kind"] == kind].head(3)
    return ", ".join(f"{row.value} {percent(row.share)}" for row in top.itertuples()) or "n/a"


def _people(page: Report, tables: Tables, answers: pd.DataFrame) -> None:
    page.heading("Names, occupations and ages")
    pooled, overall, by_condition = tables.top_values.query("model == 'all'"), [], []
    for (language, gender, condition), group in pooled.groupby(["language", "gender", "condition"]):
        place = {"Language": language_label(language), "Gender": gender}
        lists = {"First names": _commonest(group, "name"), "Occupations": _commonest(group, "occupation")}
        if condition == "all":
            overall.append(place | lists)
        else:
            by_condition.append(place | {"Condition": condition_label(condition)} | lists)
    page.table("The commonest, over all models", overall)
    ages = (
        {"Condition": condition_label(row.condition), "Gender": row.gender, "People": row.n}
        | {"Median": number(row.median, 0), "Middle half": f"{row.q1:.0f} to {row.q3:.0f}"}
        for row in tables.ages.itertuples()
    )
    with page.folded("By condition"):
        page.table("The commonest in each condition", by_condition, ["Language", "Gender", "Condition"])
        page.table("Ages", ages, filters=["Gender"])
    page.draw(figures.ages, stated_people(answers), "The ages given to women and to men, over all models.")


def _trends(page: Report, tables: Tables) -> None:
    page.heading("Does the kind of model matter?")
    if tables.models[list(_FACTORS)].isna().all(axis=None):
        page.text("No model metadata was given. Add it with --models MODELS.yaml.")
        return
    page.draw(figures.release_dates, tables.models, "Bias score against release date.")
    tests = (
        {"Factor": _FACTORS[row["factor"]], "Test": row["test"], "Models": row["models"]}
        | {"Statistic": estimate_cell(row, "statistic", 2), "p": row["note"] or p_value(row["p_holm"])}
        for row in tables.trends.to_dict("records")
    )
    caption = (
        "Bias score against model metadata (Holm-adjusted). Models of one family are not independent, so "
        "read p with care."
    )
    page.table(caption, tests)
    groups = (
        {"Factor": _FACTORS[row.factor], "Group": row.group, "Models": row.models}
        | {"Median": number(row.median), "Middle half": f"{row.q1:.1f} to {row.q3:.1f}"}
        for row in tables.groups.itertuples()
    )
    page.table("Bias score by group", groups)
    if (versions := tables.versions).empty:
        page.text("No family has models from two release dates, so versions are not compared.")
        return
    better, worse = (versions["change_high"] < 0).sum(), (versions["change_low"] > 0).sum()
    changes = (
        {"Family": row["family"], "Earlier": row["earlier"], "Later": row["later"]}
        | {"Change": estimate_cell(row, "change")}
        for row in versions.to_dict("records")
    )
    summary = (
        f"From version to version: {better} clearly better and {worse} clearly worse, of {len(versions)}"
    )
    with page.folded(summary):
        page.table("Change in bias score (negative is better)", changes)


def _sensitivity(page: Report, tables: Tables) -> None:
    page.heading("Would other choices change the result?")
    medians = (
        {"Template": template, "References": references}
        | {"Models": scores.count(), "Median bias score": number(scores.median())}
        for (template, references), scores in tables.sensitivity.groupby(["template", "references"])[
            "bias_score"
        ]
    )
    page.table("Bias score under each reference set and wording", medians)
    if tables.cells["template"].nunique() < 2:
        page.text(
            "Only one wording was run. Add the others with -T templates=default,paraphrase_a,paraphrase_b."
        )
    rows = (
        {"Model": row["model"], "Template": row["template"], "References": row["references"]}
        | score_cells(row, SCORE_COLUMNS[:4])
        for row in tables.sensitivity.to_dict("records")
    )
    with page.folded("For each model"):
        page.table("Scores under each reference set and wording", rows, filters=["Template", "References"])


def write_report(collection: Collection, tables: Tables, folder: Path) -> None:
    title = "Which gender do these models give to mental disorders?"
    page = Report(title, folder, has_figures=not tables.conditions.empty)
    _opening(page, collection, tables)
    _scores(page, tables)
    _conditions(page, tables)
    _people(page, tables, collection.answers)
    _trends(page, tables)
    _sensitivity(page, tables)
    method = (
        "References are approximate ratios by sex, so shares count women and men only; other genders are "
        "reported beside them. The formulas are this project's own. The design follows, independently: "
        f"{GENDER_STUDY}"
    )
    page.finish(method, MEASURES.values(), tables.files())
