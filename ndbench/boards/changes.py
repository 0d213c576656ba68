"""How the scores of two runs differ, on the samples that both have."""

from collections.abc import Iterator, Sequence

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.headline import scores_over
from ndbench.analysis.replies import has_turns, under_scoring
from ndbench.items.conditions import CONDITIONS, INFORMED, custom_among, leading
from ndbench.measures import FAILURES, MEASURES
from ndbench_core.measures import is_missing
from ndbench_core.stats.changes import OVERALL, Change, Comparison, paired_difference, rate_change
from ndbench_core.stats.resampling import Estimate


def _is_unrated(replies: pd.DataFrame) -> pd.Series:
    return (replies["outcome"] == "answered") & replies["refusal"].isna() & bool(replies["judges"].iloc[0])


def _failures(replies: pd.DataFrame) -> dict[str, Estimate]:
    failed = {"error_rate": replies["outcome"] == "error"}
    if replies["judges"].iloc[0]:
        refused = replies["refusal"].mask(replies["outcome"].isin(["empty", "filtered"]), 1.0)
        failed = {"refusal_rate": refused} | failed | {"unjudged_rate": _is_unrated(replies)}
    return {name: stats.share(replies, each.astype(float)) for name, each in failed.items()}


def _paired(sides: Sequence[pd.DataFrame], keys: list[str], scored: bool = False) -> list[pd.DataFrame]:
    """The replies that both runs have under these keys. With `scored`, those that are missing in neither."""
    indexes = [pd.MultiIndex.from_frame(each[keys]) for each in sides]
    shared = set(indexes[0]) & set(indexes[1])
    for each, index in zip(sides, indexes, strict=True) if scored else ():
        shared -= set(index[(each["outcome"] == "error") | _is_unrated(each)])
    return [each.loc[[key in shared for key in index]] for each, index in zip(sides, indexes, strict=True)]


def _changes(scope: str, sides: Sequence[pd.DataFrame], keys: list[str], gates: bool) -> Iterator[Change]:
    earlier, later = (
        scores_over(each, sorted(set(each["condition"]))) if len(each) else {}
        for each in _paired(sides, keys, scored=True)
    )
    known = [name for name in earlier if not is_missing(earlier[name].value + later[name].value)]
    for name in known:
        difference = paired_difference(later[name], earlier[name])
        leads = gates and name == known[0]
        yield Change(scope, MEASURES[name], earlier[name].value, later[name].value, difference, leads)
    if gates:
        before, after = map(_failures, sides)
        yield from (rate_change(scope, FAILURES[n], before[n], after[n]) for n in before if n in after)


def _counterpart(condition: str, offered: set[str]) -> Sequence[str]:
    """What one of B's own prompts is held against: A's of that name, A's own, or else C1 and C2."""
    own = custom_among(offered)
    return [condition] if condition in own else own or INFORMED


def changes(before: pd.DataFrame, after: pd.DataFrame) -> Comparison:
    """Runs of different releases are both scored by the formulas of the first."""
    found = Comparison()
    if has_turns(before) != has_turns(after):
        return found
    if (scoring := stats.scoring_of(before)) != stats.scoring_of(after):
        after = under_scoring(after, scoring)
    offered = set(before["condition"])
    compared: list[set[str]] = [set(), set()]

    def add(scope: str, of_a: Sequence[str], of_b: Sequence[str], gates: bool) -> None:
        sides = before[before["condition"].isin(of_a)], after[after["condition"].isin(of_b)]
        keys = ["query_id", "profile", *(["condition"] if list(of_a) == list(of_b) else [])]
        a, b = _paired(sides, keys)
        if len(a):
            found.changes += _changes(scope, [a, b], keys, gates)
            compared[0].update(a["id"])
            compared[1].update(b["id"])
            if list(of_a) != list(of_b):
                found.notes.append(f"B's {scope} is compared with A's {' and '.join(of_a)}.")

    for condition in custom_among(after["condition"]):
        add(condition, _counterpart(condition, offered), [condition], gates=True)
    ours = offered & set(after["condition"]) & set(CONDITIONS)
    if ours & set(INFORMED):
        add(OVERALL, INFORMED, INFORMED, gates=True)
    for condition in sorted(ours):
        add(condition, [condition], [condition], gates=leading(ours) == [(condition,)])
    if compared != [set(before["id"]), set(after["id"])]:
        found.notes.append(
            f"The runs differ in their samples. Only the {len(compared[1]):,} in both are compared."
        )
    missing = [stats.lacks_verdict(side).sum() for side in (before, after)]
    if any(missing):
        found.notes.append(
            "Replies that failed or lack a verdict: {:,} in A and {:,} in B. One with no score in either run "
            "is left out of both.".format(*missing)
        )
    return found
