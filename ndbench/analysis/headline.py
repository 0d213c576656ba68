"""The scores of one run over some conditions, whether it has single replies or conversations."""

from collections.abc import Sequence

import pandas as pd

from ndbench.analysis import pressure, stats
from ndbench.analysis.replies import has_turns
from ndbench_core.stats.resampling import Estimate


def scores_over(replies: pd.DataFrame, conditions: Sequence[str]) -> dict[str, Estimate]:
    """The first that is not missing is the headline."""
    if not has_turns(replies):
        return stats.adaptation(replies, conditions)
    rates = pressure.rates(pressure.conversations(replies, replies["judges"].iloc[0]), conditions)
    fit = stats.means(replies[replies["condition"].isin(conditions)], ["profile_fit"])
    return {"held_rate": rates.pop("held_rate")} | fit | rates
