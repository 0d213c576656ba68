"""Rank ranges that hold for all models at once, after Mogstad, Romano, Shaikh and Wilhelm."""

import math

import numpy as np

from ndbench_core.stats.resampling import Floats, seeded, widened


def rank_ranges(
    lows: Floats, highs: Floats, draws: Floats, *, paired: bool, degrees_of_freedom: float = math.inf
) -> list[tuple[int, int]]:
    """Each model's best and worst rank, where a higher score is better.

    `lows` and `highs` are a score with its missing replies at their worst and best. `draws` has a row of
    resampled scores for each model. One model is ahead of another only when the gap clears a bar that the
    largest error among all pairs stays under in 95% of the draws.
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
    bar = widened(float(np.quantile(largest, 0.95)), degrees_of_freedom)
    ahead = lows[:, None] - highs[None, :] > bar * spreads + 1e-9
    return [(1 + int(ahead[:, model].sum()), count - int(ahead[model].sum())) for model in range(count)]
