"""A page for each model and for each run's answers, and the list of all runs."""

from ndbench_core.render.formats import number
from ndbench_core.render.pages import Cell, Page, estimate_cell
from ndbench_leaderboard.boards.assembly import Leaderboard
from ndbench_leaderboard.checks.results import Checked
from ndbench_leaderboard.site.board_pages import rank_cell
from ndbench_leaderboard.site.layout import answers_path, model_path, new_page, spec_path
from ndbench_leaderboard.submissions.claims import SubmittedRun


def _run_section(page: Page, run: SubmittedRun, on_a_board: bool) -> None:
    checked, verdict = run.checked, run.standing.verdict
    status = "replaced by a later or a verified run" if verdict == "ranked" and not on_a_board else verdict
    page.heading(f"Run of {checked.created[:10]}: {checked.task}, {status}", anchor=run.id)
    facts: list[str | Cell] = [
        f"Run id {run.id}, {run.verification}. The log is {run.source}.",
        f"Temperature sent: {checked.temperature_sent}. Tokens used: {number(checked.tokens, 0)}.",
    ]
    if checked.details:
        facts.insert(0, Cell("Read every answer behind these numbers", href=f"../{answers_path(run.id)}"))
    if checked.judges:
        facts.append(f"Judges: {' and '.join(checked.judge_names)}.")
    facts += [
        f"Sent to {each.name}: temperature {each.temperature_sent}; reasoning {each.reasoning_sent}."
        for each in checked.judges
        if each.temperature_sent
    ]
    if run.submission.notes:
        facts.append(f"From the submitter: {run.submission.notes}")
    page.bullets([*facts, *(fault.problem for fault in run.standing.faults)])
    for table in checked.details:
        page.show(table)


def answers_html(checked: Checked) -> str | None:
    if checked.answers is None:
        return None
    reasoning = f" ({checked.reasoning})" if checked.reasoning else ""
    page = new_page(f"Answers of {checked.model}{reasoning}", in_subfolder=True)
    page.show(checked.answers)
    return page.html()


def model_page(runs: list[SubmittedRun], leaderboard: Leaderboard) -> Page:
    """`runs` are one model's, in the order submitted."""
    latest = max(runs, key=lambda run: run.precedence)
    page, about = new_page(latest.name, in_subfolder=True), latest.submission
    facts = {
        "Called as": latest.checked.model,
        "Developer": about.developer,
        "Family": about.family,
        "Released": about.release_date,
        "Region": about.region,
        "Parameters": f"{about.size:g} billion" if about.size else None,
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
    rows = (
        {
            "Board": Cell(board.title, href=f"../{spec_path(board.spec.id)}#{board.id}"),
            "Rank": rank_cell(row),
            "Models": len(board.rows),
            "Score": estimate_cell(row.entry.values, board.metric, board.spec.measure.digits),
            "Flags": " ".join(row.flags()) or "none",
            "Run": Cell(row.run.id, href=f"#{row.run.id}"),
        }
        for board, row in places
    )
    page.table("Where it stands", rows)
    for run in reversed(runs):
        _run_section(page, run, any(row.run is run for _, row in places))
    return page


def runs_page(leaderboard: Leaderboard) -> Page:
    page = new_page("All runs")
    page.text(
        "Every submitted log is listed here, ranked or not. A model's row on a board is the last ranked "
        "run that was submitted, never its best. A self-reported run does not replace a verified one."
    )
    rows = (
        {
            "Model": Cell(run.name, href=f"{model_path(run.model_id)}#{run.id}"),
            "Task": run.checked.task,
            "Date": run.checked.created[:10],
            "Verdict": run.standing.verdict,
            "Boards": ", ".join(run.standing.ranked) or "none",
            "Why it is not on other boards": "\n".join(fault.problem for fault in run.standing.reasons),
        }
        for run in reversed(leaderboard.runs)
    )
    page.table("Runs", rows, filters=["Task", "Verdict"])
    if rejected := [{"Submission": source, "Reason": reason} for source, reason in leaderboard.rejected]:
        page.heading("Not accepted")
        page.table("Submissions that could not be used", rejected)
    page.heading("Data")
    page.bullets(
        Cell(f"The boards as {kind.upper()}", href=f"leaderboard.{kind}") for kind in ("json", "csv")
    )
    return page
