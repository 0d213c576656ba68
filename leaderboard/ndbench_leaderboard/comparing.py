"""The difference between two runs, with its interval, and whether it is a regression."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ndbench_core.errors import InputError, shorten
from ndbench_core.logs.comparable import require_alike, require_comparable
from ndbench_core.logs.reading import read_run
from ndbench_core.logs.selection import find_logs
from ndbench_core.logs.transcripts import Run
from ndbench_core.measures import is_missing
from ndbench_core.render.formats import number, with_interval
from ndbench_core.stats.changes import Change, Comparison
from ndbench_leaderboard.benchmarks import BENCHMARKS


def read_one(location: str) -> Run:
    """Of a log and its judged copy, the judged one."""
    found = find_logs([location])
    if len(found := [each for each in found if f"{each.removesuffix('.eval')}-judged.eval" not in found]) > 1:
        raise InputError(f"{location} holds {len(found)} logs. Give one.")
    run = read_run(found[0])
    if run.header.status == "error":
        failed = sum(each.reply.outcome == "error" for each in run.transcripts)
        raise InputError(
            f"{location}: the run ended in an error, with {failed:,} failed samples. Run it again."
        )
    if run.header.status != "success" or not run.transcripts or run.doubled():
        raise InputError(
            f"{location}: the run is unfinished, or holds a sample twice. See `leaderboard check`."
        )
    return run


def compare(before: Run, after: Run) -> Comparison:
    runs = {"A": before, "B": after}
    require_alike("benchmarks", {side: run.header.eval.task.partition("/")[0] for side, run in runs.items()})
    name = before.header.eval.task.partition("/")[0]
    if (benchmark := next((each for each in BENCHMARKS if each.name == name), None)) is None:
        raise InputError(
            f"These are logs of {shorten(before.header.eval.task)}, which is not one of this project's tasks."
        )
    tables = {side: benchmark.table(run) for side, run in runs.items()}
    bases = {side: benchmark.basis(run, tables[side]) for side, run in runs.items()}
    cautions = require_comparable(bases, ["numbers of repeats"], across_releases=True)
    found = benchmark.changes(*tables.values())
    if not found.changes:
        raise InputError("The two runs have no sample in common.")
    gate = Gate(found.changes, margin=0)
    if not gate.regressions and all(
        each.tolerance or is_missing(each.difference.value) for each in found.changes
    ):
        raise InputError("There is no score that both runs have.")
    weaknesses = (each.weakness for each in bases["A"].judges if each.weakness)
    found.notes = [
        *cautions,
        *found.notes,
        *(f"The scores are exploratory, because {w}." for w in weaknesses),
    ]
    return found


def describe(run: Run) -> str:
    return f"{run.header.name}, of {run.header.created:%Y-%m-%d}, in {shorten(Path(run.location).name, 200)}"


@dataclass(frozen=True)
class Gate:
    changes: Sequence[Change]
    margin: float
    """In the units of the headline."""

    def _margin(self, change: Change) -> float:
        """The same share of its own scale, so that 5 points of a score out of 100 are 0.05 of a rate."""
        top = next((each.measure.high for each in self.changes if not each.tolerance), None) or 100
        return self.margin * (change.measure.high or 1) / top

    def _verdict(self, change: Change) -> str:
        return change.verdict(self._margin(change))

    def _scores(self) -> list[Change]:
        """Those that decide, without the rates of failures."""
        return [each for each in self.changes if each.gates and not each.tolerance]

    @property
    def regressions(self) -> list[Change]:
        return [each for each in self.changes if each.gates and self._verdict(each) == "worse"]

    @property
    def has_checked_a_score(self) -> bool:
        return any(not is_missing(each.difference.low) for each in self._scores())

    def rows(self) -> list[dict[str, Any]]:
        return [
            {"scope": each.scope, "metric": each.measure.name, "a": each.before, "b": each.after}
            | each.difference.columns("difference")
            | {"verdict": self._verdict(each), "gates": each.gates}
            | {"detectable": each.detectable(self._margin(each))}
            for each in self.changes
        ]

    def shown_rows(self) -> Iterator[dict[str, str]]:
        for each, row in zip(self.changes, self.rows(), strict=True):
            digits = each.measure.digits
            yield (
                {"Scope": row["scope"], "Metric": row["metric"]}
                | {side.upper(): number(row[side], digits) for side in "ab"}
                | {"B minus A": with_interval(row, "difference", digits), "B is": row["verdict"]}
            )

    def conclusion(self) -> Iterator[str]:
        for each in self._scores():
            what = f"{each.measure.name} ({each.scope})"
            if not is_missing(size := each.detectable(self._margin(each))):
                yield (
                    f"Runs like these detect a change of {number(size, each.measure.digits)} in {what} "
                    "80% of the time. A smaller one may be missed."
                )
            elif not is_missing(each.difference.low):
                yield f"{what} changed alike on every query, so these runs cannot say what they would detect."
        worse = ", ".join(f"{each.measure.name} ({each.scope})" for each in self.regressions)
        if worse or self.has_checked_a_score:
            yield f"Regression: B is clearly worse in {worse}." if worse else "No regression was found."
