"""Spreads the pieces of a large file over threads. Arrow and NumPy let others run while they work."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")
_THREADS = 2


def map_ahead(function: Callable[[T], U], items: Iterable[T]) -> Iterator[U]:
    """Like `Executor.map`, but it takes only a few items ahead, so they are never all in memory."""
    with ThreadPoolExecutor(_THREADS) as pool:
        pending: deque[Future[U]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > _THREADS:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
