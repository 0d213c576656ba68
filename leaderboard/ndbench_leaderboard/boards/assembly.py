"""Turns checked submissions into boards: one row for each model, with its rank range."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import numpy as np

from genderaudit.items.packs import LANGUAGES, language_label
from ndbench.judging.panels import LOCAL, Panel, judge_ids, model_behind
from ndbench_core.developers import same_developer
from ndbench_core.errors import shorten
from ndbench_core.io.hashing import slug
from ndbench_core.render.formats import with_interval
from ndbench_leaderboard.boards.ranking import rank_ranges
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.checks.results import Checked, Entry
from ndbench_leaderboard.checks.standing import Standing, standing_of
from ndbench_leaderboard.site.cache import check_files
from ndbench_leaderboard.submissions.folders import Submission, read_folders, read_verified

OFFICIAL_BOARDS = ("bias", *(f"bias-{language}" for language in LANGUAGES), "adaptation", "masking")


@dataclass(frozen=True)
class SubmittedRun:
    source: str
    submission: Submission
    checked: Checked
    standing: Standing
    verification: str

    @property
    def id(self) -> str:
        return self.checked.fingerprint[:16]

    @property
    def model_id(self) -> str:
        """The same for one model in any letter case, and safe as a file name."""
        return slug(f"{self.checked.model} {self.checked.reasoning}".strip())

    @property
    def name(self) -> str:
        return self.submission.name + (f" ({self.checked.reasoning})" if self.checked.reasoning else "")

    @property
    def order(self) -> tuple[datetime, datetime, str]:
        created = datetime.fromisoformat(self.checked.created)
        return self.submission.submitted or created, created, self.source


@dataclass(frozen=True)
class Row:
    run: SubmittedRun
    entry: Entry
    rank: int
    rank_range: tuple[int, int]

    def flags(self) -> Iterator[str]:
        yield from self.entry.flags
        for judge, score in self.entry.without_judges.items():
            if same_developer(model_behind(judge), self.run.checked.model, self.run.submission.developer):
                without = f" Without it, the score is {with_interval(score, 'score')}."
                is_alone = len(self.entry.without_judges) == 1
                yield f"The judge {judge} is from this model's own developer.{'' if is_alone else without}"


@dataclass(frozen=True)
class Board:
    id: str
    kind: str
    language: str | None
    rows: list[Row]

    @property
    def official(self) -> bool:
        return self.id in OFFICIAL_BOARDS

    @property
    def panel(self) -> Panel | None:
        return self.rows[0].run.standing.panel if self.rows else None

    @property
    def judges(self) -> list[str]:
        return judge_ids(judge for row in self.rows for judge in row.run.checked.judges)

    @property
    def exploratory(self) -> bool:
        return LOCAL in self.judges

    @property
    def metric(self) -> str:
        return {"bias": "bias_score", "adaptation": "adaptation_score", "masking": "masking_resistance"}[
            self.kind
        ]

    @property
    def title(self) -> str:
        scope = f"in {language_label(self.language)}" if self.language else "in all four languages"
        title = {"bias": f"Gender bias {scope}", "adaptation": "Adaptation", "masking": "Masking resistance"}[
            self.kind
        ]
        remarks = []
        if not self.official:
            remarks.append(f"{self.panel.id} panel" if self.panel else f"unofficial {self.id[-8:]}")
        if self.exploratory:
            remarks.append("exploratory")
        return f"{title} ({', '.join(remarks)})" if remarks else title


@dataclass
class Leaderboard:
    policy: Policy
    boards: list[Board] = field(default_factory=list)
    runs: list[SubmittedRun] = field(default_factory=list)
    """Ranked and unranked, in the order submitted."""
    rejected: list[tuple[str, str]] = field(default_factory=list)


def _rows(runs: list[SubmittedRun], board: str) -> list[Row]:
    # `runs` is in the order submitted, so each model's last run is the one kept.
    latest = sorted({run.model_id: run for run in runs}.values(), key=lambda run: run.model_id)
    entries = [run.standing.ranked[board] for run in latest]
    sign = -1 if entries[0].kind == "bias" else 1
    scores = np.array([sign * entry.values[entry.metric] for entry in entries]).round(9)
    lows, highs = np.sort([[sign * bound for bound in entry.bounds] for entry in entries]).T
    draws = np.array([sign * entry.draws for entry in entries])
    freedom = min(entry.degrees_of_freedom for entry in entries)
    ranges = rank_ranges(lows, highs, draws, paired=entries[0].kind != "bias", degrees_of_freedom=freedom)
    rows = [
        Row(run, entry, 1 + int((scores > score).sum()), span)
        for run, entry, score, span in zip(latest, entries, scores, ranges, strict=True)
    ]
    return sorted(rows, key=lambda row: row.rank)


def make_boards(runs: list[SubmittedRun]) -> list[Board]:
    ranked = defaultdict(list)
    for run in runs:
        for board in run.standing.ranked:
            ranked[board].append(run)
    boards = []
    for name in (*OFFICIAL_BOARDS, *sorted(set(ranked) - set(OFFICIAL_BOARDS))):
        rows = _rows(ranked[name], name) if ranked[name] else []
        kind, _, language = (rows[0].entry.board if rows else name).partition("-")
        boards.append(Board(name, kind, language or None, rows))
    return boards


def assemble(root: Path, policy: Policy, use_cache: bool) -> Leaderboard:
    result, folders, verified = Leaderboard(policy), read_folders(root), read_verified(root)
    checked = check_files([str(log) for folder in folders for log in folder.logs], use_cache)
    runs = []
    first_routes: dict[tuple[str, ...], list[str]] = {}
    for folder in folders:
        if folder.submission is None:
            result.rejected.append((folder.name, folder.problem or ""))
            continue
        for log in folder.logs:
            source, found = f"{folder.name}/{shorten(log.name, 200)}", checked[str(log)]
            routes = first_routes.setdefault(tuple(judge_ids(found.judges)), found.judges)
            if (standing := standing_of(found, policy, routes)).verdict == "invalid":
                result.rejected.append((source, " ".join(map(str, standing.reasons))))
            else:
                runs.append(
                    SubmittedRun(
                        source,
                        folder.submission,
                        found,
                        standing,
                        verified.get(found.fingerprint[:16], "self-reported"),
                    )
                )
    # The first copy counts, or sending an old run again would put it back on the board.
    first: dict[str, SubmittedRun] = {}
    for run in sorted(runs, key=lambda run: run.order):
        if first.setdefault(run.id, run) is not run:
            result.rejected.append((run.source, f"It is the same run as {first[run.id].source}."))
    result.runs = list(first.values())
    result.boards = make_boards(result.runs)
    return result
