"""The front page: for each benchmark, who leads, how sure that is, and what the score means."""

from ndbench_core.benchmark import Benchmark
from ndbench_core.render.pages import Link
from ndbench_leaderboard.benchmarks import BENCHMARKS
from ndbench_leaderboard.boards.assembly import Board, Leaderboard
from ndbench_leaderboard.site.board_pages import cautions
from ndbench_leaderboard.site.charts import points_chart
from ndbench_leaderboard.site.judges_page import JudgeChecks
from ndbench_leaderboard.site.layout import FRONT, NAME, SitePage, board_path, evidence_path, new_page

_PURPOSE = (
    "We test whether language models stereotype people with mental disorders, and whether they adapt to "
    "neurodivergent users."
)


def _link(board: Board) -> Link:
    return Link(board.title, board_path(board), anchor=board.id)


def _section(
    page: SitePage, leaderboard: Leaderboard, benchmark: Benchmark, judge_checks: JudgeChecks
) -> None:
    board = leaderboard.leading(benchmark)
    page.heading(benchmark.question)
    page.text(board.spec.introduction)
    if not board.rows:
        page.text("No model is ranked yet.", "boxed")
        return
    leader = board.rows[0]
    page.text(f"{board.title}: {board.lead}", "boxed")
    own = [f"{leader.run.name}: {each.text}" for each in leader.own_cautions()]
    page.bullets([*cautions(board, leaderboard.policy, judge_checks), *own], "caution")
    links = [Link("See the ranking", board_path(board))]
    if example := leader.entry.example:
        page.text(f"Take {leader.run.name}. {example.text}")
        links.append(Link("Read those answers", evidence_path(leader, example.evidence)))
    page.links(links)
    if any(point.reference is not None for point in leader.entry.points):
        points_chart(page, board, board.rows)


def front_page(leaderboard: Leaderboard, judge_checks: JudgeChecks) -> SitePage:
    page, boards = new_page(leaderboard, NAME, FRONT), leaderboard.boards
    page.text(_PURPOSE, "lead")
    for benchmark in sorted(BENCHMARKS, key=lambda each: not leaderboard.leading(each).rows):
        _section(page, leaderboard, benchmark, judge_checks)
    page.heading("Every board")
    page.links(_link(board) for board in boards if board.rows)
    page.links((_link(board) for board in boards if not board.rows), "line", "No runs yet:")
    return page
