"""Why a score is what it is: where it is lowest, and which format checks fail."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.replies import Replies
from ndbench.items.conditions import leading
from ndbench.items.schema import ProfileCard
from ndbench_core.stats.resampling import flatten

SPLITS = ("trait", "setting", "profile")
FEWEST_QUERIES = 3
"""A trait or setting with fewer queries is not called weak."""
_WHERE = ["model", "conditions"]


def _scopes(replies: Replies) -> Iterator[tuple[dict[str, str], Replies]]:
    for model, run in replies.by("model"):
        for conditions in leading(run["condition"]):
            yield (
                {"model": model, "conditions": " and ".join(conditions)},
                run.having("condition", conditions),
            )


def weak_spots_table(replies: Replies) -> pd.DataFrame:
    rows: list[dict[str, Any]] = []
    for where, chosen in _scopes(replies):
        if (metric := chosen.leading_part) is None:
            continue
        for split in SPLITS:
            found: list[dict[str, Any]] = [
                where
                | {"split": split, "value": value, "metric": metric}
                | stats.means(group, [metric])[metric].columns("mean")
                | flatten(stats.means(group, chosen.causes))
                | {"queries": group["query_id"].nunique()}
                for value, group in chosen.entering(metric).by(split)
            ]
            rows += sorted(found, key=lambda row: round(row["mean"], 9))
    columns = [*_WHERE, "split", "value", "metric", "mean", "mean_low", "mean_high", "queries"]
    return pd.DataFrame(rows, columns=[*columns, *stats.cause_columns(replies)])


def checks_table(replies: Replies, cards: Mapping[str, ProfileCard]) -> pd.DataFrame:
    rows: list[dict[str, Any]] = []
    for where, chosen in _scopes(replies):
        found: list[dict[str, Any]] = []
        for profile, group in chosen.by("profile"):
            for check in cards[profile].checks:
                if len(checked := group.where([check.id in each.measured.format_checks for each in group])):
                    failed = pd.Series([check.id in each.failed_checks for each in checked], dtype=float)
                    found.append(
                        where
                        | {"profile": profile, "check": check.id, "asks": check.asks}
                        | stats.share(checked, failed).columns("failure_rate")
                        | {"failed": int(failed.sum()), "answers": len(checked)}
                    )
        rows += sorted(found, key=lambda row: (-row["failure_rate"], -row["failed"]))
    rates = ["failure_rate", "failure_rate_low", "failure_rate_high"]
    return pd.DataFrame(rows, columns=[*_WHERE, "profile", "check", "asks", *rates, "failed", "answers"])
