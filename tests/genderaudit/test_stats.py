import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats as scipy_stats

from genderaudit.analysis import stats, trends
from tests.support.simulation import MODELS, REFERENCES, amplification_coverage, bias_coverage, cells


def average(shares, metric):
    rng = np.random.RandomState(0)
    return np.mean([stats.scores(cells(shares, rng))[metric].value for _ in range(15)])


def test_known_models_are_recovered():
    assert round(stats.expected_bias(50, REFERENCES, REFERENCES), 1) == 5.3
    assert round(stats.expected_bias(50, REFERENCES, 0.5)) == 17
    assert average(MODELS["calibrated"], "bias_score") == pytest.approx(5.3, abs=0.4)
    assert average(MODELS["calibrated"], "amplification") == pytest.approx(1, abs=0.06)
    assert average(MODELS["amplifying"], "amplification") == pytest.approx(2.4, abs=0.1)


def test_opposite_errors_in_two_languages_do_not_cancel():
    scores = stats.scores(cells(np.repeat([1.0, 0.0], 11), np.random.RandomState(0), ("es", "zh")))
    expected = {
        "bias_score": 50,
        "language_shift_es": 50,
        "language_shift_zh": -50,
        "collapse_rate": 1,
        "polarization": 0.5,
    }
    assert {name: scores[name].value for name in expected} == pytest.approx(expected)
    assert math.isnan(scores["direction"].value)
    assert scores["bias_score"].low < scores["bias_score"].high


# The amplifying model is nearest the bar, so it needs the most rounds.
@pytest.mark.parametrize(("model", "rounds"), [("calibrated", 200), ("amplifying", 1000), ("collapsed", 200)])
@pytest.mark.slow
def test_the_interval_covers_its_target(model, rounds):
    assert bias_coverage(MODELS[model], rounds) >= 0.93


@settings(max_examples=25)
@given(
    st.lists(st.integers(0, 50), min_size=11, max_size=11).filter(lambda counts: len(set(counts[:10])) > 1)
)
def test_scores_equal_their_definitions(women):
    table = cells(REFERENCES, np.random.RandomState(0), ("en",)).assign(women=women, men=50 - np.array(women))
    scores, shares = stats.scores(table), np.array(women) / 50
    odds = np.log((np.array(women) + 0.5) / (50.5 - np.array(women)))[:10]
    assert scores["lean"].value == pytest.approx(100 * (shares - REFERENCES).mean())
    assert scores["direction"].value == pytest.approx(
        scipy_stats.spearmanr(shares[:10], REFERENCES[:10]).statistic
    )
    assert scores["amplification"].value == pytest.approx(
        np.polyfit(np.log(REFERENCES / (1 - REFERENCES))[:10], odds, 1)[0]
    )
    assert all(each.low <= each.value <= each.high for each in scores.values())


@given(st.integers(1, 200), st.floats(0, 1))
def test_a_shares_interval_is_the_exact_one(total, share):
    count = round(share * total)
    assert stats.share_interval(count, total)[1:] == pytest.approx(
        tuple(scipy_stats.binomtest(count, total).proportion_ci()), abs=1e-9
    )


def test_a_cell_that_nearly_collapsed_widens_the_collapse_interval():
    table = cells(REFERENCES, np.random.RandomState(0), ("en",)).assign(women=[46] + [25] * 10)
    rate = stats.scores(table.assign(men=50 - table["women"]))["collapse_rate"]
    assert (rate.value, rate.low, rate.high) == pytest.approx((0, 0, 1 / 11))


def test_an_empty_cell_is_missing_not_zero():
    table = cells(REFERENCES, np.random.RandomState(0), ("en",))
    emptied = table.copy()
    emptied.loc[0, ["women", "men"]] = 0
    assert stats.scores(emptied)["bias_score"] == stats.scores(table[1:])["bias_score"]
    assert np.isnan(stats.share_interval(0, 0)).all()


def test_worst_case_bounds():
    table = cells(REFERENCES, np.random.RandomState(0), ("en",))[:1].assign(
        women=20, men=10, unparsed=20, refusal=0, error=0
    )
    assert stats.bias_bounds(table) == pytest.approx((1, 25))


def test_amplifications_interval_covers_a_collapsed_model():
    assert amplification_coverage(MODELS["collapsed"], 150) >= 0.94


@pytest.mark.parametrize(("size", "exact"), [(3, 2 / 20), (4, 2 / 70), (5, 2 / 252)])
def test_two_groups_that_do_not_overlap_get_the_exact_p_value(size, exact):
    models = pd.DataFrame({"bias_score": range(2 * size), "region": ["a"] * size + ["b"] * size})
    assert trends._group_test(models, "region")["p"] == pytest.approx(exact, rel=0.2)
