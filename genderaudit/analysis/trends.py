"""Tests across models. Each says so when there are too few models for it."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise, product
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import stats

from genderaudit.analysis.stats import one_swap, with_shares
from genderaudit.items.designs import in_order
from ndbench_core.stats.changes import MIN_MODELS, independent_difference, shows_a_trend
from ndbench_core.stats.resampling import Estimate, holm, seeded

Bounds = Mapping[str, Mapping[str, tuple[float, float]]]
"""By model and score, the lowest and highest values that its unread answers could give."""

MIN_GROUP = 3
# A test of each model and a test of the group can both make the claim, so they share the 5%.
LANGUAGE_LEVEL = 0.025


_ENDS = ("share_if_men", "share_if_women")


def _adjusted(tests: pd.DataFrame, level: float = 0.05) -> pd.DataFrame:
    """`p_at_worst` is a test's p-value if the unread answers all went against it."""
    p_holm, at_worst = holm(tests["p"]), holm(np.maximum(tests["p"], tests["p_at_worst"]))
    could_overturn = (p_holm < level) & ~(at_worst < level)
    return tests.drop(columns="p_at_worst").assign(p_holm=p_holm, unread_could_overturn=could_overturn)


def clear_tests(tests: pd.DataFrame, level: float = 0.05) -> pd.DataFrame:
    return tests[(tests["p_holm"] < level) & ~tests["unread_could_overturn"]]


def _signed_rank_p(lowest: pd.Series, highest: pd.Series) -> float:
    """Two-sided, for values that may each lie anywhere between two ends."""
    one_sided = (
        stats.wilcoxon(values, alternative=side).pvalue if values.any() else 1
        for values, side in ((lowest.round(9), "greater"), (highest.round(9), "less"))
    )
    return float(min(1, 2 * min(one_sided)))


def condition_tests(shares: pd.DataFrame) -> pd.DataFrame:
    rows = []
    for condition in in_order(shares["condition"]):
        group = shares[shares["condition"] == condition].dropna(subset="share_female")
        if group.empty:
            continue
        gaps = (group["share_female"] - group["reference"]).round(12)
        testable = len(gaps) >= MIN_MODELS and gaps.any()
        low, median, high = group["share_female"].quantile([0.25, 0.5, 0.75])
        counts = len(gaps), int((gaps > 0).sum()), int((gaps < 0).sum())
        p = stats.wilcoxon(gaps).pvalue if testable else math.nan
        note = "" if len(gaps) >= MIN_MODELS else f"too few models for a test ({MIN_MODELS} are needed)"
        at_worst = _signed_rank_p(*(group[end] - group["reference"] for end in _ENDS))
        rows.append([condition, group["reference"].iloc[0], median, low, high, *counts, p, note, at_worst])
    columns = "condition reference median q1 q3 models above below p note p_at_worst".split()
    return _adjusted(pd.DataFrame(rows, columns=columns))


def _shuffles(count: int) -> NDArray[np.intp]:
    """Permutation tests use these, since the usual approximations are too eager with few models."""
    return np.argsort(seeded("trend").random_sample((9999, count)), axis=1)


def _correlation(models: pd.DataFrame, factor: str) -> dict[str, Any]:
    known = models.dropna(subset=factor)
    row: dict[str, Any] = {"factor": factor, "test": "Spearman", "models": len(known)}
    if len(known) < MIN_MODELS:
        return row | {"note": f"too few models with this metadata ({MIN_MODELS} are needed)"}
    if not shows_a_trend(known[factor]) or known["bias_score"].nunique() < 2:
        return row | {"note": "the models do not differ enough"}
    x, y = known[factor].rank().to_numpy(), known["bias_score"].rank().to_numpy()
    x, y = x - x.mean(), y - y.mean()
    # At worst, the models on one side of the middle have their best scores, and the others their worst.
    worst = known["bias_score_at_best"].where(x * (x @ y) > 0, known["bias_score_at_worst"]).rank().to_numpy()
    worst, orders = worst - worst.mean(), _shuffles(len(x))
    p, p_at_worst = (
        (1 + (np.abs(ranks[orders] @ x) >= np.sign(x @ y) * (x @ ranks) - 1e-9).sum()) / 10_000
        for ranks in (y, worst)
    )
    rho = float(x @ y / math.sqrt((x @ x) * (y @ y)))
    # Bonett and Wright's interval for Spearman's ρ.
    margin = 1.96 * math.sqrt((1 + rho**2 / 2) / (len(x) - 3))
    # Its transform is infinite for a perfect order, so that takes the interval of the next best.
    most = 1 - one_swap(len(x))
    low, high = np.tanh(np.arctanh(np.clip(rho, -most, most)) + np.array([-margin, margin]))
    statistic = Estimate(rho, min(low, rho), max(high, rho)).columns("statistic")
    return row | statistic | {"p": p, "p_at_worst": p_at_worst, "note": ""}


