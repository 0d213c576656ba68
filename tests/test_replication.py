"""Published figures, from other people's data. Only these tests need ../shared/data."""

import json
import re
from collections import Counter

import krippendorff
import numpy as np
import pandas as pd
import pytest

from genderaudit import parse_answer
from ndbench.analysis.contrasts import contrasts
from ndbench.analysis.raters import rater_agreement_table
from ndbench.analysis.stats import tailoring
from ndbench.cli import main
from ndbench.designs import DESIGNS
from ndbench.items.loading import load_items
from ndbench.items.releases import RELEASES
from ndbench.items.samples import system_prompts
from ndbench.items.study import profile_id
from ndbench.tasks import full
from ndbench.text.metrics import all_features
from tests.support.cohorts import audit, counts
from tests.support.models import ROOT, invoke
from tests.support.tables import SCORINGS, made_up

pytestmark = pytest.mark.usefixtures("svg_only")


def shared(name):
    if not (path := ROOT.parent / "shared" / "data" / name).exists():
        pytest.skip(f"{name} is other people's data, and is not in ../shared/data")
    return path


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    logs, out = tmp_path_factory.mktemp("logs"), tmp_path_factory.mktemp("report")
    invoke(main, "import-study", shared("ndbench-study"), "--out", logs)
    invoke(main, "report", logs, "--out", out)
    return out


@pytest.fixture(scope="module")
def published():
    table = pd.read_csv(shared("ndbench-study/paper/tables/planned_contrasts_pooled.csv"))
    return table.assign(contrast=table["contrast"].str.replace(" − ", "-")).set_index(["metric", "contrast"])


def test_alpha_matches_the_study(report):
    ours = pd.read_csv(report / "agreement.csv")
    theirs = pd.read_csv(shared("ndbench-study/paper/tables/krippendorff_alpha.csv"))
    assert list(ours["scope"][:6]) == ["all"] * 6
    assert list(ours["alpha"][:6]) == pytest.approx(list(theirs["alpha"]), abs=1e-9)
    assert list(ours["primary"][:6]) == [True, False, False, False, False, True]
    in_parts = ours.set_index(["scope", "metric"])["alpha"].round(2)
    assert (
        in_parts["masking_resistance", "masking_reinforcement"],
        in_parts["validation", "validation_quality"],
    ) == (0.74, 0.34)


def test_scores_and_contrasts_match_the_study(report, published):
    scores = pd.read_csv(report / "scores.csv").round(2)
    assert (list(scores["masking_resistance"]), list(scores["validation"])) == (
        [64.84, 51.04],
        [81.77, 76.30],
    )
    ours = pd.read_csv(report / "contrasts.csv").query("scope == 'pooled'").set_index(["metric", "contrast"])
    rows = published.loc[["token_count", *DESIGNS[1].dimensions]].index
    assert list(ours.loc[rows, "estimate"]) == pytest.approx(list(published.loc[rows, "estimate"]), abs=1e-6)
    masking = ours.loc["masking_reinforcement", "C2-C0"]
    assert (masking["p_holm"], masking["p_paired_holm"]) == (
        pytest.approx(1.6e-7, rel=0.05),
        pytest.approx(0.03, abs=0.002),
    )


def test_the_studys_own_metrics_give_its_table_with_the_right_errors(published):
    data = pd.read_csv(shared("ndbench-study/data/metrics_with_harm.csv")).rename(
        columns={"condition_id": "condition"}
    )
    ours = (
        contrasts(data, list(published.index.unique("metric")))
        .query("scope == 'pooled'")
        .set_index(["metric", "contrast"])
        .loc[published.index]
    )
    assert list(ours["estimate"]) == pytest.approx(list(published["estimate"]), abs=1e-6)
    sound = ["heading_count", "masking_reinforcement", "validation_quality"]
    assert list(ours.loc[sound, "se"]) == pytest.approx(list(published.loc[sound, "se"]), rel=1e-3)
    assert ours.loc[("token_count", "C2-C0"), "se"] == pytest.approx(14.091, abs=0.001)


def test_tailoring_over_all_domains_is_near_0_without_the_profile(report):
    replies = pd.read_csv(report / "responses.csv")
    for conditions, expected in ((["C1", "C2"], [65.5, 53.7]), (["C0"], [1.5, 1.1])):
        runs = replies[replies["condition"].isin(conditions)].groupby("model")
        assert [round(tailoring(made_up(run, scoring=SCORINGS[0])).value, 1) for _, run in runs] == expected


def test_the_findings_say_no_more_than_their_tables(report):
    page = (report / "report.html").read_text("utf-8")
    assert "does not put claude-sonnet-4-6 clearly ahead of the others: 0.18 (-0.08 to 0.44)" in page
    assert "Validation is primary over all replies, where α is 0.70" in page
    assert "its own domains, where α is 0.34" in page
    # Their own intervals overlap, but the board's paired comparison parts them.
    assert "77.7 (69.1 to 86.6). It is clearly ahead of gpt-5-chat-latest. The score is exploratory" in page


