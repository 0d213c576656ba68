"""Finds logs, and chooses each model's newest finished one."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

import fsspec

from ndbench_core.errors import InputError, shorten, some
from ndbench_core.logs.reading import open_archive, read_header, read_run
from ndbench_core.logs.transcripts import Header, Run

_JSON_LOG = re.compile(r"\d{4}-\d\d-\d\dT.*\.json")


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
    logs = [name for name in found if name.endswith(".eval") or _JSON_LOG.fullmatch(Path(name).name)]
    logs = [name for name in logs if not Path(name).name.startswith(".")]
    if not logs:
        raise InputError(f"{location}: the folder holds no Inspect log (.eval).")
    return [filesystem.unstrip_protocol(name) for name in logs] if remote else logs


def find_logs(locations: Iterable[str]) -> list[str]:
    """The logs that files, folders and URLs name."""
    return list(dict.fromkeys(log for location in locations for log in _logs_in(str(location))))


@dataclass
class Selection:
    """Logs fit to analyse, and a sentence for each one left out."""

    headers: dict[str, Header] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def leave_out(self, location: str, reason: str) -> None:
        self.headers.pop(location, None)
        self.notes.append(f"Left out {Path(location).name}: {reason}.")

    def runs(self) -> Iterable[Run]:
        """Read one at a time, so that fifty logs need the memory of one."""
        for location in self.headers:
            run = read_run(location)
            if doubled := run.doubled():
                raise InputError(f"{location}: these samples are there twice: {some(doubled)}.")
            if not run.transcripts:
                raise InputError(f"{location}: the log holds no samples. Run it without --no-log-samples.")
            planned = len(run.header.eval.dataset.sample_ids or ()) * (run.header.eval.config.epochs or 1)
            if len(run.transcripts) < planned:
                self.notes.append(
                    f"{Path(location).name} holds {len(run.transcripts)} of its {planned} samples."
                )
            yield run


def _recency(header: Header) -> tuple[object, str]:
    return header.created, str(header.metadata.get("judged_at") or "")


def select_logs(
    locations: Iterable[str], package: str, part_of: Callable[[Header], object] = lambda _: None
) -> Selection:
    """The newest finished log of each model. Logs that differ in `part_of` are not rivals."""
    selection = Selection()
    found = find_logs(locations)
    headers = {}
    for location in found:
        try:
            headers[location] = read_header(open_archive(location))
        except InputError as error:
            selection.leave_out(location, str(error).removeprefix(f"{location}: ").rstrip("."))
    finished = {header.eval.task_id for header in headers.values() if header.status == "success"}
    rivals = defaultdict(list)
    for location, header in headers.items():
        if not header.eval.task.startswith(f"{package}/"):
            selection.leave_out(location, f"it is a log of {shorten(header.eval.task)}, not of {package}")
        elif header.status != "success" and header.eval.task_id in finished:
            selection.leave_out(location, "it is a dead attempt, which a retry finished in another log")
        elif header.status != "success":
            status = shorten(header.status)
            selection.leave_out(
                location, f"the run is unfinished ({status}); finish it with `inspect eval-retry`"
            )
        else:
            rivals[header.name.casefold(), part_of(header)].append(location)
    for group in rivals.values():
        *older, newest = sorted(group, key=lambda location: (_recency(headers[location]), location))
        selection.headers[newest] = headers[newest]
        for location in older:
            name = headers[newest].name
            selection.leave_out(
                location, f"there are two runs of {name}, and {Path(newest).name} is the newer"
            )
    if not selection.headers:
        raise InputError("\n".join([f"There is no finished {package} log to use.", *selection.notes]))
    selection.headers = dict(sorted(selection.headers.items(), key=lambda item: (item[1].name, item[0])))
    selection.notes += [
        f"{each.name} is a mock model, so its numbers are not results."
        for each in selection.headers.values()
        if each.is_mock
    ]
    return selection
