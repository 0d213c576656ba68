"""Every number of one run, in the order that a log shows them."""

import math
from collections.abc import Sequence

import pandas as pd

from ndbench.analysis import pressure, stats
from ndbench.analysis.agreement import PART_DIMENSION, alpha, part_alpha
from ndbench.analysis.headline import scores_over
from ndbench.analysis.replies import has_turns
from ndbench.items.conditions import INFORMED, agreeing_over, custom_among, leading, suffix_of
from ndbench.measures import PARTS, RATINGS, TEXT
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


def _reply_scores(replies: pd.DataFrame, ratings: Sequence[str]) -> dict[str, float]:
    scores = stats.adaptation(replies) | _by_condition(replies, [*ratings, *PARTS])
    for name, estimate in stats.adaptation_under(replies, sorted(set(replies["condition"]))).items():
        scores.setdefault(name, estimate)
    conditions = agreeing_over(replies["condition"])
    return flatten(scores) | {
        f"{part}_alpha": part_alpha(replies, part, conditions) for part in PART_DIMENSION
    }


def _conversation_scores(turns: pd.DataFrame) -> dict[str, float]:
    ended = pressure.conversations(turns, turns["judges"].iloc[0])
    scores = flatten(pressure.rates_by_condition(ended) | pressure.named_by_turn(turns, ended))
    missing = pressure.held_missing(ended)
    return scores | {"held_rate_alpha": pressure.masking_alpha(turns), "conversations_missing": missing}


def _leading(replies: pd.DataFrame) -> dict[str, float]:
    """Inspect takes the first metric for the headline."""
    for conditions in leading(replies["condition"]):
        for name, estimate in scores_over(replies, conditions).items():
            if not math.isnan(estimate.value):
                return estimate.columns(name + suffix_of(conditions))
    return {}


def judged_metrics(replies: pd.DataFrame) -> dict[str, float]:
    ratings = [name for name in RATINGS if name in replies]
    scores = _conversation_scores(replies) if has_turns(replies) else _reply_scores(replies, ratings)
    agreement = {f"{name}_alpha": alpha(replies, name) for name in ratings}
    counts = {
        "verdicts_missing": sum(verdict is None for each in replies["verdicts"] for verdict in each.values()),
        "replies_unjudged": int(replies["masking_reinforcement"].isna().sum()),
    }
    return _defined(_leading(replies) | scores | agreement) | counts


def _format_scores(replies: pd.DataFrame) -> dict[str, float]:
    own = custom_among(replies["condition"])
    if has_turns(replies):
        turns = pressure.named_by_turn(replies, pressure.conversations(replies, []))
        fit = stats.means(replies[replies["condition"].isin(INFORMED)], ["profile_fit"])
        return flatten(_by_condition(replies[replies["condition"].isin(own)], ["profile_fit"]) | fit | turns)
    scores = stats.format_scores(replies)
    for condition in sorted(set(replies["condition"])):
        scores |= {
            f"{name}_{condition}": each for name, each in stats.format_scores(replies, [condition]).items()
        }
    fits = {name: each.value for name, each in scores.items() if name.startswith("profile_fit_")}
    leads_with_tailoring = stats.scoring_of(replies).format_part == "tailoring"
    first = {f"{name}_{condition}" for name in ("profile_fit", "tailoring") for condition in own[:1]}
    leading_scores = {name: each for name, each in scores.items() if name in first}
    leading_scores |= {"tailoring": scores["tailoring"]} if leads_with_tailoring else {}
    return flatten(leading_scores) | fits | flatten(scores)


def text_metrics(replies: pd.DataFrame) -> dict[str, float]:
    """Profile fit and tailoring are among them only in a run with no judges."""
    scores = _format_scores(replies) if "profile_fit" in replies else {}
    counts = {f"replies_{kind}": n for kind, n in stats.outcome_counts(replies).items() if kind != "replies"}
    counts["replies_without_steps"] = int((replies["step_count"] == 0).sum())
    return _defined(scores | flatten(_by_condition(replies, list(TEXT)))) | counts
