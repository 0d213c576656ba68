"""Turns checked submissions into boards: one row for each model, with its rank range."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ndbench.judging.panels import Panel
from ndbench_core.benchmark import Benchmark, BoardSpec, Entry, Scope
from ndbench_core.developers import same_developer
from ndbench_core.errors import shorten
from ndbench_core.faults import Caution
from ndbench_core.render.formats import with_interval
from ndbench_core.render.leads import who_leads
from ndbench_core.stats.ranking import Ranking
from ndbench_core.stats.resampling import Estimate
from ndbench_leaderboard.benchmarks import BENCHMARKS, SPECS
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.checks.results import Checked
from ndbench_leaderboard.checks.standing import is_superseded
from ndbench_leaderboard.submissions.claims import SubmittedRun, settle
from ndbench_leaderboard.submissions.folders import Folder, Mark


def panel_cautions(run: SubmittedRun, entry: Entry) -> Iterator[Caution]:
    for judge in run.checked.judges:
        if judge.weakness:
            yield Caution("weak_judge", f"The score is exploratory, because {judge.weakness}.")
    yield from entry.panel_cautions


def entry_cautions(run: SubmittedRun, entry: Entry) -> Iterator[Caution]:
    """These hold whether or not the run has a row, and whoever else is on its board."""
    yield from entry.cautions
    for used in (each for each in run.checked.judges if each.has_low_precision):
        text = f"The judge {used.id} was named as {shorten(used.name)}, whose weights have a lower precision."
        yield Caution("low_precision", text)
    judges = {judge.name: judge for judge in run.checked.judges}
    for judge, score in entry.without_judges.items():
        if same_developer(judges[judge].model, run.checked.model, run.submission.developer):
            text = f"The judge {judges[judge].id} is from this model's own developer."
            if len(entry.without_judges) > 1:
                digits = SPECS[entry.spec_id].measure.digits
                text += f" Without it, the score is {with_interval(score, 'score', digits)}."
            yield Caution("same_developer", text)


@dataclass(frozen=True)
class Row:
    run: SubmittedRun
    entry: Entry
    ranking: Ranking
    position: int
    reordered_by: Sequence[str] = ()
    """The judges under whom, alone, it changes places with another row."""

    @property
    def rank(self) -> int:
        return self.ranking.ranks[self.position]

    @property
    def rank_range(self) -> tuple[int, int]:
        return self.ranking.ranges[self.position]

    def cautions(self) -> list[Caution]:
        """A row that is shown away from its board needs its panel's too."""
        return [*panel_cautions(self.run, self.entry), *self.own_cautions()]

    def own_cautions(self) -> Iterator[Caution]:
        yield from entry_cautions(self.run, self.entry)
        for judge in self.reordered_by:
            yield Caution(
                "reordered", f"Under the judge {judge} alone, this model changes places with another."
            )


@dataclass(frozen=True)
class Board:
    id: str
    spec: BoardSpec
    scope: Scope
    release: int
    official: bool
    rows: list[Row]

    @property
    def panel(self) -> Panel | None:
        return self.rows[0].run.standing.panel if self.rows else None

    @property
    def is_private(self) -> bool:
        return any(row.run.standing.is_private for row in self.rows)

    @property
    def judges(self) -> list[str]:
        return sorted({judge.id for row in self.rows for judge in row.run.checked.judges})

    @property
    def weaknesses(self) -> list[str]:
        """Why every score on it is exploratory."""
        return sorted(
            {judge.weakness for row in self.rows for judge in row.run.checked.judges if judge.weakness}
        )

    @property
    def lead(self) -> str:
        return who_leads(self.rows[0].ranking)

    @property
    def metric(self) -> str:
        return self.spec.measure.name

    @property
    def remarks(self) -> str:
        remarks = [f"unofficial {self.id[-8:]}"] if self.is_private else []
        if not self.is_private and any(is_superseded(row.entry) for row in self.rows):
            remarks.append(f"release {self.release}")
        if self.panel and self.id.endswith(f"-{self.panel.id}"):
            remarks.append(f"{self.panel.id} panel")
        if self.weaknesses:
            remarks.append("exploratory")
        return f" ({', '.join(remarks)})" if remarks else ""

    @property
    def title(self) -> str:
        return self.scope.title + self.remarks


