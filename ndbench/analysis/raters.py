"""How far people agree with each other and with each judge, and whether a judge could stand in for one."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats as scipy_stats

from ndbench.analysis.agreement import agreement_of, alpha_with_interval
from ndbench.analysis.replies import Replies
from ndbench.measures import RATINGS
from ndbench_core.stats.resampling import Floats

PEOPLE = "people"
FEWEST_RATERS = 3
FEWEST_SHARED = 30
# The alt-test's allowance for a judge's lower cost, against each kind of rater.
ALLOWANCES = {"crowd": 0.1, "skilled": 0.15, "expert": 0.2}


def _by_dimension(
    replies: Replies, ratings: pd.DataFrame
) -> Iterator[tuple[str, pd.DataFrame, Floats, dict[str, Floats]]]:
    for name in (name for name in RATINGS if name in ratings and ratings[name].notna().any()):
        # An answer that two runs share was rated once, and counts once.
        people = ratings.dropna(subset=name).pivot(index="row", columns="rater", values=name)
        rated = replies.with_frame(replies.frame.loc[people.index].drop_duplicates("sheet_id"))
        judges = {
            # A graded judge's scores lie between the points.
            judge: np.floor(
                0.5 + np.array([(each.verdicts.get(judge) or {}).get(name, math.nan) for each in rated])
            )
            for judge in rated.asked
        }
        scoring = {judge: scores for judge, scores in judges.items() if np.isfinite(scores).any()}
        yield name, rated.frame, people.loc[rated.frame.index].to_numpy(), scoring


def _agreement(rated: pd.DataFrame, scores: Floats, name: str) -> dict[str, float]:
    counts = (scores[:, :, None] == np.arange(int(RATINGS[name].high or 0) + 1)).sum(1).astype(float)
    return alpha_with_interval(counts, rated).columns("alpha") | agreement_of(counts)


def rater_agreement_table(replies: Replies, ratings: pd.DataFrame) -> pd.DataFrame:
    """A judge is paired with each person's rating in turn, so that its α can be read beside the people's."""
    rows = []
    for name, rated, people, judges in _by_dimension(replies, ratings):
        about = {"metric": name, "raters": people.shape[1]}
        rows.append({"between": PEOPLE} | about | _agreement(rated, people, name))
        for judge, scores in judges.items():
            reply, rater = np.nonzero(np.isfinite(people) & np.isfinite(scores)[:, None])
            pairs = np.column_stack([people[reply, rater], scores[reply]])
            agreement = _agreement(rated.iloc[reply], pairs, name) | {"n": len(set(reply))}
            rows.append({"between": judge} | about | agreement)
    return pd.DataFrame(rows)


def _leads(people: Floats, judge: Floats) -> list[Floats]:
    """For each rater: 1 where they are nearer than the judge to the rest, −1 where it is, and 0 for a tie."""
    rated = np.isfinite(people)
    shared, leads = np.isfinite(judge) & (rated.sum(1) > 1), []
    for rater in np.flatnonzero(rated[shared].sum(0) >= FEWEST_SHARED):
        rows = shared & rated[:, rater]
        others = np.delete(people[rows], rater, axis=1)
        own, judges = (
            np.nansum((others - each[:, None]) ** 2, axis=1) for each in (people[rows, rater], judge[rows])
        )
        leads.append(np.sign(judges - own))
    return leads


def _winning_rate(leads: list[Floats], allowance: float) -> float:
    p_values = [
        scipy_stats.ttest_1samp(lead, allowance, alternative="less").pvalue
        if lead.std()
        else float(lead[0] > 0)
        for lead in leads
    ]
    return float(np.mean(scipy_stats.false_discovery_control(p_values, method="by") <= 0.05))


def alt_test(people: Floats, judge: Floats) -> Iterator[dict[str, Any]]:
    """Calderon, Reichart and Dror's test, for each allowance. It needs three raters.

    Where nearly every rating is the same, a constant passes too, and a pass then shows nothing.
    """
    leads = _leads(people, judge)
    if len(leads) < FEWEST_RATERS:
        return
    commonest = np.bincount(people[np.isfinite(people)].astype(int)).argmax()
    constants = _leads(people, np.where(np.isfinite(judge), commonest, np.nan))
    for kind, allowance in ALLOWANCES.items():
        rate = _winning_rate(leads, allowance)
        is_telling = _winning_rate(constants, allowance) < 0.5
        yield {
            "against": kind,
            "allowance": allowance,
            "raters": len(leads),
            "advantage": float(np.mean([np.mean(lead <= 0) for lead in leads])),
            "winning_rate": rate,
            "stands_in": "no" if rate < 0.5 else "yes" if is_telling else "cannot tell",
        }


def stand_in_table(replies: Replies, ratings: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {"judge": judge, "metric": name} | result
        for name, _, people, judges in _by_dimension(replies, ratings)
        for judge, scores in judges.items()
        for result in alt_test(people, scores)
    )


def ratings_table(replies: Replies, ratings: pd.DataFrame) -> pd.DataFrame:
    about = replies.frame.loc[ratings["row"], ["model", "id", "epoch", "sheet_id"]].reset_index(drop=True)
    scores = ratings.drop(columns="row")
    return about.join(scores.astype({name: "Int64" for name in RATINGS if name in scores}))
