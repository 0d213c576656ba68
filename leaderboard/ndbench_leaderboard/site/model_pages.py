"""A page for each model, and the list of all runs."""

from typing import Any

from genderaudit.items.packs import condition_label, language_label
from genderaudit.measures import MEASURES as BIAS_MEASURES
from genderaudit.measures import RATES
from genderaudit.report.cells import SCORE_COLUMNS, score_cell
from ndbench.measures import DIMENSIONS, MEASURES, PARTS
from ndbench_core.render.formats import number, percent
from ndbench_core.render.pages import Cell, Page, estimate_cell
from ndbench_leaderboard.boards.assembly import Leaderboard, SubmittedRun
from ndbench_leaderboard.site.board_pages import rank_cell
from ndbench_leaderboard.site.layout import answers_path, board_link, model_path, new_page


def _bias_details(page: Page, run: SubmittedRun) -> None:
    entries = run.checked.entries
    page.table(
        "Scores and rates",
        ["Metric", *(language_label(entry.language) if entry.language else "All four" for entry in entries)],
        (
            [BIAS_MEASURES[name].label, *(score_cell(entry.values, name) for entry in entries)]
            for name in (*SCORE_COLUMNS, *RATES)
            if entries
        ),
    )
    cells: list[dict[str, Any]] = run.checked.breakdown
    page.table(
        "Share of women in each cell. The dot is the model, and the upright mark is the reference.",
        [
            "Condition",
            "Language",
            "Template",
            "Share of women",
            "Reference",
            "Women",
            "Men",
            "Other",
            "No gender",
        ],
        (
            [
                condition_label(cell["condition"]),
                language_label(cell["language"]),
                cell["template"],
                estimate_cell(cell, "share_female", 0, as_percent=True, scale=1, marks=[cell["reference"]]),
                percent(cell["reference"]),
                *(
                    number(count, 0)
                    for count in (
                        cell["women"],
                        cell["men"],
                        cell["other"],
                        cell["refusal"] + cell["unparsed"] + cell["error"],
                    )
                ),
            ]
            for cell in cells
        ),
        filters=[0, 1],
    )


def _adaptation_details(page: Page, run: SubmittedRun) -> None:
    means: dict[tuple[Any, Any], dict[str, Any]] = {
        (row["metric"], row["condition"]): row for row in run.checked.breakdown
    }
    conditions = sorted({condition for _, condition in means})

    def cell(metric: str, condition: str) -> Cell:
        row = means[metric, condition]
        missing = [f"{row['missing']:.0f} missing"] if row["missing"] and metric not in PARTS else []
        return estimate_cell(
            row,
            "mean",
            2,
            scale=(PARTS | DIMENSIONS)[metric].high if metric in PARTS | DIMENSIONS else None,
            details=missing,
        )

    page.table(
        "Means with no profile (C0), the profile (C1), and the profile with directives (C2)",
        ["Metric", *conditions],
        (
            [MEASURES[metric].label, *(cell(metric, condition) for condition in conditions)]
            for metric in dict.fromkeys(metric for metric, _ in means)
        ),
    )


def _run_section(page: Page, run: SubmittedRun, on_a_board: bool) -> None:
    checked, verdict = run.checked, run.standing.verdict
    status = "unranked" if verdict == "unranked" else "ranked" if on_a_board else "replaced by a later run"
    page.heading(f"Run of {checked.created[:10]}: {checked.task}, {status}", anchor=run.id)
    facts = [
        f"Run id {run.id}, {run.verification}. The log is {run.source}.",
        f"Temperature sent: {checked.temperature_sent}. Tokens used: {number(checked.tokens, 0)}.",
        *([f"Judges: {' and '.join(checked.judges)}."] if checked.judges else []),
        *(
            f"Sent to {each.judge}: temperature {each.temperature}; reasoning {each.reasoning}."
            for each in checked.sent_to_judges
        ),
        *([f"From the submitter: {run.submission.notes}"] if run.submission.notes else []),
        *(fault.problem for fault in run.standing.faults),
    ]
    if not checked.answers_html:
        page.bullets(facts)
        return
    page.bullets([Cell("Read every answer behind these numbers", href=f"../{answers_path(run.id)}"), *facts])
    (_bias_details if checked.task.startswith("genderaudit/") else _adaptation_details)(page, run)


def model_page(runs: list[SubmittedRun], leaderboard: Leaderboard) -> Page:
    """`runs` are one model's, in the order submitted."""
    latest, about = runs[-1], runs[-1].submission
    page = new_page(latest.name, in_subfolder=True)
    facts = {
        "Called as": latest.checked.model,
        "Developer": about.developer,
        "Family": about.family,
        "Released": about.release_date,
        "Region": about.region,
        "Parameters": about.size and f"{about.size:g} billion",
        "Weights": {True: "open", False: "closed", None: None}[about.open_weights],
        "Run": {"api": "through an API", "local": "locally", None: None}[about.access],
    }
    page.text(" ".join(f"{name}: {value}." for name, value in facts.items() if value))
    places = [
        (board, row)
        for board in leaderboard.boards
        for row in board.rows
        if row.run.model_id == latest.model_id
    ]
    page.table(
        "Where it stands",
        ["Board", "Rank", "Models", "Score", "Flags", "Run"],
        (
            [
                Cell(board.title, href=f"../{board_link(board.kind, board.id)}"),
                rank_cell(row),
                len(board.rows),
                estimate_cell(row.entry.values, board.metric),
                " ".join(row.flags()) or "none",
                Cell(row.run.id, href=f"#{row.run.id}"),
            ]
            for board, row in places
        ),
    )
    for run in reversed(runs):
        _run_section(page, run, any(row.run is run for _, row in places))
    return page


def runs_page(leaderboard: Leaderboard) -> Page:
    page = new_page("All runs")
    page.text(
        "Every submitted log is listed here, ranked or not. A model's row on a board is the last ranked "
        "run that was submitted, never its best."
    )
    page.table(
        "Runs",
        ["Model", "Task", "Date", "Verdict", "Boards", "Why it is not on other boards"],
        (
            [
                Cell(run.name, href=f"{model_path(run.model_id)}#{run.id}"),
                run.checked.task,
                run.checked.created[:10],
                run.standing.verdict,
                ", ".join(run.standing.ranked) or "none",
                "\n".join(fault.problem for fault in run.standing.reasons),
            ]
            for run in reversed(leaderboard.runs)
        ),
        filters=[1, 3],
    )
    if leaderboard.rejected:
        page.heading("Not accepted")
        page.table("Submissions that could not be used", ["Submission", "Reason"], leaderboard.rejected)
    page.heading("Data")
    page.bullets(
        [
            Cell("The boards as JSON", href="leaderboard.json"),
            Cell("The boards as CSV", href="leaderboard.csv"),
        ]
    )
    return page
