"""The list of all runs, and the words for what became of each."""

from collections.abc import Iterator

from ndbench_core.render.blocks import Cell
from ndbench_core.render.formats import counted, in_words
from ndbench_leaderboard.benchmarks import SPECS
from ndbench_leaderboard.boards.assembly import Leaderboard
from ndbench_leaderboard.site.layout import RUNS, SitePage, new_page, run_path
from ndbench_leaderboard.submissions.claims import SubmittedRun


def task_name(run: SubmittedRun) -> str:
    entries = run.checked.entries
    return SPECS[entries[0].spec_id].title if entries else in_words(run.checked.task.partition("/")[2])


def status_of(run: SubmittedRun, leaderboard: Leaderboard) -> str:
    is_replaced = run.standing.ranked and not leaderboard.places_of(run)
    return "replaced by a later or a verified run" if is_replaced else run.standing.status


def problems(run: SubmittedRun) -> Iterator[str]:
    titles = {each.scope.id: each.scope.title for each in run.checked.entries}
    for fault in run.standing.reasons:
        problem = fault.problem.removeprefix(f"Board {fault.board}: ")
        yield f"{titles[fault.board]} is unranked. {problem}" if fault.board else problem


def _why_left_off(run: SubmittedRun) -> Cell:
    found = tuple(problems(run))
    return Cell(counted(len(found), "reason") if found else "no", folded=found)


def runs_page(leaderboard: Leaderboard) -> SitePage:
    page = new_page(leaderboard, "All runs", RUNS)
    page.text(
        "Every submitted log is listed here, ranked or not. A model's row on a board is the last ranked "
        "run that was submitted, never its best. A self-reported run does not replace a verified one."
    )
    rows = (
        {
            "Model": Cell(run.name, href=run_path(run)),
            "Test": task_name(run),
            "Date": run.checked.created[:10],
            "Status": status_of(run, leaderboard),
            "Boards": ", ".join(each.scope.label + each.remarks for each in leaderboard.places_of(run))
            or "none",
            "Left off a board": _why_left_off(run),
        }
        for run in reversed(leaderboard.runs)
    )
    page.table("Runs, the last submitted first", rows, filters=["Test", "Status"])
    if rejected := [{"Submission": source, "Reason": reason} for source, reason in leaderboard.rejected]:
        page.heading("Not accepted")
        page.table("Submissions that could not be used", rejected)
    return page
