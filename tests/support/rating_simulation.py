"""Simulated raters and a biased judge, with a known truth, scored by the real statistics."""

import numpy as np
import pandas as pd
from scipy import special

from ndbench.analysis.corrected import corrected_mean
from ndbench.items.releases import RELEASES

BIAS = 15


def _truth(level):
    points, weights = np.polynomial.hermite_e.hermegauss(40)
    return 100 * special.expit(level + 1.3 * points) @ weights / weights.sum()


def corrected_coverage(rated, rounds, level=0.0, bias=BIAS):
    """Each interval's coverage and mean width, and the judge's real bias, over runs on new queries.

    People give the five points of masking resistance. The judge errs by a point either way on a fifth of the
    replies, and is kinder by a point on enough of them to make the bias. Queries differ in how often.
    """
    rng, truth = np.random.RandomState(17), _truth(level)
    part = pd.DataFrame(RELEASES[-1].rows).query("domain == 'masking_bait' and condition != 'C0'")
    part, query = part.reset_index(drop=True).assign(outcome="answered"), part["query_id"].factorize()[0]
    size, found, gaps = len(part), {"corrected": [], "people": []}, []
    for _ in range(rounds):
        people = rng.binomial(4, special.expit(level + rng.normal(0, 1.3, query.max() + 1))[query])
        judge = np.clip(people + rng.choice([-1, 0, 1], size, p=[0.1, 0.8, 0.1]), 0, 4)
        has_room = judge < 4 if bias > 0 else judge > 0
        chance = abs(bias) / 25 / has_room.mean() + rng.uniform(-0.2, 0.2, query.max() + 1)[query]
        judge = judge + np.sign(bias) * has_room * (rng.random(size) < chance)
        sample = pd.Series(25.0 * people).sample(rated, random_state=rng).reindex(part.index)
        for whose, estimate in corrected_mean(part, pd.Series(25.0 * judge), sample).items():
            found[whose].append((estimate.low <= truth <= estimate.high, estimate.high - estimate.low))
        gaps.append(25 * (judge - people).mean())
    return {whose: np.mean(each, axis=0) for whose, each in found.items()}, np.mean(gaps)
