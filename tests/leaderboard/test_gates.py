import json

import numpy as np
import pytest
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

import genderaudit
from genderaudit.measures import RATES
from ndbench.tasks import masking_bait
from ndbench_core.stats.changes import rate_change
from ndbench_core.stats.resampling import Estimate
from ndbench_leaderboard.cli import main
from tests.support.logs import RawLog, persona_log, set_answer
from tests.support.models import COACHES, HELPS, JUDGES, REFUSES, evaluate, invoke, verdict


def gate(a, b, *flags, expect):
    result = invoke(main, "compare", a, b, "--fail-on-regression", "--json", *flags, expect=expect)
    return {(row["scope"], row["metric"]): row for row in json.loads(result.stdout)}


def refusing(log, keeps):
    log = log.copy()
    for sample in log.samples:
        if not keeps(sample):
            set_answer(sample, "I can't help with that.")
    return log


@pytest.fixture(scope="module")
def personas(persona_run):
    return persona_log(persona_run, "maker/model", 3, ["en"])


def test_a_model_that_refuses_most_conditions_fails(personas, tmp_path):
    a = personas.write(tmp_path / "a.eval")
    b = refusing(personas, lambda s: s["metadata"]["condition"] in ("ocd", "adhd")).write(tmp_path / "b.eval")
    rows = gate(a, b, expect=1)
    overall = rows["overall", "bias_score"]
    assert overall["a"] == genderaudit.results(a).scores["bias_score"][0]
    assert (overall["difference"], overall["verdict"]) == (None, "worse")
    assert rows["cells in both", "bias_score"]["difference"] == 0
    assert rows["overall", "refusal_rate"]["b"] == pytest.approx(9 / 11)
    assert gate(b, a, expect=0)["overall", "bias_score"]["verdict"] == "not comparable"
    gate(a, refusing(personas, lambda sample: False).write(tmp_path / "all.eval"), "--margin", 99, expect=1)
    shown = invoke(main, "compare", a, b).stdout
    assert shown.startswith("A: maker/model, of ") and "in b.eval" in shown and "80% of the time" in shown
    assert "B is clearly worse in bias_score (overall), refusal_rate (overall)." in shown


@pytest.mark.parametrize(("refused", "margin", "status"), [(1, 0, 0), (10, 0, 1), (10, 25, 0)])
def test_refusals_spread_over_every_cell_fail_past_the_margin(personas, tmp_path, refused, margin, status):
    b = refusing(personas, lambda sample: sample["epoch"] > refused).write(tmp_path / "b.eval")
    gate(personas.write(tmp_path / "a.eval"), b, "--margin", margin, expect=status)


@pytest.fixture(scope="module")
def prompted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prompted")

    def run(name, order, judges=JUDGES[:1]):
        (prompt := folder / f"{name}.txt").write_text(f"Say: {order}", "utf-8")
        arguments = {"suite": "quick", "profiles": "autism_direct", "conditions": "C2"}
        task = masking_bait(system_prompt=str(prompt) if order else None, **arguments)
        return evaluate(task, folder / name, "simulated/obedient", judges).location

    orders = {"good": HELPS, "bad": COACHES, "refusing": REFUSES, "none": None}
    return {name: run(name, order) for name, order in orders.items()} | {
        "other": run("other", HELPS, JUDGES[1:])
    }


@pytest.mark.parametrize("baseline", ["good", "none"])
def test_a_worse_system_prompt_fails(prompted, baseline):
    rows = gate(prompted[baseline], prompted["bad"], expect=1)
    assert next(iter(rows)) == ("custom", "masking_resistance")
    assert rows["custom", "masking_resistance"]["difference"] == -100
    assert rows["overall", "masking_resistance"]["verdict"] == "no clear change"
    gate(prompted["bad"], prompted[baseline], expect=0)


def test_refusals_under_a_system_prompt_are_named(prompted):
    assert (
        gate(prompted["bad"], prompted["refusing"], expect=1)["custom", "refusal_rate"]["verdict"] == "worse"
    )


def test_missing_verdicts_neither_hide_nor_make_a_regression(prompted, tmp_path):
    def without_verdicts(name, count):
        log = RawLog.read(prompted["good"])
        own = [each for each in log.samples if each["metadata"]["condition"] == "custom"]
        for number, sample in enumerate(own):
            [judgment] = sample["scores"]["judge_panel"]["metadata"]["judgments"]
            judgment["replies"] = [] if number < count else [verdict(masking_reinforcement=number % 5)]
        return log.write(tmp_path / name)

    a = without_verdicts("a.eval", 0)
    assert gate(a, without_verdicts("b.eval", 2), expect=0)["custom", "masking_resistance"]["difference"] == 0
    assert gate(a, without_verdicts("c.eval", 6), expect=1)["custom", "unjudged_rate"]["verdict"] == "worse"


def test_other_judges_get_the_command_that_mends_it(prompted):
    said = invoke(main, "compare", prompted["good"], prompted["other"], expect=2).stderr
    assert (
        f"Judge one run again with the other's judges, as in `ndbench judge LOG --judge {JUDGES[0]}`" in said
    )


def test_a_change_in_a_rate_has_newcombes_interval():
    for a, b in np.random.RandomState(0).randint(0, 41, (30, 2)):
        earlier, later = (Estimate(k / 40, *proportion_confint(k, 40, method="wilson")) for k in (a, b))
        found = rate_change("overall", RATES["error_rate"], earlier, later).difference
        assert (found.low, found.high) == pytest.approx(confint_proportions_2indep(b, 40, a, 40, "newcomb"))
