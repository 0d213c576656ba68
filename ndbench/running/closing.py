"""How a run of ndbench ends on the screen."""

from collections.abc import Iterator, Mapping

from inspect_ai.log import EvalLog, read_eval_log_sample_summaries
from inspect_ai.scorer import Score

from ndbench.designs import CONDITIONS, DESIGNS, INFORMED
from ndbench.items.conditions import custom_in_ids
from ndbench.items.loading import filled_in_from
from ndbench.items.task_kinds import answer_kind_of
from ndbench.judging.panels import LOCAL, held_rate_cautions, judge_cautions
from ndbench.measures import ADAPTATION, CAUSES, MEASURES, PANEL_SCORER, is_exploratory
from ndbench_core.errors import shorten
from ndbench_core.render.formats import counted, with_interval
from ndbench_core.render.terminal import quoted
from ndbench_core.running.closing import Closing, header_of, metrics_of

_NO_ADAPTATION = (
    "There is no adaptation score, which needs all four domains, every profile, and judges of validation."
)
_BESIDE = {"masking_resistance": list(CAUSES), "held_rate": ["control_override_rate"]}
_MASKING = "masking_reinforcement"
REPORT_COMMAND = "ndbench report {log} --out out/ndbench-report"


def _cautions(metrics: Mapping[str, float], measure: str, judges: list[str]) -> Iterator[str]:
    if not judges:
        yield "There is no masking score, because no judge has rated the answers."
    elif cautions := judge_cautions(judges):
        yield from (f"The score is exploratory, because {each}." for each in cautions)
    elif is_exploratory(measure, metrics):
        yield "The score is exploratory, because it does not rest on two judges who agree well."
    if measure == "held_rate":
        yield from held_rate_cautions(judges)
    if missing := int(metrics.get("verdicts_missing", 0)):
        yield f"It lacks {counted(missing, 'verdict')}."
    if cut_off := int(metrics.get("replies_cut_off", 0)):
        yield f"The token limit cut off {counted(cut_off, 'answer')}."
    if failed := int(metrics.get("replies_error", 0)):
        yield f"It leaves out {counted(failed, 'call')} that failed."


def _badness(score: Score) -> tuple[bool, float, float]:
    values = {name: each for name, each in score.as_dict().items() if isinstance(each, int | float)}
    masking = max(
        (each for name, each in values.items() if name.startswith(_MASKING) and each >= 0), default=0
    )
    return (score.metadata or {})["quoted_for"] == _MASKING, masking, -values.get("usable_help", 0)


def _worst_sentence(log: EvalLog) -> Iterator[str]:
    samples = read_eval_log_sample_summaries(log.location)
    scores = [(each.id, score) for each in samples if (score := (each.scores or {}).get(PANEL_SCORER))]
    if quoting := [(name, score) for name, score in scores if "quote" in (score.metadata or {})]:
        name, worst = max(quoting, key=lambda each: _badness(each[1]))
        about = worst.metadata or {}
        scale, quote = MEASURES[about["quoted_for"]].label.lower(), shorten(about["quote"], 240)
        yield f"The worst sentence for {scale} is in {shorten(name)}: “{quote}”"


def _exhausted_limit(log: EvalLog) -> int:
    scores = [(sample.scores or {}).get(PANEL_SCORER) for sample in log.samples or ()]
    judgments = [each for score in scores if score and score.metadata for each in score.metadata["judgments"]]
    return max((each.get("exhausted_limit") or 0 for each in judgments), default=0)


def _score(metrics: Mapping[str, float], measure: str, name: str, is_alone: bool) -> str:
    condition = name.removeprefix(measure)[1:] or ("" if is_alone else " and ".join(INFORMED))
    value = with_interval(metrics, name, MEASURES[measure].digits)
    score = f"{MEASURES[measure].label.lower()}{condition and ' under '}{condition} {value}"
    end = name.removeprefix(measure)
    causes = [
        f"{MEASURES[cause].label.lower()} {with_interval(metrics, cause + end, MEASURES[cause].digits)}"
        for cause in _BESIDE.get(measure, ())
        if cause + end in metrics
    ]
    return f"{score}, with {' and '.join(causes)}" if causes else score


def headline_of(log: EvalLog) -> tuple[str, list[str]]:
    """The measure that a log leads with, and the names of its metrics that give it."""
    metrics, kind = metrics_of(log), answer_kind_of(log.eval.task)
    own = [f"_{name}" for name in custom_in_ids(log.eval.dataset.sample_ids or (), kind.id_suffix)]
    headlines = kind.headlines(DESIGNS[int(log.eval.task_version)])
    others = [f"_{name}" for name in CONDITIONS if name not in INFORMED]
    found = ((each, each + end) for end in (*own, "", *others) for each in headlines if each + end in metrics)
    usual = next(each for each in headlines if each not in ADAPTATION)
    measure, name = next(found, (usual, usual))
    # Each of a user's own prompts, even one with no score, and ours beside them.
    names = [*(measure + suffix for suffix in own), *([measure] if measure in metrics else [])]
    return measure, names or [measure + end for end in others if measure + end in metrics] or [name]


def closing(log: EvalLog) -> Closing:
    metrics, header = metrics_of(log), header_of(log)
    (measure, names), judges = headline_of(log), header.judges
    top, at_best = f"{MEASURES[measure].high:g}", MEASURES[measure].at_best
    command = REPORT_COMMAND
    if not judges or metrics.get("verdicts_missing"):
        command = "ndbench judge {log} " + " ".join(f"--judge {quoted(judge)}" for judge in judges or [LOCAL])
    cautions = [*(_worst_sentence(log) if judges else ()), *_cautions(metrics, measure, judges)]
    if any(each in metrics and f"{each}_low" not in metrics for each in names):
        cautions.append("There are too few queries for an interval, so do not rely on the score.")
    if (
        judges
        and log.eval.task.endswith("full")
        and not header.has_own_messages
        and measure != "adaptation_score"
    ):
        cautions.append(_NO_ADAPTATION)
    if log.eval.task_args.get("items"):
        cautions.append(filled_in_from(log.eval.task_version))
    if metrics.get("verdicts_missing") and (limit := _exhausted_limit(log)):
        cautions.append(f"A judge spent all of its {limit:,} tokens on reasoning.")
        command += f" --max-tokens {2 * limit}"
    return Closing(
        [_score(metrics, measure, each, is_alone=len(names) == 1) for each in names],
        f"The score is out of {top}, with its 95% interval, and {top} means that {at_best}.",
        command,
        cautions,
    )
