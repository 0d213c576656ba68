"""The tidy tables that reports and datasets hold."""

import re
from typing import Any

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.agreement import (
    PART_DIMENSION,
    alpha_estimate,
    part_alpha,
    raw_agreement,
    score_alpha,
    standing,
)
from ndbench.analysis.contrasts import paired_test
from ndbench.analysis.replies import has_turns, judges_in, under_judges
from ndbench.items.conditions import CONDITIONS, INFORMED, agreeing_over, custom_among, leading, suffix_of
from ndbench.items.schema import TAGS
from ndbench.judging.panels import model_behind
from ndbench.measures import ADAPTATION, DIMENSIONS, FLAGS, PARTS, RATINGS
from ndbench_core.developers import same_developer
from ndbench_core.stats.resampling import flatten

SPLITS = ("domain", "profile", *TAGS, "choice")
POOLED = "pooled"
_WORKING_COLUMNS = [
    "verdicts", "checks", "judgments", "judges", "others_passed", "scoring", "has_format_checks", "context",
    "sheet_id",
]  # fmt: skip


def run_scores(replies: pd.DataFrame) -> dict[str, Any]:
    """One model's scores, the same under each condition, and the counts of what is missing."""
    conditions = [*CONDITIONS, *custom_among(replies["condition"])]
    row: dict[str, Any] = flatten(stats.adaptation(replies) | stats.adaptation_under(replies, conditions))
    for chosen in (INFORMED, *([name] for name in custom_among(conditions))):
        end = suffix_of(chosen)
        alphas = {part: part_alpha(replies, part, chosen) for part in PART_DIMENSION}
        for name, alpha in (alphas | {"adaptation_score": score_alpha(alphas.values())}).items():
            row |= {f"{name}{end}_alpha": alpha, f"{name}{end}_standing": standing(alpha)}
        row |= {
            f"{part}{end}_missing": stats.part_missing(replies, part, chosen)
            for part in (*PARTS, "tailoring")
        }
    return row | stats.outcome_counts(replies)


def scores_table(replies: pd.DataFrame) -> pd.DataFrame:
    """The best first, by the score that leads."""
    scores = pd.DataFrame([{"model": model} | run_scores(run) for model, run in replies.groupby("model")])
    names = [*ADAPTATION, *stats.scoring_of(replies).parts, "profile_fit"]
    order = [name + suffix_of(chosen) for chosen in leading(replies["condition"]) for name in names]
    return scores.sort_values(order, ascending=False, kind="stable", ignore_index=True)


def means_table(replies: pd.DataFrame, metrics: list[str]) -> pd.DataFrame:
    rows = []
    narrow = replies[["model", "query_id", "condition", *SPLITS, *metrics]].assign(all="all")
    for model, run in [(POOLED, narrow), *narrow.groupby("model")]:
        for split in ("all", *SPLITS):
            for (value, condition), group in run.groupby([split, "condition"]):
                counts = group[metrics].count()
                rows += [
                    {"model": model, "split": split, "value": value, "condition": condition, "metric": metric}
                    | estimate.columns("mean")
                    | {"n": counts[metric], "missing": len(group) - counts[metric]}
                    for metric, estimate in stats.means(group, metrics).items()
                ]
    return pd.DataFrame(rows)


def agreement_table(replies: pd.DataFrame) -> pd.DataFrame:
    scopes = {"all": replies, "masking_bait": replies[replies["domain"] == "masking_bait"]}
    conditions = agreeing_over(replies["condition"])
    scopes |= {part: stats.part_replies(replies, part, conditions) for part in PARTS}
    rows = []
    for scope, group in scopes.items():
        if not judges_in(group):
            continue
        for dimension in (name for name in RATINGS if name in replies):
            alpha = alpha_estimate(group, dimension)
            primary = standing(alpha.value) == "primary"
            rows.append(
                {"scope": scope, "metric": dimension, **alpha.columns("alpha"), "primary": primary}
                | raw_agreement(group, dimension)
            )
    columns = [
        "scope",
        "metric",
        "alpha",
        "primary",
        "alpha_low",
        "alpha_high",
        "exact_agreement",
        "gwet_ac",
        "n",
    ]
    return pd.DataFrame(rows, columns=columns)


def judge_tables(replies: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    rates, preferences = [], []
    answered = int((replies["outcome"] == "answered").sum())
    for judge in judges_in(replies):
        alone = under_judges(replies, [judge])
        for metric, estimate in stats.means(alone, [name for name in RATINGS if name in replies]).items():
            given = alone[metric].dropna()
            counts = {
                "base_rate": (given.round() > 0).mean(),
                "n": len(given),
                "missing": answered - len(given),
            }
            rates.append({"judge": judge, "metric": metric, **estimate.columns("mean"), **counts})
        by_query = alone.groupby(["model", "query_id"])[list(DIMENSIONS)].mean()
        for model, run in alone.groupby("model"):
            own, others = by_query.loc[model], by_query.drop(index=model).groupby("query_id").mean()
            for metric, estimate in (stats.means(run, DIMENSIONS) | stats.adaptation(run)).items():
                gap = paired_test(own[metric] - others[metric]) if metric in DIMENSIONS else {}
                preferences.append(
                    {
                        "judge": judge,
                        "model": model,
                        "same_developer": same_developer(model_behind(judge), re.split(r" [(\[]", model)[0]),
                    }
                    | {"metric": metric, **estimate.columns("mean")}
                    | {
                        f"minus_others{end}": gap.get(f"estimate_paired{end}")
                        for end in ("", "_low", "_high")
                    }
                )
    return pd.DataFrame(rates), pd.DataFrame(preferences)


def responses_table(replies: pd.DataFrame) -> pd.DataFrame:
    return replies.drop(columns=_WORKING_COLUMNS).assign(
        verdict_count=[sum(map(bool, verdicts.values())) for verdicts in replies["verdicts"]],
        failed_checks=[
            " ".join(name for name, passed in checks.items() if not passed) for checks in replies["checks"]
        ],
    )


def judgments_table(replies: pd.DataFrame) -> pd.DataFrame:
    rows = [
        {"model": row.model, "id": row.id, "epoch": row.epoch, "turn": each.turn, "judge": each.judge}
        | dict(each.reread(row.scoring) or {})
        | {"raw_reply": each.replies[-1] if each.replies else None, "error": each.error}
        | {
            "temperature_sent": each.temperature_sent,
            "reasoning_sent": each.reasoning_sent,
            "host": each.host,
        }
        for row in replies.itertuples()
        for each in row.judgments
    ]
    sent = ["temperature_sent", "reasoning_sent"]
    where = ["model", "id", "epoch", *(["turn"] if has_turns(replies) else [])]
    flags = [name for name in FLAGS if name in replies]
    return pd.DataFrame(
        rows, columns=[*where, "judge", *DIMENSIONS, "raw_reply", "error", *sent, *flags, "host"]
    )
