"""The two scorers, and the metrics that summarise them."""

from typing import Any, cast

from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState
from inspect_ai.util import collect

from ndbench.items.loading import load_items
from ndbench.judging.asking import ask_judge, bound_judges, case_text
from ndbench.judging.panels import judge_id
from ndbench.running.log_scores import panel_score, text_score
from ndbench_core.running.guard import endpoint, summarised
from ndbench_core.running.live import tested_reply
from ndbench_core.running.registry import registered


def _rows(scores: list[SampleScore]) -> list[dict[str, Any]]:
    return [
        {
            **(each.sample_metadata or {}),
            **(each.score.metadata or {}),
            **cast(dict[str, Any], each.score.value),
        }
        for each in scores
    ]


def judged_summary(scores: list[SampleScore]) -> dict[str, float]:
    import pandas as pd

    from ndbench.analysis.summary import judged_metrics

    rows = _rows(scores)
    for row in rows:
        row["verdicts"] = {judge_id(each["judge"]): each["scores"] for each in row.pop("judgments")}
    return judged_metrics(pd.DataFrame(rows))


def text_summary(scores: list[SampleScore]) -> dict[str, float]:
    import pandas as pd

    from ndbench.analysis import summary

    return summary.text_metrics(pd.DataFrame(_rows(scores)))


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


@registered(scorer, metrics=[judged()])
def judge_panel(items: str | None = None) -> Scorer:
    loaded = load_items(items)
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
def text_metrics(items: str | None = None) -> Scorer:
    cards = load_items(items).cards()

    async def score(state: TaskState, target: Target) -> Score:
        card = cards[state.metadata["profile"]]
        return text_score(tested_reply(state), state.metadata["domain"], card, judged=bool(bound_judges()))

    return score
