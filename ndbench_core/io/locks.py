"""Makes commands that would pay for the same calls take turns."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from ndbench_core.io.hashing import content_hash


@contextmanager
def taking_turns(key: str, subject: str) -> Iterator[None]:
    """The lock lies in the user's cache, since the logs may be remote, or in a submission's folder."""
    lock = FileLock(user_cache_path("ndbench") / "locks" / content_hash(key)[:32])
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        click.echo(f"Waiting for another command that is working on {subject}.", err=True)
        held = lock.acquire()
    with held:
        yield
