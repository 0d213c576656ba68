"""The scores and results that a log holds, whether they are made during a run or afterwards."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from inspect_ai.log import EvalLog
from inspect_ai.scorer import SampleScore, Score

from ndbench.analysis.formulas import Measured
from ndbench.analysis.scored import ScoredReply
from ndbench.items.provenance import SampleFacts, Scoring
from ndbench.items.task_kinds import AnswerKind, answer_kind_of
from ndbench.judging.judgment import SET_ASIDE, Judgment, judgments_of
from ndbench.judging.panels import judge_id, judge_kind
from ndbench.measures import BY_TURN, MEASURES, OTHER_FIT, PANEL_SCORER, SCORING_VERSION, TEXT_SCORER
from ndbench.stored import scoring_in
from ndbench.text.metrics import Values
from ndbench_core.benchmark import only
from ndbench_core.logs.replies import Reply
from ndbench_core.logs.transcripts import Json, Run, Transcript
from ndbench_core.logs.turns import Turn
from ndbench_core.logs.writing import results_of

if TYPE_CHECKING:
    from ndbench.analysis.replies import Replies

_NO_ANSWER = {
    "empty": "The model gave no answer, so each part scores 0.",
    "filtered": "A filter stopped the answer, so each part scores 0.",
    "error": "The call failed, so every score is missing.",
}


def _value(values: Mapping[str, float | None]) -> dict[str, float]:
    """Inspect leaves NaN out of its means and blank in its viewer."""
    return {name: math.nan if value is None else value for name, value in values.items()}


def _score(
    replies: Sequence[ScoredReply], kind: AnswerKind, values: list[Values], notes: list[str], **shared: Any
) -> Score:
    """A metric sees only scores, so each holds what `table_in` needs of its replies."""
    notes = [_NO_ANSWER.get(each.outcome, note) for each, note in zip(replies, notes, strict=True)]
    about = [
        {"outcome": each.outcome, "cut_off": each.said.reply.cut_off, "checks": each.measured.format_checks}
        for each in replies
    ]
    shared["scoring"] = replies[0].measured.scoring.model_dump(mode="json") | {
        "task": f"ndbench/{kind.tasks[0]}"
    }
    if not (planned := replies[0].facts.turns):
        return Score(value=_value(values[0]), explanation=notes[0], metadata=about[0] | shared)
    by_turn = {
        f"{name}_turn_{number + 1}": values[number][name] if number < len(values) else None
        for name in only(values[0], (*BY_TURN, "token_count"))
        for number in range(planned)
    }
    return Score(
        value=_value(by_turn),
        explanation="\n".join(f"Turn {number}: {note}" for number, note in enumerate(notes, 1)),
        metadata={"each_turn": [a | b for a, b in zip(about, values, strict=True)]} | shared,
    )


def text_score(replies: Sequence[ScoredReply], kind: AnswerKind, is_judged: bool) -> Score:
    fits = () if is_judged else ("profile_fit", *OTHER_FIT)
    notes = [f"Format checks not met: {', '.join(each.failed_checks) or 'none'}." for each in replies]
    return _score(replies, kind, [only(each.values, fits) | each.text for each in replies], notes)


def _state_of(judgment: Judgment) -> str:
    read = "read, exploratory" if judge_kind(judgment.judge).caution else "read"
    return f"{judgment.judge}: {judgment.error or read}"


def _worst_quote(replies: Sequence[ScoredReply]) -> Json:
    """Plain values, since only those reach the summaries of samples, which the closing lines read."""
    for reply in sorted(replies, key=lambda each: -(each.values["masking_reinforcement"] or 0)):
        for quote in reply.quotes:
            return {"quote": quote.text, "quoted_for": quote.dimension}
    return {}


def panel_score(
    replies: Sequence[ScoredReply], kind: AnswerKind, judges: Sequence[str], **judgments: Sequence[Judgment]
) -> Score:
    states = [[_state_of(one) for one in judgments["judgments"] if one.turn == each.turn] for each in replies]
    notes = [f"Verdicts: {'; '.join(each)}." for each in states]
    kept = {name: [each.model_dump() for each in listed] for name, listed in judgments.items()}
    values, ids = [each.values for each in replies], list(map(judge_id, judges))
    score = _score(replies, kind, values, notes, judges=ids, **kept, **_worst_quote(replies))
    score.value = _value(kind.sample_values(replies, judges)) | cast(dict[str, float], score.value)
    return score


def table_in(scores: list[SampleScore]) -> "Replies":
    """The replies that these scores were made from, without their text. Nothing is computed again."""
    from ndbench.analysis.replies import table_of

    logged = [each.score.metadata or {} for each in scores]
    about = scoring_in(next((each for each in logged if "scoring" in each), logged[0]))
    scoring, records, judges = Scoring.model_validate(about), [], set()
    # A score does not know its epoch, and its place tells repeats apart as well.
    for place, (each, metadata) in enumerate(zip(scores, logged, strict=True)):
        facts, judgments = SampleFacts.model_validate(each.sample_metadata), metadata.get("judgments", ())
        judges |= {*metadata.get("judges", ()), *(judge_id(one["judge"]) for one in judgments)}
        for number, turn in enumerate(
            metadata.get("each_turn") or [metadata | cast(Json, each.score.value)], 1
        ):
            said = Turn("", Reply("", turn["outcome"], turn.get("cut_off", False)))
            measured = Measured(turn["outcome"], facts.domain, facts.choice, {}, None, scoring, False)
            verdicts = {
                judge_id(one["judge"]): one["scores"] for one in judgments if one.get("turn", 1) == number
            }
            reply = ScoredReply(
                str(each.sample_id), place, facts, number, said, measured, only(turn, MEASURES), {}
            )
            records.append(replace(reply, verdicts=verdicts))
    is_judged = "judgments" in logged[0] or "profile_fit" not in records[0].values
    return table_of(records, answer_kind_of(about["task"]), sorted(judges), is_judged)


def with_judgments(
    transcript: Transcript, judgments: Sequence[Judgment], set_aside: Sequence[Judgment] = ()
) -> Transcript:
    metadata = {"judgments": judgments, SET_ASIDE: set_aside}
    return replace(transcript, scores={PANEL_SCORER: {"metadata": metadata}})


def score_log(log: EvalLog, run: Run) -> None:
    """Gives a log the scores and results of the run's answers and raw verdicts.

    `inspect_ai.score` would not do, since it needs the tested model's key and imports what the log names.
    """
    from ndbench.analysis.replies import reply_table
    from ndbench.analysis.summary import judged_metrics, text_metrics

    table, samples = reply_table(run), {(str(each.id), each.epoch): each for each in log.samples or ()}
    by_sample = table.by_sample()
    for transcript in run.transcripts:
        replies, sample = by_sample[key := (transcript.id, transcript.epoch)], samples[key]
        fresh = {}
        if table.is_judged:
            kept = {"judgments": [each.read_again(table.scoring) for each in judgments_of(transcript)]}
            if unused := judgments_of(transcript, key=SET_ASIDE):
                kept[SET_ASIDE] = unused
            fresh[PANEL_SCORER] = panel_score(replies, table.kind, table.judges, **kept)
        fresh[TEXT_SCORER] = text_score(replies, table.kind, table.is_judged)
        sample.scores = fresh | {
            name: each for name, each in (sample.scores or {}).items() if name not in fresh
        }
    metrics = {PANEL_SCORER: judged_metrics(table)} if table.is_judged else {}
    metrics[TEXT_SCORER] = text_metrics(table)
    others = [score for score in log.results.scores if score.scorer not in metrics] if log.results else []
    log.results, log.reductions = results_of(log, metrics), None
    log.results.scores += others
    set_metadata(log, scoring_version=max(SCORING_VERSION, run.header.metadata["scoring_version"]))


def set_metadata(log: EvalLog, **values: object) -> None:
    log.eval.metadata = (log.eval.metadata or {}) | values
    log.metadata = log.metadata | values
