"""Puts fresh scores and results into a log that is held in memory."""

from collections.abc import Mapping, Sequence

from inspect_ai.log import EvalLog, EvalSample
from inspect_ai.scorer import SampleScore

from ndbench.analysis.replies import read_provenance
from ndbench.items import releases as release
from ndbench.judging.asking import judges_of
from ndbench.judging.judgment import Judgment
from ndbench.running.log_scores import PANEL_SCORER, TEXT_SCORER, panel_score, text_score
from ndbench.running.scorers import judged_summary, text_summary
from ndbench_core.logs.replies import FAILED, Reply
from ndbench_core.logs.selection import results_of
from ndbench_core.running.live import reply_of

SampleKey = tuple[str, int]


def key_of(sample: EvalSample) -> SampleKey:
    return str(sample.id), sample.epoch


def reply_in(log: EvalLog, sample: EvalSample) -> Reply:
    return FAILED if sample.error else reply_of(sample.output, log.plan.config.max_tokens)


def rescore(log: EvalLog, judgments: Mapping[SampleKey, Sequence[Judgment]]) -> None:
    """Not `inspect_ai.score`, which needs the tested model's key and imports what the log names."""
    cards = read_provenance(log.eval.metadata, log.location).profile_cards
    scores: dict[str, list[SampleScore]] = {PANEL_SCORER: [], TEXT_SCORER: []}
    for sample in log.samples or []:
        reply, domain, card = (
            reply_in(log, sample),
            sample.metadata["domain"],
            cards[sample.metadata["profile"]],
        )
        fresh = {
            PANEL_SCORER: panel_score(reply, domain, card, judges_of(log), judgments.get(key_of(sample), [])),
            TEXT_SCORER: text_score(reply, domain, card, judged=True),
        }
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
    set_metadata(log, scoring_version=release.SCORING_VERSION)


def set_metadata(log: EvalLog, **values: object) -> None:
    log.eval.metadata = (log.eval.metadata or {}) | values
    log.metadata = log.metadata | values
