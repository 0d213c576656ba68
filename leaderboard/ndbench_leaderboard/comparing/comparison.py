"""The differences between two runs, and what keeps a gate from passing on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ndbench_core.errors import InputError, shorten
from ndbench_core.logs.comparable import require_alike, require_comparable, shared_releases
from ndbench_core.logs.transcripts import Run
from ndbench_core.measures import is_missing
from ndbench_core.stats.changes import Comparison, Coverage
from ndbench_leaderboard.benchmarks import BENCHMARKS


@dataclass(frozen=True)
class ComparedRuns:
    task: str
    names: dict[str, str]
    descriptions: dict[str, str]
    comparison: Comparison
    doubts: list[str]
    """Why finding no regression would prove nothing."""


def _described(run: Run) -> str:
    return f"{run.header.name}, of {run.header.created:%Y-%m-%d}, in {shorten(Path(run.location).name, 200)}"


def _cache_notes(runs: dict[str, Run]) -> Iterator[str]:
    for side, run in runs.items():
        if (replayed := run.replayed()) or run.header.config.get("cache"):
            yield f"{side} was run with Inspect's cache, which replayed {len(replayed):,} of its answers."


def _doubts(coverage: Coverage, after: Run, are_of_two_releases: bool) -> Iterator[str]:
    # Another release has other samples, so there only their number can be asked for.
    if (held := coverage.later if are_of_two_releases else coverage.shared) < coverage.earlier:
        yield f"B has only {held:,} of the {coverage.earlier:,} samples that gate in A. Run it as A was run."
    if after.replayed():
        yield "B's answers from the cache may be an earlier checkpoint's. Run it without --cache."


def compare(before: Run, after: Run) -> ComparedRuns:
    runs = {"A": before, "B": after}
    require_alike("benchmarks", {side: run.header.eval.task.partition("/")[0] for side, run in runs.items()})
    benchmark = next(each for each in BENCHMARKS if each.name == before.header.eval.task.partition("/")[0])
    tables = {side: benchmark.table(run) for side, run in runs.items()}
    bases = {side: benchmark.basis(run, tables[side]) for side, run in runs.items()}
    cautions = require_comparable(bases, ["numbers of repeats"], across_releases=True)
    found = benchmark.changes(*tables.values())
    if not found.changes:
        raise InputError("The two runs have no sample in common.")
    if not any(each.gates and each.result(0) == "worse" for each in found.changes) and all(
        each.tolerance or is_missing(each.difference.value) for each in found.changes
    ):
        raise InputError("There is no score that both runs have.")
    weaknesses = (each.weakness for each in bases["A"].judges if each.weakness)
    found.notes = [
        *cautions,
        *found.notes,
        *_cache_notes(runs),
        *(f"The scores are exploratory, because {w}." for w in weaknesses),
    ]
    are_of_two_releases = all(each.releases for each in bases.values()) and not shared_releases(
        bases.values()
    )
    return ComparedRuns(
        shorten(after.header.eval.task),
        {side.lower(): run.header.name for side, run in runs.items()},
        {side.lower(): _described(run) for side, run in runs.items()},
        found,
        list(_doubts(found.coverage, after, are_of_two_releases)),
    )
