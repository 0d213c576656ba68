"""Runs a benchmark over a list of models on Inspect's eval sets."""

import contextlib
import sys
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any, TypedDict

import click

from ndbench_core.cli import POSITIVE, all_of
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.text import shipped_folder
from ndbench_core.render.terminal import note, print_table

if TYPE_CHECKING:
    from inspect_ai import Task
    from inspect_ai.log import EvalLog

    from ndbench_core.running.closing import Closer
    from ndbench_core.running.models import ModelEntry

RETRY_ATTEMPTS, RETRY_WAIT = 3, 30


class RunOptions(TypedDict):
    limit: int | None
    max_tokens: int | None
    max_connections: int | None
    max_tasks: int
    batch: bool | None
    retry_attempts: int
    retry_wait: float
    max_retries: int | None


dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Print the calls, tokens and cost, and call nothing."
)
connections_option = click.option(
    "--max-connections", type=POSITIVE, help="Calls at once to each model. By default it adapts."
)
call_options = all_of(
    dry_run_option,
    click.option("--limit", type=POSITIVE, help="Only the first samples, for a trial."),
    click.option("--max-tokens", type=POSITIVE, help="The token limit of an answer.  [default: 4096]"),
    connections_option,
    click.option("--max-tasks", type=POSITIVE, default=8, help="Models run at once."),
    click.option(
        "--batch", is_flag=True, default=None, help="Use providers' batch APIs, which are cheaper and slower."
    ),
    click.option(
        "--retry-attempts",
        type=POSITIVE,
        default=RETRY_ATTEMPTS,
        help="Passes over a model with failed samples.",
    ),
    click.option(
        "--retry-wait",
        type=click.FloatRange(0),
        default=RETRY_WAIT,
        help="Seconds before failed samples are asked again.",
    ),
    click.option("--max-retries", type=click.IntRange(0), help="Retries of one call.  [default: 3]"),
)
run_options = all_of(
    click.argument("models_file", metavar="MODELS.yaml"),
    click.option(
        "--log-dir",
        help="A folder or an s3:// address. Give the same one again to resume.  [default: logs/BENCHMARK]",
    ),
    click.option("-T", "task_args", multiple=True, metavar="NAME=VALUE", help="A task argument. Repeatable."),
    call_options,
)
timeout_option = click.option(
    "--timeout",
    "attempt_timeout",
    type=POSITIVE,
    metavar="S",
    help="Seconds to wait for a judge's reply, before the call is tried again.  [default: 300]",
)


@click.command("models")
def print_models() -> None:
    """Print a list of models to start from, for `run`, `report` and `submit`."""
    click.echo((shipped_folder("examples") / "models.yaml").read_bytes(), nl=False)


def one_run_at_a_time(log_dir: str) -> contextlib.AbstractContextManager[None]:
    """A second command waits, and then finds that nothing is left to pay for."""
    from ndbench_core.io.locks import taking_turns
    from ndbench_core.logs.writing import local_path

    folder = local_path(log_dir)
    return taking_turns(str(folder.resolve()) if folder else log_dir.rstrip("/"), log_dir)


def _arguments(factory: Callable[..., "Task"], pairs: Sequence[str]) -> dict[str, str]:
    from inspect import signature

    valid = list(signature(factory).parameters)
    arguments = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or name not in valid:
            raise InputError(f"-T '{shorten(pair)}': write NAME=VALUE, with one of {', '.join(valid)}.")
        arguments[name] = value
    return arguments


def task_maker(factory: Callable[..., "Task"], pairs: Sequence[str], log_dir: str) -> Callable[..., "Task"]:
    """A folder whose runs of this task named no release goes on with theirs, so nothing is paid for twice."""
    from inspect_ai.util import registry_info

    from ndbench_core.running.inspect_private import RESUMED_RELEASE
    from ndbench_core.running.reuse import headers_in

    arguments = _arguments(factory, pairs)
    others = {name: value for name, value in arguments.items() if name != "release"}
    specs = [log.eval for log in headers_in(log_dir)]
    # A run with another label is meant to stand beside these, so it takes their release too.
    wanted = registry_info(factory).name, others | {"label": None}
    same = [spec for spec in specs if (spec.task, spec.task_args_passed | {"label": None}) == wanted]
    resumed = str(max(same, key=lambda spec: spec.created).task_version) if same else None
    if resumed is None or arguments.get("release", resumed) != resumed:
        return lambda **own: factory(**arguments | own)
    if "release" not in arguments and resumed != str(newest := factory(**others).version):
        note(
            f"{log_dir} holds runs of release {resumed}, so it goes on with that. "
            f"For release {newest}, give another --log-dir."
        )

    def make(**own: str) -> "Task":
        token = RESUMED_RELEASE.set(resumed)
        try:
            return factory(**others | own)
        finally:
            RESUMED_RELEASE.reset(token)

    return make


