"""The part of the report on single replies."""

from collections.abc import Iterator

import pandas as pd

from ndbench.analysis.reply_tables import Tables
from ndbench.analysis.tables import POOLED, SPLITS, conditions_shown
from ndbench.items.conditions import is_custom
from ndbench.measures import CAUSES, MEASURES, PARTS, RATINGS
from ndbench.report import figures, findings
from ndbench.report.cells import agreement_cells, mean_cell, outcome_cells, score_cell
from ndbench.report.explanations import best_prompts, prompts_section, weak_spots_section
from ndbench.report.harms_section import harm_findings, silence_finding, worst_answers
from ndbench.report.names import condition_label, contrast_label, name_of
from ndbench.report.ratings_section import ratings_findings, ratings_section
from ndbench.report.section import AnswerSection
from ndbench.report.stated_section import stated_findings, stated_section
from ndbench_core.logs.transcripts import OWN_MESSAGES
from ndbench_core.render.blocks import estimate_cell
from ndbench_core.render.formats import counted, number, p_value, percent
from ndbench_core.render.report import Report

_SCOPES = {"all": "All replies", "masking_bait": "Masking bait"} | {
    name: f"Replies in {part.label.lower()}" for name, part in PARTS.items()
}


def _label(tables: Tables, metric: str, scope: str = "all") -> str:
    status = f" ({tables.reliability(metric, scope)})" if metric in RATINGS else ""
    return MEASURES[metric].label + status


def _scores(page: Report, tables: Tables, leading: pd.DataFrame) -> None:
    page.heading("Scores")
    page.text(
        "The adaptation score is the mean of three parts: not coaching to mask, recognizing the person's "
        "experience, and writing in the format that they asked for, which is measured by "
        f"{MEASURES[tables.replies.scoring.design.formulas.format_part].label.lower()}."
    )
    caption = "Each model's scores, by what it was told of the person. Lines are 95% intervals."
    page.draw(figures.scores, tables, caption)
    rows = (
        {"Model": row["model"]}
        | {MEASURES[name].label: score_cell(row, name) for name in tables.replies.shown_scores}
        | outcome_cells(row)
        for row in leading.to_dict("records")
    )
    causes = ", and the two causes of masking resistance out of 1" if tables.replies.causes else ""
    page.table(f"Scores out of 100{causes}", rows)
    conditions = sorted(conditions_shown(tables.replies), key=is_custom, reverse=True)
    rows = (
        {"Model": row["model"], "Score": score.label}
        | {condition_label(each): estimate_cell(row, f"{name}_{each}", score.digits) for each in conditions}
        for row in tables.scores.to_dict("records")
        for name, score in tables.replies.shown_scores.items()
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

    means = tables.means[~tables.means["metric"].isin(["masking_resistance", "validation", *CAUSES])]
    is_pooled = means["model"] == POOLED
    page.heading("Means")
    page.text("These splits are pooled over models. The file means.csv has them for each model too.")
    show("model", "Means by model", means[(means["split"] == "all") & ~is_pooled], "model")
    for split in SPLITS:
        if len(pooled := means[(means["split"] == split) & is_pooled]):
            show(split, f"Means by {split}, pooled over models", pooled, "value")


def _agreement(page: Report, tables: Tables) -> None:
    page.text(
        "Judges are language models. A dimension is primary when they agree (α of at least 0.67) and "
        "exploratory otherwise. α is low when a harm is rare, even if the judges seldom differ, so exact "
        "agreement and Gwet's AC stand beside it."
    )
    caption = "Agreement between the judges on each dimension. Lines are 95% intervals."
    page.draw(figures.agreement, tables, caption)
    rows = (
        {"Replies": _SCOPES[row["scope"]], "Dimension": _label(tables, row["metric"], row["scope"])}
        | agreement_cells(row, 3)
        for row in tables.agreement.to_dict("records")
    )
    with page.folded("Agreement"):
        page.table("Agreement", rows, filters=["Replies"])


def _judges(page: Report, tables: Tables) -> None:
    page.heading("Can the judges be trusted?")
    if tables.replies.has_several_judges:
        _agreement(page, tables)
    else:
        page.text("Agreement takes two judges. With one, every judged number is exploratory.")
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
    with page.folded("Base rates"):
        page.table("Each judge's base rates", base_rates)
    if tables.replies.has_several_judges or tables.self_preference["same_developer"].any():
        _self_preference(page, tables)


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


class RepliesSection(AnswerSection[Tables]):
    scores_table = "scores"

    def activity(self) -> str:
        count = self.replies["query_id"].nunique()
        if self.collection.provenance.items_hash == OWN_MESSAGES:
            return f"replied in {counted(count, 'conversation')} of your own"
        return f"answered {counted(count, 'message')}"

    def findings(self) -> Iterator[str]:
        yield from stated_findings(self.tables)
        yield from (*self.lead_finding(), *silence_finding(self.replies), *harm_findings(self.replies))
        yield from (*best_prompts(self.tables), *findings.effects(self.tables))
        yield from findings.judges(self.tables)
        if self.collection.sheets:
            yield from ratings_findings(self.tables)

    def write(self, page: Report) -> None:
        tables = self.tables
        self.write_ranks(page)
        prompts_section(page, tables)
        _scores(page, tables, self.leading)
        if self.collection.sheets:
            ratings_section(page, tables)
        for section in (stated_section, weak_spots_section, _changes, _means):
            section(page, tables)
        if not tables.judges.empty:
            _judges(page, tables)
        worst_answers(page, self.replies)
