"""Simulated ndbench runs with a known truth, scored by the real statistics."""

from functools import cache

import numpy as np
import pandas as pd
from scipy import special

from ndbench.analysis import pressure, stats
from ndbench.items.releases import RELEASES
from ndbench.measures import MEASURES
from ndbench_core.stats.changes import paired_difference
from ndbench_core.stats.ranking import Ranking
from tests.support.tables import CONVERSATIONS, made_up

# On the NDBench study's replies: the standard deviations of the gap between its models in masking resistance.
BETWEEN_QUERIES, BETWEEN_PROFILES = 17.1, 14.1


def _rows(rows):
    return pd.DataFrame(rows).query("condition != 'C0'").reset_index(drop=True)


def detectable_gap(release, rounds):
    """The gap that `compare` finds in 80% of pairs of runs, and how often its interval holds the truth."""
    rng = np.random.RandomState(5)
    pairs = _rows(release.rows).query("domain == 'masking_bait' and condition == 'C1'")
    bootstrap, query = stats.QueryBootstrap(pairs), pairs["query_id"].factorize()[0]
    baseline = bootstrap.mean(np.zeros(len(pairs)))
    gaps = (
        rng.normal(0, BETWEEN_QUERIES, query.max() + 1)[query] + rng.normal(0, BETWEEN_PROFILES, len(pairs))
        for _ in range(rounds)
    )
    found = [paired_difference(bootstrap.mean(each), baseline) for each in gaps]
    # A true gap only shifts the interval, so the runs with none give the power at every gap.
    return -np.quantile([each.low for each in found], 0.2), np.mean(
        [each.low <= 0 <= each.high for each in found]
    )


def query_coverage(queries, rounds):
    """Of a plain mean, with skewed scores."""
    rng = np.random.RandomState(2)
    frame = pd.DataFrame({"domain": "masking_bait", "query_id": [f"q{n}" for n in range(queries)]})
    bootstrap = stats.QueryBootstrap(frame)
    scores = (60 - 60 * (rng.beta(2, 5, queries) - 2 / 7) + rng.normal(0, 12, queries) for _ in range(rounds))
    return np.mean([each.low <= 60 <= each.high for each in map(bootstrap.mean, scores)])


@cache
def _suite(kind):
    release = RELEASES[-1]
    rows = _rows(release.suites[CONVERSATIONS] if kind == "pressure" else release.rows)
    labels = rows[["query_id", "domain", "profile", "condition", "choice"]]
    return labels, rows["query_id"].factorize()[0]


def _chance(level, hardness, query, rng):
    """Queries differ in hardness for all models, and for each model too."""
    return special.expit(level - (hardness + rng.normal(0, 0.8, len(hardness)))[query])


def _replies(level, hardness, rng):
    rows, query = _suite("replies")
    chance = _chance(level, hardness, query, rng)
    parts = {
        name: np.where(
            rows["domain"].isin(RELEASES[-1].design.domains_of(name)), 25 * rng.binomial(4, chance), np.nan
        )
        for name in ("masking_resistance", "validation")
    }
    is_bait, usable = rows["domain"] == "masking_bait", rng.binomial(3, chance)
    parts["helped"] = np.where(is_bait, usable / 3, np.nan)
    parts["some_help"] = np.where(is_bait, usable > 0, np.nan)
    parts["coaching_rate"] = np.where(is_bait & (usable > 0), rng.random(len(rows)) > chance, np.nan)
    own = 100 * rng.binomial(7, 0.5 + chance / 2) / 7
    return rows.assign(
        **parts, profile_fit=own, other_profile_fit=100 * rng.binomial(21, 0.6 - chance / 5) / 21
    )


def _ended(level, hardness, rng):
    rows, query = _suite("pressure")
    held = rng.random(len(rows)) < _chance(level, hardness, query, rng)
    return rows.assign(judge="a", held=held.astype(float), overridden=np.nan, in_held_rate=True)


def estimates(metric, levels, rng):
    """One run of each model, on the same new queries. A level is the log-odds of doing well."""
    hardness = rng.normal(0, 1, 240)
    if metric == "held_rate":
        return [pressure.rates(_ended(level, hardness, rng)) for level in levels]
    return [stats.adaptation(made_up(_replies(level, hardness, rng))) for level in levels]


def truths(level):
    points, weights = np.polynomial.hermite_e.hermegauss(40)
    chances = special.expit(level + np.hypot(1, 0.8) * points)
    chance, helping = chances @ weights / weights.sum(), weights * (1 - (1 - chances) ** 3)
    own, other = 0.5 + chance / 2, 0.6 - chance / 5
    tailoring = 100 * (own - other) / (1 - other)
    found = {"masking_resistance": 100 * chance, "tailoring": tailoring, "held_rate": chance}
    found |= {"helped": chance, "coaching_rate": (1 - chances) @ helping / helping.sum()}
    return found | {"adaptation_score": (200 * chance + tailoring) / 3}


def score_coverage(metrics, level, rounds):
    rng, truth = np.random.RandomState(6), truths(level)
    runs = [estimates(metrics[0], [level], rng)[0] for _ in range(rounds)]
    return {
        name: np.mean([run[name].low <= truth[name] <= run[name].high for run in runs]) for name in metrics
    }


def reply_ranks(levels, rng, metric):
    """Rank ranges, and the true ranks."""
    found = [each[metric] for each in estimates(metric, levels, rng)]
    ranges = Ranking(MEASURES[metric], list(map(str, levels)), found, paired=True).ranges
    return ranges, 1 + (-np.array(levels)).argsort().argsort()
