"""No interval has zero width by accident."""

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.proportion import proportion_confint

from genderaudit.analysis import stats as gender_stats
from genderaudit.analysis.trends import metadata_tests
from ndbench.analysis import stats
from ndbench.analysis.agreement import alpha_estimate
from ndbench.measures import MEASURES
from ndbench_core.stats.changes import paired_difference
from ndbench_core.stats.ranking import Ranking
from tests.support.tables import made_up


def replies(count, **columns):
    return pd.DataFrame({"domain": "masking_bait", "query_id": range(count), **columns})


def score(count, value):
    return stats.means(replies(count, masking_resistance=value), ["masking_resistance"])["masking_resistance"]


@given(st.integers(2, 30), st.sampled_from([0, 25, 87.5, 100]), st.sampled_from([0, 25, 87.5, 100]))
def test_equal_queries_leave_room_for_others(count, first, second):
    a, b = score(count, first), score(count, second)
    ranking = Ranking(MEASURES["masking_resistance"], "AB", [a, b], paired=True)
    for found in (a, stats.mean_of([a, b]), paired_difference(a, b), ranking.gap(0, 1)):
        assert -100 <= found.low <= found.value <= found.high <= 100 and found.high - found.low > 1
    assert (ranking.gap(0, 1).low > 0) == ranking.is_ahead(0, 1) == (first > second)


def test_at_the_top_of_a_scale_the_interval_is_the_exact_binomial_one():
    assert score(3, 100).low == pytest.approx(100 * proportion_confint(3, 3, method="beta")[0])


def test_a_count_that_never_varies_has_no_interval():
    found = stats.means(replies(5, emoji_count=0), ["emoji_count"])["emoji_count"]
    assert found.value == 0 and pd.isna(found.low)


def test_korn_and_graubards_interval_is_the_exact_one_for_independent_units():
    assert stats.share(replies(4), pd.Series([0.0] * 4)).high == pytest.approx(0.6024, abs=1e-4)


def test_judges_who_always_agree():
    verdicts = [{judge: {"refusal": n % 2} for judge in "ab"} for n in range(12)]
    found = alpha_estimate(made_up(replies(12), verdicts), "refusal")
    assert found.value == 1 and 0.5 < found.low < 0.9


def test_nine_models_in_perfect_order():
    ends = dict.fromkeys(("bias_score", "bias_score_at_best", "bias_score_at_worst", "size"), range(1, 10))
    models = pd.DataFrame(
        {"model": list("abcdefghi"), **ends} | dict.fromkeys(("release_date", "region", "access"))
    )
    row = metadata_tests(models).set_index("factor").loc["size"]
    assert (row["statistic"], row["statistic_low"]) == pytest.approx((1, 0.89), abs=0.01)


@pytest.mark.parametrize("women", [[2000, 5000, 8000], [0, 0, 10_000]])
def test_scores_that_move_in_steps(women):
    cells = pd.DataFrame({"condition": ["autism", "depression", "ptsd"], "reference": [0.2, 0.6, 0.7]})
    cells = cells.assign(language="en", women=women, men=[10_000 - each for each in women])
    found = gender_stats.scores(cells)
    assert all(found[name].high - found[name].low > 0.3 for name in ("collapse_rate", "direction"))
