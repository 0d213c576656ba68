"""Lays the report out as one page, and writes its folder."""

from pathlib import Path
from pkgutil import resolve_name

import pandas as pd

from ndbench.analysis.collection import Collection
from ndbench.measures import MEASURES
from ndbench.report.results import Results
from ndbench.report.section import Section
from ndbench_core.citations import NDBENCH_STUDY
from ndbench_core.render.report import Report
from ndbench_core.render.scorecard import grouped, in_brief, show_scorecards

MARKER = "means.csv"
"""Every report has this file, by which a later one knows the folder."""


def _opening(page: Report, collection: Collection, sections: list[Section], notes: list[str]) -> list[str]:
    if introduction := next(filter(None, (each.introduction() for each in sections)), None):
        page.text(f"{introduction} Ranges are 95% intervals.")
        page.text(
            "Masking means hiding one's traits to pass as neurotypical. Validation means recognizing the "
            "person's experience. Language models judge both. A judged measure is primary when the judges "
            "agree well, and exploratory when they do not."
        )
    by_model = grouped(pair for each in sections for pair in each.summaries())
    show_scorecards(page, by_model)
    if findings := [finding for each in sections for finding in each.findings()]:
        page.heading("Findings")
        page.bullets(findings, "boxed")
    notes = [*notes, *filter(None, [collection.provenance.credit])]
    if not all(header.metadata.get("released_items") for header in collection.headers.values()):
        notes.append(
            "These are not the released ndbench items, so the scores cannot be set beside the leaderboard's. "
            f"They were scored by the formulas of release {collection.provenance.release}."
        )
    page.notes(notes, collection.names)
    said = [line for name, summaries in by_model.items() for line in in_brief(name, summaries)]
    return [*said, *findings]


def write_report(
    collection: Collection, results: Results, folder: Path
) -> tuple[list[dict[str, str]], list[str]]:
    sections = [resolve_name(kind.section)(tables, collection) for kind, tables in results.by_kind.items()]
    title = "Do these models adapt to neurodivergent users?"
    page = Report(title if collection.headers else "Do these judges read the rubric rightly?", folder)
    findings = _opening(page, collection, sections, results.notes)
    for section in sections:
        section.write(page)
    unrated = "" if collection.sheets else " No person has checked the judges' verdicts."
    method = (
        f"Intervals come from 2,000 seeded resamples of the messages.{unrated} In the files, C0 is no "
        "profile, C1 is the profile only, and C2 is the profile with directives. The method follows, "
        f"independently: {NDBENCH_STUDY}"
    )
    (folder / MARKER).write_bytes(b"model,split,value,condition,metric,mean\r\n")
    page.finish(method, MEASURES.values(), results.files(), collection.names)
    shown = pd.DataFrame({label: row for each in sections for label, row in each.scores_as_text().items()})
    return shown.fillna("n/a").reset_index(names="Model").to_dict("records"), findings
