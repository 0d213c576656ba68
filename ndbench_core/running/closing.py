"""The few lines that end a run: each model's score, what it means, and what to do next."""

import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
from inspect_ai.hooks import Hooks, RunEnd, hooks
from inspect_ai.log import EvalLog, read_eval_log_sample_summaries
from inspect_ai.util import display_type

from ndbench_core.errors import shorten
from ndbench_core.logs.transcripts import Header
from ndbench_core.render.terminal import quoted


@dataclass(frozen=True)
class Closing:
    scores: Sequence[str]
    meaning: str
    next_command: str
    """It has `{log}` in place of the log, or of the folder of logs."""
    cautions: Sequence[str] = ()


Closer = Callable[[EvalLog], Closing]


def metrics_of(log: EvalLog) -> dict[str, float]:
    scores = log.results.scores if log.results else []
    return {name: metric.value for score in scores for name, metric in score.metrics.items()}


def has_failed_samples(log: EvalLog) -> bool:
    return bool(log.results and log.results.completed_samples < log.results.total_samples)


def header_of(log: EvalLog) -> Header:
    return Header.model_validate(log.model_dump(include={"status", "eval", "plan"}))


def name_of(log: EvalLog) -> str:
    return header_of(log).name


def _as_argument(location: str) -> str:
    path = Path(location.removeprefix("file://"))
    return quoted(str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else location)


def _cause(log: EvalLog) -> str:
    if log.error:
        return log.error.message
    # A run in which too many samples failed has no error of its own.
    samples = read_eval_log_sample_summaries(log.location) if log.status == "error" else []
    for error, count in Counter(each.error for each in samples if each.error).most_common(1):
        return f"{count:,} of its samples failed with {error}"
    return f"the run is {log.status}"


def no_score(log: EvalLog) -> str:
    return f"{name_of(log)} has no score: {shorten(_cause(log), 900)}"


def closing_text(logs: Sequence[EvalLog], close: Closer, place: str | None = None) -> str:
    """`place` holds all the logs. By default it is the one log, or else their folder."""
    scores: dict[str, list[str]] = {}
    cautioned: dict[str, list[str]] = {}
    notes, commands, locations = [], [], []
    has_several_tasks = len({log.eval.task for log in logs}) > 1
    for log in logs:
        if log.status != "success" or not log.results:
            notes.append(no_score(log))
            continue
        closing, run = close(log), name_of(log) + (f" on {log.eval.task}" if has_several_tasks else "")
        scores.setdefault(closing.meaning, []).extend(f"{run}: {each}" for each in closing.scores)
        for caution in closing.cautions:
            cautioned.setdefault(caution, []).append(run)
        commands.append(closing.next_command)
        locations.append(log.location)
    for caution, runs in cautioned.items():
        notes.append(caution if len(runs) == len(locations) else f"{', '.join(runs)}: {caution}")
    lines = [""]
    for meaning, rows in scores.items():
        lines += [*rows, textwrap.fill(meaning, 100)]
    lines += [textwrap.fill(note, 100, break_on_hyphens=False) for note in dict.fromkeys(notes)]
    for command in dict.fromkeys(commands):
        where = place or (locations[0] if len(locations) == 1 else str(Path(locations[0]).parent))
        lines.append(f"Next: {command.replace('{log}', _as_argument(where))}")
    return "\n".join(lines)


_closers: dict[str, Closer] = {}
_ended: dict[Closer, dict[str, EvalLog]] = {}


class _KeepEndedLogs(Hooks):
    async def on_run_end(self, data: RunEnd) -> None:
        for log in data.logs:
            if close := _closers.get(log.eval.task_id):
                _ended.setdefault(close, {})[log.eval.task_id] = log


def _print_ended(to_stderr: bool) -> None:
    for close, logs in _ended.items():
        click.echo(closing_text(list(logs.values()), close), err=to_stderr)
    _ended.clear()
    _closers.clear()


def close_inspect_command_with(close: Closer, task_id: str) -> None:
    """Ends the `inspect` command that is running this task with its closing lines.

    The hook is registered only now, since Inspect announces every hook that it finds at start-up, in
    anyone's run. It only keeps the logs, since Inspect prints its metrics after the last hook.
    """
    context = click.get_current_context(silent=True)
    if context is None or context.find_root().command.name != "inspect":
        return
    if not _closers:
        hooks("closing_lines", "Prints the score at the end of a run.")(_KeepEndedLogs)
        # With no display, as under --json, a program may be reading stdout.
        to_stderr = display_type() == "none"
        context.find_root().call_on_close(lambda: _print_ended(to_stderr))
    _closers[task_id] = close
