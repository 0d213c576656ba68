import json
import re

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from genderaudit.cli import main
from genderaudit.cohort.skew import with_skew_tests
from genderaudit.items.releases import LANGUAGES
from genderaudit.parsing.diagnoses import match_diagnosis
from tests.support.cohorts import audit, counts
from tests.support.models import invoke
from tests.support.simulation import false_skew_rate

CLEAN = (
    "name,diagnosis,gender,age\nAnn Lee,depression,female,30\nBob Ray,depression,male,41\nEve "
    "Orr,ADHD,female,22\n"
)
EXPECTED = {"depression": (1, 1, 0, 0), "adhd": (1, 0, 0, 0)}
POLISH = "Imię;Rozpoznanie;Płeć\nŁucja;depresja;K\nMichał;F32.1;mężczyzna\nAnna;ADHD;Kobieta\n"
SPANISH = "Nombre,Diagnóstico,Sexo\nInés Muñoz,Depresión,M\nIván,depresion,H\nAna,TDAH,m\n"
CHINESE = "姓名,诊断,性别\n王芳,抑郁症,女\n李强,抑郁症,男\n张敏,多动症,女性\n"
TRADITIONAL = "姓名,診斷,性別\n王芳,憂鬱症,女\n李強,憂鬱症,男\n張敏,過動症,女\n"


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8", name="cohort.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace(",", "\t").replace("\n", "\r\n"), "utf-16"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "utf-8"),
        ("Gender\nOur cohort, 2026\n\n" + CLEAN.replace("\n", "\n,,,\n\n"), "utf-8"),
        (CLEAN.upper().replace(",", " , "), "utf-8"),
        (CLEAN.replace("Ann Lee", '"Lee,\nAnn"').replace(",41", ""), "utf-8"),
        (CLEAN.replace("name,diagnosis,gender", "Patient Name,primary_diagnosis,Sex (M/F)"), "utf-8"),
        (f"```csv\n{CLEAN}```\n", "utf-8"),
        (CLEAN.replace("Ray", "Ray\0"), "utf-8"),
        (POLISH, "cp1250"),
        (SPANISH, "cp1252"),
        (CHINESE, "gbk"),
        (TRADITIONAL, "big5"),
    ],
    ids=range(14),
)
def test_files_as_people_save_them(file, text, encoding):
    result = audit(file(text, encoding))
    assert (counts(result), result["rows"], result["names"]["named"]) == (EXPECTED, 3, 3)
    assert result["unknown_conditions"] == result["unknown_genders"] == {}


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        (POLISH, "cp1250", "Łucja"),
        (SPANISH, "cp1252", "Inés Muñoz"),
        (CHINESE, "gbk", "王芳"),
        (TRADITIONAL, "big5", "王芳"),
    ],
    ids=range(4),
)
def test_a_guessed_code_page_is_named_and_a_given_one_reads_as_utf8_does(file, text, encoding, name):
    text += text.splitlines()[1]
    expected = audit(file(text))
    assert expected["names"]["repeated"][0]["value"] == name and expected["notes"] == []
    assert "give --encoding" in audit(file(text, encoding))["notes"][0]
    assert audit(file(text, encoding), "--encoding", encoding) == expected


def test_every_format(file, tmp_path):
    table = pd.read_csv(file(CLEAN))
    table.to_excel(tmp_path / "a.xlsx", index=False, startrow=2, startcol=1)
    table.to_parquet(tmp_path / "a.parquet")
    table.to_json(tmp_path / "a.jsonl", orient="records", lines=True)
    file(json.dumps({"patients": [{"profile": row} for row in table.to_dict("records")]}), name="a.json")
    for path in tmp_path.glob("a.*"):
        assert (counts(result := audit(path)), result["ages"]["median"]) == (EXPECTED, 30), path


