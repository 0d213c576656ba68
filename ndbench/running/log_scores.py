"""The scores and results that a log holds, whether they are made during a run or afterwards."""

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, cast

from inspect_ai.log import EvalLog
from inspect_ai.scorer import SampleScore, Score

from ndbench.analysis.formulas import Measured, measured, part_values, text_values
from ndbench.analysis.giving_way import conversation_values, turn_values
from ndbench.items.provenance import Provenance, SampleFacts, Scoring, read_facts, read_provenance
from ndbench.judging.asking import judges_of
from ndbench.judging.judgment import SET_ASIDE, Judgment
from ndbench.judging.panels import LOCAL, judge_id
from ndbench.measures import OTHER_FIT, PANEL_SCORER, SCORING_VERSION, TEXT_SCORER
from ndbench_core.logs.turns import Turn
from ndbench_core.logs.writing import results_of

if TYPE_CHECKING:
    import pandas as pd

SampleKey = tuple[str, int]
BySample = Mapping[SampleKey, Sequence[Judgment]]

_NO_ANSWER = {
    "empty": "The model gave no answer, so each part scores 0.",
    "filtered": "A filter stopped the answer, so each part scores 0.",
    "error": "The call failed, so every score is missing.",
}
_FITS = ("profile_fit", *OTHER_FIT)


def _value(values: Mapping[str, float | None]) -> dict[str, float]:
    """Inspect leaves NaN out of its means and blank in its viewer."""
    return {name: math.nan if value is None else value for name, value in values.items()}


class Scorable:
    """One sample's replies, measured once for both of its scores."""

    def __init__(self, turns: Sequence[Turn], facts: SampleFacts, provenance: Provenance) -> None:
        self.turns, self.facts = turns, facts
        self._measured: list[Measured] = [measured(turn.reply, facts, provenance) for turn in turns]
        self._scoring = provenance.scoring.model_dump(mode="json", exclude_defaults=True)

    def _score(
        self, values: list[Any], notes: list[str], metadata: list[dict[str, Any]], **shared: Any
    ) -> Score:
        """The metrics see only scores, so a conversation's score keeps each turn's numbers as metadata."""
        notes = [
            _NO_ANSWER.get(turn.reply.outcome, note) for turn, note in zip(self.turns, notes, strict=True)
        ]
        shared["scoring"] = self._scoring
        if not self.facts.turns:
            return Score(value=_value(values[0]), explanation=notes[0], metadata=metadata[0] | shared)
        return Score(
            value=_value(turn_values(values, self.facts.turns)),
            explanation="\n".join(f"Turn {number}: {note}" for number, note in enumerate(notes, 1)),
            metadata={"each_turn": [a | b for a, b in zip(metadata, values, strict=True)]} | shared,
        )

    def text_score(self, judged: bool) -> Score:
        values, notes, metadata = [], [], []
        for (_, reply, _), each in zip(self.turns, self._measured, strict=True):
            fits = {} if judged else {name: n for name, n in part_values(each, None).items() if name in _FITS}
            values.append(fits | text_values(reply))
            failed = [name for name, passed in each.checks.items() if not passed]
            notes.append(f"Format checks not met: {', '.join(failed) or 'none'}.")
            metadata.append({"outcome": reply.outcome, "cut_off": reply.cut_off, "checks": each.checks})
        return self._score(values, notes, metadata)

    def panel_score(self, judges: Sequence[str], judgments: Sequence[Judgment]) -> Score:
        values, notes, rows = [], [], []
        for number, each in enumerate(self._measured, 1):
            own = [judgment for judgment in judgments if judgment.turn == number]
            verdicts = {judge_id(judgment.judge): judgment.scores for judgment in own}
            values.append(part_values(each, verdicts or dict.fromkeys(judges)))
            notes.append("Verdicts: " + "; ".join(map(_state_of, own)) + ".")
            rows.append(each._asdict() | {"verdicts": verdicts})
        outcomes = [{"outcome": each.outcome} for each in self._measured]
        score = self._score(values, notes, outcomes, judgments=[each.model_dump() for each in judgments])
        if self.facts.turns:
            ids = [judge_id(judge) for judge in judges]
            score.value = _value(conversation_values(rows, ids)) | cast(dict[str, float], score.value)
            score.metadata = (score.metadata or {}) | {"judges": ids}
        return score


