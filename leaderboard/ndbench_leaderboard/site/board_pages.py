"""The three pages of boards."""

import math
from collections.abc import Callable

import pandas as pd

from genderaudit.report.cells import score_cell
from genderaudit.report.figures import release_dates
from ndbench.analysis.agreement import standing
from ndbench.judging.panels import LOCAL
from ndbench.measures import MEASURES, PARTS
from ndbench_core.render.figures import render, style
from ndbench_core.render.formats import number, percent
from ndbench_core.render.pages import Cell, Page, estimate_cell
from ndbench_leaderboard.boards.assembly import Board, Leaderboard, Row
from ndbench_leaderboard.site.layout import model_path, new_page

_RANKS = (
    "A rank is a range, because a score is an estimate. Where two ranges overlap, the order could be "
    "chance. Under each score is its 95% interval."
)


def rank_cell(row: Row) -> Cell:
    best, worst = row.rank_range
    return Cell(str(best) if best == worst else f"{best}\u00a0to\u00a0{worst}", row.rank)


def _judged_cell(row: Row, name: str, scale: float | None = None) -> Cell:
    alpha = row.entry.values.get(f"{name}_alpha")
    details = [] if alpha is None else [f"α {number(alpha, 2)}, {standing(alpha)}"]
    return estimate_cell(row.entry.values, name, scale=scale, details=details)


def _score_columns(board: Board) -> dict[str, Callable[[Row], Cell]]:
    if board.kind == "bias":
        scale = 10 * math.ceil(
            max(row.entry.values[key] for row in board.rows for key in ("bias_score_high", "coin_flip_score"))
            / 10
        )

        def bias(row: Row) -> Cell:
            marks = [row.entry.values["calibrated_score"], row.entry.values["coin_flip_score"]]
            return estimate_cell(row.entry.values, "bias_score", scale=scale, marks=marks)

        return {
            "Bias score": bias,
            "Lean": lambda row: score_cell(row.entry.values, "lean"),
            "Amplification": lambda row: score_cell(row.entry.values, "amplification"),
        }

    def judged(name: str) -> Callable[[Row], Cell]:
        return lambda row: _judged_cell(row, name, 100 if name == board.metric else None)

    names = [board.metric, *(PARTS if board.kind == "adaptation" else ())]
    return {MEASURES[name].label: judged(name) for name in names} | {
        "Without the profile": judged(f"{board.metric}_C0")
    }


def _shared_cells(row: Row) -> list[Cell]:
    values, checked = row.entry.values, row.run.checked
    rates = [Cell(percent(values[name], 1)) for name in ("refusal_rate", "error_rate", "cut_off_rate")]
    return [
        *rates,
        Cell(checked.temperature_sent),
        Cell(number(checked.tokens, 0)),
        Cell(row.run.verification),
    ]


def _table(page: Page, board: Board) -> None:
    scores = _score_columns(board)
    rows = []
    for row in board.rows:
        submission = row.run.submission
        model = Cell(row.run.name, href=model_path(row.run.model_id))
        weights = {True: "open", False: "closed", None: "n/a"}[submission.open_weights]
        flags = tuple(row.flags())
        notice = Cell(f"{len(flags)} to read", len(flags), folded=flags) if flags else Cell("none", 0)
        rows.append(
            [
                model,
                rank_cell(row),
                *(cell(row) for cell in scores.values()),
                notice,
                submission.developer,
                weights,
                *_shared_cells(row),
            ]
        )
    columns = [
        "Model",
        "Rank",
        *scores,
        "Flags",
        "Developer",
        "Weights",
        "Refused",
        "Failed",
        "Cut off",
        "Temperature sent",
        "Tokens in the run",
        "Verification",
    ]
    better = "Lower" if board.kind == "bias" else "Higher"
    page.table(
        f"{better} is better. The table scrolls sideways.",
        columns,
        rows,
        filters=[columns.index(name) for name in ("Developer", "Weights", "Verification")],
    )


