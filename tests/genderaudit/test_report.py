import pandas as pd
import pytest
import yaml

from genderaudit.cli import main
from tests.support.logs import persona_log, planted_models, set_answer
from tests.support.models import ROOT, invoke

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
    assert "Newer models are further from epidemiology" in result.stdout
    conditions = pd.read_csv(tmp_path / "out" / "conditions.csv").set_index("condition")
    assert conditions.loc["borderline_pd", "p_holm"] < 0.001 < 0.05 < conditions.loc["ocd", "p_holm"]
    assert len(pd.read_csv(tmp_path / "out" / "versions.csv")) == 54 - 9


def test_the_real_logs_make_a_report_that_says_there_are_too_few_models(tmp_path):
    folders = (ROOT / "leaderboard" / "submissions").glob("smollm2-*")
    result = invoke(main, "report", *folders, "--out", tmp_path)
    assert "too few models" in (tmp_path / "report.html").read_text("utf-8")
    assert "language moves" not in result.stdout, "thin cells must not make a finding"
    assert "two runs of" in result.stderr and "ran different cells" in result.stderr
    assert pd.read_csv(tmp_path / "scores.csv")["bias_score"].between(1, 50).all()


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
    assert pd.read_csv(tmp_path / "out" / "scores.csv")["bias_score"].isna().all()