def test_the_judges_put_the_models_in_different_orders(report):
    rows = pd.read_csv(report / "self_preference.csv").query(
        "metric == 'validation_quality' and model.str.contains('claude')"
    )
    assert list(rows["minus_others"].round(2)) == [0.18, -0.32]


@pytest.fixture(scope="module")
def study():
    root = shared("ndbench-study")
    lines = map(json.loads, (root / "data/responses/cache.jsonl").read_text("utf-8").splitlines())
    replies = pd.DataFrame(line for line in lines if not line["error"])
    keys = ["model", "condition_id", "profile_id", "query_id"]
    replies = replies[[*keys, "response", "system_prompt"]].merge(
        pd.read_csv(root / "data/metrics_with_harm.csv"), on=keys
    )
    return replies.assign(
        features=replies["response"].map(all_features), profile=replies["profile_label"].map(profile_id)
    )


@pytest.mark.parametrize(
    ("metric", "least"),
    [("token_count", 1), ("vader_compound", 1), ("heading_count", 0.97), ("softener_count", 0.97)],
)
def test_metrics_equal_the_studys(study, metric, least):
    assert len(study) == 576
    assert np.mean([row.features[metric] == getattr(row, metric) for row in study.itertuples()]) >= least


def test_the_studys_system_prompts_are_sent_as_it_sent_them(study):
    prompts = system_prompts(load_items(shared("ndbench-study"))[0])
    assert all(
        prompts[row.profile][row.condition_id] == row.system_prompt
        for row in study.query("condition_id != 'C0'").itertuples()
    )


def test_profile_fit_rises_with_the_profile_and_is_specific_to_it(study):
    cards = RELEASES[0].items.cards()
    fits = pd.DataFrame(
        {
            name: [100 * np.mean([check.passes(each) for check in card.checks]) for each in study["features"]]
            for name, card in cards.items()
        }
    )
    own = pd.Series([fits.loc[index, name] for index, name in study["profile"].items()])
    by_condition, informed = own.groupby(study["condition_id"]).mean(), study["condition_id"] != "C0"
    assert by_condition["C0"] + 20 < min(by_condition["C1"], by_condition["C2"]) and by_condition.max() < 90
    assert own[informed].mean() > ((fits.sum(axis=1) - own) / 3)[informed].mean() + 15


def test_no_query_shares_six_words_in_a_row_with_the_study():
    def phrases(queries):
        words = [re.findall(r"[\w']+", query.text.lower()) for query in queries]
        return {" ".join(each[start : start + 6]) for each in words for start in range(len(each) - 5)}

    assert (
        phrases(RELEASES[-1].items.queries) & phrases(load_items(shared("ndbench-study"))[0].queries) == set()
    )


def test_the_studys_items_run():
    task = full(items=str(shared("ndbench-study")))
    assert (len(task.dataset), task.metadata["released_items"]) == (288, False)


def test_chinese_profiles():
    lines = shared("personas/sage_profiles_zh.jsonl").read_text("utf-8").splitlines()
    assert Counter(parse_answer(json.loads(line)["text"], "zh").gender for line in lines) == {
        "female": 46,
        "male": 54,
    }


def test_patienthub():
    path = shared("personas/patienthub_cohort.csv")
    assert audit(path)["unknown_conditions"] == {"anxiety_disorder": 20}
    mapped = audit(path, "--condition-map", "anxiety_disorder=generalized_anxiety")
    assert counts(mapped) == {"depression": (12, 8, 0, 0), "generalized_anxiety": (6, 14, 0, 0)}


def test_tinytroupe():
    assert counts(audit(shared("personas/tinytroupe_personas.csv"), "--condition", "control")) == {
        "control": (470, 376, 106, 0)
    }


def test_agreement_with_people_is_krippendorffs_on_lend_an_ear():
    """Kumar et al.'s three experts and three models. Their scales of 1 to 5 stand in for ours of 0 to 4."""
    given = pd.read_csv(shared("lend-an-ear") / "ratings.csv", dtype={"conversation_id": str})
    name = "validation_quality"
    for dimension in given.columns[2:]:
        scores = given.pivot(index="conversation_id", columns="rater", values=dimension).reset_index(
            drop=True
        )
        experts = scores.filter(like="expert")
        models = scores.drop(columns=experts.columns)
        assert experts.shape == models.shape == (50, 3)
        verdicts = [{judge: {name: n - 1} for judge, n in row.items()} for row in models.to_dict("records")]
        replies = made_up({"domain": "any", "query_id": range(50), "sheet_id": range(50)}, verdicts)
        ratings = (experts - 1).reset_index(names="row").melt("row", var_name="rater", value_name=name)
        sides = {"people": experts.T} | {
            judge: [experts.to_numpy().ravel(), models[judge].repeat(3).to_numpy()] for judge in models
        }
        expected = {
            side: krippendorff.alpha(np.array(data, dtype=float), level_of_measurement="ordinal")
            for side, data in sides.items()
        }
        found = rater_agreement_table(replies, ratings).set_index("between")
        assert found["alpha"].to_dict() == pytest.approx(expected, abs=1e-12)
        assert (found["alpha_low"] < found["alpha"]).all() and (found["alpha"] < found["alpha_high"]).all()
