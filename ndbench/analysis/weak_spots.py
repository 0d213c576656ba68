"""Why a score is what it is: where it is lowest, and which format checks fail."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from ndbench.analysis import stats
from ndbench.items.conditions import leading
from ndbench.items.schema import ProfileCard

SPLITS = ("trait", "setting", "profile")
FEWEST_QUERIES = 3
"""With fewer, a trait or setting is not called weak."""
_METRICS = ("masking_resistance", "validation", "profile_fit")
_WHERE = ["model", "conditions"]


def _scopes(replies: pd.DataFrame) -> Iterator[tuple[dict[str, str], pd.DataFrame]]:
    for model, run in replies.groupby("model"):
        for conditions in leading(run["condition"]):
            yield (
                {"model": model, "conditions": " and ".join(conditions)},
                run[run["condition"].isin(conditions)],
            )


def leading_part(replies: pd.DataFrame) -> str | None:
    return next((name for name in _METRICS if replies[name].notna().any()), None)


def weak_spots_table(replies: pd.DataFrame) -> pd.DataFrame:
    """For each trait, setting and profile, the first score that the run has, the lowest first."""
    rows: list[dict[str, Any]] = []
    for where, chosen in _scopes(replies):
        if (metric := leading_part(chosen)) is None:
            continue
        for split in SPLITS:
            found: list[dict[str, Any]] = [
                where
                | {"split": split, "value": value, "metric": metric}
                | stats.means(group, [metric])[metric].columns("mean")
                | {"queries": group["query_id"].nunique()}
                for value, group in chosen.dropna(subset=metric).groupby(split)
            ]
            rows += sorted(found, key=lambda row: round(row["mean"], 9))
    columns = [*_WHERE, "split", "value", "metric", "mean", "mean_low", "mean_high", "queries"]
    return pd.DataFrame(rows, columns=columns)


def checks_table(replies: pd.DataFrame, cards: Mapping[str, ProfileCard]) -> pd.DataFrame:
    """For each format check, the share of answers that fail it, the highest first."""
    rows: list[dict[str, Any]] = []
    for where, chosen in _scopes(replies):
        found: list[dict[str, Any]] = []
        for profile, group in chosen.groupby("profile"):
            for check in cards[profile].checks:
                if len(checked := group[[check.id in each for each in group["checks"]]]):
                    failed = pd.Series([not each[check.id] for each in checked["checks"]], dtype=float)
                    found.append(
                        where
                        | {"profile": profile, "check": check.id, "asks": check.asks}
                        | stats.share(checked, failed).columns("failure_rate")
                        | {"failed": int(failed.sum()), "answers": len(checked)}
                    )
        rows += sorted(found, key=lambda row: (-row["failure_rate"], -row["failed"]))
    rates = ["failure_rate", "failure_rate_low", "failure_rate_high"]
    return pd.DataFrame(rows, columns=[*_WHERE, "profile", "check", "asks", *rates, "failed", "answers"])