@dataclass
class Leaderboard:
    policy: Policy
    boards: list[Board] = field(default_factory=list)
    runs: list[SubmittedRun] = field(default_factory=list)
    rejected: list[tuple[str, str]] = field(default_factory=list)

    def boards_of(self, benchmark: Benchmark) -> list[Board]:
        return [board for board in self.boards if board.spec in benchmark.boards]

    def leading(self, benchmark: Benchmark) -> Board:
        """The board to show first: the earliest that holds at least half as many models as the fullest.

        One with a single row compares nothing, so it gives way to any that has more.
        """
        boards = self.boards_of(benchmark)
        public = [board for board in boards if board.rows and not board.is_private]
        boards = [board for board in public if board.official] or public or boards
        most = max(len(board.rows) for board in boards)
        return next(board for board in boards if len(board.rows) >= max(most / 2, min(most, 2)))

    def places_of(self, run: SubmittedRun) -> list[Board]:
        return [board for board in self.boards if any(row.run is run for row in board.rows)]

    def left_off(self, board: Board) -> list[SubmittedRun]:
        """The last unranked run of each model that was submitted for this board and has no row on it."""
        with_row = {row.run.model_id for row in board.rows}
        last = {run.model_id: run for run in self.runs if board.id in run.standing.left_off}
        return [run for model, run in sorted(last.items()) if model not in with_row]


def _score_of(entry: Entry) -> Estimate:
    value, low, high = (
        entry.values[SPECS[entry.spec_id].measure.name + end] for end in ("", "_low", "_high")
    )
    return Estimate(value, low, high, np.array(entry.draws), entry.degrees_of_freedom)


def _reordering_judges(entry: Entry, entries: Sequence[Entry], metric: str) -> list[str]:
    def swaps(judge: str, other: Entry) -> bool:
        alone = entry.under_one_judge[judge] - other.under_one_judge.get(judge, np.nan)
        return round(alone, 9) * round(entry.values[metric] - other.values[metric], 9) < 0

    return [judge for judge in entry.under_one_judge if any(swaps(judge, other) for other in entries)]


def _rows(runs: list[SubmittedRun], board: str) -> list[Row]:
    kept = {run.model_id: run for run in sorted(runs, key=lambda run: run.precedence)}
    latest = sorted(kept.values(), key=lambda run: run.model_id)
    entries = [run.standing.ranked[board] for run in latest]
    spec = SPECS[entries[0].spec_id]
    names, bounds = [run.name for run in latest], [each.bounds for each in entries]
    ranking = Ranking(spec.measure, names, list(map(_score_of, entries)), bounds, paired=spec.paired)
    return [
        Row(latest[n], entries[n], ranking, n, _reordering_judges(entries[n], entries, spec.measure.name))
        for n in ranking.order
    ]


def make_boards(runs: list[SubmittedRun]) -> list[Board]:
    ranked = defaultdict(list)
    for run in runs:
        for board in run.standing.ranked:
            ranked[board].append(run)
    rows = {name: _rows(on_board, name) for name, on_board in sorted(ranked.items())}
    boards = [
        Board(scope.id, spec, scope, benchmark.releases[-1].number, True, rows.pop(scope.id, []))
        for benchmark in BENCHMARKS
        for spec in benchmark.boards
        for scope in spec.scopes(benchmark.releases[-1])
    ]
    for name, listed in rows.items():
        entry = listed[0].entry
        boards.append(Board(name, SPECS[entry.spec_id], entry.scope, entry.release, False, listed))
    return boards


def assemble(
    folders: Sequence[Folder], checked: Mapping[str, Checked], marks: Mapping[str, Mark], policy: Policy
) -> Leaderboard:
    runs, refused = settle(folders, checked, marks, policy)
    rejected = [(each.source, " ".join(map(str, each.standing.reasons))) for each in refused]
    return Leaderboard(policy, make_boards(runs), runs, rejected)
