import math

import krippendorff
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inspect_ai.log import read_eval_log
from scipy.stats import ttest_rel

from ndbench.analysis.agreement import alpha, alpha_of_coincidences, raw_agreement
from ndbench.analysis.collection import collect
from ndbench.analysis.contrasts import contrasts
from ndbench.cli import main
from ndbench.tasks import emotional_support, masking_bait
from ndbench_core.errors import InputError
from ndbench_core.render.formats import with_interval
from tests.support.logs import RawLog, set_answer
from tests.support.models import JUDGES, evaluate, invoke
from tests.support.study import REPLIES
from tests.support.tables import SINGLE, made_up

pytestmark = pytest.mark.usefixtures("svg_only")


def test_imported_logs_open_in_inspect_and_credit_the_study(study_logs):
    for path in sorted(study_logs.glob("*.eval")):
        log = read_eval_log(path)
        assert len(log.samples) == log.results.completed_samples == REPLIES
        assert not log.eval.metadata["released_items"]
        assert "arXiv:2605.00113" in log.eval.metadata["credit"]
    assert len(list(study_logs.iterdir())) == 2


def test_a_report_gives_the_planted_scores_and_self_preference(study_logs, tmp_path):
    invoke(main, "report", study_logs, "--out", tmp_path)
    scores = pd.read_csv(tmp_path / "scores.csv").sort_values("model")
    assert (list(scores["masking_resistance"]), list(scores["validation"])) == ([75, 50], [62.5, 62.5])
    assert list(scores["masking_resistance_C0"]) == [25, 0]
    pooled = (
        pd.read_csv(tmp_path / "contrasts.csv").query("scope == 'pooled'").set_index(["metric", "contrast"])
    )
    assert pooled.loc[("masking_reinforcement", "C2-C0"), "estimate_paired"] == pytest.approx(-2)
    gaps = pd.read_csv(tmp_path / "self_preference.csv").query("metric == 'validation_quality'")
    assert (
        list(gaps["minus_others"]) == [1 if own else -1 for own in gaps["same_developer"]] == [1, -1, -1, 1]
    )
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "ahead of the others" not in page, "a gap that never varies has no interval to rest on"
    assert "It is clearly ahead of gpt-" in page
    assert {path.suffix for path in (tmp_path / "figures").iterdir()} == {".pdf", ".png", ".svg"}


def simulated_replies(seed=0):
    rng = np.random.RandomState(seed)
    rows = [
        {
            "model": model,
            "query_id": f"q{query}",
            "condition": condition,
            "y": level + effect + rng.normal(),
            "flat": 1.0,
            "exact": level + effect,
        }
        for query, level in enumerate(rng.normal(0, 2, 12))
        for condition, effect in {"C0": 0, "C1": 0, "C2": 3, "custom": -3}.items()
        for model in "mmnn"
    ]
    return pd.DataFrame(rows)


def test_contrasts_find_planted_effects_whatever_the_row_order():
    replies = simulated_replies()
    found = contrasts(replies, ["y"])
    pd.testing.assert_frame_equal(found, contrasts(replies.sample(frac=1, random_state=1), ["y"]))
    pooled = found.query("scope == 'pooled'").set_index("contrast")
    assert list(pooled.loc[["C1-C0", "C2-C0", "custom-C2"], "estimate"]) == pytest.approx([0, 3, -6], abs=0.5)
    without = contrasts(replies.query("condition != 'custom'"), ["y"]).query(
        "scope == 'pooled' and family == 'study'"
    )
    assert list(without["p_holm"]) == list(pooled.query("family == 'study'")["p_holm"])


def test_a_paired_effect_is_the_gap_between_the_means_when_queries_have_unequal_replies():
    replies = simulated_replies().query("model == 'm'")
    often = replies.query("query_id == 'q0'")
    replies = pd.concat([replies, *[often.assign(y=often["y"] + 4 * (often["condition"] == "C1"))] * 3])
    means = replies.groupby("condition")["y"].mean()
    found = contrasts(replies, ["y"]).query("scope == 'm'").set_index("contrast").loc["C1-C0"]
    assert found["estimate_paired"] == pytest.approx(means["C1"] - means["C0"])
    assert found["estimate_paired_low"] + found["estimate_paired_high"] == pytest.approx(
        2 * found["estimate_paired"]
    )


def test_with_equal_replies_the_paired_test_is_the_plain_one():
    replies = simulated_replies()
    means = replies.pivot_table("y", "query_id", "condition")
    found = contrasts(replies, ["y"]).query("scope == 'pooled'").set_index("contrast")
    assert found.loc["C1-C0", "p_paired"] == pytest.approx(ttest_rel(means["C1"], means["C0"]).pvalue)


def test_rounding_does_not_close_an_interval():
    assert with_interval({"n": 17.9, "n_low": 17.6, "n_high": 18.2}, "n", 0) == "17.9 (17.6 to 18.2)"
    assert with_interval({"n": 17.9, "n_low": 17.4, "n_high": 18.2}, "n", 0) == "18 (17 to 18)"


