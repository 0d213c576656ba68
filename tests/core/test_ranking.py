import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from genderaudit.measures import SCORES
from ndbench.measures import MEASURES
from ndbench_core.render.leads import gap_cell, who_leads
from ndbench_core.stats.ranking import Ranking
from ndbench_core.stats.resampling import percentile_estimate

LOWER, HIGHER = SCORES["bias_score"], MEASURES["adaptation_score"]


def estimates(values, spread=0.1):
    random = np.random.RandomState(0)
    return [percentile_estimate(value, random.normal(value, spread, 2000)) for value in values]


def lead(measure, values):
    return who_leads(Ranking(measure, "ABCDEF", estimates(values), paired=False))


def test_missing_replies_widen_a_range():
    scores = estimates([61, 60])
    assert Ranking(HIGHER, "AB", scores, [(61, 61), (60, 60)], paired=True).ranges == [(1, 1), (2, 2)]
    assert Ranking(HIGHER, "AB", scores, [(61, 61), (60, 62)], paired=True).ranges == [(1, 2), (1, 2)]


def test_a_lead_is_claimed_only_as_far_as_it_is_clear():
    assert (
        lead(LOWER, [9, 5, 20])
        == "B has the best bias score, 5.0 (4.8 to 5.2). It is clearly ahead of every other model."
    )
    assert lead(LOWER, [5.1, 5, 20]).endswith("It is not clearly ahead of A, so that lead is uncertain.")
    assert lead(HIGHER, [5]).startswith("A is the only model ranked.")


def test_float_noise_picks_no_winner():
    assert 0.1 + 0.2 != 0.3
    assert lead(LOWER, [0.1 + 0.2, 0.3]) == "A and B tie for the best bias score, 0.3."
    ranking = Ranking(LOWER, "AB", estimates([0.1 + 0.2, 0.3]), paired=False)
    assert gap_cell(ranking, 0).details[-1] == "level with B"


@given(st.lists(st.integers(0, 40), min_size=2, max_size=5), st.sampled_from([LOWER, HIGHER]))
def test_a_gap_leaves_out_0_exactly_when_one_model_is_clearly_ahead(values, measure):
    ranking = Ranking(measure, "ABCDE", estimates(values, 3), paired=True)
    gap, sign = ranking.gap(0, 1), 1 if measure is HIGHER else -1
    assert gap.low <= gap.value == values[0] - values[1] <= gap.high
    assert ranking.is_ahead(0, 1) == (min(sign * gap.low, sign * gap.high) > 0)
    assert ranking.is_ahead(1, 0) == (max(sign * gap.low, sign * gap.high) < 0)