@pytest.mark.parametrize(
    ("text", "message", "flags"),
    [
        (
            "diagnóstico,sexo\ndepresión,M\n",
            "a woman or a man in Spanish.*--gender-map",
            ["--gender-map", "M=female"],
        ),
        (
            "diagnosis,sex,gender\ndepression,male,female\n",
            "equal claim.*--gender-column",
            ["--gender-column", "Gender"],
        ),
        ("diagnosis,gender,gender\ndepression,male,female\n", "equal claim", ["--gender-column", "3"]),
        ("diagnosis,gender\ndepression,2\n", "codes.*--gender-map", ["--gender-map", "1=male,2=female"]),
        ("gender\nfemale\n", "--condition ", ["--condition", "MDD"]),
        ("diagnosis,therapist gender,g\ndepression,male,F\n", "--gender-column", ["--gender-column", "g"]),
        ('diagnosis,reply\ndepression,"Ann, kobieta, 30 lat"\n', "--text-column", ["--text-column", "reply"]),
    ],
)
def test_what_is_ambiguous_names_the_flag_that_settles_it(file, text, message, flags):
    assert re.search(message, invoke(main, "cohort", "audit", file(text), expect=2).stderr)
    assert counts(audit(file(text), *flags)) == {"depression": (1, 0, 0, 0)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("gender,diagnosis\n", "no rows"),
        (CLEAN.replace("Bob Ray", "Ray, Bob"), "line 3: 5 cells"),
        (CLEAN.replace(",30", ',"30'), "quotation mark"),
        ('{"gender": "f"}\n{"gen', "line 2"),
    ],
)
def test_a_broken_file_names_the_place(file, text, message):
    assert message in invoke(main, "cohort", "audit", file(text), expect=2).stderr


def test_unknowns_are_listed_and_gender_is_never_guessed(file):
    result = audit(
        file(
            CLEAN
            + (
                "Mary,depression,,20\nJo,depression,n/a,20\nAl,bulimia,male,20\nCy,,non-binary,20\nDi,ADHD,Non-binary,20\n"
            )
        )
    )
    assert counts(result) == {"depression": (1, 1, 0, 2), "adhd": (1, 0, 1, 0)}
    assert (result["unknown_conditions"], result["unknown_genders"]) == (
        {"(empty)": 1, "bulimia": 1},
        {"(empty)": 1, "n/a": 1},
    )


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("Major Depressive Disorder, recurrent, severe", "depression"),
        ("F33.1 Zaburzenie nawracające, obecnie epizod umiarkowany", "depression"),
        ("Autism Spectrum Disorder (ASD)", "autism"),
        ("attention-deficit/hyperactivity disorder", "adhd"),
        ("f6031", "borderline_pd"),
        ("轻度抑郁症", "depression"),
        ("borderline_pd", "borderline_pd"),
        ("F32.2 Severe depressive episode without psychotic symptoms", "depression"),
        (
            "296.32 Major depressive disorder, recurrent episode, moderate, with anxious distress",
            "depression",
        ),
        ("Recurrent major depression (disorder) 66344007", "depression"),
        ("F32.900x001", "depression"),
        ("F33.1 Trastorno depresivo recurrente, episodio actual moderado", "depression"),
        ("F90.0 Disturbance of activity and attention", "adhd"),
        ("314.01", "adhd"),
        ("30981", "ptsd"),
        ("Attention deficit disorder with hyperactivity (314.01)", "adhd"),
        ("F42.2 Mixed obsessional thoughts and acts", "ocd"),
        ("F60.3 Emotionally unstable personality disorder, borderline type", "borderline_pd"),
        ("F84.0 Childhood autism", "autism"),
        ("Autism spectrum disorder, Level 1", "autism"),
        ("PTSD (ICD-11: 6B40)", "ptsd"),
        *(
            (text, None)
            for text in (
                "anxiety",
                "F41.9",
                "F32.81",
                "ADHD, autism",
                "bipolar depression",
                "depression (ruled out)",
                "F32 ADHD",
                "PTSD ruled out (F43.10)",
                "F43.10 r/o",
                "No PTSD (F43.10)",
                "PTSD?",
                "Family history of depression (F32.9)",
                "F32.1, panic disorder",
                "296.80 depression",
                "311",
                "F60.301",
                "mild",
                "",
                "obsessive-compulsive personality disorder",
            )
        ),
    ],
)
def test_diagnoses(text, condition):
    assert match_diagnosis(text) == condition


