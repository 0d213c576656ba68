"""An interval for any statistic of a table of replies."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from ndbench_core.stats.resampling import DRAWS, percentile_estimate, seeded


def over_queries(statistic: Callable[[pd.DataFrame], float], replies: pd.DataFrame) -> str:
    """With a 95% interval from resampling the queries."""
    groups, random = list(replies.groupby("query_id").indices.values()), seeded("local judge")
    picks = random.randint(len(groups), size=(DRAWS, len(groups)))
    draws = [statistic(replies.iloc[np.concatenate([groups[at] for at in pick])]) for pick in picks]
    found = percentile_estimate(statistic(replies), np.array(draws), len(groups) - 1)
    return f"{found.value:.2f} ({found.low:.2f} to {found.high:.2f})"