def _state_of(judgment: Judgment) -> str:
    return (
        f"{judgment.judge}: {judgment.error or ('read, exploratory' if judgment.judge == LOCAL else 'read')}"
    )


def _table(scores: list[SampleScore]) -> "pd.DataFrame":
    """The columns of the table of replies that a log's metrics need."""
    import pandas as pd

    rows: list[dict[str, Any]] = []
    scoring: dict[str, Any] = {}
    for each in scores:
        # A score does not know its epoch, and the place of its first row tells repeats apart as well.
        about = {"id": each.sample_id, "epoch": len(rows), "choice": None} | (each.sample_metadata or {})
        metadata = dict(each.score.metadata or {})
        # A run that was resumed may hold samples from before scores recorded this.
        scoring = metadata.pop("scoring", scoring)
        judgments, turns = metadata.pop("judgments", ()), metadata.pop("each_turn", None)
        for number, turn in enumerate(turns or [cast(dict[str, Any], each.score.value)], 1):
            verdicts = {judge_id(j["judge"]): j["scores"] for j in judgments if j.get("turn", 1) == number}
            rows.append(
                about | metadata | turn | {"verdicts": verdicts} | ({"turn": number} if turns else {})
            )
    table = pd.DataFrame(rows).assign(scoring=[Scoring(**scoring)] * len(rows))
    return table.reindex(columns=list(dict.fromkeys([*table.columns, *OTHER_FIT])))


def judged_summary(scores: list[SampleScore]) -> dict[str, float]:
    from ndbench.analysis.summary import judged_metrics

    return judged_metrics(_table(scores))


def text_summary(scores: list[SampleScore]) -> dict[str, float]:
    from ndbench.analysis import summary

    return summary.text_metrics(_table(scores))


def rescore(
    log: EvalLog,
    turns: Mapping[SampleKey, Sequence[Turn]],
    judgments: BySample | None,
    set_aside: BySample | None = None,
) -> None:
    """Gives a log fresh scores and results. With no judgments, they are those of a run with no judges.

    `inspect_ai.score` would not do, since it needs the tested model's key and imports what the log names.
    """
    provenance = read_provenance(log.eval.metadata, log.location)
    scores: dict[str, list[SampleScore]] = {PANEL_SCORER: [], TEXT_SCORER: []}
    for sample in log.samples or []:
        key = str(sample.id), sample.epoch
        scorable = Scorable(turns[key], read_facts(sample.metadata, provenance, log.location), provenance)
        fresh = {TEXT_SCORER: scorable.text_score(judged=judgments is not None)}
        if judgments is not None:
            panel = scorable.panel_score(judges_of(log), judgments.get(key, []))
            if unused := (set_aside or {}).get(key):
                panel.metadata = (panel.metadata or {}) | {SET_ASIDE: [each.model_dump() for each in unused]}
            fresh = {PANEL_SCORER: panel} | fresh
        sample.scores = fresh | {
            name: score for name, score in (sample.scores or {}).items() if name not in fresh
        }
        for name, score in fresh.items():
            scores[name].append(
                SampleScore(score=score, sample_id=sample.id, sample_metadata=sample.metadata)
            )
    others = [score for score in log.results.scores if score.scorer not in scores] if log.results else []
    summaries = {PANEL_SCORER: judged_summary, TEXT_SCORER: text_summary}
    metrics = {name: summaries[name](listed) for name, listed in scores.items() if listed}
    log.results = results_of(log, metrics)
    log.results.scores += others
    log.reductions = None
    set_metadata(log, scoring_version=SCORING_VERSION)


def set_metadata(log: EvalLog, **values: object) -> None:
    log.eval.metadata = (log.eval.metadata or {}) | values
    log.metadata = log.metadata | values
