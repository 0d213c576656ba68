"""What `ndbench run` does about judges, before and after its eval set."""

from collections.abc import Sequence

import anyio
from inspect_ai.log import EvalLog
from inspect_ai.model import GenerateConfig

from ndbench.judging.asking import connect_judge, judges_of, require_working
from ndbench.measures import PANEL_SCORER
from ndbench.running.judging_pass import judge_logs, missing_verdicts
from ndbench_core.running.guard import MAX_RETRIES
from ndbench_core.running.reuse import headers_in


def check_judges_first(
    names: list[str], runs: Sequence[tuple[str, str | None]], log_dir: str, retries: int | None
) -> None:
    """Stops once for a bad judge, where the eval set would fail for every model and attempt.

    A finished run needs no judge, so it is left alone, and outlives one that was retired.
    `runs` are the models with their labels.
    """
    if not names:
        return
    done = [log for log in headers_in(log_dir) if log.status == "success" and judges_of(log) == names]
    finished = {(log.eval.model, log.eval.task_args.get("label")) for log in done}
    if not finished.issuperset(runs):
        config = GenerateConfig(max_retries=MAX_RETRIES if retries is None else retries)
        anyio.run(require_working, [connect_judge(name, config) for name in names])


def _is_fully_judged(log: EvalLog) -> bool:
    """A log that was resumed may have scores for only those samples that an earlier version ran."""
    if not log.results or missing_verdicts(log):
        return False
    panel = [score for score in log.results.scores if score.name == PANEL_SCORER]
    scored = sum((score.scored_samples or 0) + (score.unscored_samples or 0) for score in panel)
    return scored >= log.results.completed_samples > 0


def with_verdicts(logs: Sequence[EvalLog], names: Sequence[str], config: GenerateConfig) -> list[EvalLog]:
    """Judges each finished log in place, so that the eval set still knows it."""
    waiting = [
        log.location for log in logs if names and log.status == "success" and not _is_fully_judged(log)
    ]
    judged = judge_logs({location: location for location in waiting}, names, config, try_first=False)
    by_location = dict(zip(waiting, judged, strict=True))
    return [by_location.get(log.location, log) for log in logs]
