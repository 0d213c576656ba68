"""Every number of one run, in the order that a log shows them."""

import math

from ndbench.analysis import stats
from ndbench.analysis.agreement import alpha
from ndbench.analysis.replies import Replies
from ndbench.items.conditions import leading, suffix_of
from ndbench.measures import TEXT
from ndbench_core.stats.resampling import flatten


def _defined(metrics: dict[str, float]) -> dict[str, float]:
    return {name: value for name, value in metrics.items() if not math.isnan(value)}


def headline_metrics(replies: Replies) -> dict[str, float]:
    """Inspect shows a log's first metric as its headline."""
    for conditions in leading(replies["condition"]):
        scores = replies.scores_over(conditions)
        if name := next((name for name in replies.headlines if not math.isnan(scores[name].value)), None):
            return _defined(scores[name].columns(name + suffix_of(conditions)))
    return {}


def judged_metrics(replies: Replies) -> dict[str, float]:
    agreement = {f"{name}_alpha": alpha(replies, name) for name in replies.scoring.scales}
    counts = {
        "verdicts_missing": sum(verdict is None for each in replies for verdict in each.verdicts.values()),
        "replies_unjudged": int(replies["masking_reinforcement"].isna().sum()),
    }
    return headline_metrics(replies) | _defined(replies.judged_summary() | agreement) | counts


def text_metrics(replies: Replies) -> dict[str, float]:
    scores = {} if replies.is_judged else headline_metrics(replies) | replies.format_summary()
    counts = {f"replies_{kind}": n for kind, n in stats.outcome_counts(replies).items() if kind != "replies"}
    counts["replies_without_steps"] = int((replies["step_count"] == 0).sum())
    return _defined(scores | flatten(stats.means_by_condition(replies, list(TEXT)))) | counts
