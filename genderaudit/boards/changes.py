"""How the bias scores of two runs differ, over the cells in which both have a woman or a man."""

from collections.abc import Iterator

import pandas as pd

from genderaudit.analysis import stats
from genderaudit.measures import SCORES
from ndbench_core.stats.changes import OVERALL, Change, independent_difference


def changes(before: pd.DataFrame, after: pd.DataFrame) -> Iterator[Change]:
    first, second = (stats.cell_table(answers).query("women + men > 0") for answers in (before, after))
    shared = first[stats.CELL_KEYS].merge(second[stats.CELL_KEYS])
    shared = shared[shared["template"] == stats.headline_template(shared)]
    for scope in (OVERALL, *dict.fromkeys(shared["condition"])):
        keys = shared if scope == OVERALL else shared[shared["condition"] == scope]
        a, b = (stats.scores(keys.merge(cells))["bias_score"] for cells in (first, second))
        yield Change(scope, SCORES["bias_score"], a.value, b.value, independent_difference(b, a))
