"""A board's row, with what every format needs to say of it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from ndbench_core.render.formats import with_interval
from ndbench_leaderboard.benchmarks import benchmark_of
from ndbench_leaderboard.boards.assembly import Board, Leaderboard, Row


@dataclass(frozen=True)
class Result:
    board: Board
    row: Row

    @property
    def benchmark(self) -> str:
        return benchmark_of(self.board.spec.id).name

    @property
    def task_id(self) -> str:
        return self.board.scope.lasting_id(
            self.board.release, self.board.panel.id if self.board.panel else None
        )

    @property
    def dataset_version(self) -> str:
        releases = benchmark_of(self.board.spec.id).releases
        return next(each.dataset_version for each in releases if each.number == self.board.release)

    @property
    def score(self) -> float:
        return self.row.entry.values[self.board.metric]

    @property
    def interval(self) -> tuple[float, float] | None:
        low, high = (self.row.entry.values[self.board.metric + end] for end in ("_low", "_high"))
        return None if math.isnan(low) else (low, high)

    @property
    def description(self) -> str:
        measure, run = self.board.spec.measure, self.row.run
        sentences = [
            f"{measure.label} with its 95% interval: "
            f"{with_interval(self.row.entry.values, measure.name, measure.digits)}.",
            f"{measure.better.capitalize()} is better.",
            f"The run is {run.verification}.",
            *([f"It was run with {run.checked.reasoning}."] if run.checked.reasoning else []),
            *(each.text for each in self.row.cautions()),
        ]
        return " ".join(sentences)


def results_of(leaderboard: Leaderboard) -> Iterator[Result]:
    for board in leaderboard.boards:
        yield from (Result(board, row) for row in board.rows)
