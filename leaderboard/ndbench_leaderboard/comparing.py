"""The difference between two runs, with its interval."""

from ndbench_core.errors import InputError, shorten
from ndbench_core.logs.comparable import require_alike, require_comparable
from ndbench_core.logs.reading import read_run
from ndbench_core.logs.selection import find_logs
from ndbench_core.logs.transcripts import Run
from ndbench_core.measures import is_missing
from ndbench_core.stats.changes import Change
from ndbench_leaderboard.benchmarks import BENCHMARKS


def read_one(location: str) -> Run:
    if len(found := find_logs([location])) > 1:
        raise InputError(f"{location} holds {len(found)} logs. Give one.")
    run = read_run(found[0])
    if run.header.status != "success" or not run.transcripts or run.doubled():
        raise InputError(
            f"{location}: the run is unfinished, or holds a sample twice. See `leaderboard check`."
        )
    return run


def compare(before: Run, after: Run) -> tuple[list[Change], list[str]]:
    """The changes, with the headline first, and notes on what was compared."""
    runs = {"A": before, "B": after}
    require_alike(
        "benchmarks", {label: run.header.eval.task.partition("/")[0] for label, run in runs.items()}
    )
    name = before.header.eval.task.partition("/")[0]
    if (benchmark := next((each for each in BENCHMARKS if each.name == name), None)) is None:
        raise InputError(
            f"These are logs of {shorten(before.header.eval.task)}, which is not one of this project's tasks."
        )
    tables = {label: benchmark.table(run) for label, run in runs.items()}
    bases = {label: benchmark.basis(run, tables[label]) for label, run in runs.items()}
    notes = require_comparable(bases, ["numbers of repeats"], across_releases=True)
    ids_a, ids_b = (set(table["id"]) for table in tables.values())
    if not (shared := ids_a & ids_b):
        raise InputError("The two runs have no sample in common.")
    if ids_a != ids_b:
        notes.append(f"The runs differ in their samples. Only the {len(shared):,} in both are compared.")
    notes += [
        f"The scores are exploratory, because {each.weakness}." for each in bases["A"].judges if each.weakness
    ]
    a, b = (table[table["id"].isin(shared)] for table in tables.values())
    if not (changes := [each for each in benchmark.changes(a, b) if not is_missing(each.difference.value)]):
        raise InputError("There is no score that both runs have.")
    return changes, notes
