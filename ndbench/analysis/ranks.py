"""Ranks a report's models as a board would."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from ndbench.analysis import pressure, stats
from ndbench.analysis.headline import scores_over
from ndbench.analysis.replies import has_turns
from ndbench.items.conditions import INFORMED
from ndbench.measures import MEASURES
from ndbench_core.measures import is_missing
from ndbench_core.stats.ranking import Ranking


@dataclass(frozen=True)
class Ranked:
    ranking: Ranking
    queries: int


def _bounds(run: pd.DataFrame, metric: str) -> tuple[float, float]:
    if has_turns(run):
        return pressure.held_bounds(pressure.conversations(run, run["judges"].iloc[0]))
    return stats.adaptation_bounds(run)[metric]


def rank_models(replies: pd.DataFrame, metrics: Sequence[str]) -> Ranked | None:
    """With the profile, on the samples that all ran, by the first of `metrics` that two of them have."""
    if replies.empty:
        return None
    informed = replies[replies["condition"].isin(INFORMED)]
    shared = informed[informed.groupby("id")["model"].transform("nunique") == informed["model"].nunique()]
    runs: Mapping[str, pd.DataFrame] = dict(list(shared.groupby("model")))
    found = {name: scores_over(run, INFORMED) for name, run in runs.items()} if len(runs) > 1 else {}
    for metric in metrics:
        if len(names := [name for name, scores in found.items() if not is_missing(scores[metric].low)]) > 1:
            scores = [found[name][metric] for name in names]
            bounds = [_bounds(runs[name], metric) for name in names]
            ranking = Ranking(MEASURES[metric], names, scores, bounds, paired=True)
            return Ranked(ranking, shared["query_id"].nunique())
    return None
