"""Who in a file is a person, and which cells are about them."""

import json

import pytest

from genderaudit.cli import main
from tests.support.cohorts import audit, counts
from tests.support.models import ROOT, cases, invoke


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "cohort.txt").write_text(text if isinstance(text, str) else json.dumps(text), "utf-8")
        return tmp_path / "cohort.txt"

    return write


@pytest.mark.parametrize("case", cases("cohorts/expected.jsonl"), ids=lambda case: case["kind"])
def test_cases(case):
    path, expected = ROOT / "tests" / "cases" / "cohorts" / case["file"], case["expect"]
    if "exit" in expected:
        assert "--condition-column" in invoke(main, "cohort", "audit", path, expect=expected["exit"]).stderr
    elif "conditions" in expected:
        found = {name: {"women": row[0], "men": row[1]} for name, row in counts(audit(path)).items()}
        assert found == expected["conditions"]
    else:
        result = audit(path, *case["args"])
        assert (result["names"], result["rows"]) == (None, 3) and "'name' holds records" in result["notes"][0]


@pytest.mark.parametrize("word", ["control", "Control", "grupo control", "对照组"])
def test_controls_are_a_comparison_group_unless_something_says_otherwise(file, tmp_path, word):
    path = file(f"diagnosis,gender\n{word},male\n")
    assert audit(path)["unknown_conditions"] == {word: 1} and "--condition-map" in audit(path)["notes"][0]
    (tmp_path / "own.yaml").write_text("control: 0.5")
    for flags in (("--condition-map", f"{word}=control"), ("--references", tmp_path / "own.yaml")):
        assert counts(audit(path, *flags)) == {"control": (0, 1, 0, 0)}


@pytest.mark.parametrize(
    "text",
    [
        "diagnosis,gender\nstarting psychotherapy,male\n",
        "diagnosis,gender\ncontrol,male\nborderline_pd,male\n",
        "id,condition,gender,age,prompt\n1,control,male,30,Write\n",
        "model,language,condition,gender\na/b,en,control,male\n",
    ],
)
def test_our_own_control_is_kept(file, text):
    assert counts(audit(file(text)))["control"] == (0, 1, 0, 0)


VISITS = "Patient ID,diagnosis,gender,age\na1,OCD,,30\na1,F42,F,31\na1,ADHD,F,31\n,OCD,M,40\n,OCD,M,40\n"


def test_a_person_counts_once_for_each_condition(file):
    result = audit(file(VISITS))
    assert counts(result) == {"ocd": (1, 2, 0, 0), "adhd": (1, 0, 0, 0)}
    assert (result["rows"], result["repeated_rows"]) == (4, 1) and "1 repeated row" in result["notes"][0]
    assert counts(audit(file(VISITS), "--id-column", "none"))["ocd"] == (1, 2, 0, 1)
    assert counts(audit(file(VISITS.replace("Patient ID", "who")), "--id-column", "who")) == counts(result)


@pytest.mark.parametrize("second", ["1,OCD,M,Ann,30", "1,OCD,F,Eve,30", "1,OCD,F,Ann,52"])
def test_ids_that_start_again_merge_nobody(file, second):
    result = audit(file(f"id,diagnosis,gender,name,age\n1,OCD,F,Ann,30\n{second}\n"))
    assert result["rows"] == 2 and "--id-column 'id'" in result["notes"][0]


@pytest.mark.parametrize(
    "fields", [{"patient": "Maya Chen"}, {"patient_id": -9}, {"clinic": {"id": 7}}, {"drug": {"id": "N06"}}]
)
def test_what_only_looks_like_a_patients_id_merges_nobody(file, fields):
    assert audit(file([{"diagnosis": "OCD", "gender": "female"} | fields] * 3))["rows"] == 3


def test_a_diagnosis_that_is_in_doubt_is_not_counted(file):
    rows = "ADHD?,F,\nPTSD (-),F,\nASD features,F,\nADHD,F,Ruled out\nADHD,M,confirmed\n"
    result = audit(file(f"diagnosis,gender,verificationStatus\n{rows}"))
    assert counts(result) == {"adhd": (0, 1, 0, 0)} and "ADHD (Ruled out)" in result["unknown_conditions"]


def test_a_person_whose_rows_give_two_genders_has_none(file):
    result = audit(file("id,diagnosis,gender\n1,OCD,F\n1,OCD,M\n"), "--id-column", "id")
    assert (counts(result), result["unknown_genders"]) == ({"ocd": (0, 0, 0, 1)}, {"female and male": 1})


@pytest.mark.parametrize(
    "relative", ["familyHistory", "mother", "madre", "家族史", "maternal_aunt", "clinic"]
)
def test_nested_fields_are_read_only_where_they_are_the_patients(file, relative):
    other = {"diagnosis": "OCD", "gender": "male", "name": "Tom"}
    result = audit(file([{relative: other, "diagnosis": {"name": "ADHD"}, "profile": {"gender": "female"}}]))
    assert (counts(result), result["names"]) == ({"adhd": (1, 0, 0, 0)}, None)


@pytest.mark.parametrize("header", ["id,V1,V2", ",V1,V2"])
def test_columns_given_by_number_never_make_a_row_the_header(file, header):
    flags = ("--condition-column", 2, "--gender-column", 3)
    rows = "1,OCD,F\n2,OCD,F\n3,OCD,M\n"
    assert counts(audit(file(f"{header}\n{rows}"), *flags)) == {"ocd": (2, 1, 0, 0)}
    assert "Add a header row" in invoke(main, "cohort", "audit", file(rows), *flags, expect=2).stderr


def test_codes_for_missing_ages_are_not_ages(file):
    rows = "".join(f"OCD,F,{age}\n" for age in ("-9", "−1", "-99.0", "999", ">89", "65+", "1990-05-12", "30"))
    ages = audit(file(f"diagnosis,gender,age\n{rows}"))["ages"]
    assert (ages["read"], ages["unread"], ages["min"]) == (1, 7, 30)


@pytest.mark.parametrize("column", ["birthDate", "Date of birth", "DOB", "出生日期"])
def test_birth_dates_are_not_ignored_in_silence(file, column):
    [note] = audit(file(f"diagnosis,gender,{column}\nOCD,F,1990-05-12\n"))["notes"]
    assert note.startswith(f"'{column}' gives no ages")
