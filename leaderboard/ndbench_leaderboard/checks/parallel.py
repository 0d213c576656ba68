"""Checks many logs at once."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from ndbench_core.render.terminal import progress

Result = TypeVar("Result")

# Each takes about 300 MB.
_MAX_WORKERS = 2


def for_each_log(check: Callable[[str], Result], locations: Sequence[str]) -> dict[str, Result]:
    workers = min(_MAX_WORKERS, os.cpu_count() or 1, len(locations) // 2)
    results = {}
    with progress(len(locations), "Checking logs") as advance, ProcessPoolExecutor(max(workers, 1)) as pool:
        found = pool.map(check, locations) if workers > 1 else map(check, locations)
        for location, result in zip(locations, found, strict=True):
            results[location] = result
            advance()
    return results
