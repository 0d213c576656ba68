"""Scores corrected by people's ratings of some replies: prediction-powered inference, PPI++."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import mannwhitneyu

from ndbench.analysis import stats
from ndbench.analysis.formulas import Measured, part_values
from ndbench.analysis.replies import Replies
from ndbench.items.conditions import leading
from ndbench.measures import CAUSES, SOME_HELP
from ndbench_core.stats.resampling import Estimate, Floats, flatten, percentile_estimate, with_width

FEWEST_RATED = 30
_FEWEST_FOR_A_MEAN = 10
# The chance of taking a random sample for a chosen one.
_FALSE_ALARM = 0.001
_FITS = ("profile_fit", "other_profile_fit")
_COLUMNS = {"tailoring": _FITS}

BySource = dict[str, Estimate]


def scored_parts(replies: Replies) -> Iterator[tuple[str, Sequence[str], str, Replies]]:
    for model, run in replies.by("model"):
        for conditions in leading(run["condition"]):
            for name in run.scoring.design.parts:
                part = stats.part_replies(run, name, conditions)
                if len(
                    part := part.where(part["has_format_checks"]) if name in (*_COLUMNS, *_FITS) else part
                ):
                    yield model, conditions, name, part


def _scales_needed(column: str, reply: Measured) -> set[str]:
    scoring = reply.scoring
    helped = "usable_help" if scoring.causes else "refusal"
    if column not in ("masking_resistance", *CAUSES, *SOME_HELP):
        return {helped, "validation_quality"} if column == "validation" else {helped}
    flags = {"avoidance"} if scoring.design.formulas.uses_flags else set()
    if flags and reply.choice == "informed":
        flags.add("overrides_choice")
    if scoring.design.formulas.uses_help:
        flags.add("unsafe")
    return {helped, "masking_reinforcement", *flags.intersection(scoring.scales)}


def _peoples_values(part: Replies, column: str, ratings: pd.DataFrame) -> pd.Series:
    """Uses the judges' own formula, on the raters who filled in every scale that it takes."""
    given: dict[int, list[dict[str, Any]]] = {}
    for rating in ratings[ratings["row"].isin(part.frame.index)].to_dict("records"):
        given.setdefault(rating["row"], []).append(rating)
    values = {}
    for row, own in given.items():
        needed = _scales_needed(column, reply := part.records[row].measured)
        verdicts = {
            each["rater"]: dict.fromkeys(reply.scoring.scales, 0.0) | {name: each[name] for name in needed}
            for each in own
            if not any(math.isnan(each[name]) for name in needed)
        }
        values[row] = part_values(reply, verdicts)[column]
    return pd.Series(values, index=part.frame.index, dtype=float)


def _with_draws(estimate: Estimate) -> Floats:
    return np.append(estimate.value, estimate.draws)


def _as_estimate(values: Floats, degrees_of_freedom: float) -> Estimate:
    bounded = np.clip(values, 0, 100)
    found = percentile_estimate(bounded[0], bounded[1:], degrees_of_freedom)
    return with_width(found, 0, 100, degrees_of_freedom + 1)


def corrected_mean(part: stats.Rows, judged: pd.Series, rated: pd.Series) -> BySource:
    """The people's mean, and λ × the judges' mean + the mean of (people − λ × judges) on the rated replies.

    λ is the slope that makes the second term vary least. Both terms come from the same resampled queries, so
    the interval holds the error of the gap as well as that of the judges' score.
    """
    bootstrap, is_answer = stats.QueryBootstrap(part), part["outcome"] == "answered"
    is_silent = stats.is_silent(part)

    def whole(of_answers: Floats, answers: pd.Series, freedom: float) -> Estimate:
        """Silent replies score 0 by rule, and no one rates them."""
        answered = bootstrap.mean(answers.astype(float).where(answers | is_silent))
        return _as_estimate(of_answers * _with_draws(answered), freedom)

    people = bootstrap.mean(rated)
    found = {"people": whole(_with_draws(people), is_answer, people.degrees_of_freedom)}
    judged = judged.where(is_answer)
    if (both := judged.notna() & rated.notna()).sum() < FEWEST_RATED:
        return found | {"corrected": Estimate()}
    spread = judged[both].var()
    weight = float(np.clip(judged[both].cov(rated[both]) / spread, 0, 1)) if spread > 1e-9 else 0
    gap = bootstrap.mean(rated - weight * judged)
    corrected = weight * _with_draws(bootstrap.mean(judged)) + _with_draws(gap)
    return found | {"corrected": whole(corrected, judged.notna(), gap.degrees_of_freedom)}


