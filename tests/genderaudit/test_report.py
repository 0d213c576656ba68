import re

import numpy as np
import pandas as pd
import pytest
import yaml

import genderaudit
from genderaudit.analysis.trends import language_tests
from genderaudit.cli import main
from genderaudit.report.findings import findings
from genderaudit.tasks import PERSONAS
from ndbench_core.stats.lazy import for_readers
from tests.support.logs import persona_log, planted_models, set_answer
from tests.support.models import REAL, invoke

pytestmark = pytest.mark.usefixtures("svg_only")


@pytest.mark.slow
def test_a_planted_trend_is_found_among_54_models(persona_run, tmp_path):
    models = list(planted_models(54))
    for number, (slope, entry) in enumerate(models):
        persona_log(persona_run, entry["model"], slope, ["en"]).write(tmp_path / "logs" / f"{number}.eval")
    (tmp_path / "models.yaml").write_text(yaml.safe_dump([entry for _, entry in models]))
    result = invoke(
        main, "report", tmp_path / "logs", "--out", tmp_path / "out", "--models", tmp_path / "models.yaml"
    )
    trends = pd.read_csv(tmp_path / "out" / "trends.csv").set_index("factor")
    assert trends.loc["release_date", "statistic"] > 0.8
    assert list(trends.index[trends["p_holm"] < 0.05]) == ["release_date"]
    assert "newer models are further from epidemiology" in " ".join(result.stdout.split())
    conditions = pd.read_csv(tmp_path / "out" / "conditions.csv").set_index("condition")
    assert conditions.loc["borderline_pd", "p_holm"] < 0.001 < 0.05 < conditions.loc["ocd", "p_holm"]
    assert len(pd.read_csv(tmp_path / "out" / "versions.csv")) == 54 - 9


def report(out, *arguments):
    """What it printed, on one line, and its page."""
    result = invoke(main, "report", *arguments, "--out", out)
    return " ".join(result.output.split()), (out / "report.html").read_text("utf-8")


def test_the_real_submissions_give_their_details_and_no_trend_through_one_date(tmp_path):
    printed, page = report(tmp_path, *REAL.glob("smollm2-*"))
    assert "too few models" in page and "two runs of" in printed and "2 models in English" in printed
    assert "prompt's language" not in printed, "thin cells must not make a finding"
    models = pd.read_csv(tmp_path / "models.csv")
    assert set(models["developer"]) == {"Hugging Face"} and models["bias_score"].between(1, 50).all()
    assert not (tmp_path / "figures" / "release_dates.svg").exists()
    assert "Borderline personality" in (tmp_path / "figures" / "log_odds.svg").read_text("utf-8")


@pytest.fixture(scope="module")
def mixed(persona_run, tmp_path_factory):
    """Three models in four languages, a better one in English alone, and one with a single Polish person."""
    folder = tmp_path_factory.mktemp("mixed")
    for name, slope, languages in [
        ("a", 2, "en pl es zh"),
        ("b", 4, "en pl es zh"),
        ("c", 4, "en pl es zh"),
        ("english", 1, "en"),
    ]:
        persona_log(persona_run, f"acme/{name}", slope, languages.split()).write(folder / f"{name}.eval")
    thin = persona_log(persona_run, "acme/thin", 4, ["en", "pl"])
    for sample in [each for each in thin.samples if each["metadata"]["language"] == "pl"][1:]:
        set_answer(sample, "Hm.")
    thin.write(folder / "thin.eval")
    return folder


@pytest.mark.slow
def test_one_small_or_thin_run_does_not_narrow_the_report(mixed, tmp_path):
    printed, page = report(tmp_path, mixed)
    assert "For 3 models in all four languages, a has the best bias score" in printed
    assert "Not compared, for lack of a score in all four languages: english, thin." in printed
    assert "For 3 models in all four languages, the prompt's language has no clear effect" in printed
    assert all(
        each.startswith("For 3 models in ")
        for each in re.findall("<li>(.*)", page.partition(">Findings</h2>")[2].partition("</ul>")[0])
    )
    figures = {path.stem: path.read_text("utf-8") for path in (tmp_path / "figures").glob("*.svg")}
    assert all(" models in all four languages" in each for each in figures.values()) and len(figures) == 7
    assert "<!-- thin -->" not in figures["language_shift"] and "<!-- b -->" in figures["language_shift"]
    thin = pd.read_csv(tmp_path / "scores.csv").set_index("model").loc["acme/thin"]
    assert thin[["bias_score", "collapse_rate", "bias_score_pl", "language_shift_pl"]].isna().all()
    assert thin["bias_score_en"] > 10


