"""Rank ranges that hold for all models at once, after Mogstad, Romano, Shaikh and Wilhelm.

Boards and reports both rank here, so they agree on who is clearly ahead.
"""

import math
from collections.abc import Sequence

import numpy as np

from ndbench_core.measures import Measure
from ndbench_core.stats.resampling import Estimate, Floats, gap_with_width, seeded, widened


def _least_leads(lows: Floats, highs: Floats, draws: Floats, paired: bool, freedom: float) -> Floats:
    """How far each model is ahead of each other at the least, where a higher score is better.

    A gap is cut by a margin that the largest error among all pairs stays under in 95% of the draws.
    """
    count = len(draws)
    if not paired:
        # Every model was drawn with one seed, so shuffling is what makes them independent.
        random = seeded("ranks")
        draws = np.array([random.permutation(row) for row in draws])
    errors = np.nan_to_num(draws - np.nanmean(draws, axis=1, keepdims=True))
    spreads, largest = np.empty((count, count)), np.zeros(draws.shape[1])
    for model in range(count):
        differences = errors[model] - errors
        spreads[model] = np.maximum(differences.std(axis=1), 1e-9)
        largest = np.maximum(largest, (np.abs(differences) / spreads[model, :, None]).max(axis=0))
    bar = widened(float(np.quantile(largest, 0.95)), freedom)
    return lows[:, None] - highs[None, :] - bar * spreads


class Ranking:
    """`bounds` are each model's score with its missing answers at either extreme.

    Every score needs draws. `paired` says that they resample the same units, such as queries.
    """

    def __init__(
        self,
        measure: Measure,
        names: Sequence[str],
        scores: Sequence[Estimate],
        bounds: Sequence[tuple[float, float]] | None = None,
        *,
        paired: bool,
    ) -> None:
        self.measure, self.names, self.scores = measure, names, scores
        self._sign = sign = -1 if measure.better == "lower" else 1
        # Rounded, so that the order of a sum does not pick a winner from a tie.
        self._values = values = np.array([sign * each.value for each in scores]).round(9)
        ends = np.column_stack([values, sign * np.array(bounds)]) if bounds else values[:, None]
        lows, highs = ends.min(1), ends.max(1)
        self._freedom = freedom = min((each.degrees_of_freedom for each in scores), default=math.inf)
        self._leads = _least_leads(
            lows, highs, sign * np.array([each.draws for each in scores]), paired, freedom
        )
        ahead = self._leads > 1e-9
        self.ranks = [1 + int((values > value).sum()) for value in values]
        self.ranges = [
            (1 + int(ahead[:, n].sum()), len(values) - int(ahead[n].sum())) for n in range(len(values))
        ]
        self.order = sorted(range(len(values)), key=self.ranks.__getitem__)

    def is_ahead(self, model: int, other: int) -> bool:
        return bool(self._leads[model, other] > 1e-9)

    def gap(self, model: int, other: int) -> Estimate:
        """One score minus another. Its interval leaves out 0 exactly when one is clearly ahead."""
        low, high = sorted(
            self._sign * float(end) for end in (self._leads[model, other], -self._leads[other, model])
        )
        value = self._sign * float(self._values[model] - self._values[other])
        if high - low > 1e-6:
            return Estimate(value, low, high)
        return gap_with_width(Estimate(value, value, value), self.measure.high or 1, self._freedom + 1)
