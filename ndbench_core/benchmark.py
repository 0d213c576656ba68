"""What a benchmark declares: its releases, its boards, and how its runs are scored, checked and shown.

The leaderboard knows a benchmark only through these.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from pydantic import Field

from ndbench_core.errors import choose
from ndbench_core.faults import Fault
from ndbench_core.io.datafiles import Record, read_data, validate
from ndbench_core.logs.comparable import Basis
from ndbench_core.logs.transcripts import Header, Json, Run, Transcript
from ndbench_core.logs.turns import Message
from ndbench_core.measures import Measure

if TYPE_CHECKING:
    import pandas as pd

    from ndbench_core.render.blocks import Answers, Cell, Table
    from ndbench_core.stats.changes import Comparison

RELEASE_FILE = "release.yaml"


@dataclass(frozen=True)
class ReleasedSample:
    labels: Mapping[str, object]
    script: tuple[Message, ...]
    """As in `Transcript.script`."""
    takes_own_system_prompt: bool = False

    def was_sent_in(self, transcript: Transcript) -> bool:
        script, expected = transcript.script, self.script
        if self.takes_own_system_prompt and script and script[0][0] == "system":
            script = script[1:]
        if transcript.reply.outcome == "error":
            # A conversation ends at the call that failed.
            expected = expected[: len(script)]
        labelled = all(transcript.metadata.get(name) == value for name, value in self.labels.items())
        return labelled and script == expected


class Release(Record, ABC):
    """One frozen folder of a benchmark's data. Its number is the task version in logs."""

    number: int = Field(alias="release")
    dataset_version: str
    date: str
    folder: Path

    @classmethod
    def all_in(cls, data: Path) -> tuple[Self, ...]:
        """Oldest first."""
        files = data.glob(f"release-*/{RELEASE_FILE}")
        found = [validate(cls, read_data(file) | {"folder": file.parent}, file) for file in files]
        return tuple(sorted(found, key=lambda release: release.number))

    @property
    @abstractmethod
    def items_hash(self) -> str: ...

    @abstractmethod
    def samples(self, header: Header) -> Mapping[str, ReleasedSample]:
        """By id, as this release sends them under the task arguments that the header declares."""

    @abstractmethod
    def scores_as(self, run: Run) -> bool:
        """Whether the run's rubric, checks or parser are this release's."""

    def is_claimed_by(self, header: Header) -> bool:
        return (
            header.eval.task_version == self.number and header.metadata.get("items_hash") == self.items_hash
        )

    def departures(self, run: Run) -> Iterator[str]:
        """The ids of the run's samples that this release would not have sent."""
        samples = self.samples(run.header)
        for each in run.transcripts:
            # A run that was stopped may hold samples that were never sent.
            was_sent = each.calls or each.reply.outcome != "error"
            if was_sent and not (each.id in samples and samples[each.id].was_sent_in(each)):
                yield each.id


OneRelease = TypeVar("OneRelease", bound=Release)


def pick_release(releases: Sequence[OneRelease], number: int | str | None) -> OneRelease:
    """By default the newest."""
    by_number = {str(release.number): release for release in releases}
    return releases[-1] if number is None else by_number[choose("release", [str(number)], list(by_number))[0]]


def claimed_release(releases: Sequence[OneRelease], header: Header) -> OneRelease | None:
    """The release that a log says it ran. A log of a user's own items has none."""
    return next((release for release in releases if release.is_claimed_by(header)), None)


def matching_releases(releases: Sequence[Release], run: Run) -> tuple[int, ...]:
    """A release that only adds samples, or changes some that the run left out, matches it too."""
    if claimed_release(releases, run.header) is None:
        return ()
    return tuple(each.number for each in releases if each.scores_as(run) and not any(each.departures(run)))


@dataclass(frozen=True)
class ScoredRun(Generic[OneRelease]):
    """A run with its tidy table, and the release that it is held to."""

    run: Run
    table: "pd.DataFrame"
    release: OneRelease
    own_items: bool


@dataclass(frozen=True)
class Scope:
    """The part of a run that one board ranks, such as one language."""

    id: str
    title: str
    label: str
    """Short, for links and column headings."""
    task: str
    """What follows `inspect eval` to get on the board."""

    def lasting_id(self, release: int, panel: str | None) -> str:
        """A board's plain id moves on to each new release and panel, so this names both."""
        return f"{self.id}-release-{release}" + (f"-{panel}" if panel else "")


@dataclass(frozen=True)
class Point:
    """One row of a board's chart, such as a condition. All are fractions of the line."""

    label: str
    value: float
    low: float
    high: float
    reference: float | None = None


@dataclass(frozen=True)
class Example:
    """A sentence that shows what a score means, and the link to the answers behind it."""

    text: str
    evidence: str