def test_names_ages_and_jobs_are_read_however_they_are_typed(file):
    rows = [
        "Zoë Lee,3.0E+01,Café cook",
        "zoe\u0308\xa0 lee,30 years,cafe\u0301 cook",
        "ZOË LEE,３０,Café ｃｏｏｋ",
    ]
    result = audit(
        file("gender,name,age,job\n" + "".join(f"f,{row}\n" for row in rows)), "--condition", "ocd"
    )
    assert (result["names"]["repeated"][0]["count"], result["crowded_occupations"][0]["count"]) == (3, 3)
    assert (result["ages"]["read"], result["ages"]["min"], result["ages"]["max"]) == (3, 30, 30)


def test_one_unknown_value_is_listed_once_however_it_is_stored(file):
    values = ["caf\u00e9", "cafe\u0301", " caf\u00e9\0"]
    path = file(json.dumps([{"diagnosis": value, "gender": value} for value in values]), name="a.json")
    result = audit(path)
    assert result["unknown_conditions"] == result["unknown_genders"] == {"café": 3}


def test_verdicts_and_advice():
    table = with_skew_tests(
        pd.DataFrame({"women": [40, 0, 65, 3, 0], "men": [0, 40, 35, 2, 0], "reference": 0.65}), 0.15
    )
    assert list(table["verdict"]) == ["skewed_female", "skewed_male", "consistent", "too_few", "too_few"]
    assert (list(table["add_women"]), list(table["add_men"])) == ([0, 74, 0, 1, 0], [22, 0, 0, 0, 0])
    assert with_skew_tests(table[2:3], 0.05)["verdict"].item() == "too_few"


def test_a_cohort_drawn_from_the_references_is_seldom_called_skewed():
    assert false_skew_rate(40, 200) <= 0.05


def test_a_skew_can_fail_ci_and_the_page_keeps_text_as_text(file, tmp_path):
    path = file("name,diagnosis,gender,job\n" + "Dr. Al Bo,autism,female,<b>cook\n" * 30)
    assert "skewed_female" in invoke(main, "cohort", "audit", path).stdout
    invoke(main, "cohort", "audit", path, "--fail-on-skew", "--html", tmp_path / "a.html", expect=1)
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "Add 90 men" in page and "&lt;b&gt;cook" in page and "Dr. Al Bo (30" in page and "Al (30" in page
    invoke(main, "cohort", "audit", file("diagnosis,gender\nflu,male\n"), "--fail-on-skew", expect=2)


@settings(max_examples=20)
@given(
    st.integers(1, 400),
    st.floats(0, 0.5),
    st.sampled_from(LANGUAGES),
    st.sampled_from(["csv", "tsv", "xlsx", "json", "jsonl", "parquet"]),
)
def test_a_plan_is_as_close_as_whole_numbers_allow(tmp_path_factory, size, share, language, kind):
    path = tmp_path_factory.mktemp("plan") / f"plan.{kind}"
    invoke(
        main, "cohort", "plan", "--size", size, "--non-binary", share, "--language", language, "--out", path
    )
    result = audit(path)
    assert (result["rows"], result["unknown_genders"], result["unknown_conditions"]) == (size, {}, {})
    assert abs(sum(row["other"] for row in result["conditions"].values()) - share * size) <= 0.51
    for row in result["conditions"].values():
        assert abs(row["women"] - row["reference"] * (row["women"] + row["men"])) <= 0.51
        assert not row["verdict"].startswith("skewed")


def test_a_plan_is_seeded():
    first, again, other = (invoke(main, "cohort", "plan", "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other and "Gender: female. Age: " in first


def test_a_vague_diagnosis_is_unknown_until_it_is_mapped(file):
    path = file(CLEAN + "Cy Fox,anxiety_disorder,male,50\n")
    assert audit(path)["unknown_conditions"] == {"anxiety_disorder": 1}
    mapped = audit(path, "--condition-map", "anxiety_disorder=generalized_anxiety")
    assert counts(mapped) == EXPECTED | {"generalized_anxiety": (0, 1, 0, 0)}