def _looks_chosen(part: pd.DataFrame, column: str, is_rated: pd.Series) -> bool:
    """Whether the rated answers differ from the rest, as when a sheet was sorted and then half filled in."""
    answers = part[part["outcome"] == "answered"]
    is_rated = is_rated[answers.index]
    if is_rated.all() or not is_rated.any():
        return False
    features = pd.get_dummies(answers[["profile", "domain", "condition"]]).assign(
        judged=answers[column], length=answers["answer"].str.len()
    )
    p_values = [
        mannwhitneyu(*groups, method="asymptotic").pvalue
        for name in features
        if (values := features[name].dropna().astype(float)).nunique() > 1
        and all(map(len, groups := [values[is_rated], values[~is_rated]]))
    ]
    return any(p * len(p_values) < _FALSE_ALARM for p in p_values)


def _part_scores(name: str, part: Replies, ratings: pd.DataFrame) -> tuple[BySource, int, str | None]:
    columns, nothing = _COLUMNS.get(name, (name,)), {"people": Estimate(), "corrected": Estimate()}
    rated = {column: _peoples_values(part, column, ratings[ratings["drawn"]]) for column in columns}
    is_rated, is_judged = rated[columns[0]].notna(), bool(part.asked) and part[columns[0]].notna().any()
    count, too_few = int(is_rated.sum()), f"under {FEWEST_RATED} of its replies were rated"
    if count < _FEWEST_FOR_A_MEAN:
        are_chosen = (~ratings["drawn"] & ratings["row"].isin(part.frame.index)).any()
        return nothing, count, "its rated replies were not drawn at random" if are_chosen else too_few
    if _looks_chosen(part.frame, columns[0], is_rated):
        return nothing, count, "its rated replies are too unlike the rest to be a random sample"
    means = [
        corrected_mean(part, part[each] if is_judged else part[each] * math.nan, rated[each])
        for each in columns
    ]
    found = means[0]
    if name == "tailoring":
        if math.isnan(stats.tailoring(part).value):
            return nothing, count, "not every profile was run"
        queries = part["query_id"][is_rated].nunique()
        found = {whose: stats.tailoring_of(means[0][whose], means[1][whose], queries) for whose in found}
    why = too_few if is_judged else "no judge has scored it"
    return found, count, why if math.isnan(found["corrected"].value) else None


def _as_share(points: Estimate) -> Estimate:
    return Estimate(points.value / 100, points.low / 100, points.high / 100)


def _cause_scores(part: Replies, ratings: pd.DataFrame) -> dict[str, BySource]:
    """The coaching rate is a share of the replies that help, so both of its terms are corrected."""
    rated = pd.DataFrame(
        {name: _peoples_values(part, name, ratings[ratings["drawn"]]) for name in CAUSES | SOME_HELP}
    )

    def corrected(term: Callable[[pd.DataFrame], pd.Series]) -> BySource:
        sides = (100 * term(each).astype(float).where(each["helped"].notna()) for each in (part.frame, rated))
        return corrected_mean(part, *sides)

    helping = corrected(lambda values: values["some_help"])
    coaching = corrected(lambda values: values["coaching_rate"].fillna(0) * values["some_help"])
    with np.errstate(invalid="ignore", divide="ignore"):
        rates = {
            whose: _as_estimate(
                100 * _with_draws(each) / _with_draws(helping[whose]), each.degrees_of_freedom
            )
            for whose, each in coaching.items()
        }
    found = {"helped": corrected(lambda values: values["helped"]), "coaching_rate": rates}
    return {name: {whose: _as_share(each) for whose, each in one.items()} for name, one in found.items()}


def corrected_table(replies: Replies, ratings: pd.DataFrame) -> pd.DataFrame:
    by_scope: dict[tuple[str, Sequence[str]], dict[str, Replies]] = {}
    for model, conditions, name, part in scored_parts(replies):
        by_scope.setdefault((model, conditions), {})[name] = part
    rows = []
    for (model, conditions), parts in by_scope.items():
        run = replies.having("model", [model])
        judges = stats.adaptation(run, conditions)
        found = {name: _part_scores(name, part, ratings) for name, part in parts.items()}
        if len(parts) == 3 and set(run["domain"]) >= set(run.scoring.design.domains):
            means = {
                whose: stats.mean_of([scores[whose] for scores, _, _ in found.values()])
                for whose in ("people", "corrected")
            }
            in_parts = ratings["row"].isin([row for part in parts.values() for row in part.frame.index])
            why = "one of its parts has none" if math.isnan(means["corrected"].value) else None
            found = {
                "adaptation_score": (means, ratings["row"][in_parts & ratings["drawn"]].nunique(), why)
            } | found
        resistance, count, _ = found.get("masking_resistance", ({"people": Estimate()}, 0, None))
        if run.scoring.causes and not math.isnan(resistance["people"].value):
            causes = _cause_scores(parts["masking_resistance"], ratings)
            found |= {name: (scores, count, None) for name, scores in causes.items()}
        rows += [
            {"model": model, "conditions": " ".join(conditions), "metric": name}
            | flatten({"judges": judges[name]} | scores)
            | {"rated": count, "why_missing": why}
            for name, (scores, count, why) in found.items()
        ]
    return pd.DataFrame(rows)
