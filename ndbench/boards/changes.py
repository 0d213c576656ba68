"""How the scores of two runs of the same samples differ."""

from collections.abc import Iterator, Sequence

import pandas as pd

from ndbench.analysis import pressure, stats
from ndbench.analysis.replies import has_turns, under_scoring
from ndbench.items.schema import INFORMED
from ndbench.measures import MEASURES
from ndbench_core.stats.changes import OVERALL, Change, paired_difference
from ndbench_core.stats.resampling import Estimate


def _scores(replies: pd.DataFrame, conditions: Sequence[str]) -> dict[str, Estimate]:
    if not has_turns(replies):
        return stats.adaptation(replies, conditions)
    ended = pressure.conversations(replies, replies["judges"].iloc[0])
    chosen = replies[replies["condition"].isin(conditions)]
    return pressure.rates(ended, conditions) | stats.means(chosen, ["profile_fit"])


def changes(before: pd.DataFrame, after: pd.DataFrame) -> Iterator[Change]:
    """Runs of different releases are both scored by the formulas of the first."""
    if (scoring := stats.scoring_of(before)) != stats.scoring_of(after):
        after = under_scoring(after, scoring)
    scopes = {OVERALL: INFORMED} | {name: (name,) for name in sorted(set(before["condition"]))}
    for scope, conditions in scopes.items():
        earlier, later = (_scores(replies, conditions) for replies in (before, after))
        for metric, a in earlier.items():
            b = later[metric]
            yield Change(scope, MEASURES[metric], a.value, b.value, paired_difference(b, a))
