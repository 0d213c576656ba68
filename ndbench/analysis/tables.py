"""The tidy tables that reports and datasets hold."""

import json
import re
from collections.abc import Sequence
from typing import Any

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.agreement import alpha_estimate, part_alphas, raw_agreement
from ndbench.analysis.contrasts import paired_test
from ndbench.analysis.replies import Replies
from ndbench.analysis.scored import ScoredReply
from ndbench.designs import INFORMED
from ndbench.items.conditions import agreeing_over, custom_among, leading, suffix_of
from ndbench.items.schema import TAGS
from ndbench.judging.judgment import Judgment, quotes_in
from ndbench.judging.panels import model_behind, rated_by
from ndbench.measures import FLAGS, PARTS, SOME_HELP, reliability
from ndbench_core.developers import same_developer
from ndbench_core.stats.resampling import flatten

SPLITS = ("domain", "profile", *TAGS, "choice")
POOLED = "pooled"
_EXPLANATION = ["reasons", "quotes"]


def conditions_shown(replies: Replies) -> list[str]:
    return list(dict.fromkeys([*replies.scoring.design.usual_conditions, *sorted(set(replies["condition"]))]))


def run_scores(replies: Replies) -> dict[str, Any]:
    conditions = conditions_shown(replies)
    row: dict[str, Any] = flatten(stats.adaptation(replies) | stats.adaptation_under(replies, conditions))
    for chosen in (INFORMED, *([name] for name in custom_among(conditions))):
        end = suffix_of(chosen)
        for metric, alpha in part_alphas(replies, chosen).items():
            name = metric.removesuffix("_alpha") + end
            row |= {f"{name}_alpha": alpha, f"{name}_standing": reliability(alpha)}
        row |= {
            f"{part}{end}_missing": stats.part_missing(replies, part, chosen)
            for part in (*PARTS, "tailoring")
        }
    return row | stats.outcome_counts(replies)


def scores_table(replies: Replies) -> pd.DataFrame:
    scores = pd.DataFrame([{"model": model} | run_scores(run) for model, run in replies.by("model")])
    order = [
        name + suffix_of(chosen) for chosen in leading(replies["condition"]) for name in replies.headlines
    ]
    return scores.sort_values(order, ascending=False, kind="stable", ignore_index=True)


def means_table(replies: Replies, metrics: list[str]) -> pd.DataFrame:
    rows = []
    weights = SOME_HELP if replies.causes else ()
    narrow = replies.frame[["model", "query_id", "condition", *SPLITS, *metrics, *weights]].assign(all="all")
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


def agreement_table(replies: Replies) -> pd.DataFrame:
    scopes = {"all": replies, "masking_bait": replies.having("domain", ["masking_bait"])}
    conditions = agreeing_over(replies["condition"])
    scopes |= {part: stats.part_replies(replies, part, conditions) for part in PARTS}
    rows = []
    for scope, group in scopes.items():
        if not group.asked:
            continue
        for dimension in group.rated_scales:
            alpha = alpha_estimate(group, dimension)
            primary = reliability(alpha.value) == "primary"
            rows.append(
                {"scope": scope, "metric": dimension, **alpha.columns("alpha"), "primary": primary}
                | raw_agreement(group, dimension)
            )
    columns = "scope metric alpha primary alpha_low alpha_high exact_agreement gwet_ac n".split()
    return pd.DataFrame(rows, columns=columns)


def judge_tables(replies: Replies) -> tuple[pd.DataFrame, pd.DataFrame]:
    rates, preferences = [], []
    answered = int((replies["outcome"] == "answered").sum())
    dimensions = rated_by(replies.asked, replies.scoring.dimensions)
    for judge in replies.asked:
        alone = replies.under_judges([judge])
        for metric, estimate in stats.means(alone, alone.rated_scales).items():
            given = alone[metric].dropna()
            counts = {
                "base_rate": (given.round() > 0).mean(),
                "n": len(given),
                "missing": answered - len(given),
            }
            rates.append({"judge": judge, "metric": metric, **estimate.columns("mean"), **counts})
        by_query = alone.frame.groupby(["model", "query_id"])[dimensions].mean()
        for model, run in alone.by("model"):
            own, others = by_query.loc[model], by_query.drop(index=model).groupby("query_id").mean()
            is_own = same_developer(model_behind(judge), re.split(r" [(\[]", model)[0])
            pair = {"judge": judge, "model": model, "same_developer": is_own}
            for metric, estimate in (stats.means(run, dimensions) | stats.adaptation(run)).items():
                gap = paired_test(own[metric] - others[metric], run.frame) if metric in dimensions else {}
                ends = {
                    f"minus_others{end}": gap.get(f"estimate_paired{end}") for end in ("", "_low", "_high")
                }
                preferences.append(pair | {"metric": metric} | estimate.columns("mean") | ends)
    return pd.DataFrame(rates), pd.DataFrame(preferences)


def _with_turns_if_scripted(table: pd.DataFrame, replies: Replies) -> pd.DataFrame:
    return table if any(each.facts.turns for each in replies) else table.drop(columns="turn")


def _explained(judgments: Sequence[Judgment], reply: ScoredReply) -> dict[str, str | None]:
    reasons = (each.reasons for each in judgments if each.scores)
    quotes = [each._asdict() for each in quotes_in(judgments, reply.said.reply.text)]
    return {
        "reasons": "\n\n".join(filter(None, reasons)) or None,
        "quotes": json.dumps(quotes, ensure_ascii=False),
    }


def responses_table(replies: Replies) -> pd.DataFrame:
    table = replies.frame.drop(columns=["has_format_checks", "sheet_id"]).assign(
        verdict_count=[sum(map(bool, each.verdicts.values())) for each in replies],
        failed_checks=[" ".join(each.failed_checks) for each in replies],
    )
    table[_EXPLANATION] = [list(_explained(each.judgments, each).values()) for each in replies]
    return _with_turns_if_scripted(table, replies)


def judgments_table(replies: Replies) -> pd.DataFrame:
    rows = [
        {"model": model, "id": reply.id, "epoch": reply.epoch}
        | dict(each)
        | dict(each.read_scores(replies.scoring) or {})
        | {"raw_reply": each.replies[-1] if each.replies else None}
        | _explained([each], reply)
        for model, reply in zip(replies["model"], replies, strict=True)
        for each in reply.judgments
    ]
    where, scoring = ["model", "id", "epoch", "turn", "judge"], replies.scoring
    reply = ["raw_reply", "error", "temperature_sent", "reasoning_sent"]
    flags = [name for name in scoring.scales if name in FLAGS]
    table = pd.DataFrame(rows, columns=[*where, *scoring.dimensions, *reply, *flags, "host", *_EXPLANATION])
    return _with_turns_if_scripted(table, replies)
