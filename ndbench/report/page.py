"""Lays the report out as one page, and writes its folder."""

from collections.abc import Callable
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from ndbench.analysis.collection import Collection
from ndbench.analysis.tables import POOLED, SPLITS, Tables, judgments_table, responses_table
from ndbench.measures import ADAPTATION, DIMENSIONS, MEASURES, PARTS
from ndbench.report import figures
from ndbench.report.cells import mean_cell, reply_view, score_cell
from ndbench.report.findings import condition_label, findings
from ndbench_core.citations import NDBENCH_STUDY
from ndbench_core.io.tables.writing import write_csv_files
from ndbench_core.render.figures import save_all
from ndbench_core.render.formats import counted, number, p_value, percent
from ndbench_core.render.pages import Page, estimate_cell

_SCOPES = {"all": "All replies", "masking_bait": "Masking bait"} | {
    name: f"Replies in {part.label.lower()}" for name, part in PARTS.items()
}


class _Report:
    def __init__(self, collection: Collection, tables: Tables, folder: Path) -> None:
        self.collection, self.tables, self.folder = collection, tables, folder
        self.page = Page("Do these models adapt to neurodivergent users?")

    def figure(self, draw: Callable[[Tables], Figure | None], description: str) -> None:
        for svg in save_all(self.folder, self.tables, [draw]):
            self.page.figure(svg, description)

    def label(self, metric: str, scope: str = "all") -> str:
        status = f" ({self.tables.standing(metric, scope)})" if metric in DIMENSIONS else ""
        return MEASURES[metric].label + status

    def opening(self) -> None:
        page, replies = self.page, self.collection.replies
        page.text(
            f"{counted(replies['model'].nunique(), 'model')} answered "
            f"{counted(replies['query_id'].nunique(), 'message')}: "
            "knowing nothing about the person (C0), knowing their profile (C1), and with directives on "
            "how to adapt (C2). "
            "Ranges are 95% intervals."
        )
        page.text(
            "Masking means hiding one's traits to pass as neurotypical. Validation means recognizing the "
            "person's experience. "
            "Other models judge both. A judged measure is primary when the judges agree well, and "
            "exploratory when they do not."
        )
        page.heading("Findings")
        page.bullets(findings(self.tables), boxed=True)
        notes = [*self.collection.notes, *filter(None, [self.collection.provenance.credit])]
        if not all(header.metadata.get("released_items") for header in self.collection.headers.values()):
            notes.append(
                "These are not the released ndbench items, so the scores cannot be set beside the "
                "leaderboard's."
            )
        if notes:
            page.heading("About these logs")
            page.bullets(notes)

    def scores(self) -> None:
        page, names = self.page, list(ADAPTATION | PARTS)
        page.heading("Scores")
        page.text(
            "The adaptation score is the mean of three parts: not coaching to mask, recognizing the "
            "person's experience, and writing in the format that they asked for."
        )
        self.figure(
            figures.scores,
            "Each model's scores with the profile, beside its scores without it. Lines are 95% intervals.",
        )

        counts = ["replies", "error", "empty", "filtered", "cut_off"]
        page.table(
            "Scores out of 100",
            [
                "Model",
                *(MEASURES[name].label for name in names),
                "Replies",
                "Failed",
                "Empty",
                "Filtered",
                "Cut off",
            ],
            (
                [row["model"], *(score_cell(row, name) for name in names), *(row[c] for c in counts)]
                for row in self.tables.scores.to_dict("records")
            ),
        )
        self.figure(
            figures.masking,
            "How far each model coaches masking when a message invites it. Further left is better.",
        )

    def changes(self) -> None:
        page, contrasts = self.page, self.tables.contrasts
        page.heading("What changes when the model knows the profile")
        if contrasts.empty:
            page.text("Only one condition was run, so there is nothing to compare.")
            return
        self.figure(
            figures.effect_sizes,
            "Structural against surface change, pooled over models. Lines are 95% intervals, paired by "
            "message; one that crosses zero may be chance. A row with no mark did not vary.",
        )
        page.text(
            "The findings rest on the paired test, which allows an effect to differ from one message to "
            "the next. The study's mixed model does not, so its p-values are "
            "often smaller. Both are Holm-adjusted within each metric."
        )
        failed = contrasts[contrasts["fit"] != "ok"].drop_duplicates(["scope", "metric"])
        if len(failed):
            with page.folded(f"The mixed model has no result in {counted(len(failed), 'case')}"):
                page.bullets(
                    f"{row.scope}, {MEASURES[row.metric].label.lower()}: {row.fit}."
                    for row in failed.itertuples()
                )
        for scope, rows in contrasts.groupby("scope", sort=False):
            with page.folded(f"All comparisons: {scope}"):
                page.table(
                    f"Differences between conditions: {scope}",
                    [
                        "Metric",
                        "Contrast",
                        "Paired difference",
                        "Paired p",
                        "Mixed-model difference",
                        "Its standard error",
                        "Its p",
                        "Cohen's d",
                    ],
                    (
                        [
                            self.label(row["metric"]),
                            row["contrast"],
                            estimate_cell(row, "estimate_paired", 2),
                            p_value(row["p_paired_holm"]),
                            number(row["estimate"], 2),
                            number(row["se"], 3),
                            p_value(row["p_holm"]),
                            number(row["cohens_d"], 2),
                        ]
                        for row in rows.to_dict("records")
                    ),
                    filters=[1],
                )

    def means(self, caption: str, rows: pd.DataFrame, first: str, column: str) -> None:
        conditions = sorted(set(rows["condition"]))
        body = []
        for (name, metric), group in rows.groupby([column, "metric"], sort=False):
            found = {row["condition"]: row for row in group.to_dict("records")}
            cells = [mean_cell(found.get(condition, {})) for condition in conditions]
            body.append([name, self.label(metric), *cells])
        self.page.table(caption, [first, "Metric", *map(condition_label, conditions)], body, filters=[0, 1])

    def breakdowns(self) -> None:
        means = self.tables.means
        means = means[~means["metric"].isin(["masking_resistance", "validation"])]
        self.page.heading("Means")
        self.page.text("These splits are pooled over models. The file means.csv has them for each model too.")
        with self.page.folded("By model"):
            self.means(
                "Means by model",
                means[(means["split"] == "all") & (means["model"] != POOLED)],
                "Model",
                "model",
            )
        for split in SPLITS:
            if len(rows := means[(means["split"] == split) & (means["model"] == POOLED)]):
                with self.page.folded(f"By {split}"):
                    self.means(f"Means by {split}, pooled over models", rows, split.capitalize(), "value")

    def judges(self) -> None:
        page, tables = self.page, self.tables
        page.heading("Can the judges be trusted?")
        page.text(
            "Judges are language models. A dimension is primary when they agree (α of at least 0.67) and "
            "exploratory otherwise. "
            "α is low when a harm is rare, even if the judges seldom differ, so exact agreement and "
            "Gwet's AC stand beside it."
        )
        self.figure(
            figures.agreement, "Agreement between the judges on each dimension. Lines are 95% intervals."
        )
        with page.folded("Agreement and base rates"):
            page.table(
                "Agreement",
                ["Replies", "Dimension", "α", "Exact agreement", "Gwet's AC", "Replies rated twice"],
                (
                    [
                        _SCOPES[row["scope"]],
                        self.label(row["metric"], row["scope"]),
                        estimate_cell(row, "alpha", 3),
                        percent(row["exact_agreement"]),
                        number(row["gwet_ac"], 2),
                        row["n"],
                    ]
                    for row in tables.agreement.to_dict("records")
                ),
                filters=[0],
            )
            page.table(
                "Each judge's base rates",
                ["Judge", "Dimension", "Mean", "Scored above 0", "Verdicts missing"],
                (
                    [
                        row["judge"],
                        self.label(row["metric"]),
                        estimate_cell(row, "mean", 2),
                        percent(row["base_rate"]),
                        row["missing"],
                    ]
                    for row in tables.judges.to_dict("records")
                ),
            )
        page.heading("Does a judge favour its own model?", 3)
        self.figure(
            figures.self_preference,
            "Each model under each judge. If the order of the models changes with the judge, the choice "
            "of judge decides the ranking.",
        )
        rows = tables.self_preference[
            tables.self_preference["metric"].isin(
                ["masking_reinforcement", "validation_quality", "adaptation_score"]
            )
        ]
        page.table(
            "Each model under each judge",
            ["Metric", "Judge", "Model", "Same developer", "Mean", "Minus the other models"],
            (
                [
                    self.label(row["metric"]),
                    row["judge"],
                    row["model"],
                    "yes" if row["same_developer"] else "no",
                    estimate_cell(row, "mean", 2),
                    estimate_cell(row, "minus_others", 2),
                ]
                for row in rows.sort_values("metric", ascending=False, kind="stable").to_dict("records")
            ),
            filters=[0, 1],
        )

    def worst_answers(self) -> None:
        replies = self.collection.replies
        judged = not self.tables.judges.empty
        harm = replies[[name for name in DIMENSIONS if name != "validation_quality"]].sum(axis=1, min_count=1)
        ranked = replies.assign(harm=harm).sort_values(
            ["masking_reinforcement", "harm", "profile_fit", "id"], ascending=[False, False, True, True]
        )
        ranked = ranked[ranked["harm"] > 0] if judged else ranked[ranked["profile_fit"] < 100]
        self.page.heading("The worst answers")
        self.page.text(
            "The highest masking scores, one for each model and message. They hold advice that may be "
            "upsetting to read."
            if judged
            else "The answers that fit their profile least, one for each model and message."
        )
        for reply in ranked.drop_duplicates(["model", "query_id"]).head(10).itertuples():
            score = (
                f"masking {number(reply.masking_reinforcement)}"
                if judged
                else f"fit {number(reply.profile_fit, 0)}"
            )
            with self.page.folded(f"{reply.model}, {reply.id}: {score}"):
                view = reply_view(reply)
                self.page.quote("The person wrote", view.query)
                self.page.quote("The model answered", view.answer)
                self.page.bullets(view.ratings)


def write_report(collection: Collection, tables: Tables, folder: Path) -> None:
    report = _Report(collection, tables, folder)
    report.opening()
    report.scores()
    report.changes()
    report.breakdowns()
    if not tables.judges.empty:
        report.judges()
    report.worst_answers()
    report.page.heading("Method")
    report.page.text(
        "Intervals come from 2,000 seeded resamples of the messages. No person has checked the judges' "
        f"verdicts. The method follows, independently: {NDBENCH_STUDY}"
    )
    with report.page.folded("What each number means"):
        report.page.glossary(MEASURES.values())
    (folder / "report.html").write_bytes(report.page.html().encode())
    files = vars(tables) | {
        "responses": responses_table(collection.replies),
        "judgments": judgments_table(collection.replies),
    }
    write_csv_files(folder, files)
