"""Keeps each verdict from the moment that it arrives until a log holds it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ndbench.judging.judgment import Judgment
from ndbench.stored import earlier_journals
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.writing import local_path
from ndbench_core.running.models import SUBMISSION_FILE


def _is_ours_to_write_in(folder: Path) -> bool:
    """A submission gains no file, and a file that came with one is not to be trusted."""
    return os.access(folder, os.W_OK) and not (folder / SUBMISSION_FILE).exists()


class Journal:
    """There is one for a run, whichever command judges it, with whichever judges, and into whichever log."""

    def __init__(self, run_id: str, location: str, out: str) -> None:
        log, result = local_path(location), local_path(out)
        is_beside_the_log = log is not None and _is_ours_to_write_in(log.parent)
        folder = log.parent if log and is_beside_the_log else result.parent if result else Path()
        self.path = folder.resolve() / f".{content_hash(run_id)[:16]}.verdicts"
        self._files = [
            self.path,
            *earlier_journals(filter(None, [result, log if is_beside_the_log else None])),
        ]
        self._is_only_trace = (
            not (result and result.parent.resolve() == folder.resolve()) and is_beside_the_log
        )

    def read(self) -> Iterator[Judgment]:
        for file in filter(Path.exists, self._files):
            for line in file.read_bytes().splitlines():
                # A kill may have cut a line short.
                with suppress(ValueError):
                    yield Judgment.model_validate_json(line)

    def add(self, judgment: Judgment) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab") as file:
            file.write(b"\n" + judgment.model_dump_json().encode())

    def close(self) -> None:
        """If the log was written to another folder, the journal stays for a later pass."""
        if not self._is_only_trace:
            for file in self._files:
                file.unlink(missing_ok=True)
