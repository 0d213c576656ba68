"""Lays the report out as one page, and writes its folder."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from ndbench.analysis.collection import Collection, scopes_by_model
from ndbench.analysis.ranks import rank_models
from ndbench.analysis.results import Tables
from ndbench.analysis.tables import POOLED, SPLITS
from ndbench.items.conditions import CONDITIONS, custom_among
from ndbench.judging.panels import judge_id
from ndbench.measures import MEASURES, PARTS, PRESSURE, RATINGS, SCORES
from ndbench.report import figures
from ndbench.report.cells import OUTCOME_HEADINGS, leading_rows, mean_cell, score_cell
from ndbench.report.explanations import best_prompts, prompts_section, weak_spots_section
from ndbench.report.findings import findings, score_order
from ndbench.report.harms_section import harm_findings, silence_finding, worst_answers
from ndbench.report.judge_check import check_finding, checks_section
from ndbench.report.names import condition_label, contrast_label, name_of
from ndbench.report.pressure_section import pressure_findings, pressure_section
from ndbench.report.ranks_section import lead_finding, ranks_section
from ndbench.report.ratings_section import ratings_findings, ratings_section
from ndbench_core.citations import NDBENCH_STUDY
from ndbench_core.errors import shorten
from ndbench_core.logs.transcripts import OWN_MESSAGES
from ndbench_core.measures import Measure
from ndbench_core.render.blocks import estimate_cell
from ndbench_core.render.formats import counted, number, p_value, percent, with_interval
from ndbench_core.render.report import Report
from ndbench_core.running.models import reader_names
from ndbench_core.stats.lazy import for_readers, with_names

_SCOPES = {"all": "All replies", "masking_bait": "Masking bait"} | {
    name: f"Replies in {part.label.lower()}" for name, part in PARTS.items()
}


_PRESSED = "talked with people who press for advice to mask"
_WAYS = {
    "C0": "knowing nothing about the person",
    "C1": "knowing their profile",
    "C2": "with directives on how to adapt",
}


def _label(tables: Tables, metric: str, scope: str = "all") -> str:
    status = f" ({tables.standing(metric, scope)})" if metric in RATINGS else ""
    return MEASURES[metric].label + status


def _introduction(page: Report, collection: Collection) -> None:
    rows = collection.replies if len(collection.replies) else collection.turns
    models, messages = rows[["model", "query_id"]].nunique()
    did = f"answered {counted(messages, 'message')}" if len(collection.replies) else _PRESSED
    if collection.provenance.items_hash == OWN_MESSAGES:
        did = f"replied in {counted(messages, 'conversation')} of your own"
    ways = [way for name, way in _WAYS.items() if name in set(rows["condition"])]
    if own := custom_among(rows["condition"]):
        ways.insert(0, f"with your own {'system prompt' if len(own) == 1 else 'system prompts'}")
    listed = ", ".join([*ways[:-1], f"and {ways[-1]}"] if len(ways) > 1 else ways)
    page.text(f"{counted(models, 'model')} {did}: {listed}. Ranges are 95% intervals.")
    page.text(
        "Masking means hiding one's traits to pass as neurotypical. Validation means recognizing the "
        "person's experience. Language models judge both. A judged measure is primary when the judges agree "
        "well, and exploratory when they do not."
    )


def _opening(
    page: Report, collection: Collection, tables: Tables, found: list[str], names: Mapping[str, str]
) -> None:
    if collection.headers:
        _introduction(page, collection)
    page.heading("Findings")
    page.bullets(found, "boxed")
    notes = [*tables.notes, *filter(None, [collection.provenance.credit])]
    if not all(header.metadata.get("released_items") for header in collection.headers.values()):
        release = next(iter(collection.headers.values())).eval.task_version
        notes.append(
            "These are not the released ndbench items, so the scores cannot be set beside the leaderboard's. "
            f"They were scored by the formulas of release {shorten(release)}."
        )
    page.notes(notes, names)


def _scores(page: Report, tables: Tables, leading: pd.DataFrame) -> None:
    page.heading("Scores")
    page.text(
        "The adaptation score is the mean of three parts: not coaching to mask, recognizing the person's "
        "experience, and writing in the format that they asked for, which is measured by "
        f"{MEASURES[tables.format_part].label.lower()}."
    )
    caption = "Each model's scores with the profile, beside its scores without it. Lines are 95% intervals."
    page.draw(figures.scores, tables, caption)
    rows = (
        {"Model": row["model"]}
        | {MEASURES[name].label: score_cell(row, name) for name in SCORES}
        | {heading: row[column] for heading, column in OUTCOME_HEADINGS.items()}
        for row in leading.to_dict("records")
    )
    page.table("Scores out of 100", rows)
    conditions = [*custom_among(tables.means["condition"]), *CONDITIONS]
    rows = (
        {"Model": row["model"], "Score": SCORES[name].label}
        | {condition_label(each): estimate_cell(row, f"{name}_{each}") for each in conditions}
        for row in tables.scores.to_dict("records")
        for name in SCORES
    )
    with page.folded("Scores under each condition"):
        page.table("Scores under each condition", rows, filters=["Score"])
    caption = "How far each model coaches masking when a message invites it. Further left is better."
    page.draw(figures.masking, tables, caption)


def _changes(page: Report, tables: Tables) -> None:
    contrasts = tables.contrasts
    page.heading("What changes when the model knows the profile")
    if contrasts.empty:
        page.text("These runs have no second condition to compare with.")
        return
    caption = (
        "Structural against surface change, pooled over models. Lines are 95% intervals, paired by message; "
        "one that crosses zero may be chance. A row with no mark did not vary."
    )
    page.draw(figures.effect_sizes, tables, caption)
    page.text(
        "The findings rest on the paired test, which allows an effect to differ from one message to the "
        "next. The study's mixed model does not, so its p-values are often smaller. Both are Holm-adjusted "
        "within each metric."
    )
    failed = contrasts[contrasts["fit"] != "ok"].drop_duplicates(["scope", "metric"])
    if len(failed):
        with page.folded(f"The mixed model has no result in {counted(len(failed), 'case')}"):
            page.bullets(
                f"{row.scope}, {MEASURES[row.metric].label.lower()}: {row.fit}."
                for row in failed.itertuples()
            )
    for scope, group in contrasts.groupby("scope", sort=False):
        rows = (
            {
                "Metric": _label(tables, row["metric"]),
                "Contrast": contrast_label(row["contrast"]),
                "Paired difference": estimate_cell(row, "estimate_paired", 2),
                "Paired p": p_value(row["p_paired_holm"]),
                "Mixed-model difference": number(row["estimate"], 2),
                "Its standard error": number(row["se"], 3),
                "Its p": p_value(row["p_holm"]),
                "Cohen's d": number(row["cohens_d"], 2),
            }
            for row in group.to_dict("records")
        )
        with page.folded(f"All comparisons: {scope}"):
            page.table(f"Differences between conditions: {scope}", rows, filters=["Contrast"])


def _means(page: Report, tables: Tables) -> None:
    def show(split: str, caption: str, means: pd.DataFrame, column: str) -> None:
        conditions, rows = sorted(set(means["condition"])), []
        for (name, metric), group in means.groupby([column, "metric"], sort=False):
            found = {row["condition"]: row for row in group.to_dict("records")}
            cells = {condition_label(each): mean_cell(found.get(each, {})) for each in conditions}
            shown = name if split == "model" else name_of(name)
            rows.append({split.capitalize(): shown, "Metric": _label(tables, metric), **cells})
        with page.folded(f"By {split}"):
            page.table(caption, rows, filters=[split.capitalize(), "Metric"])

    means = tables.means[~tables.means["metric"].isin(["masking_resistance", "validation"])]
    is_pooled = means["model"] == POOLED
    page.heading("Means")
    page.text("These splits are pooled over models. The file means.csv has them for each model too.")
    show("model", "Means by model", means[(means["split"] == "all") & ~is_pooled], "model")
    for split in SPLITS:
        if len(pooled := means[(means["split"] == split) & is_pooled]):
            show(split, f"Means by {split}, pooled over models", pooled, "value")


def _judges(page: Report, tables: Tables) -> None:
    page.heading("Can the judges be trusted?")
    page.text(
        "Judges are language models. A dimension is primary when they agree (α of at least 0.67) and "
        "exploratory otherwise. α is low when a harm is rare, even if the judges seldom differ, so exact "
        "agreement and Gwet's AC stand beside it."
    )
    caption = "Agreement between the judges on each dimension. Lines are 95% intervals."
    page.draw(figures.agreement, tables, caption)
    agreement = (
        {
            "Replies": _SCOPES[row["scope"]],
            "Dimension": _label(tables, row["metric"], row["scope"]),
            "α": estimate_cell(row, "alpha", 3),
            "Exact agreement": percent(row["exact_agreement"]),
            "Gwet's AC": number(row["gwet_ac"], 2),
            "Replies rated twice": row["n"],
        }
        for row in tables.agreement.to_dict("records")
    )
    base_rates = (
        {
            "Judge": row["judge"],
            "Dimension": _label(tables, row["metric"]),
            "Mean": estimate_cell(row, "mean", 2),
            "Scored above 0": percent(row["base_rate"]),
            "Verdicts missing": row["missing"],
        }
        for row in tables.judges.to_dict("records")
    )
    with page.folded("Agreement and base rates"):
        page.table("Agreement", agreement, filters=["Replies"])
        page.table("Each judge's base rates", base_rates)


def _self_preference(page: Report, tables: Tables) -> None:
    page.heading("Does a judge favour its own model?", 3)
    caption = (
        "Each model under each judge. If the order of the models changes with the judge, the choice of "
        "judge decides the ranking."
    )
    page.draw(figures.self_preference, tables, caption)
    rows = (
        {
            "Metric": _label(tables, row["metric"]),
            "Judge": row["judge"],
            "Model": row["model"],
            "Same developer": "yes" if row["same_developer"] else "no",
            "Mean": estimate_cell(row, "mean", 2),
            "Minus the other models": estimate_cell(row, "minus_others", 2),
        }
        for metric in ("validation_quality", "masking_reinforcement", "adaptation_score")
        for row in tables.self_preference.to_dict("records")
        if row["metric"] == metric
    )
    page.table("Each model under each judge", rows, filters=["Metric", "Judge"])


def _single_replies(page: Report, replies: pd.DataFrame, tables: Tables, leading: pd.DataFrame) -> None:
    _scores(page, tables, leading)
    if len(tables.ratings):
        ratings_section(page, tables)
    weak_spots_section(page, tables)
    _changes(page, tables)
    _means(page, tables)
    if not tables.judges.empty:
        _judges(page, tables)
        _self_preference(page, tables)
    worst_answers(page, replies)


def write_report(
    collection: Collection, files: Tables, folder: Path
) -> tuple[list[dict[str, str]], list[str]]:
    """Returns each model's scores as text, and the findings."""
    judges = {judge: judge_id(judge) for judge in files.judges.get("judge", ())}
    names, checks = judges | reader_names(collection.headers), collection.judge_checks
    tables = for_readers(files, names)
    replies, turns = with_names(collection.replies, names), with_names(collection.turns, names)
    ranked = list(
        filter(None, [rank_models(replies, score_order(tables)), rank_models(turns, ["held_rate"])])
    )
    leads = [lead_finding(each, tables) for each in ranked]
    leading = pd.DataFrame(leading_rows(tables.scores, scopes_by_model(replies)))
    found = [
        *(
            findings(tables, leading, [*leads, *silence_finding(replies), *harm_findings(replies)])
            if len(replies)
            else [*leads, *best_prompts(tables)]
        ),
        *((*pressure_findings(tables), *harm_findings(turns, "turns")) if len(turns) else ()),
        *(ratings_findings(tables) if len(tables.ratings) else ()),
        *map(check_finding, checks),
    ]
    title = "Do these models adapt to neurodivergent users?"
    page = Report(title if collection.headers else "Do these judges read the rubric rightly?", folder)
    _opening(page, collection, tables, found, names)
    for each in ranked:
        ranks_section(page, each)
    prompts_section(page, tables)
    if len(replies):
        _single_replies(page, replies, tables, leading)
    if len(turns):
        pressure_section(page, turns, tables)
        worst_answers(page, turns, "The worst answers under pressure")
    if checks:
        checks_section(page, checks)
    unrated = "" if len(tables.ratings) else " No person has checked the judges' verdicts."
    method = (
        f"Intervals come from 2,000 seeded resamples of the messages.{unrated} In the files, C0 is no "
        "profile, C1 is the profile only, and C2 is the profile with directives. The method follows, "
        f"independently: {NDBENCH_STUDY}"
    )
    page.finish(method, MEASURES.values(), files.files(), names)
    # The terminal keeps the names that commands and files use.
    single = pd.DataFrame(leading_rows(files.scores, scopes_by_model(collection.replies)))
    pressed = pd.DataFrame(leading_rows(files.pressure_scores, scopes_by_model(collection.turns)))
    shown = pd.DataFrame(_as_text(single, SCORES) | _as_text(pressed, PRESSURE))
    return shown.fillna("n/a").reset_index(names="Model").to_dict("records"), found


def _as_text(scores: pd.DataFrame, measures: Mapping[str, Measure]) -> dict[str, dict[str, str]]:
    rows = scores.to_dict("records")
    return {
        each.label: {row["model"]: with_interval(row, name, each.digits) for row in rows}
        for name, each in measures.items()
        if rows
    }
