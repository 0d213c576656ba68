"""The two scorers, and the metrics that summarise them."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from pkgutil import resolve_name

from inspect_ai.model import Model
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState
from inspect_ai.util import collect

from ndbench.analysis.scored import ScoredReply, scored_replies
from ndbench.items.loading import load_items
from ndbench.items.provenance import Provenance, provenance_of, read_provenance
from ndbench.items.releases import rubric_of
from ndbench.items.task_kinds import AnswerKind, answer_kind_of
from ndbench.judging.asking import ask_judge, bound_judges
from ndbench.judging.judgment import Judgment
from ndbench.judging.panels import one_name_each
from ndbench.running.log_scores import panel_score, table_in, text_score
from ndbench.running.solver import require_whole_script
from ndbench_core.errors import InputError
from ndbench_core.running.guard import Summary, endpoint, summarised
from ndbench_core.running.inspect_private import scored_log
from ndbench_core.running.live import tested_transcript
from ndbench_core.running.registry import registered


@cache
def _summary(name: str) -> Summary:
    """The analysis is slow to import, so it is found only when a metric is computed."""
    return lambda scores: dict(resolve_name(f"ndbench.analysis.summary:{name}")(table_in(scores)))


def _metric(summary: str, first: str) -> Metric:
    def compute(scores: list[SampleScore]) -> Value:
        # A value of None adds nothing to the log, where an empty mapping would add a NaN.
        return (
            summarised(scores, _summary(summary), _summary("headline_metrics")) if scores else {first: None}
        )

    return compute


@registered(metric, scores="unreduced")
def judged() -> Metric:
    return _metric("judged_metrics", "adaptation_score")


@registered(metric, scores="unreduced")
def measured() -> Metric:
    return _metric("text_metrics", "profile_fit")


# The two scorers run one after the other in a sample's own context.
_last: ContextVar[tuple[TaskState, list[ScoredReply]]] = ContextVar("ndbench_replies")


def _replies(state: TaskState, provenance: Provenance) -> list[ScoredReply]:
    last_state, replies = _last.get((None, []))
    if last_state is not state:
        require_whole_script(transcript := tested_transcript(state))
        _last.set((state, replies := scored_replies(transcript, provenance, "The run")))
    return replies


def _source(
    items: str | None, release: int | None, task: str | None
) -> Callable[[], tuple[Provenance, AnswerKind]]:
    """Under `inspect score` the provenance is the log's own, whatever the scorer's arguments are."""
    known: dict[int, tuple[object, Provenance]] = {}

    def of_the_task() -> Provenance:
        if release is None:
            raise InputError(
                "The scorer cannot tell the log's release. Use `ndbench judge`, or -S release=N."
            )
        return read_provenance(provenance_of(load_items(items, release)[0], "", True), release, "the task")

    def source() -> tuple[Provenance, AnswerKind]:
        spec = scored_log()
        if id(spec) not in known:
            logged = spec and read_provenance(spec.metadata, spec.task_version, "The log")
            # Keeping the spec keeps its id from being used again.
            known[id(spec)] = spec, logged or of_the_task()
        return known[id(spec)][1], answer_kind_of(task or (spec.task if spec else "ndbench/full"))

    return source


@registered(scorer, metrics=[judged()])
def judge_panel(items: str | None = None, release: int | None = None, task: str | None = None) -> Scorer:
    source = _source(items, release, task)

    async def score(state: TaskState, target: Target) -> Score | None:
        if not (judges := bound_judges()):
            return None
        (provenance, kind), judgments = source(), []
        replies, rubric = _replies(state, provenance), rubric_of(provenance)

        async def ask(judge: Model, turn: int, case: str) -> Judgment:
            judgment = await ask_judge(judge, rubric, provenance.scoring, case, endpoint(str(judge)))
            judgment.turn = turn
            return judgment

        # One turn at a time, so that a judge's last request is the one for this verdict.
        for reply in replies:
            if reply.case:
                judgments += await collect(*(ask(judge, reply.turn, reply.case) for judge in judges))
        names = one_name_each(map(str, judges))
        rated = [each.judged(judgments, names) for each in replies]
        return panel_score(rated, kind, list(names.values()), judgments=judgments)

    return score


@registered(scorer, metrics=[measured()])
def text_metrics(items: str | None = None, release: int | None = None, task: str | None = None) -> Scorer:
    source = _source(items, release, task)

    async def score(state: TaskState, target: Target) -> Score:
        provenance, kind = source()
        return text_score(_replies(state, provenance), kind, is_judged=bool(bound_judges()))

    return score