def _tasks(
    makers: Sequence[Callable[..., "Task"]], entries: Sequence["ModelEntry"], settings: Mapping[str, Any]
) -> list["Task"]:
    from inspect_ai import task_with
    from inspect_ai.model import GenerateConfig

    from ndbench_core.running.models import LOG_KEY, connect

    tasks, faults, connected = [], [], {}
    for entry, make_task in product(entries, makers):
        config = GenerateConfig(**{**settings, **entry.config})
        task = make_task(label=entry.label) if entry.label else make_task()
        # Inspect's local provider samples unless told not to, and then refuses temperature 0.
        greedy = entry.model.startswith("hf/") and task.config.merge(config).temperature == 0
        model_args = {"do_sample": False, **entry.model_args} if greedy else entry.model_args
        try:
            # A local model is loaded once for all the tasks that sample alike.
            if (key := (entry.run_name, greedy)) not in connected:
                connected[key] = connect(entry.model, config, entry.base_url, **model_args)
        except InputError as error:
            faults.append(str(error))
            continue
        metadata = (task.metadata or {}) | {
            LOG_KEY: entry.metadata.model_dump(mode="json", exclude_none=True)
        }
        tasks.append(
            task_with(task, model=connected[key], config=task.config.merge(config), metadata=metadata)
        )
    if faults:
        raise InputError("\n".join([*dict.fromkeys(faults), "Nothing was run."]))
    return tasks


def _remove_earlier_attempts(log_dir: str, logs: Sequence["EvalLog"]) -> None:
    """Inspect's own clean-up would keep a killed attempt, and delete a log that has a judged copy."""
    import fsspec
    from inspect_ai.log import list_eval_logs, read_eval_log

    latest = {log.eval.task_id: log for log in logs}
    for info in (each for each in list_eval_logs(log_dir) if each.task_id in latest):
        attempt, last = read_eval_log(info, header_only=True), latest[info.task_id]
        is_replaced = last.status == "success" and (attempt.status != "success" or attempt.invalidated)
        if attempt.eval.eval_id != last.eval.eval_id and (is_replaced or attempt.status == "error"):
            filesystem, path = fsspec.core.url_to_fs(info.name)
            filesystem.rm(path)


def run_models(
    makers: Sequence[Callable[..., "Task"]],
    entries: Sequence["ModelEntry"],
    log_dir: str,
    options: RunOptions,
    **eval_args: Any,
) -> list["EvalLog"]:
    from inspect_ai import eval_set

    from ndbench_core.running.guard import ERROR_POLICY
    from ndbench_core.running.reuse import headers_in, reopen_failed_samples, require_unchanged, say_reused

    call_settings = ("max_tokens", "max_connections", "max_retries", "batch")
    settings = {name: value for name, value in options.items() if name in call_settings and value is not None}
    shared = {
        "log_dir": log_dir,
        "limit": options["limit"],
        "max_tasks": options["max_tasks"],
        "retry_immediate": False,
        "retry_cleanup": False,
        # Inspect takes 0 for its default of 30 seconds.
        "retry_wait": options["retry_wait"] or 0.001,
        "display": None if sys.stdout.isatty() else "plain",
        "log_dir_allow_dirty": True,
        **eval_args,
    }
    attempts, earlier = options["retry_attempts"], headers_in(log_dir)
    with contextlib.redirect_stdout(sys.stdout if sys.stdout.isatty() else sys.stderr):
        tasks = _tasks(makers, entries, settings)
        require_unchanged(tasks, earlier, log_dir)
        reopen_failed_samples(tasks, earlier)
        finished = False
        # An eval set retries only the runs that failed. So in every pass but the last, one failed sample is
        # made to fail its run.
        if attempts > 1:
            finished, logs = eval_set(
                tasks, retry_attempts=attempts - 1, fail_on_error=True, continue_on_fail=True, **shared
            )
        if not finished:
            shared["fail_on_error"] = ERROR_POLICY["fail_on_error"]
            _, logs = eval_set(tasks, retry_attempts=1, continue_on_fail=False, **shared)
    _remove_earlier_attempts(log_dir, logs)
    say_reused(logs, earlier)
    return logs


def _answered(log: "EvalLog") -> str:
    return f"{log.results.completed_samples:,} of {log.results.total_samples:,}" if log.results else "n/a"


def print_outcome(logs: Sequence["EvalLog"], log_dir: str, close: "Closer") -> None:
    from ndbench_core.running.closing import closing_text, name_of

    has_several = len({log.eval.task for log in logs}) > 1
    print_table(
        {"Model": name_of(log)}
        | ({"Task": log.eval.task} if has_several else {})
        | {"Status": log.status, "Answered": _answered(log)}
        for log in logs
    )
    for log in logs:
        if log.error:
            note(f"{name_of(log)}: {shorten(log.error.message, 600)}")
    finished = all(log.status == "success" for log in logs)
    note(f"Logs are in {log_dir}." + ("" if finished else " Run the same command again to resume."))
    click.echo(closing_text(logs, close, log_dir))
    if not finished:
        raise SystemExit(1)
