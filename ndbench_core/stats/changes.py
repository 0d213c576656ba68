"""The difference between two runs' scores."""

import math
from dataclasses import dataclass

from ndbench_core.measures import Measure
from ndbench_core.stats.resampling import Estimate, percentile_estimate, seeded

OVERALL = "overall"


def independent_difference(later: Estimate, earlier: Estimate) -> Estimate:
    """For runs that share no units. Both were drawn with one seed, so one side's draws are shuffled."""
    return percentile_estimate(
        later.value - earlier.value, later.draws - seeded("difference").permutation(earlier.draws)
    )


def paired_difference(later: Estimate, earlier: Estimate) -> Estimate:
    """For runs that were resampled over the same units, such as queries."""
    freedom = min(later.degrees_of_freedom, earlier.degrees_of_freedom)
    return percentile_estimate(later.value - earlier.value, later.draws - earlier.draws, freedom)


@dataclass(frozen=True)
class Change:
    scope: str
    measure: Measure
    before: float
    after: float
    difference: Estimate

    def verdict(self, margin: float) -> str:
        if math.isnan(self.difference.low):
            return "no interval"
        if self.difference.low > margin:
            return "worse" if self.measure.better == "lower" else "better"
        if self.difference.high < -margin:
            return "better" if self.measure.better == "lower" else "worse"
        return "no clear change"