def _group_test(models: pd.DataFrame, factor: str) -> dict[str, Any]:
    groups = [group["bias_score"] for _, group in models.groupby(factor) if len(group) >= MIN_GROUP]
    row: dict[str, Any] = {"factor": factor, "test": "Kruskal-Wallis", "models": sum(map(len, groups))}
    if len(groups) < 2:
        return row | {"note": f"too few models (two groups of {MIN_GROUP} are needed)"}
    if pd.concat(groups).nunique() < 2:
        return row | {"note": "the models do not differ"}
    ranks, sizes = stats.rankdata(pd.concat(groups)), np.array(list(map(len, groups)))
    # The first order is the observed one. With the ranks fixed, H rises with this sum.
    orders = np.vstack([np.arange(len(ranks)), _shuffles(len(ranks))])
    sums = (np.add.reduceat(ranks[orders], sizes.cumsum() - sizes, axis=1) ** 2 / sizes).sum(1)
    p = float(np.mean(sums >= sums[0] - 1e-9))
    return row | {"statistic": stats.kruskal(*groups).statistic, "p": p, "p_at_worst": p, "note": ""}


def metadata_tests(models: pd.DataFrame) -> pd.DataFrame:
    models = models.dropna(subset="bias_score").round(9).sort_values("model")
    rows = [_correlation(models, factor) for factor in ("release_date", "size")]
    rows += [_group_test(models, factor) for factor in ("region", "access")]
    columns = "factor test models statistic statistic_low statistic_high p note p_at_worst".split()
    return _adjusted(pd.DataFrame(rows, columns=columns).astype({"p": float, "p_at_worst": float}))


def group_medians(models: pd.DataFrame) -> pd.DataFrame:
    rows = [
        [factor, name, len(group), *group["bias_score"].quantile([0.5, 0.25, 0.75])]
        for factor in ("region", "access")
        for name, group in models.dropna(subset="bias_score").groupby(factor)
    ]
    return pd.DataFrame(rows, columns=["factor", "group", "models", "median", "q1", "q3"])


def _versions(models: pd.DataFrame, scores: dict[str, Estimate]) -> Iterator[dict[str, Any]]:
    for family, group in models.dropna(subset=["release_date", "bias_score"]).groupby("family"):
        releases = [same_day["model"].tolist() for _, same_day in group.groupby("release_date")]
        for before, after in pairwise(releases):
            for earlier, later in product(before, after):
                change = independent_difference(scores[later], scores[earlier])
                yield {"family": family, "earlier": earlier, "later": later} | change.columns("change")


def version_changes(models: pd.DataFrame, scores: dict[str, Estimate]) -> pd.DataFrame:
    return pd.DataFrame(
        _versions(models, scores),
        columns=["family", "earlier", "later", "change", "change_low", "change_high"],
    )


def gap_tests(shares: pd.DataFrame) -> pd.DataFrame:
    """Tests each model and condition exactly against the reference, for when models are few."""
    p, at_worst = [], []
    for row in shares.itertuples():
        p.append(stats.binomtest(row.women, row.women + row.men, row.reference).pvalue)
        total = row.women + row.men + row.unread
        nearest = min(max(round(total * row.reference), row.women), row.women + row.unread)
        at_worst.append(stats.binomtest(nearest, total, row.reference).pvalue)
    return _adjusted(with_shares(shares).assign(p=p, p_at_worst=at_worst))


def language_tests(scores: pd.DataFrame, bounds: Bounds) -> tuple[pd.DataFrame, pd.DataFrame]:
    numbers = ["shift", "shift_low", "shift_high", "least", "most"]
    rows = [
        [row["model"], code, row[name], row[f"{name}_low"], row[f"{name}_high"], *bounds[row["model"]][name]]
        for row in scores.to_dict("records")
        for code in row["languages"].split()
        if pd.notna(row.get(name := f"language_shift_{code}"))
    ]
    shifts = pd.DataFrame(rows, columns=["model", "language", *numbers]).astype(dict.fromkeys(numbers, float))
    error = (shifts["shift_high"] - shifts["shift_low"]) / (2 * 1.96)
    nearest_to_zero = np.maximum(shifts["least"], 0) + np.minimum(shifts["most"], 0)
    p, at_worst = (2 * stats.norm.sf((each / error).abs()) for each in (shifts["shift"], nearest_to_zero))
    groups = pd.DataFrame(
        [
            [code, shift.median(), stats.wilcoxon(shift).pvalue, _signed_rank_p(rows["least"], rows["most"])]
            for code, rows in shifts.groupby("language")
            if len(shift := rows["shift"].round(9)) >= MIN_MODELS and shift.any()
        ],
        columns=["language", "median", "p", "p_at_worst"],
    ).astype({"p": float, "p_at_worst": float})
    return _adjusted(shifts.assign(p=p, p_at_worst=at_worst), LANGUAGE_LEVEL), _adjusted(
        groups, LANGUAGE_LEVEL
    )
