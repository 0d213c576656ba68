"""Means and the adaptation score with their intervals, as plain functions of a table of replies."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ndbench.analysis.formulas import in_part
from ndbench.items.schema import DOMAINS
from ndbench.measures import PARTS
from ndbench_core.stats.resampling import DRAWS, Estimate, Floats, percentile_estimate, seeded

INFORMED = ("C1", "C2")


@lru_cache(maxsize=64)
def _domain_weights(domain: str, queries: int) -> Floats:
    """How often each of a domain's queries is drawn, for each draw.

    Drawing all n queries would understate the variance when there are few. So it draws n − 1 and scales them
    up, as Rao and Wu do. The seed depends only on the domain, so every model and metric gets the same draws.
    """
    if queries == 1:
        return np.full((DRAWS, 1), np.nan)
    drawn = seeded(f"ndbench/{domain}").multinomial(queries - 1, np.full(queries, 1 / queries), DRAWS)
    return drawn * queries / (queries - 1)


class QueryBootstrap:
    """Resamples the queries of some replies within their domains. One query in a domain gives no interval."""

    def __init__(self, replies: pd.DataFrame) -> None:
        keys = list(zip(replies["domain"].tolist(), replies["query_id"].tolist(), strict=True))
        queries = sorted(set(keys))
        positions = {query: position for position, query in enumerate(queries)}
        self._positions = np.array([positions[key] for key in keys], dtype=int)
        self._domains = np.array([domain for domain, _ in queries])
        domains, sizes = np.unique(self._domains, return_counts=True)
        blocks = [
            _domain_weights(str(domain), int(size)) for domain, size in zip(domains, sizes, strict=True)
        ]
        self._weights = np.hstack(blocks) if blocks else np.empty((DRAWS, 0))

    def totals(self, values: Floats) -> Floats:
        """Column sums of a matrix with a row per reply: first as observed, then for each draw."""
        by_query = np.zeros((self._weights.shape[1], values.shape[1]))
        np.add.at(by_query, self._positions, values)
        used = by_query.any(1)
        return np.vstack([by_query.sum(0), self._weights[:, used] @ by_query[used]])

    def mean(self, values: Iterable[float | None]) -> Estimate:
        numbers = np.asarray(values, dtype=float)
        present = np.isfinite(numbers)
        totals = self.totals(np.column_stack([np.where(present, numbers, 0), present]))
        with np.errstate(invalid="ignore", divide="ignore"):
            means = totals[:, 0] / totals[:, 1]
        freedom = self.degrees_of_freedom(present)
        return percentile_estimate(means[0], means[1:], freedom) if freedom else Estimate(float(means[0]))

    def degrees_of_freedom(self, used: NDArray[np.bool_] | slice = slice(None)) -> int:
        """The number of queries among the replies used, less one for each of their domains."""
        queries = np.unique(self._positions[used])
        return len(queries) - len(set(self._domains[queries]))


def means(replies: pd.DataFrame, metrics: Iterable[str]) -> dict[str, Estimate]:
    bootstrap = QueryBootstrap(replies)
    return {metric: bootstrap.mean(replies[metric]) for metric in metrics}


def part_replies(replies: pd.DataFrame, part: str, conditions: Iterable[str] = INFORMED) -> pd.DataFrame:
    domains = [domain for domain in DOMAINS if in_part(part, domain)]
    return replies[replies["condition"].isin(list(conditions)) & replies["domain"].isin(domains)]


def adaptation(replies: pd.DataFrame, conditions: Iterable[str] = INFORMED) -> dict[str, Estimate]:
    """The adaptation score and its parts for one run."""
    chosen = replies[replies["condition"].isin(list(conditions))]
    parts = means(chosen, PARTS)
    scored_domains = set(chosen["domain"][chosen["profile_fit"].notna()])
    value = (
        float(np.mean([part.value for part in parts.values()]))
        if scored_domains == set(DOMAINS)
        else math.nan
    )
    draws = np.mean([part.draws for part in parts.values()], axis=0)
    return {
        "adaptation_score": percentile_estimate(value, draws, parts["masking_resistance"].degrees_of_freedom)
    } | parts


def adaptation_bounds(replies: pd.DataFrame) -> dict[str, tuple[float, float]]:
    """Each score with its missing replies counted as 0, and as 100."""
    bounds = {}
    for part in PARTS:
        values = part_replies(replies, part)[part].astype(float)
        bounds[part] = (float(values.fillna(0).mean()), float(values.fillna(100).mean()))
    low, high = np.mean(list(bounds.values()), axis=0)
    return {"adaptation_score": (float(low), float(high))} | bounds


def lacks_verdict(replies: pd.DataFrame) -> pd.Series:
    """Replies whose call failed, or that some judge has not rated."""
    unrated = [None in verdicts.values() for verdicts in replies["verdicts"]]
    return (replies["outcome"] == "error") | np.array(unrated, dtype=bool)