@dataclass(frozen=True)
class Entry:
    """A run's scores on one board."""

    spec_id: str
    scope: Scope
    release: int
    values: dict[str, float]
    draws: list[float]
    degrees_of_freedom: float
    bounds: tuple[float, float]
    """The score with missing replies at their lowest and highest."""
    samples_hash: str
    faults: list[Fault]
    flags: list[str]
    left_out: list[str] = field(default_factory=list)
    """What its judges do not rate, which is so for every run on its board."""
    without_judges: dict[str, dict[str, float]] = field(default_factory=dict)
    """The score without each judge."""
    under_one_judge: dict[str, float] = field(default_factory=dict)
    """The score under each judge alone, by the judge's id."""
    evidence: str = "?"
    """The link to the answers behind the score."""
    points: list[Point] = field(default_factory=list)
    example: Example | None = None


@dataclass(frozen=True, kw_only=True)
class BoardSpec(ABC):
    """A metric that is ranked. It has a page on the site, with a board for each scope, release and panel."""

    id: str
    title: str
    measure: Measure
    introduction: str
    how_to_read: str
    is_judged: bool
    paired: bool
    """Whether every model's draws resample the same units, such as queries."""

    @abstractmethod
    def scopes(self, release: Any) -> list[Scope]:
        """Those that the site shows even with no run."""

    @abstractmethod
    def entries(self, scored: ScoredRun[Any]) -> Iterator[Entry]:
        """One for each scope in which the run has samples."""

    @abstractmethod
    def score_cells(self, entries: Sequence[Entry]) -> list[dict[str, "Cell"]]:
        """For each entry on a board, its scores by heading."""

    def is_exploratory(self, entry: Entry) -> bool:
        return False

    @property
    @abstractmethod
    def chart(self) -> tuple[str, str, str]:
        """The title of the chart of its entries' points, its caption, and the unit of its line."""


# Servers' error text can echo a key, and tracebacks hold paths.
ERROR_REMOVED = "The error's text is left out of the public copy."


def only(values: Json, names: Iterable[str]) -> Json:
    return {name: values[name] for name in names if name in values}


@dataclass(frozen=True)
class PublicParts:
    """What the public copy of a log keeps, beside the conversations."""

    task_args: Sequence[str]
    sample_metadata: Sequence[str]
    run_metadata: Callable[[Header], Json]
    scores: Callable[[Transcript], dict[str, Json]]


@dataclass(frozen=True)
class JudgeCheckResult:
    """What the log of a judge's check shows."""

    id: str
    release: int
    passed: bool | None
    """None when the check is unfinished, or was not run as real judging is."""
    summary: str
    limit: str
    """What no such check can show."""
    metrics: dict[str, float]
    tables: list["Table"]


@dataclass(frozen=True, kw_only=True)
class Benchmark:
    name: str
    title: str
    question: str
    """What it measures, for the front page."""
    citation: str
    tasks: Sequence[str]
    solvers: Sequence[str]
    roles: Sequence[str] = ()
    """Those under which its tasks call other models."""
    panels: Sequence[str] = ()
    """The ids of the panels of judges that have boards."""
    scorers: Sequence[str]
    releases: Sequence[Release]
    scoring_version: int
    temperature: float
    boards: Sequence[BoardSpec]
    glossary: Mapping[str, Measure]
    public: PublicParts

    table: Callable[[Run], "pd.DataFrame"]
    """A row for each reply, with its transcript's `id`, scored afresh."""
    basis: Callable[[Run, "pd.DataFrame"], Basis]
    verdicts: Callable[[Transcript], list[Any]] = lambda transcript: []
    """The judges' raw replies, which are part of a run's identity."""
    read_judge_check: Callable[[str], JudgeCheckResult] | None = None
    """From the log of a judge's check, where the benchmark has judges."""
    changes: Callable[["pd.DataFrame", "pd.DataFrame"], "Comparison"]
    """From one run's table to another's."""

    faults: Callable[[ScoredRun[Any], Sequence[Entry]], Iterable[Fault]]
    """Under the benchmark's own rules."""
    log_metrics: Callable[[ScoredRun[Any]], Mapping[str, Mapping[str, float]]]
    """What the log's header should hold, by scorer."""
    misscored: Callable[[ScoredRun[Any]], Iterable[str]]
    """The samples whose stored scores are not the table's."""
    impossible: Callable[[ScoredRun[Any]], Iterable[str]]
    """The samples that no scoring version would have stored as they are."""

    details: Callable[[ScoredRun[Any], Sequence[Entry]], list["Table"]]
    """For the model's page."""
    answers: Callable[[ScoredRun[Any]], "Answers"]
