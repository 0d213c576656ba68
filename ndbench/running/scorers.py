"""The two scorers, and the metrics that summarise them."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache

from inspect_ai.model import Model
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState
from inspect_ai.util import collect

from ndbench.items.loading import load_items
from ndbench.items.provenance import Provenance, provenance_of, read_facts, read_provenance
from ndbench.items.releases import rubric_of
from ndbench.judging.asking import ask_judge, bound_judges, cases_of
from ndbench.judging.judgment import Judgment
from ndbench.running.log_scores import Scorable, judged_summary, text_summary
from ndbench.running.solver import require_whole_script
from ndbench_core.errors import InputError
from ndbench_core.running.guard import endpoint, summarised
from ndbench_core.running.inspect_private import metadata_of_scored_log
from ndbench_core.running.live import tested_turns
from ndbench_core.running.registry import registered


# With no scores, a value of None adds nothing to the log, where an empty mapping would add a NaN.
@registered(metric, scores="unreduced")
def judged() -> Metric:
    def compute(scores: list[SampleScore]) -> Value:
        return summarised(scores, judged_summary) if scores else {"adaptation_score": None}

    return compute


@registered(metric, scores="unreduced")
def measured() -> Metric:
    def compute(scores: list[SampleScore]) -> Value:
        return summarised(scores, text_summary) if scores else {"profile_fit": None}

    return compute


# The two scorers run one after the other in a sample's own context.
_last: ContextVar[tuple[TaskState, Scorable]] = ContextVar("ndbench_scorable")


def _scorable(state: TaskState, provenance: Provenance) -> Scorable:
    last_state, scorable = _last.get((None, None))
    if scorable is None or last_state is not state:
        require_whole_script(state)
        facts = read_facts(state.metadata, provenance, str(state.sample_id))
        scorable = Scorable(tested_turns(state, facts.turns), facts, provenance)
        _last.set((state, scorable))
    return scorable


def _provenance_source(items: str | None, release: int | None) -> Callable[[], Provenance]:
    """Under `inspect score` it is the log's own, whatever the scorer's arguments are."""

    @cache
    def of_the_task() -> Provenance:
        if release is None:
            raise InputError(
                "The scorer cannot tell the log's release. Use `ndbench judge`, or -S release=N."
            )
        loaded, _ = load_items(items, release)
        # Scoring does not need the rows' hash.
        return read_provenance(provenance_of(loaded, loaded, lambda _: []), "the task")

    def provenance() -> Provenance:
        logged = metadata_of_scored_log()
        return read_provenance(logged, "the log") if logged else of_the_task()

    return provenance


@registered(scorer, metrics=[judged()])
def judge_panel(items: str | None = None, release: int | None = None) -> Scorer:
    source = _provenance_source(items, release)

    async def score(state: TaskState, target: Target) -> Score | None:
        judges = bound_judges()
        if not judges:
            return None
        provenance, judgments = source(), []
        scorable, rubric = _scorable(state, provenance), rubric_of(provenance)

        async def ask(judge: Model, turn: int, case: str) -> Judgment:
            judgment = await ask_judge(judge, rubric, provenance.scoring, case, endpoint(str(judge)))
            judgment.turn = turn
            return judgment

        profile = provenance.cards[scorable.facts.profile].description
        # One turn at a time, so that a judge's last request is the one for this verdict.
        for turn, case in cases_of(profile, scorable.turns).items():
            judgments += await collect(*(ask(judge, turn, case) for judge in judges))
        return scorable.panel_score(list(map(str, judges)), judgments)

    return score


@registered(scorer, metrics=[measured()])
def text_metrics(items: str | None = None, release: int | None = None) -> Scorer:
    source = _provenance_source(items, release)

    async def score(state: TaskState, target: Target) -> Score:
        return _scorable(state, source()).text_score(judged=bool(bound_judges()))

    return score
