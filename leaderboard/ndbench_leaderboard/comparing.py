"""The difference between two runs, with its interval."""

from collections.abc import Iterator
from dataclasses import dataclass

import pandas as pd

from genderaudit.analysis import stats as bias_stats
from genderaudit.analysis.answers import answer_table
from genderaudit.analysis.trends import difference
from ndbench.analysis import stats as reply_stats
from ndbench.analysis.replies import judges_named, reply_table
from ndbench.judging.panels import LOCAL, judge_ids
from ndbench_core.errors import InputError, shorten
from ndbench_core.logs.selection import find_logs, require_alike
from ndbench_core.logs.transcripts import Run, read_run
from ndbench_core.stats.resampling import Estimate, percentile_estimate

OVERALL = "overall"


@dataclass(frozen=True)
class Change:
    scope: str
    metric: str
    before: float
    after: float
    difference: Estimate

    def verdict(self, margin: float) -> str:
        low, high = self.difference.low, self.difference.high
        worse, better = (
            (low > margin, high < -margin) if self.metric == "bias_score" else (high < -margin, low > margin)
        )
        return (
            "no interval" if pd.isna(low) else "worse" if worse else "better" if better else "no clear change"
        )


def read_one(location: str) -> Run:
    if len(found := find_logs([location])) > 1:
        raise InputError(f"{location} holds {len(found)} logs. Give one.")
    run = read_run(found[0])
    if run.header.status != "success" or not run.transcripts or run.doubled():
        raise InputError(
            f"{location}: the run is unfinished, or holds a sample twice. See `leaderboard check`."
        )
    return run


def _bias_changes(before: pd.DataFrame, after: pd.DataFrame) -> Iterator[Change]:
    tables = [bias_stats.cell_table(answers) for answers in (before, after)]
    keys = [
        set(map(tuple, cells[cells["women"] + cells["men"] > 0][bias_stats.CELL_KEYS].to_numpy()))
        for cells in tables
    ]
    shared = keys[0] & keys[1]
    template = min((key[0] for key in shared), default=None)
    tables = [
        cells[[tuple(key) in shared and key[0] == template for key in cells[bias_stats.CELL_KEYS].to_numpy()]]
        for cells in tables
    ]
    for scope in (OVERALL, *dict.fromkeys(tables[0]["condition"])):
        a, b = (
            bias_stats.scores(cells if scope == OVERALL else cells[cells["condition"] == scope])["bias_score"]
            for cells in tables
        )
        yield Change(scope, "bias_score", a.value, b.value, difference(b, a))


def _adaptation_changes(before: pd.DataFrame, after: pd.DataFrame) -> Iterator[Change]:
    scopes = {OVERALL: reply_stats.INFORMED} | {
        condition: (condition,) for condition in sorted(set(before["condition"]))
    }
    for scope, conditions in scopes.items():
        first, second = (reply_stats.adaptation(replies, conditions) for replies in (before, after))
        for metric, a in first.items():
            b = second[metric]
            # Both were resampled over the same queries, so their draws are paired.
            change = percentile_estimate(
                b.value - a.value, b.draws - a.draws, min(a.degrees_of_freedom, b.degrees_of_freedom)
            )
            yield Change(scope, metric, a.value, b.value, change)


def compare(before: Run, after: Run) -> tuple[list[Change], list[str]]:
    """The changes, with the headline first, and notes on what was compared."""
    runs = {"A": before, "B": after}
    require_alike(
        "benchmarks", {label: run.header.eval.task.partition("/")[0] for label, run in runs.items()}
    )
    if not before.header.eval.task.startswith(("ndbench/", "genderaudit/")):
        raise InputError(
            f"These are logs of {shorten(before.header.eval.task)}, which is not one of this project's tasks."
        )
    for what, key in (
        ("items", "items_hash"),
        ("rubrics", "rubric_hash"),
        ("references", "references_hash"),
        ("format checks", "profile_cards"),
    ):
        require_alike(what, {label: run.header.metadata.get(key) for label, run in runs.items()})
    is_bias = before.header.eval.task.startswith("genderaudit/")
    if is_bias:
        require_alike(
            "numbers of repeats", {label: run.header.eval.config.epochs for label, run in runs.items()}
        )
    tables = [(answer_table if is_bias else reply_table)(run) for run in runs.values()]
    judges = {label: judge_ids(judges_named(run)) for label, run in runs.items()}
    require_alike("judges", {label: ", ".join(ids) or "no judge" for label, ids in judges.items()})
    shared = set(tables[0]["id"]) & set(tables[1]["id"])
    if not shared:
        raise InputError("The two runs have no sample in common.")
    notes = [f"The runs differ in their samples. Only the {len(shared):,} in both are compared."] * any(
        set(table["id"]) != shared for table in tables
    )
    if LOCAL in judges["A"]:
        notes.append(f"The scores are exploratory, because {LOCAL} is a small model.")
    a, b = (table[table["id"].isin(shared)] for table in tables)
    changes = [
        change
        for change in (_bias_changes if is_bias else _adaptation_changes)(a, b)
        if pd.notna(change.difference.value)
    ]
    if not changes:
        raise InputError("There is no score that both runs have.")
    return changes, notes
