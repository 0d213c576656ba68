"""Makes commands that work on the same files take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from filelock import FileLock, Timeout


@contextmanager
def taking_turns(lock_file: Path, subject: str) -> Iterator[None]:
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(lock_file)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        click.echo(f"Waiting for another command that is working on {subject}.", err=True)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
