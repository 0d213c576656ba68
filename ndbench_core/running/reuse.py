"""What an eval set does with the logs that are already in its folder."""

from collections.abc import Sequence

from inspect_ai import Task
from inspect_ai.log import EvalLog, ProvenanceData, invalidate_samples, list_eval_logs, read_eval_log

from ndbench_core.errors import InputError
from ndbench_core.logs.writing import write_log
from ndbench_core.render.formats import counted
from ndbench_core.render.terminal import note
from ndbench_core.running.closing import has_failed_samples, name_of
from ndbench_core.running.inspect_private import given_arguments

_FILES = {
    "system_prompt_hash": "The system prompt has",
    "items_hash": "The items have",
    "references_hash": "The references have",
    "rubric_hash": "The rubric has",
}


def headers_in(log_dir: str) -> list[EvalLog]:
    return [read_eval_log(info, header_only=True) for info in list_eval_logs(log_dir)]


def _is_run_of(log: EvalLog, task: Task) -> bool:
    """An eval set knows a run by its arguments, and not by what the files that they name hold."""
    logged = log.eval.task, log.eval.task_version, log.eval.model, log.eval.task_args_passed
    return logged == (task.name, task.version, str(task.model), given_arguments(task)) and any(
        step.params_passed == given_arguments(task.solver) for step in log.plan.steps
    )


def require_unchanged(tasks: Sequence[Task], logs: Sequence[EvalLog], log_dir: str) -> None:
    for task in tasks:
        for log in (each for each in logs if _is_run_of(each, task)):
            for key, subject in _FILES.items():
                if (log.eval.metadata or {}).get(key) != (task.metadata or {}).get(key):
                    raise InputError(
                        f"{subject} changed since {name_of(log)} was run into {log_dir}, so that log cannot "
                        "be reused. Give -T label=NAME or another --log-dir."
                    )


def say_reused(logs: Sequence[EvalLog], earlier: Sequence[EvalLog]) -> None:
    finished = {log.eval.eval_id for log in earlier if log.status == "success"}
    reused = [log for log in logs if log.eval.eval_id in finished]
    for log in reused:
        note(f"{name_of(log)}: reused the finished log of {log.eval.created[:10]}, and made no call to it.")
    if reused:
        note("If a model has changed under the same name, give -T label=NAME or another --log-dir.")


def reopen_failed_samples(tasks: Sequence[Task], logs: Sequence[EvalLog]) -> None:
    """An eval set takes a finished log as it is. It asks again for the samples that are marked invalid."""
    for header in logs:
        is_wanted = header.status == "success" and any(_is_run_of(header, task) for task in tasks)
        # A judged copy has another name, and stays as it is.
        is_original = header.location.endswith(f"{header.eval.task_id}.eval")
        if not (is_wanted and is_original and has_failed_samples(header)) or header.invalidated:
            continue
        log = read_eval_log(header.location)
        if failed := [each.uuid for each in log.samples or () if each.error and each.uuid]:
            note(f"{name_of(log)}: asking again for {counted(len(failed), 'sample')} that failed.")
            reason = ProvenanceData(author="ndbench", reason="The call failed.")
            write_log(invalidate_samples(log, failed, reason), header.location)