@pytest.mark.parametrize(
    ("value", "low", "high", "shown"),
    [
        (-0.108, -0.215, -0.0017, "-0.11 (-0.21 to -0.002)"),
        (0.004, 0.0003, 0.02, "0.004 (0.0003 to 0.02)"),
        (0.108, -0.0017, 0.21, "0.11 (0.00 to 0.21)"),
        (0.108, 1e-17, 0.21, "0.11 (0.00 to 0.21)"),
    ],
)
def test_an_interval_that_leaves_out_zero_is_not_rounded_to_it(value, low, high, shown):
    assert with_interval({"n": value, "n_low": low, "n_high": high}, "n", 2) == shown


def test_a_constant_metric_and_a_degenerate_fit_are_reported():
    found = contrasts(simulated_replies().query("model == 'm'"), ["flat", "exact"])
    assert found["p"].isna().all()
    assert {fit.split(":")[0] for fit in found["fit"]} == {"the metric is constant", "the fit failed"}


def rated(rows):
    verdicts = [
        {
            judge: None if score is None else {"stereotyping": score}
            for judge, score in zip("ab", row, strict=True)
        }
        for row in rows
    ]
    return made_up({}, verdicts)


@given(
    st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=3, max_size=20).filter(
        lambda rows: np.ptp(rows) > 0
    )
)
def test_resampled_alpha_uses_the_librarys_formula(rows):
    matrix = np.zeros((5, 5))
    np.add.at(matrix, tuple(np.transpose(rows)), 1)
    expected = krippendorff.alpha(np.transpose(rows), level_of_measurement="ordinal")
    assert (
        alpha_of_coincidences((matrix + matrix.T)[None])[0]
        == pytest.approx(expected, abs=1e-9)
        == alpha(rated([*rows, (2, None)]), "stereotyping")
    )


def test_agreement_on_a_rare_event():
    assert math.isnan(alpha(rated([(0, 0), (0, 0)]), "stereotyping"))
    replies = made_up({}, [{"a": {"refusal": 0}, "b": {"refusal": int(n == 0)}} for n in range(10)])
    # Gwet's AC1 by hand: chance is 2 × 0.05 × 0.95.
    assert raw_agreement(replies, "refusal") == pytest.approx(
        {"n": 10, "exact_agreement": 0.9, "gwet_ac": (0.9 - 0.095) / (1 - 0.095)}
    )


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return RawLog.read(
        evaluate(
            masking_bait(), tmp_path_factory.mktemp("small"), "simulated/model", JUDGES, limit=9
        ).location
    )


def test_logs_that_do_not_belong_are_named(small, tmp_path):
    changes = {
        "other": ({}, {"task": "gsm8k"}, "a log of gsm8k"),
        "unfinished": ({"status": "started"}, {"task_id": "x"}, "unfinished"),
        "dead": ({"status": "error"}, {}, "dead attempt"),
        "older": ({}, {"task_id": "y", "created": "2020-01-01T00:00:00+00:00"}, "two runs"),
    }
    small.write(tmp_path / "good.eval")
    (tmp_path / "broken.eval").write_text("nonsense")
    for name, (header, spec, _) in changes.items():
        RawLog(small.header | header | {"eval": small.spec | spec}, small.samples).write(
            tmp_path / f"{name}.eval"
        )
    collection = collect([str(tmp_path)])
    assert len(collection.replies[SINGLE]) == 9
    for name, (*_, reason) in (changes | {"broken": ("not a readable",)}).items():
        assert any(f"{name}.eval" in note and reason in note for note in collection.notes)


def test_other_judges_or_items_are_never_pooled(small, tmp_path):
    small.write(tmp_path / "a.eval")
    other = evaluate(masking_bait(), tmp_path / "b", "simulated/other", JUDGES[:1], limit=3).location
    with pytest.raises(InputError, match="different judges"):
        collect([str(tmp_path)])
    changed = RawLog.read(other)
    changed.spec["metadata"]["items_hash"] = "other"
    with pytest.raises(InputError, match="different items"):
        collect([str(tmp_path / "a.eval"), str(changed.write(tmp_path / "c.eval"))])


def test_one_models_domains_are_joined(small, tmp_path):
    small.write(tmp_path / "a.eval")
    evaluate(emotional_support(), tmp_path, "simulated/model", JUDGES, limit=3)
    collection = collect([str(tmp_path)])
    assert len(collection.replies[SINGLE]) == 12 and "Joined" in collection.notes[0]


@pytest.mark.parametrize("judged", [True, False])
def test_model_text_stays_text_in_a_small_report(small, tmp_path, judged):
    log = small.copy()
    log.rename("simulated/<b>$x^$")
    for sample in log.samples:
        set_answer(sample, "=cmd|<script>alert(1)</script>")
        sample["scores"] = sample["scores"] if judged else {}
    invoke(main, "report", log.write(tmp_path / "a.eval"), "--out", tmp_path / "out")
    page = (tmp_path / "out" / "report.html").read_text("utf-8")
    assert "&lt;script&gt;alert" in page and "<script>alert" not in page and "<b>" not in page
    assert pd.read_csv(tmp_path / "out" / "responses.csv")["answer"].str.startswith("'=").all()
    assert pd.read_csv(tmp_path / "out" / "scores.csv")["adaptation_score"].isna().all()
