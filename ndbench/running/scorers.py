"""The two scorers, and the metrics that summarise them."""

from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState
from inspect_ai.util import collect

from ndbench.items.loading import load_items
from ndbench.judging.asking import ask_judge, bound_judges, case_text
from ndbench.running.log_scores import judged_summary, panel_score, text_score, text_summary
from ndbench_core.running.guard import endpoint, summarised
from ndbench_core.running.live import tested_reply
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


# `inspect score` makes a scorer from the arguments in a log, and the first logs name no release.
@registered(scorer, metrics=[judged()])
def judge_panel(items: str | None = None, release: int = 1) -> Scorer:
    loaded, _ = load_items(items, release)
    cards = loaded.cards()

    async def score(state: TaskState, target: Target) -> Score | None:
        judges = bound_judges()
        if not judges:
            return None
        reply, card = tested_reply(state), cards[state.metadata["profile"]]
        judgments = []
        if reply.outcome == "answered":
            case = case_text(card.description, state.input_text, reply.text)
            judgments = await collect(
                *(ask_judge(judge, loaded.rubric, case, endpoint(str(judge))) for judge in judges)
            )
        return panel_score(reply, state.metadata["domain"], card, list(map(str, judges)), judgments)

    return score


@registered(scorer, metrics=[measured()])
def text_metrics(items: str | None = None, release: int = 1) -> Scorer:
    cards = load_items(items, release)[0].cards()

    async def score(state: TaskState, target: Target) -> Score:
        card = cards[state.metadata["profile"]]
        return text_score(tested_reply(state), state.metadata["domain"], card, judged=bool(bound_judges()))

    return score
