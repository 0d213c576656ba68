"""A page for each kind of board."""

from collections.abc import Iterator

import pandas as pd

from ndbench_core.benchmark import BoardSpec
from ndbench_core.render.figures import render, style
from ndbench_core.render.formats import number, percent
from ndbench_core.render.pages import Cell, Page
from ndbench_leaderboard.boards.assembly import Board, Leaderboard, Row
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.checks.standing import is_superseded
from ndbench_leaderboard.site.judges_page import Checks, panel_standing
from ndbench_leaderboard.site.layout import model_path, new_page

_RANKS = (
    "A rank is a range, because a score is an estimate. Where two ranges overlap, the order could be "
    "chance. Under each score is its 95% interval."
)
_WEIGHTS = {True: "open", False: "closed", None: "n/a"}


def rank_cell(row: Row) -> Cell:
    best, worst = row.rank_range
    return Cell(str(best) if best == worst else f"{best}\u00a0to\u00a0{worst}", row.rank)


def _cells(row: Row, scores: dict[str, Cell]) -> dict[str, object]:
    run, values, flags = row.run, row.entry.values, tuple(row.flags())
    return {
        "Model": Cell(run.name, href=model_path(run.model_id)),
        "Rank": rank_cell(row),
        **scores,
        "Flags": Cell(f"{len(flags)} to read" if flags else "none", len(flags), folded=flags),
        "Developer": run.submission.developer,
        "Weights": _WEIGHTS[run.submission.open_weights],
        "Refused": percent(values.get("refusal_rate"), 1),
        "Failed": percent(values.get("error_rate"), 1),
        "Cut off": percent(values.get("cut_off_rate"), 1),
        "Temperature sent": run.checked.temperature_sent,
        "Tokens in the run": number(run.checked.tokens, 0),
        "Verification": run.verification,
    }


def _invitation(page: Page, board: Board, policy: Policy) -> None:
    page.text(
        "No run is ranked here yet. To add one, run these commands and open a pull request with the folder "
        "that they write."
    )
    judges = f" --model-role grader={','.join(policy.official.examples)}" if board.spec.is_judged else ""
    page.code(f"inspect eval {board.scope.task} --model MODEL{judges}\nleaderboard submit LOG")


def _cautions(board: Board, policy: Policy) -> Iterator[str]:
    apart = "cannot be compared with those on any other board."
    if board.is_private:
        basis = board.rows[0].run.checked.basis
        items = "the released items" if basis and basis.releases else "other items or another rubric"
        yield f"This board is not official. Its runs use {items}, and {apart}"
    elif is_superseded(board.rows[0].entry):
        yield f"These runs are of release {board.release}, which is not the newest, so their scores {apart}"
    if board.panel and board.panel is not policy.official:
        yield f"These runs have other judges than the official panel, so their scores {apart}"
    if board.judges:
        yield f"Judges: {' and '.join(board.judges)}."
    for weakness in board.weaknesses:
        yield f"Every score here is exploratory. {weakness}."


def _figure(page: Page, board: Board) -> None:
    models = pd.DataFrame(
        {"model": row.run.name, "release_date": row.run.submission.release_date} | row.entry.values
        for row in board.rows
    )
    with style():
        if board.rows and (drawn := board.spec.figure(models)):
            heading, figure = drawn
            page.heading(heading)
            page.figure(
                render(figure, "svg"), f"{board.title}, by release date. Each model's page has its numbers."
            )


def boards_page(spec: BoardSpec, leaderboard: Leaderboard, checks: Checks) -> Page:
    page = new_page(f"{spec.title} leaderboard")
    page.text(spec.introduction)
    page.text(f"{_RANKS} {spec.how_to_read}")
    boards = [board for board in leaderboard.boards if board.spec is spec]
    boards.sort(key=lambda board: not board.rows)
    if len(boards) > 1:
        page.links((f"{each.scope.label}{each.remarks} ({len(each.rows)})", f"#{each.id}") for each in boards)
    for board in boards:
        page.heading(board.title, anchor=board.id)
        if spec.is_judged:
            page.text(
                panel_standing(board.judges or leaderboard.policy.official.judge_ids, board.release, checks)
            )
        if not board.rows:
            _invitation(page, board, leaderboard.policy)
            continue
        for caution in _cautions(board, leaderboard.policy):
            page.text(caution)
        rows = map(_cells, board.rows, spec.score_cells([row.entry for row in board.rows]))
        caption = f"{spec.measure.better.capitalize()} is better. The table scrolls sideways."
        page.table(caption, rows, filters=["Developer", "Weights", "Verification"])
    _figure(page, max(boards, key=lambda board: len(board.rows)))
    return page
