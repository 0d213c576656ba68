"""Ranks a report's models as a board would."""

from ndbench.analysis.replies import Replies
from ndbench.designs import INFORMED
from ndbench.measures import MEASURES
from ndbench_core.measures import is_missing
from ndbench_core.stats.ranking import Ranking
from ndbench_core.stats.resampling import flatten


def rank_models(replies: Replies) -> tuple[Ranking, int, list[dict[str, float]]] | None:
    """Ranks on the samples with a profile that all ran, by the first headline that two of them have.

    It also returns the number of queries that they share, and each model's scores on those.
    """
    informed = replies.having("condition", INFORMED)
    models = informed.frame.groupby("id")["model"].transform("nunique")
    shared = informed.where(models == informed["model"].nunique())
    runs = dict(shared.by("model"))
    found = {name: run.scores_over(INFORMED) for name, run in runs.items()} if len(runs) > 1 else {}
    for metric in replies.headlines:
        if len(names := [name for name, scores in found.items() if not is_missing(scores[metric].low)]) > 1:
            scores = [found[name][metric] for name in names]
            bounds = [runs[name].bounds(metric) for name in names]
            ranking = Ranking(MEASURES[metric], names, scores, bounds, paired=True)
            return ranking, shared["query_id"].nunique(), [flatten(found[name]) for name in names]
    return None
