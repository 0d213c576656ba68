"""Finds logs, and chooses the newest finished ones of each run."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import fsspec
from pydantic import BaseModel

from ndbench_core.errors import InputError, shorten, some
from ndbench_core.logs.reading import header_at, read_run
from ndbench_core.logs.transcripts import Header, Run

if TYPE_CHECKING:
    from inspect_ai.log import EvalLog

Log: TypeAlias = "str | PathLike[str] | EvalLog"
Logs: TypeAlias = "Log | Iterable[Log]"
_JSON_LOG = re.compile(r"\d{4}-\d\d-\d\dT.*\.json")


def is_log_name(name: str) -> bool:
    return name.endswith(".eval") or bool(_JSON_LOG.fullmatch(Path(name).name))


def _logs_in(location: str) -> list[str]:
    if location.startswith(("http://", "https://")):
        return [location]
    remote = "://" in location
    try:
        filesystem, path = (
            fsspec.core.url_to_fs(location) if remote else (fsspec.filesystem("file"), location)
        )
        if filesystem.isfile(path):
            return [location]
        if not filesystem.isdir(path):
            raise FileNotFoundError("there is no such file or folder")
        found = sorted(filesystem.find(path)) if remote else sorted(map(str, Path(path).rglob("*")))
    except Exception as error:
        raise InputError(f"{location}: {shorten(error, 200)}.") from None
    logs = [name for name in found if is_log_name(name)]
    logs = [name for name in logs if not Path(name).name.startswith(".")]
    if not logs:
        raise InputError(f"{location}: the folder holds no Inspect log (.eval).")
    return [filesystem.unstrip_protocol(name) for name in logs] if remote else logs


def as_locations(logs: Logs) -> list[str]:
    # One of Inspect's logs can be iterated too.
    listed = logs if isinstance(logs, Iterable) and not isinstance(logs, str | BaseModel) else [logs]
    return [str(getattr(each, "location", each)) for each in listed]


def find_logs(locations: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(log for location in locations for log in _logs_in(str(location))))


@dataclass
class Selection:
    headers: dict[str, Header] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def leave_out(self, location: str, reason: str) -> None:
        self.headers.pop(location, None)
        self.notes.append(f"Left out {Path(location).name}: {reason}.")

    def runs(self) -> Iterable[Run]:
        """Reads one at a time, so that fifty logs need the memory of one."""
        for location, header in self.headers.items():
            run = replace(read_run(location), header=header)
            if doubled := run.doubled():
                raise InputError(f"{location}: these samples are there twice: {some(doubled)}.")
            if not run.transcripts:
                raise InputError(f"{location}: the log holds no samples. Run it without --no-log-samples.")
            planned = len(run.header.eval.dataset.sample_ids or ()) * (run.header.eval.config.epochs or 1)
            if len(run.transcripts) < planned and not header.is_imported:
                self.notes.append(
                    f"{Path(location).name} holds {len(run.transcripts)} of its {planned} samples."
                )
            if replayed := run.replayed():
                self.notes.append(
                    f"{len(replayed):,} answers of {header.name} were replayed from Inspect's cache, so they "
                    "may be those of an earlier model under that name."
                )
            yield run

    def keep_newest(self, holds: Callable[[Header], Iterable[object]]) -> None:
        """`holds` says what a log holds, such as its samples. Of two that hold the same, the newer stays."""
        holders: dict[object, str] = {}
        for location in sorted(
            self.headers, key=lambda log: (_recency(self.headers[log]), log), reverse=True
        ):
            header = self.headers[location]
            held = list(holds(header))
            if newer := next((holders[each] for each in held if each in holders), None):
                is_same_run = self.headers[newer].eval.task_id == header.eval.task_id
                what = "logs of one run" if is_same_run else "runs"
                self.leave_out(
                    location, f"there are two {what} of {header.name}, and {Path(newer).name} is the newer"
                )
            else:
                holders |= dict.fromkeys(held, location)


def _recency(header: Header) -> tuple[object, str]:
    return header.created, str(header.metadata.get("judged_at") or "")


def _prompt_name(header: Header) -> str:
    if not (digest := header.metadata.get("system_prompt_hash")):
        return ""
    given = header.eval.task_args.get("system_prompt")
    return (
        f"{Path(given).stem if isinstance(given, str) and ',' not in given else 'prompts'} {str(digest)[:6]}"
    )


def _label_what_differs(headers: Iterable[Header]) -> None:
    """Runs of one name with different system prompts or solvers stand side by side, labelled by those."""
    by_name = defaultdict(list)
    for header in headers:
        by_name[header.name.casefold()].append(header)
    for group in by_name.values():
        # The same text may have been given under two file names.
        prompts = {each.metadata.get("system_prompt_hash"): _prompt_name(each) for each in group}
        solvers = {each.solver for each in group}
        for header in group:
            prompt = prompts[header.metadata.get("system_prompt_hash")] if len(prompts) > 1 else ""
            parts = header.label, prompt, header.solver if len(solvers) > 1 else ""
            header.eval.metadata = header.metadata | {"label": ", ".join(filter(None, parts))}


def _remarks(headers: Collection[Header]) -> Iterator[str]:
    for name, count in Counter(header.name for header in headers).items():
        if count > 1:
            yield f"Joined {count} logs of {name}."
    for name in dict.fromkeys(header.name for header in headers if header.is_mock):
        yield f"{name} is a mock model, so its numbers are not results."
    if imported := [header.name for header in headers if header.is_imported]:
        yield f"The answers of {some(dict.fromkeys(imported), 3)} were imported from a table."


def usable_logs(locations: Iterable[str], packages: Collection[str], is_strict: bool = False) -> Selection:
    """The finished logs of these packages' tasks.

    A gate is strict, since an older log must not pass in place of one that is unreadable or unfinished.
    """
    selection, wanted = Selection(), " or ".join(packages)
    for location in find_logs(locations):
        try:
            selection.headers[location] = header_at(location)
        except InputError as error:
            if is_strict:
                raise
            selection.leave_out(location, str(error).removeprefix(f"{location}: ").rstrip("."))
    finished = {header.eval.task_id for header in selection.headers.values() if header.status == "success"}
    for location, header in list(selection.headers.items()):
        if header.eval.task.partition("/")[0] not in packages:
            selection.leave_out(location, f"it is a log of {shorten(header.eval.task)}, not of {wanted}")
        elif header.status != "success" and header.eval.task_id in finished:
            selection.leave_out(location, "it is a dead attempt, which a retry finished in another log")
        elif header.status != "success" and not is_strict:
            reason = f"the run is unfinished ({shorten(header.status)}); finish it with `inspect eval-retry`"
            selection.leave_out(location, reason)
    if not selection.headers:
        raise InputError("\n".join([f"There is no finished {wanted} log to use.", *selection.notes]))
    return selection


def select_logs(locations: Iterable[str], package: str, part_of: Callable[[Header], object]) -> Selection:
    """Joins the logs of one model and label for a report, unless they share a part or a sample."""

    def holds(header: Header) -> Iterator[object]:
        for held in (("part", part_of(header)), *map(str, header.eval.dataset.sample_ids or ())):
            yield header.name.casefold(), held

    selection = usable_logs(locations, [package])
    _label_what_differs(selection.headers.values())
    selection.keep_newest(holds)
    selection.headers = dict(sorted(selection.headers.items(), key=lambda item: (item[1].name, item[0])))
    selection.notes += _remarks(selection.headers.values())
    return selection
