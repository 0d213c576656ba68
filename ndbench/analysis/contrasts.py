"""Differences between conditions: the study's mixed model, and a test paired by query."""

import math
import warnings
from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats
from statsmodels.regression.linear_model import WLS
from statsmodels.regression.mixed_linear_model import MixedLM

from ndbench.designs import CONDITIONS
from ndbench.items.conditions import custom_among
from ndbench_core.stats.resampling import Estimate, holm

COLUMNS = [
    "scope", "metric", "contrast", "estimate", "se", "p", "p_holm", "cohens_d", "se_paired", "p_paired",
    "p_paired_holm", "estimate_paired", "estimate_paired_low", "estimate_paired_high", "pooled_sd", "family",
    "replies", "queries", "fit",
]  # fmt: skip


class FitError(Exception):
    pass


def _fit(data: pd.DataFrame) -> tuple[pd.Series, pd.DataFrame]:
    """Each condition's effect in `value ~ condition + model + (1 | query)`, and their covariance."""
    if data.empty:
        raise FitError("no reply has this metric")
    spread = data["value"].std()
    if not spread > 1e-12:
        raise FitError("the metric is constant")
    if data["query_id"].nunique() < 2:
        raise FitError("there is only one query")
    conditions = pd.get_dummies(data["condition"], dtype=float)
    design = np.hstack([conditions, pd.get_dummies(data["model"], drop_first=True, dtype=float)])
    if np.linalg.matrix_rank(design.T @ design) < design.shape[1]:
        raise FitError("conditions and models cannot be told apart")
    size, names = conditions.shape[1], conditions.columns
    # Powell first: gradient methods stop at zero query variance, and still report convergence.
    for method in ("powell", "nm", "bfgs"):
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore")
            try:
                model = MixedLM((data["value"] / spread).to_numpy(), design, data["query_id"].to_numpy())
                fit = model.fit(method=method, reml=True)
                covariance, likelihood = np.asarray(fit.cov_params())[:size, :size], fit.llf
            except (np.linalg.LinAlgError, ValueError, OverflowError):
                continue
        usable = np.isfinite(covariance).all() and np.linalg.eigvalsh(covariance).min() > 0
        if fit.converged and np.isfinite(likelihood) and fit.scale > 1e-8 and usable:
            return pd.Series(fit.fe_params[:size] * spread, names), pd.DataFrame(
                covariance * spread**2, names, names
            )
    raise FitError("the fit failed: no optimiser reached a finite likelihood with variance left over")


def _mixed(data: pd.DataFrame, pairs: Sequence[tuple[str, str]]) -> list[dict[str, Any]]:
    try:
        effects, covariance = _fit(data)
    except FitError as error:
        return [{"fit": str(error)} for _ in pairs]
    rows: list[dict[str, Any]] = []
    for a, b in pairs:
        if a not in effects or b not in effects:
            rows.append({"fit": "the metric is missing in one of the conditions"})
            continue
        estimate = effects[a] - effects[b]
        se = math.sqrt(covariance[a][a] + covariance[b][b] - 2 * covariance[a][b])
        rows.append({"estimate": estimate, "se": se, "p": 2 * stats.norm.sf(abs(estimate) / se), "fit": "ok"})
    return rows


def paired_test(differences: pd.Series, replies: pd.DataFrame) -> dict[str, float]:
    """Each query's difference weighs as much as its replies, as it does in the means that are compared."""
    values = differences.dropna()
    weights = replies["query_id"].value_counts()[values.index]
    row = {"estimate_paired": (values * weights).sum(min_count=1) / weights.sum(), "queries": len(values)}
    if len(values) > 1 and values.sem() > 1e-12:
        # With equal weights, HC2 gives the plain t-test.
        fit = WLS(values.to_numpy(), np.ones(len(values)), weights).fit(cov_type="HC2", use_t=True)
        interval = Estimate(row["estimate_paired"], *fit.conf_int()[0])
        row |= {"se_paired": fit.bse[0], "p_paired": fit.pvalues[0]} | interval.columns("estimate_paired")
    elif len(values) > 1 and abs(row["estimate_paired"]) > 1e-9:
        # Every query changed alike, which leaves a t-test no spread. The sign test needs none.
        row["p_paired"] = 2 * 0.5 ** len(values)
    return row


def _effect_size(first: pd.Series, second: pd.Series) -> dict[str, float]:
    row: dict[str, float] = {"replies": len(first) + len(second)}
    if min(len(first), len(second)) > 1:
        squares = (len(first) - 1) * first.var() + (len(second) - 1) * second.var()
        if (pooled := math.sqrt(squares / (row["replies"] - 2))) > 1e-12:
            row |= {"cohens_d": (first.mean() - second.mean()) / pooled, "pooled_sd": pooled}
    return row


def _families(present: Sequence[str]) -> dict[tuple[str, str], str]:
    further = [*((name, "C0") for name in CONDITIONS if name != "C0"), ("C2", "C1")]
    families = dict.fromkeys([*further, *product(custom_among(present), CONDITIONS)], "further")
    families |= dict.fromkeys([("C1", "C0"), ("C2", "C0")], "study")
    return {pair: name for pair, name in families.items() if set(pair) <= set(present)}


def _metric_contrasts(replies: pd.DataFrame, metric: str) -> pd.DataFrame:
    present = sorted(set(replies["condition"]))
    families = _families(present)
    data = replies[["query_id", "model", "condition"]].assign(value=replies[metric].astype(float)).dropna()
    data = data.sort_values(list(data.columns))
    # The study's contrasts come from a fit of its own conditions, so that another changes none of them.
    usual = [name for name, each in CONDITIONS.items() if not each.is_optional]
    ours = [pair for pair in families if pair[0] in usual]
    custom = [pair for pair in families if pair not in ours]
    fits = _mixed(data[data["condition"].isin(usual)], ours) if ours else []
    fits += _mixed(data, custom) if custom else []
    means = (
        data.groupby(["query_id", "model", "condition"])["value"].mean().unstack().reindex(columns=present)
    )
    rows = [
        {"metric": metric, "contrast": f"{a}-{b}", "family": families[a, b], **fit}
        | paired_test((means[a] - means[b]).groupby("query_id").mean(), data[data["condition"].isin([a, b])])
        | _effect_size(data["value"][data["condition"] == a], data["value"][data["condition"] == b])
        for (a, b), fit in zip(ours + custom, fits, strict=True)
    ]
    table = pd.DataFrame(rows).reindex(columns=COLUMNS)
    for column in ("p", "p_paired"):
        table[f"{column}_holm"] = table.groupby("family")[column].transform(holm)
    return table


def contrasts(replies: pd.DataFrame, metrics: Sequence[str]) -> pd.DataFrame:
    if not _families(replies["condition"].unique()) or not metrics:
        return pd.DataFrame(columns=COLUMNS)

    def of(group: pd.DataFrame) -> pd.DataFrame:
        return pd.concat([_metric_contrasts(group, metric) for metric in metrics])

    pooled = of(replies)
    tables = [pooled.assign(scope="pooled")]
    for model, group in replies.groupby("model"):
        if _families(group["condition"].unique()):
            tables.append((pooled if len(group) == len(replies) else of(group)).assign(scope=model))
    return pd.concat(tables, ignore_index=True)
