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
from ndbench_core.faults import Caution, Fault
from ndbench_core.io.datafiles import Record, read_packaged, validate
from ndbench_core.logs.comparable import Basis
from ndbench_core.logs.transcripts import Header, Json, Run, Transcript
from ndbench_core.logs.turns import Message
from ndbench_core.measures import Measure
from ndbench_core.render.blocks import Card

if TYPE_CHECKING:
    from inspect_ai import Task
    from inspect_ai.log import EvalLog
    from inspect_ai.model import GenerateConfig

    from ndbench_core.render.blocks import Answers, Cell, Summary, Table
    from ndbench_core.running.estimates import Workload
    from ndbench_core.running.models import ModelList, PricedModel
    from ndbench_core.stats.changes import Comparison

RELEASE_FILE = "release.yaml"


@dataclass(frozen=True)
class ReleasedSample:
    labels: Mapping[str, object]
    script: tuple[Message, ...]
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
        files = data.glob(f"release-*/{RELEASE_FILE}")
        found = [validate(cls, read_packaged(file) | {"folder": file.parent}, file) for file in files]
        return tuple(sorted(found, key=lambda release: release.number))

    @abstractmethod
    def samples(self, header: Header) -> Mapping[str, ReleasedSample]:
        """Gives by id what this release sends under the task arguments that the header declares."""

    @abstractmethod
    def scores_as(self, run: Run) -> bool:
        """Whether the run's rubric, checks or parser are this release's."""

    @abstractmethod
    def is_claimed_by(self, header: Header) -> bool: ...

    def departures(self, run: Run) -> Iterator[str]:
        samples = self.samples(run.header)
        for each in run.transcripts:
            # A run that was stopped may hold samples that were never sent.
            was_sent = each.calls or each.reply.outcome != "error"
            if was_sent and not (each.id in samples and samples[each.id].was_sent_in(each)):
                yield each.id


OneRelease = TypeVar("OneRelease", bound=Release)
AnyTable = TypeVar("AnyTable")


def pick_release(releases: Sequence[OneRelease], number: int | str | None) -> OneRelease:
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
class ScoredRun(Generic[OneRelease, AnyTable]):
    run: Run
    table: AnyTable
    release: OneRelease
    own_items: bool


@dataclass(frozen=True)
class Scope:
    """The part of a run that one board ranks, such as one language."""

    id: str
    title: str
    label: str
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

    def in_points(self, name: str) -> dict[str, float]:
        return {name: 100 * self.value, f"{name}_low": 100 * self.low, f"{name}_high": 100 * self.high}


@dataclass(frozen=True)
class Example:
    text: str
    evidence: str
    card: Card | None = None


@dataclass(frozen=True)
class Entry:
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
    cautions: list[Caution]
    panel_cautions: list[Caution] = field(default_factory=list)
    """What its judges do not rate, which is so for every run on its board."""
    without_judges: dict[str, dict[str, float]] = field(default_factory=dict)
    under_one_judge: dict[str, float] = field(default_factory=dict)
    """The score under each judge alone, by the judge's id."""
    evidence: str = "?"
    points: list[Point] = field(default_factory=list)
    causes: list[Point] = field(default_factory=list)
    """What its score is made of."""
    example: Example | None = None


class ChartWords(Record):
    title: str
    caption: str
    unit: str


class BoardSpec(Record, ABC):
    """A metric that is ranked. It has a page on the site, with a board for each scope, release and panel."""

    id: str
    title: str
    measure: Measure
    introduction: str
    how_to_read: str
    chart: ChartWords
    chart_of_causes: ChartWords | None = None
    is_judged: bool
    paired: bool
    """Whether every model's draws resample the same units, such as queries."""

    @abstractmethod
    def scopes(self, release: Any) -> list[Scope]:
        """The site shows these scopes even with no run."""

    @abstractmethod
    def entries(self, scored: ScoredRun[Any, Any]) -> Iterator[Entry]:
        """Gives an entry for each scope in which the run has samples."""

    @abstractmethod
    def score_cells(self, entries: Sequence[Entry]) -> list[dict[str, "Cell"]]:
        """Gives each entry's scores by heading."""

    def is_exploratory(self, entry: Entry) -> bool:
        return False


# Servers' error text can echo a key, and tracebacks hold paths.
ERROR_REMOVED = "The error's text is left out of the public copy."


def only(values: Json, names: Iterable[str]) -> Json:
    return {name: values[name] for name in names if name in values}


@dataclass(frozen=True)
class PublicParts:
    task_args: Sequence[str]
    sample_metadata: Sequence[str]
    run_metadata: Callable[[Header], Json]
    raw_verdicts: Callable[[Transcript], dict[str, Json]] = lambda transcript: {}
    """What it keeps of a sample's scores. The rest of them is computed again."""


@dataclass(frozen=True)
class JudgeCheckResult:
    id: str
    release: int
    passed: bool | None
    """It is None when the check is unfinished, or was not run as real judging is."""
    summary: str
    limit: str
    """What no such check can show."""
    metrics: dict[str, float]
    tables: list["Table"]


@dataclass(frozen=True)
class Judging:
    """What calls judges takes their names, and the limits on calls to them."""

    try_out: Callable[[Sequence[str], "GenerateConfig"], None]
    judge_logs: Callable[[Mapping[str, str], Sequence[str], "GenerateConfig"], list["EvalLog"]]
    """It is first given the name to write each log under."""
    check_task: str
    """The task that tests a judge."""
    read_check: Callable[[str], JudgeCheckResult]
    workloads: Callable[[Sequence[str], Sequence["PricedModel"]], list["Workload"]]
    """What that check, and the answers in these logs, will ask of each judge."""


@dataclass(frozen=True, kw_only=True)
class Benchmark:
    name: str
    title: str
    question: str
    citation: str
    tasks: Sequence[str]
    unranked_tasks: Sequence[str] = ()
    """Their runs can be compared, but have no board."""
    ranked_run: Mapping[str, Sequence[str]]
    """The tasks that together fill every board, each with the arguments of its quick suite."""
    workloads: Callable[[Sequence["Task"], "ModelList", int | None, int | None], list["Workload"]]
    """What tasks will ask of models and judges, under a limit on samples and one on tokens."""
    judging: Judging | None = None
    solvers: Sequence[str]
    roles: Sequence[str] = ()
    """Its tasks call other models under these roles."""
    panels: Sequence[str] = ()
    scorers: Sequence[str]
    releases: Sequence[Release]
    scoring_version: int
    temperature: float
    boards: Sequence[BoardSpec]
    glossary: Mapping[str, Measure]
    public: PublicParts

    table: Callable[[Run], Any]
    """A row for each reply, with its transcript's `id`, scored afresh."""
    without: Callable[[Any, set[str]], Any]
    """Such a table, less the rows of these ids."""
    basis: Callable[[Run, Any], Basis]
    verdicts: Callable[[Transcript], list[Any]] = lambda transcript: []
    """The judges' raw replies, which are part of a run's identity."""
    changes: Callable[[Any, Any], "Comparison"]

    faults: Callable[[ScoredRun[Any, Any], Sequence[Entry]], Iterable[Fault]]
    score_log: Callable[["EvalLog", Run], None]
    """Gives a log the scores and results that the run's transcripts give."""

    details: Callable[[ScoredRun[Any, Any], Sequence[Entry]], list["Table"]]
    answers: Callable[[ScoredRun[Any, Any]], "Answers"]
    summary: Callable[[ScoredRun[Any, Any]], "Summary"]
