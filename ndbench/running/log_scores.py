"""The scores and results that a log holds, whether they are made during a run or afterwards."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, cast

from inspect_ai.log import EvalLog
from inspect_ai.scorer import SampleScore, Score

from ndbench.analysis.formulas import check_results, part_values, text_values
from ndbench.items.provenance import read_provenance
from ndbench.items.schema import ProfileCard
from ndbench.judging.asking import judges_of
from ndbench.judging.judgment import SET_ASIDE, Judgment
from ndbench.judging.panels import LOCAL, judge_id
from ndbench.measures import PANEL_SCORER, SCORING_VERSION, TEXT_SCORER
from ndbench_core.logs.replies import FAILED, Reply
from ndbench_core.logs.writing import results_of
from ndbench_core.running.live import reply_of

SampleKey = tuple[str, int]
BySample = Mapping[SampleKey, Sequence[Judgment]]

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


def rescore(log: EvalLog, judgments: BySample, set_aside: BySample | None = None) -> None:
    """Gives a log fresh scores and results.

    `inspect_ai.score` would not do, since it needs the tested model's key and imports what the log names.
    """
    cards = read_provenance(log.eval.metadata, log.location).profile_cards
    scores: dict[str, list[SampleScore]] = {PANEL_SCORER: [], TEXT_SCORER: []}
    for sample in log.samples or []:
        reply = FAILED if sample.error else reply_of(sample.output, log.plan.config.max_tokens)
        domain, card = sample.metadata["domain"], cards[sample.metadata["profile"]]
        key = str(sample.id), sample.epoch
        panel = panel_score(reply, domain, card, judges_of(log), judgments.get(key, []))
        if unused := (set_aside or {}).get(key):
            panel.metadata = (panel.metadata or {}) | {SET_ASIDE: [each.model_dump() for each in unused]}
        fresh = {PANEL_SCORER: panel, TEXT_SCORER: text_score(reply, domain, card, judged=True)}
        sample.scores = fresh | {
            name: score for name, score in (sample.scores or {}).items() if name not in fresh
        }
        for name, score in fresh.items():
            scores[name].append(SampleScore(score=score, sample_metadata=sample.metadata))
    others = [score for score in log.results.scores if score.scorer not in scores] if log.results else []
    metrics = {
        PANEL_SCORER: judged_summary(scores[PANEL_SCORER]),
        TEXT_SCORER: text_summary(scores[TEXT_SCORER]),
    }
    log.results = results_of(log, metrics)
    log.results.scores += others
    log.reductions = None
    set_metadata(log, scoring_version=SCORING_VERSION)


def set_metadata(log: EvalLog, **values: object) -> None:
    log.eval.metadata = (log.eval.metadata or {}) | values
    log.metadata = log.metadata | values
