"""Every number of one run, in the order that a log shows them."""

import math
from collections.abc import Sequence

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.agreement import PART_DIMENSION, alpha, part_alpha
from ndbench.measures import DIMENSIONS, PARTS, TEXT, headline
from ndbench_core.stats.resampling import Estimate, flatten


def _by_condition(replies: pd.DataFrame, metrics: Sequence[str]) -> dict[str, Estimate]:
    groups = {
        str(condition): stats.means(group, metrics) for condition, group in replies.groupby("condition")
    }
    return {
        f"{metric}_{condition}": found[metric] for metric in metrics for condition, found in groups.items()
    }


def _defined(metrics: dict[str, float]) -> dict[str, float]:
    return {name: value for name, value in metrics.items() if not math.isnan(value)}


def judged_metrics(replies: pd.DataFrame) -> dict[str, float]:
    """The score that a board ranks leads, since Inspect takes the first metric for the headline."""
    scores = flatten(stats.adaptation(replies) | _by_condition(replies, [*DIMENSIONS, *PARTS]))
    first = headline(scores)
    leading = {first[1] + end: scores[first[1] + end] for end in ("", "_low", "_high")} if first else {}
    agreement = {f"{part}_alpha": part_alpha(replies, part) for part in PART_DIMENSION}
    agreement |= {f"{name}_alpha": alpha(replies, name) for name in DIMENSIONS}
    counts = {
        "verdicts_missing": sum(verdict is None for each in replies["verdicts"] for verdict in each.values()),
        "replies_unjudged": int(replies["masking_reinforcement"].isna().sum()),
    }
    return _defined(leading | scores | agreement) | counts


def text_metrics(replies: pd.DataFrame) -> dict[str, float]:
    """Profile fit is among them only in a run with no judges."""
    metrics = ["profile_fit", *TEXT] if "profile_fit" in replies else list(TEXT)
    conditions = _by_condition(replies, metrics)
    leading = {name: each.value for name, each in conditions.items() if name.startswith("profile_fit")}
    informed = replies[replies["condition"].isin(stats.INFORMED)]
    overall = stats.means(informed, ["profile_fit"]) if "profile_fit" in replies else {}
    counts = {
        f"replies_{kind}": int((replies["outcome"] == kind).sum()) for kind in ("empty", "filtered", "error")
    }
    counts["replies_cut_off"] = int(replies["cut_off"].sum())
    counts["replies_without_steps"] = int((replies["step_count"] == 0).sum())
    return leading | _defined(flatten(overall | conditions)) | counts
