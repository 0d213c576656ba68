"""A page for each model, and one for each run's answers."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from ndbench_core.render.blocks import Answers, Cell, Table, estimate_cell
from ndbench_core.render.formats import number
from ndbench_core.render.leads import gap_cell, rank_cell
from ndbench_core.render.pages import Link, Page
from ndbench_core.render.scorecard import show_scorecard
from ndbench_leaderboard.boards.assembly import Board, Leaderboard, Row, entry_cautions, panel_cautions
from ndbench_leaderboard.boards.places import placed_summaries
from ndbench_leaderboard.site.charts import points_chart
from ndbench_leaderboard.site.layout import (
    SitePage,
    answers_path,
    board_path,
    evidence_path,
    model_path,
    new_page,
    run_path,
)
from ndbench_leaderboard.site.runs_page import problems, status_of, task_name
from ndbench_leaderboard.submissions.claims import SubmittedRun


def answers_body(answers: Answers) -> str:
    page = Page("")
    for paragraph in answers.introduction:
        page.text(paragraph)
    page.cards(answers.cards, list(answers.cards[0].facets))
    return page.body()


def answers_page(leaderboard: Leaderboard, run: SubmittedRun, body: str) -> SitePage:
    page = new_page(leaderboard, f"Answers of {run.name}", answers_path(run.id))
    page.links([Link(f"Back to the results of {run.name}", page.to(run_path(run)))], "back")
    page.add_body(body)
    return page


def _linked(page: SitePage, run: SubmittedRun) -> list[Table]:
    numbers = count(1)

    def linked(cell: Cell | str) -> Cell | str:
        if isinstance(cell, str) or not cell.href:
            return cell
        anchor = f"{run.id}-{next(numbers)}"
        return replace(cell, href=page.to(f"{answers_path(run.id)}{cell.href}&from={anchor}"), anchor=anchor)

    return [
        replace(table, rows=[{heading: linked(cell) for heading, cell in row.items()} for row in table.rows])
        for table in run.checked.details
        if table.rows
    ]


def _run_section(page: SitePage, leaderboard: Leaderboard, run: SubmittedRun) -> None:
    checked = run.checked
    page.heading(f"{task_name(run)}, run on {checked.created[:10]}", anchor=run.id)
    page.text(f"This run is {run.verification} and {status_of(run, leaderboard)}.")
    if run.submission.notes:
        page.text(f"From the submitter: {run.submission.notes}")
    # A row shows its own cautions. Without one, nothing else would say how far to trust the judges' scores.
    rowless = checked.entries if checked.judges and not leaderboard.places_of(run) else ()
    cautions = dict.fromkeys(
        each.text for entry in rowless for each in (*panel_cautions(run, entry), *entry_cautions(run, entry))
    )
    page.bullets([*problems(run), *cautions], "caution")
    for table in _linked(page, run):
        page.show(table)
    if checked.details:
        page.links([Link("Read every answer of this run", page.to(answers_path(run.id)))])
    facts = [
        f"Inspect called the model {checked.model}, in the task {checked.task}.",
        f"The run's id is {run.id}, and its log is {run.source}.",
        f"Temperature sent: {checked.temperature_sent}. Tokens used: {number(checked.tokens, 0)}.",
    ]
    if checked.judges:
        facts.append(f"Judges: {' and '.join(checked.judge_names)}.")
    facts += [
        f"Sent to {each.name}: temperature {each.temperature_sent}; reasoning {each.reasoning_sent}."
        for each in checked.judges
        if each.temperature_sent
    ]
    facts += [fault.problem for fault in run.standing.faults if fault.level == "note"]
    with page.folded("How it was run and scored"):
        page.bullets(facts)


def _place(page: SitePage, board: Board, row: Row) -> dict[str, Cell]:
    measure = board.spec.measure
    score = estimate_cell(
        row.entry.values, board.metric, measure.digits, details=[f"{measure.better} is better"]
    )
    return {
        "Board": Cell(
            board.title, href=page.to(board_path(board)), cautions=tuple(each.text for each in row.cautions())
        ),
        "Rank": replace(rank_cell(row.ranking, row.position), details=(f"of {len(board.rows)}",)),
        "Score": replace(score, href=page.to(evidence_path(row, row.entry.evidence))),
        "Against the best other model": gap_cell(row.ranking, row.position),
    }


def _scorecard_runs(ranked: list[SubmittedRun], runs: list[SubmittedRun]) -> Iterator[SubmittedRun]:
    """A task with no ranked run is shown by its last run.

    Other judges, releases or conditions give another figure, so a judged run is left out when its main
    score is there already.
    """
    last = {run.checked.task: run for run in sorted(runs, key=lambda run: run.precedence)}
    unranked = (run for task, run in last.items() if all(each.checked.task != task for each in ranked))
    shown: set[str] = set()
    for run in {run.id: run for run in (*ranked, *unranked)}.values():
        metrics = [score.metric for score in run.checked.summary.scores] if run.checked.summary else []
        if not (run.checked.judges and shown.intersection(metrics[:1])):
            shown.update(metrics)
            yield run


def model_page(leaderboard: Leaderboard, runs: list[SubmittedRun]) -> SitePage:
    latest = max(runs, key=lambda run: run.precedence)
    page, about = new_page(leaderboard, latest.name, model_path(latest)), latest.submission
    facts = {
        "Developer": about.developer,
        "On the Hub": about.hub_id,
        "Family": about.family,
        "Released": about.release_date,
        "Region": about.region,
        "Parameters": f"{about.size:g} billion" if about.size else None,
        "Weights": {True: "open", False: "closed", None: None}[about.open_weights],
        "Run": {"api": "through an API", "local": "locally", None: None}[about.access],
    }
    page.text(" ".join(f"{name}: {value}." for name, value in facts.items() if value), "quiet")
    places = [
        (board, row)
        for board in leaderboard.boards
        for row in board.rows
        if row.run.page_id == latest.page_id
    ]
    preferred = sorted(
        places, key=lambda place: (place[0].is_private, -place[0].release, not place[0].official)
    )
    shown = _scorecard_runs([row.run for _, row in preferred], runs)
    show_scorecard(page, placed_summaries(shown, leaderboard.boards))
    page.heading("On the boards")
    page.table("Where it stands", (_place(page, board, row) for board, row in places))
    if any(len(board.rows) > 1 for board, _ in places):
        page.text("The range of a gap allows for chance, and for missing and unreadable answers.", "quiet")
    compared = set()
    for board, row in places:
        if board.spec.chart not in compared and len(board.rows) > 1:
            compared.add(board.spec.chart)
            points_chart(page, board, [row, next(each for each in board.rows if each is not row)])
    for run in sorted(runs, key=lambda run: (bool(leaderboard.places_of(run)), run.order), reverse=True):
        _run_section(page, leaderboard, run)
    return page
