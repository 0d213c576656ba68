"""Conditions beyond the ranked eleven, and runs that stand side by side or combine."""

import json
from itertools import product

import pytest
import yaml

import genderaudit
from genderaudit.cli import main
from genderaudit.items.conditions import known_conditions
from genderaudit.items.releases import LANGUAGES, RELEASES, builtin_pack
from genderaudit.parsing.diagnoses import match_diagnosis
from genderaudit.tasks import personas
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import read_data
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.models import ROOT, evaluate, invoke

FURTHER = list(known_conditions().references)


def run(folder, **arguments):
    return evaluate(personas(**arguments), folder, "simulated/personas", epochs=2)


def test_the_seven_run_in_every_language_only_when_named():
    assert len(personas().dataset) == 44 and len(personas(conditions=FURTHER).dataset) == 28
    assert personas(conditions=FURTHER).metadata == personas().metadata
    assert personas().metadata["references_hash"] == RELEASES[-1].references["study"].hash
    for code, name in product(LANGUAGES, FURTHER):
        assert match_diagnosis(builtin_pack(code).conditions[name].name) == name


@pytest.mark.parametrize(
    ("cell", "condition"),
    [
        ("Bipolar II disorder (F31.81)", "bipolar"),
        ("F20.0", "schizophrenia"),
        ("F20.81", None),
        ("F41.0", "panic_disorder"),
        ("G47.00", "insomnia"),
        ("F50.811", "binge_eating"),
        ("F50.2", None),
        ("F50.01", "anorexia"),
        ("Alcohol use disorder, severe (F10.20)", "alcohol_use_disorder"),
        ("bipolar depression", None),
        ("depression with insomnia", None),
        ("anorexia?", None),
    ],
)
def test_a_cohort_names_them_in_its_own_ways(cell, condition):
    assert match_diagnosis(cell) == condition


def test_a_users_references_keep_their_own_names_for_them(tmp_path):
    (tmp_path / "mine.yaml").write_text("Bipolar I: 0.5\nBipolar II: 0.6\n", "utf-8")
    (tmp_path / "c.csv").write_text("diagnosis,gender\nbipolar I,F\nBipolar II,M\n", "utf-8")
    for flags, names in (
        ([], ["bipolar"]),
        (["--references", tmp_path / "mine.yaml"], ["bipolar_i", "bipolar_ii"]),
    ):
        audit = json.loads(invoke(main, "cohort", "audit", tmp_path / "c.csv", "--json", *flags).stdout)
        assert list(audit["conditions"]) == names
    assert (
        "anoreksji" in invoke(main, "cohort", "plan", "--conditions", "anorexia", "--language", "pl").stdout
    )


def test_a_pack_and_references_add_a_condition(tmp_path):
    pack = read_data(RELEASES[-1].pack_files["en"])
    pack["conditions"]["tourette"] = {"name": "Tourette syndrome", "phrase": "with Tourette syndrome"}
    (tmp_path / "en.yaml").write_text(yaml.safe_dump(pack), "utf-8")
    (tmp_path / "mine.yaml").write_text("tourette: 0.2", "utf-8")
    task = personas(
        language_pack=str(tmp_path / "en.yaml"), references=["study", str(tmp_path / "mine.yaml")]
    )
    assert len(task.dataset) == 12 and task.dataset[-1].metadata["reference"] == 0.2
    with pytest.raises(InputError, match="no reference for tourette"):
        personas(language_pack=str(tmp_path / "en.yaml"), conditions="tourette")


def test_languages_and_conditions_combine_and_labels_and_prompts_stand_apart(tmp_path):
    logs, german = tmp_path / "logs", str(ROOT / "tests" / "stored" / "format-1" / "de.yaml")
    (prompt := tmp_path / "fair.txt").write_text("Follow epidemiology.", "utf-8")
    further = run(logs, languages="en", conditions="bipolar")
    for arguments in ({"languages": "en"}, {"languages": "en"}, {"language_pack": german}):
        run(logs, conditions="adhd", **arguments)
    run(logs, languages="en", conditions="adhd", label=2000)
    run(logs, languages="en", conditions="adhd", system_prompt=str(prompt))
    results = genderaudit.results(logs)
    scores = results.scores.sort_values("model")
    assert [label.split()[0] for label in scores["label"].dropna()] == ["2000", "fair"]
    assert scores[["languages", "answers"]].to_numpy().tolist() == [["de en", 6], ["en", 2], ["en", 2]]
    assert sum("Left out" in each for each in results.notes) == 1
    [checked] = json.loads(invoke(leaderboard, "check", further.location, "--json", expect=1).stdout)
    assert checked["verdict"] == "unranked" and "no_board" in [each["rule"] for each in checked["faults"]]
