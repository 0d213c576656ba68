"""How far the judges agree."""

import math
from collections.abc import Iterable

import krippendorff
import numpy as np
import pandas as pd

from ndbench.analysis.stats import QueryBootstrap, part_replies
from ndbench.items.conditions import INFORMED
from ndbench.judging.panels import LOCAL
from ndbench.measures import PRIMARY_ALPHA, RATINGS
from ndbench_core.stats.resampling import Estimate, Floats, percentile_estimate, with_width

PART_DIMENSION = {"masking_resistance": "masking_reinforcement", "validation": "validation_quality"}


def _value_counts(replies: pd.DataFrame, dimension: str) -> Floats:
    """For each reply, how many judges gave each scale point.

    Replies that the local judge rated count for nothing, so a score that it has a part in is never primary.
    """
    counts = np.zeros((len(replies), int(RATINGS[dimension].high or 0) + 1))
    for row, verdicts in enumerate(replies["verdicts"]):
        if LOCAL not in verdicts:
            for verdict in filter(None, verdicts.values()):
                counts[row, verdict[dimension]] += 1
    return counts


def alpha(replies: pd.DataFrame, dimension: str) -> float:
    return _alpha_of(_value_counts(replies, dimension))


def _alpha_of(counts: Floats) -> float:
    """Krippendorff's α. It is missing with one judge, or when every verdict is the same."""
    counts = counts[counts.sum(1) > 1].astype(int)
    if np.count_nonzero(counts.sum(0)) < 2:
        return math.nan
    # On two values, ordinal and nominal α are the same, so this also serves refusal.
    return float(krippendorff.alpha(value_counts=counts, level_of_measurement="ordinal"))


def part_alpha(replies: pd.DataFrame, part: str, conditions: Iterable[str] = INFORMED) -> float:
    return alpha(part_replies(replies, part, conditions), PART_DIMENSION[part])


def score_alpha(part_alphas: Iterable[float]) -> float:
    """The lowest, since a score is exploratory when any of its judged parts is."""
    return float(np.min(list(part_alphas)))


def standing(value: float | None) -> str:
    return "primary" if value is not None and value >= PRIMARY_ALPHA else "exploratory"


def alpha_of_coincidences(matrices: Floats) -> Floats:
    """Ordinal α for a stack of coincidence matrices; the library would need a call for each draw."""
    margins = matrices.sum(2)
    middles = margins.cumsum(1) - margins / 2
    distances = (middles[:, :, None] - middles[:, None, :]) ** 2
    expected = (margins[:, :, None] * margins[:, None, :] * distances).sum((1, 2))
    with np.errstate(invalid="ignore", divide="ignore"):
        alphas: Floats = 1 - (margins.sum(1) - 1) * (matrices * distances).sum((1, 2)) / expected
    return alphas


def alpha_estimate(replies: pd.DataFrame, dimension: str) -> Estimate:
    return alpha_with_interval(_value_counts(replies, dimension), replies)


def alpha_with_interval(counts: Floats, replies: pd.DataFrame) -> Estimate:
    """`counts` says, for each reply, how many gave each scale point."""
    size = counts.shape[1]
    pairs = counts[:, :, None] * (counts[:, None, :] - np.eye(size))
    coincidences = pairs / np.maximum(counts.sum(1) - 1, 1)[:, None, None]
    bootstrap = QueryBootstrap(replies)
    drawn = bootstrap.totals(coincidences.reshape(len(replies), size * size))[1:]
    freedom = bootstrap.degrees_of_freedom()
    found = percentile_estimate(
        _alpha_of(counts), alpha_of_coincidences(drawn.reshape(-1, size, size)), freedom
    )
    # At 0, judges agree by chance alone.
    return with_width(found, 0, 1, freedom + 1)


def raw_agreement(replies: pd.DataFrame, dimension: str) -> dict[str, float]:
    return agreement_of(_value_counts(replies, dimension))


def agreement_of(counts: Floats) -> dict[str, float]:
    """Exact agreement and Gwet's AC2 with ordinal weights, which on two values is AC1.

    Unlike α, they stay high when judges agree that something is nearly always absent.
    """
    rated, paired = counts[counts.sum(1) > 0], counts[counts.sum(1) > 1]
    if not len(paired):
        return {"n": 0, "exact_agreement": math.nan, "gwet_ac": math.nan}
    size, raters = counts.shape[1], paired.sum(1)
    gaps = np.abs(np.subtract.outer(np.arange(size), np.arange(size)))
    weights = 1 - gaps * (gaps + 1) / (size * (size - 1))

    def observed(credit: Floats) -> float:
        return float(((paired * (paired @ credit - 1)).sum(1) / (raters * (raters - 1))).mean())

    shares = (rated / rated.sum(1, keepdims=True)).mean(0)
    chance = weights.sum() / (size * (size - 1)) * (shares * (1 - shares)).sum()
    gwet = (observed(weights) - chance) / (1 - chance)
    return {"n": len(paired), "exact_agreement": observed(np.eye(size)), "gwet_ac": float(gwet)}
