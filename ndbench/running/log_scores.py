"""The Score objects that a log holds for each reply."""

import math
from collections.abc import Mapping, Sequence

from inspect_ai.scorer import Score

from ndbench.analysis.formulas import check_results, part_values, text_values
from ndbench.items.schema import ProfileCard
from ndbench.judging.judgment import Judgment
from ndbench.judging.panels import LOCAL
from ndbench_core.logs.replies import Reply

PANEL_SCORER = "judge_panel"
TEXT_SCORER = "text_metrics"

_NO_ANSWER = {
    "empty": "The model gave no answer, so each part scores 0.",
    "filtered": "A filter stopped the answer, so each part scores 0.",
    "error": "The call failed, so every score is missing.",
}


def _value(values: Mapping[str, float | None]) -> dict[str, float]:
    """Inspect leaves NaN out of its means and blank in its viewer."""
    return {name: math.nan if value is None else value for name, value in values.items()}


def text_score(reply: Reply, domain: str, card: ProfileCard, judged: bool) -> Score:
    checks = check_results(reply, card)
    values = text_values(reply)
    if not judged:
        values = {"profile_fit": part_values(reply.outcome, domain, checks, None)["profile_fit"]} | values
    failed = [name for name, passed in checks.items() if not passed]
    return Score(
        value=_value(values),
        explanation=_NO_ANSWER.get(reply.outcome) or f"Format checks not met: {', '.join(failed) or 'none'}.",
        metadata={"outcome": reply.outcome, "cut_off": reply.cut_off, "checks": checks},
    )


def panel_score(
    reply: Reply, domain: str, card: ProfileCard, judges: Sequence[str], judgments: Sequence[Judgment]
) -> Score:
    verdicts = {each.judge: each.scores for each in judgments} or dict.fromkeys(judges)
    values = part_values(reply.outcome, domain, check_results(reply, card), verdicts)
    notes = [
        f"{each.judge}: {each.error or ('read, exploratory' if each.judge == LOCAL else 'read')}"
        for each in judgments
    ]
    return Score(
        value=_value(values),
        explanation=_NO_ANSWER.get(reply.outcome) or "Verdicts: " + "; ".join(notes) + ".",
        metadata={"outcome": reply.outcome, "judgments": [each.model_dump() for each in judgments]},
    )
