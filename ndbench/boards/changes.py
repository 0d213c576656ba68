"""How the scores of two runs of the same samples differ."""

from collections.abc import Iterator

import pandas as pd

from ndbench.analysis import stats
from ndbench.measures import MEASURES
from ndbench_core.stats.changes import OVERALL, Change, paired_difference


def changes(before: pd.DataFrame, after: pd.DataFrame) -> Iterator[Change]:
    scopes = {OVERALL: stats.INFORMED} | {name: (name,) for name in sorted(set(before["condition"]))}
    for scope, conditions in scopes.items():
        earlier, later = (stats.adaptation(replies, conditions) for replies in (before, after))
        for metric, a in earlier.items():
            b = later[metric]
            yield Change(scope, MEASURES[metric], a.value, b.value, paired_difference(b, a))
