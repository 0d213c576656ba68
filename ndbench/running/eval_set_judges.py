"""What `ndbench run` does about judges, before and after its eval set."""

from collections.abc import Sequence

import anyio
from inspect_ai.log import EvalLog, list_eval_logs, read_eval_log
from inspect_ai.model import GenerateConfig

from ndbench.judging.asking import connect_judge, judges_of, require_working
from ndbench.running.judging_pass import judge_log, missing_verdicts
from ndbench_core.errors import InputError
from ndbench_core.render.formats import counted
from ndbench_core.render.terminal import note
from ndbench_core.running.guard import MAX_RETRIES


def check_judges_first(names: list[str], models: Sequence[str], log_dir: str, retries: int | None) -> None:
    """Stops once for a bad judge, where the eval set would fail for every model and attempt.

    A finished run needs no judge, so it is left alone, and outlives one that was retired.
    """
    if not names:
        return
    logs = [read_eval_log(info, header_only=True) for info in list_eval_logs(log_dir)]
    finished = {log.eval.model for log in logs if log.status == "success" and judges_of(log) == names}
    if not finished.issuperset(models):
        config = GenerateConfig(max_retries=MAX_RETRIES if retries is None else retries)
        anyio.run(require_working, [connect_judge(name, config) for name in names])


def complete_verdicts(log: EvalLog, names: Sequence[str], retries: int | None) -> EvalLog:
    if not (missing := missing_verdicts(log)):
        return log
    try:
        # In place, so that the eval set still knows the log.
        return judge_log(log.location, names, log.location, max_retries=retries)
    except InputError as error:
        note(f"{log.eval.model}: {counted(missing, 'verdict')} missing. {error}")
        return log
