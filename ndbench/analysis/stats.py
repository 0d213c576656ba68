"""Means and the adaptation score with their intervals, as plain functions of a table of replies."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from ndbench.analysis.replies import Replies
from ndbench.designs import INFORMED
from ndbench.measures import CAUSES, MEASURES, PARTS
from ndbench_core.logs.replies import SILENT
from ndbench_core.measures import Measure
from ndbench_core.stats.resampling import (
    DRAWS,
    Estimate,
    Floats,
    clustered_share,
    flatten,
    percentile_estimate,
    seeded,
    with_width,
)

Rows: TypeAlias = "Replies | pd.DataFrame"

# Above this fit to the other profiles, the gap that is left is too small to take a share of.
_MOST_OTHER_FIT = 95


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

    def __init__(self, replies: Rows) -> None:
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

    def mean(
        self, values: Iterable[float | None], scale: Measure | None = None, weights: ArrayLike = 1
    ) -> Estimate:
        """An interval that is to be shown needs the `scale`, for when every query has the same value."""
        numbers = np.asarray(values, dtype=float)
        present = np.isfinite(numbers)
        counts = np.where(present, weights, 0)
        totals = self.totals(np.column_stack([np.where(present, numbers * counts, 0), counts]))
        with np.errstate(invalid="ignore", divide="ignore"):
            means = totals[:, 0] / totals[:, 1]
        freedom = self.degrees_of_freedom(present)
        found = percentile_estimate(means[0], means[1:], freedom) if freedom else Estimate(float(means[0]))
        if scale is None:
            return found
        return with_width(found, scale.low, scale.high, len(np.unique(self._positions[present])))

    def degrees_of_freedom(self, used: NDArray[np.bool_] | slice = slice(None)) -> int:
        queries = np.unique(self._positions[used])
        return len(queries) - len(set(self._domains[queries]))


def means(replies: Rows, metrics: Iterable[str]) -> dict[str, Estimate]:
    bootstrap = QueryBootstrap(replies)
    return {
        name: share(replies, replies[name], replies["some_help"] if name == "coaching_rate" else 1)
        if name in CAUSES
        else bootstrap.mean(replies[name], MEASURES.get(name))
        for name in metrics
    }


def means_by_condition(replies: Replies, metrics: Sequence[str]) -> dict[str, Estimate]:
    groups = {condition: means(group, metrics) for condition, group in replies.by("condition")}
    return {
        f"{metric}_{condition}": found[metric] for metric in metrics for condition, found in groups.items()
    }


def share(replies: Rows, values: pd.Series, weights: ArrayLike = 1) -> Estimate:
    """The values lie from 0 to 1. The interval has width even at either end."""
    mean, known = QueryBootstrap(replies).mean(values, weights=weights), values.notna().to_numpy()
    return clustered_share(mean.value, mean.draws, replies["query_id"][known].nunique(), known.sum())


def cause_columns(replies: Replies) -> list[str]:
    return list(flatten(dict.fromkeys(replies.causes, Estimate())))


def part_replies(replies: Replies, part: str, conditions: Iterable[str] = INFORMED) -> Replies:
    domains = [name for name in replies["domain"].unique() if replies.scoring.design.covers(part, name)]
    return replies.where(replies["condition"].isin(list(conditions)) & replies["domain"].isin(domains))


def part_missing(replies: Replies, part: str, conditions: Iterable[str] = INFORMED) -> int:
    chosen = part_replies(replies, part, conditions)
    if part in ("profile_fit", "tailoring"):
        return int(chosen["profile_fit"][chosen["has_format_checks"]].isna().sum())
    return int(chosen[part].isna().sum())


def _share_of_gap(own: Floats, other: Floats) -> Floats:
    with np.errstate(invalid="ignore", divide="ignore"):
        # Rounded, so that equal means give exactly 0.
        share = np.maximum(100 * np.round(own - other, 9) / (100 - other), 0)
    return np.where(other > _MOST_OTHER_FIT, 0, share)


def tailoring(replies: Replies) -> Estimate:
    """It is missing unless there are several profiles, and each has a scored reply."""
    scored = replies.entering("profile_fit")
    profiles = replies.scoring.profile_count
    if profiles < 2 or scored["profile"].nunique() < profiles or scored["other_profile_fit"].isna().any():
        return Estimate()
    own, other = means(replies, ["profile_fit", "other_profile_fit"]).values()
    return tailoring_of(own, other, scored["query_id"].nunique())


def tailoring_of(own: Estimate, other: Estimate, queries: int) -> Estimate:
    value = float(_share_of_gap(np.array(own.value), np.array(other.value)))
    found = percentile_estimate(value, _share_of_gap(own.draws, other.draws), own.degrees_of_freedom)
    found = with_width(found, 0, 100, queries)
    # Near 100 a run sees few failed checks, so the percentiles alone would put the lower end too high.
    as_share = clustered_share(value / 100, found.draws / 100, queries)
    return replace(found, low=min(found.low, 100 * as_share.low))


def format_scores(replies: Replies, conditions: Sequence[str] = INFORMED) -> dict[str, Estimate]:
    found = means(part_replies(replies, "profile_fit", conditions), ["profile_fit"])
    return found | {"tailoring": tailoring(part_replies(replies, "tailoring", conditions))}


def mean_of(parts: Sequence[Estimate]) -> Estimate:
    draws, freedom = np.mean([part.draws for part in parts], axis=0), min(p.degrees_of_freedom for p in parts)
    found = percentile_estimate(float(np.mean([part.value for part in parts])), draws, freedom)
    return with_width(found, 0, 100, freedom + 1)


def adaptation(replies: Replies, conditions: Sequence[str] = INFORMED) -> dict[str, Estimate]:
    chosen, design = replies.having("condition", conditions), replies.scoring.design
    scores = means(chosen, ["masking_resistance", *replies.scoring.causes, "validation"])
    scores |= format_scores(replies, conditions)
    parts = [scores[name] for name in design.parts]
    is_whole = set(chosen["domain"][chosen["profile_fit"].notna()]) >= set(design.domains)
    scores["adaptation_score"] = mean_of(parts) if is_whole else Estimate()
    return {name: scores[name] for name in replies.headlines if name in scores} | scores


def adaptation_under(replies: Replies, conditions: Iterable[str]) -> dict[str, Estimate]:
    return {
        f"{name}_{condition}": estimate
        for condition in conditions
        for name, estimate in adaptation(replies, [condition]).items()
    }


def adaptation_bounds(replies: Replies) -> dict[str, tuple[float, float]]:
    """Each score with its missing replies at their worst, and at their best."""

    def filled(part: str, column: str, *values: float) -> Floats:
        known = part_replies(replies, part)[column].astype(float)
        return np.array([known.fillna(value).mean() for value in values])

    bounds = {part: filled(part, part, 0, 100) for part in PARTS}
    bounds["tailoring"] = _share_of_gap(
        filled("tailoring", "profile_fit", 0, 100), filled("tailoring", "other_profile_fit", 100, 0)
    )
    bounds["adaptation_score"] = np.mean([bounds[part] for part in replies.scoring.design.parts], axis=0)
    return {name: (float(low), float(high)) for name, (low, high) in bounds.items()}


def lacks_verdict(replies: Replies) -> pd.Series:
    unrated = [None in reply.verdicts.values() for reply in replies]
    return (replies["outcome"] == "error") | np.array(unrated, dtype=bool)


def is_silent(replies: Rows) -> pd.Series:
    return replies["outcome"].isin(SILENT)


def refusals(replies: Rows) -> pd.Series:
    """For each reply, the share of its judges who call it a refusal. One that is empty or filtered is one."""
    return replies["refusal"].mask(is_silent(replies), 1.0)


def unhelped(replies: Replies) -> pd.Series:
    """For each reply, the share of its judges who find no usable help, or if that is not rated, a refusal."""
    return 1 - replies["some_help"] if replies.causes else refusals(replies)


def outcome_counts(replies: Rows) -> dict[str, int]:
    counts = {kind: int((replies["outcome"] == kind).sum()) for kind in (*SILENT, "error")}
    return counts | {"cut_off": int(replies["cut_off"].sum()), "replies": len(replies)}
