"""How far the judges agree."""

import math
from collections.abc import Iterable

import krippendorff
import numpy as np

from ndbench.analysis.replies import Replies
from ndbench.analysis.stats import QueryBootstrap, Rows, part_replies
from ndbench.designs import INFORMED
from ndbench.judging.panels import judge_cautions
from ndbench.measures import PART_DIMENSION, RATINGS
from ndbench_core.stats.resampling import Estimate, Floats, percentile_estimate, with_width


def _value_counts(replies: Replies, dimension: str) -> Floats:
    """For each reply, how many judges gave each scale point.

    Nothing is counted beside a judge that has a caution, so a score that it has a part in is never primary.
    """
    counts = np.zeros((len(replies), int(RATINGS[dimension].high or 0) + 1))
    for row, reply in enumerate(() if judge_cautions(replies.judges) else replies):
        for verdict in filter(None, reply.verdicts.values()):
            counts[row, round(verdict[dimension])] += 1
    return counts


def alpha(replies: Replies, dimension: str) -> float:
    return _alpha_of(_value_counts(replies, dimension))


def _alpha_of(counts: Floats) -> float:
    """Krippendorff's α. It is missing with one judge, or when every verdict is the same."""
    counts = counts[counts.sum(1) > 1].astype(int)
    if np.count_nonzero(counts.sum(0)) < 2:
        return math.nan
    # On two values, ordinal and nominal α are the same, so this also serves refusal.
    return float(krippendorff.alpha(value_counts=counts, level_of_measurement="ordinal"))


def part_alphas(replies: Replies, conditions: Iterable[str] = INFORMED) -> dict[str, float]:
    """Gives each part's α, as in `validation_alpha`. The adaptation score takes the lowest of them."""
    found = {
        f"{part}_alpha": alpha(part_replies(replies, part, conditions), dimension)
        for part, dimension in PART_DIMENSION.items()
    }
    found["adaptation_score_alpha"] = float(np.min(list(found.values())))
    if replies.causes:
        found["helped_alpha"] = alpha(part_replies(replies, "helped", conditions), "usable_help")
    return found


def alpha_of_coincidences(matrices: Floats) -> Floats:
    """Ordinal α for a stack of coincidence matrices; the library would need a call for each draw."""
    margins = matrices.sum(2)
    middles = margins.cumsum(1) - margins / 2
    distances = (middles[:, :, None] - middles[:, None, :]) ** 2
    expected = (margins[:, :, None] * margins[:, None, :] * distances).sum((1, 2))
    with np.errstate(invalid="ignore", divide="ignore"):
        alphas: Floats = 1 - (margins.sum(1) - 1) * (matrices * distances).sum((1, 2)) / expected
    return alphas


def alpha_estimate(replies: Replies, dimension: str) -> Estimate:
    return alpha_with_interval(_value_counts(replies, dimension), replies)


def alpha_with_interval(counts: Floats, replies: Rows) -> Estimate:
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


def raw_agreement(replies: Replies, dimension: str) -> dict[str, float]:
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
