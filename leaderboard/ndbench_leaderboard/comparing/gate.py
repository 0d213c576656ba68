"""Whether the differences between two runs are a regression, and how they are shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ndbench_core.errors import InputError, shorten
from ndbench_core.measures import is_missing
from ndbench_core.render.formats import counted, number, with_interval
from ndbench_core.stats.changes import Change
from ndbench_core.stats.resampling import holm
from ndbench_leaderboard.comparing.comparison import ComparedRuns

_MOST_LISTED = 10


def _headlines(runs: ComparedRuns) -> list[Change]:
    scores = [each for each in runs.comparison.changes if each.gates and not (each.tolerance or each.family)]
    return [each for each in scores if each is next(one for one in scores if one.scope == each.scope)]


@dataclass(frozen=True)
class Gate:
    runs: ComparedRuns
    margin: float
    """It is a share of each scale, so that 5 points of a score out of 100 are 0.05 of a rate."""

    @property
    def _changes(self) -> list[Change]:
        return self.runs.comparison.changes

    def _margin(self, change: Change) -> float:
        return self.margin * (change.measure.high or 1)

    @cached_property
    def _results(self) -> list[str]:
        results = [each.result(self._margin(each)) for each in self._changes]
        for family in {each.family for each in self._changes} - {None}:
            members = {place: each for place, each in enumerate(self._changes) if each.family == family}
            adjusted = holm(np.array([each.p_beyond(self._margin(each)) for each in members.values()]))
            for place, p in zip(members, adjusted, strict=True):
                if p >= 0.05:
                    results[place] = "no clear change"
        return results

    @property
    def regressions(self) -> list[Change]:
        judged = zip(self._changes, self._results, strict=True)
        return [each for each, result in judged if each.gates and result == "worse"]

    @property
    def doubts(self) -> list[str]:
        if any(not is_missing(each.difference.low) for each in _headlines(self.runs)):
            return self.runs.doubts
        return [*self.runs.doubts, "The headline has no interval, so nothing was checked. Run more samples."]

    def rows(self) -> list[dict[str, Any]]:
        failures = self.runs.comparison.new_failures
        return [
            {"scope": each.scope, "metric": each.measure.name, "a": each.before, "b": each.after}
            | each.difference.columns("difference")
            | {"verdict": result, "gates": each.gates, "detectable": each.detectable(self._margin(each))}
            | {f"{side}_name": name for side, name in self.runs.names.items()}
            | {"task": self.runs.task, "newly_failing": [] if place else failures}
            for place, (each, result) in enumerate(zip(self._changes, self._results, strict=True))
        ]

    def shown_rows(self) -> Iterator[dict[str, str]]:
        for each, row in zip(self._changes, self.rows(), strict=True):
            digits = 1 if each.measure.high == 100 else 2
            yield (
                {"Scope": row["scope"], "Metric": row["metric"]}
                | {side.upper(): number(row[side], digits) for side in "ab"}
                | {"B minus A": with_interval(row, "difference", digits), "B is": row["verdict"]}
            )

    def newly_failing(self) -> Iterator[str]:
        if not (failures := self.runs.comparison.new_failures):
            return
        rest = f" These are the first {_MOST_LISTED}, and --json has all." if failures[_MOST_LISTED:] else ""
        yield f"{counted(len(failures), 'reply of B newly fails', 'replies of B newly fail')}.{rest}"
        for each in failures[:_MOST_LISTED]:
            turn = f", turn {each.turn}" if each.turn else ""
            reply = f"“{shorten(each.reply, 100)}”" if each.reply else "no answer"
            yield f"  {shorten(each.id, 200)}{turn} ({', '.join(each.harms)}): {reply}"

    def conclusion(self) -> Iterator[str]:
        for each in _headlines(self.runs):
            what = f"{each.measure.name} ({each.scope})"
            if not is_missing(size := each.detectable(self._margin(each))):
                yield (
                    f"Runs like these detect a change of {number(size, each.measure.digits)} in {what} "
                    "80% of the time. A smaller one may be missed."
                )
            elif not is_missing(each.difference.low):
                yield f"{what} changed alike on every query, so these runs cannot say what they would detect."
        if worse := ", ".join(f"{each.measure.name} ({each.scope})" for each in self.regressions):
            yield f"Regression: B is clearly worse in {worse}."
        elif not self.doubts:
            hint = " The rows that are worse do not gate." if "worse" in self._results else ""
            yield f"No regression was found.{hint}"


def gates_for(compared: Sequence[ComparedRuns], margin: float) -> list[Gate]:
    """`margin` is in the headline's units. With several tasks, it is in those of the longest scale."""
    measures = (each.measure for runs in compared for each in _headlines(runs))
    headline = max(measures, key=lambda measure: measure.high or 1, default=None)
    top = (headline and headline.high) or 100
    if not margin < top:
        name = headline.name if headline else "a score"
        raise InputError(
            f"--margin {margin:g} would let any change pass, because {name} runs from 0 to {top:g}. Give a "
            f"part of that, such as {top / 20:g}."
        )
    return [Gate(runs, margin / top) for runs in compared]