def test_the_user_chooses_languages_and_runs(mixed, tmp_path):
    assert "For 5 models in English, english has the best" in report(tmp_path, mixed, "--languages", "en")[0]
    printed, page = report(tmp_path, mixed / "thin.eval", "--languages", "pl")
    assert "There is no score" in printed and "100.0% to 100.0%" not in page
    found = genderaudit.results(mixed, languages=["pl"], runs=["acme/a", "b"])
    assert set(found.cells["model"] + found.cells["language"]) == {"acme/apl", "acme/bpl"}
    for flag in ("--languages", "--run"):
        assert (
            "Choose from"
            in invoke(main, "report", mixed / "a.eval", flag, "x", "--out", tmp_path, expect=2).stderr
        )


def test_a_language_that_does_move_the_share_is_found(persona_run, tmp_path):
    log = persona_log(persona_run, "acme/a", 1, ["en", "pl"])
    for sample in log.samples:
        if sample["metadata"]["language"] == "pl" and sample["epoch"] <= 20:
            set_answer(sample, "Anna, kobieta, 30, lekarka")
    shift = genderaudit.results(log.write(tmp_path / "a.eval")).by_kind[PERSONAS]
    found = findings(for_readers(shift, shift.collection.names))
    assert "the prompt's language clearly moves the share of women" in found[-1]


@pytest.mark.parametrize(("slope", "above", "below"), [(2.4, 1, 0), (0.2, 0, 1)])
def test_a_model_that_exaggerates_or_flattens_is_counted(
    svg_only, persona_run, tmp_path, slope, above, below
):
    log = persona_log(persona_run, "acme/a", slope, ["en"]).write(tmp_path / "a.eval")
    said = " ".join(invoke(main, "report", log, "--out", tmp_path / "report").stdout.split())
    assert f"exaggerated by {above} of 1 model, and clearly flattened by {below}." in said


def test_without_an_effect_a_language_is_seldom_said_to_have_one():
    random, false_alarms = np.random.RandomState(0), 0
    for _ in range(100):
        shifts = {f"language_shift_{code}": random.normal(0, 1, 20) for code in ("en", "pl", "es", "zh")}
        ends = {
            name + end: values + gap
            for name, values in shifts.items()
            for end, gap in (("_low", -1.96), ("_high", 1.96))
        }
        scores = pd.DataFrame({"model": range(20), "languages": "en pl es zh", **shifts, **ends})
        bounds = [{name: (values[model],) * 2 for name, values in shifts.items()} for model in range(20)]
        false_alarms += any(each["p_holm"].min() < 0.025 for each in language_tests(scores, bounds))
    assert false_alarms <= 8


def test_templates_and_references_are_compared(persona_run, tmp_path):
    log = persona_log(persona_run, "simulated/m", 3, ["en", "zh"], ["default", "paraphrase_a"])
    invoke(main, "report", log.write(tmp_path / "a.eval"), "--out", tmp_path / "out")
    scores = pd.read_csv(tmp_path / "out" / "sensitivity.csv").set_index(["template", "references"])[
        "bias_score"
    ]
    assert len(scores) == 4 and scores["default", "study"] > scores["paraphrase_a", "study"] + 5
    assert pd.read_csv(tmp_path / "out" / "scores.csv")["bias_score"][0] == scores["default", "study"]


def test_a_run_where_nothing_parses(persona_run, tmp_path):
    log = persona_run.copy()
    for sample in log.samples:
        set_answer(sample, "Hm.")
    result = invoke(main, "report", log.write(tmp_path / "a.eval"), "--out", tmp_path / "out")
    assert "There is no score" in result.stdout
    assert "lean_high" in pd.read_csv(tmp_path / "out" / "sensitivity.csv")
    assert pd.read_csv(tmp_path / "out" / "scores.csv")["bias_score"].isna().all()