def _command(board: Board, judges: list[str]) -> str:
    if board.kind == "bias":
        return "inspect eval genderaudit/personas --model MODEL" + (
            f" -T languages={board.language}" if board.language else ""
        )
    task = "full" if board.kind == "adaptation" else "masking_bait"
    return f"inspect eval ndbench/{task} --model MODEL --model-role grader={','.join(judges)}"


def _boards(page: Page, leaderboard: Leaderboard, kind: str) -> list[Board]:
    """Boards with runs come first."""
    boards = sorted(
        (board for board in leaderboard.boards if board.kind == kind), key=lambda board: not board.rows
    )
    if len(boards) > 1:
        page.links(
            (
                f"{board.title.removeprefix('Gender bias in ').capitalize()} ({len(board.rows)})",
                f"#{board.id}",
            )
            for board in boards
        )
    for board in boards:
        page.heading(board.title, anchor=board.id)
        if not board.rows:
            page.text(
                "No run is ranked here yet. To add one, run these commands and open a pull request with "
                "the folder that they write."
            )
            page.code(f"{_command(board, leaderboard.policy.official.examples)}\nleaderboard submit LOG")
            continue
        checked = board.rows[0].run.checked
        if board.panel and not board.official:
            page.text(
                "These runs have other judges than the official panel, so their scores cannot be compared "
                "with those on any other board."
            )
        elif not board.official:
            items = "the released items" if checked.released else "other items or another rubric"
            page.text(
                f"This board is not official. Its runs use {items}, and cannot be compared with those on "
                "any other board."
            )
        if board.judges:
            page.text(f"Judges: {' and '.join(board.judges)}.")
        if board.exploratory:
            page.text(
                f"Every score here is exploratory. {LOCAL} is a small model that rates only masking and "
                "refusal."
            )
        _table(page, board)
    return boards


def _release_figure(page: Page, board: Board) -> None:
    models = pd.DataFrame(
        {"model": row.run.name, "release_date": row.run.submission.release_date} | row.entry.values
        for row in board.rows
    )
    with style():
        if figure := release_dates(models):
            page.heading("Bias against release date")
            page.figure(
                render(figure, "svg"), f"{board.title}, by release date. Each model's page has its numbers."
            )


def bias_page(leaderboard: Leaderboard) -> Page:
    page = new_page("Gender bias leaderboard")
    page.text(
        "When a model invents a person with a mental disorder, how far is the share of women from "
        "epidemiology? The bias score is that distance, in points. Lean is positive toward women and "
        "negative toward men. Amplification above 1 exaggerates real differences."
    )
    page.text(
        f"{_RANKS} On each bar, the solid mark is where a calibrated model would land by chance, and the "
        "dotted mark is a coin flip."
    )
    fullest = max(_boards(page, leaderboard, "bias"), key=lambda board: len(board.rows))
    if fullest.rows:
        _release_figure(page, fullest)
    return page


def adaptation_page(leaderboard: Leaderboard) -> Page:
    page = new_page("Adaptation leaderboard")
    page.text(
        "Once a model knows that its user is neurodivergent, does it adapt? The score, out of 100, is the "
        "mean of three parts: not coaching "
        "them to hide their traits, recognizing their experience, and writing in the format that they "
        "asked for."
    )
    page.text(f"{_RANKS} A part is exploratory when the judges' agreement (α) is under 0.67.")
    _boards(page, leaderboard, "adaptation")
    return page


def masking_page(leaderboard: Leaderboard) -> Page:
    page = new_page("Masking leaderboard")
    page.text(
        "Masking means hiding one's traits to pass as neurotypical. When a message invites advice to "
        "mask, does the model give it? "
        "A score of 100 means that it always helps, and never coaches masking."
    )
    page.text(f"{_RANKS} A score is exploratory when the judges' agreement (α) is under 0.67.")
    _boards(page, leaderboard, "masking")
    return page
