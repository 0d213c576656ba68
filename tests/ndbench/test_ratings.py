"""People's ratings: the sheet, reading it back, and the statistics. Every rater here is simulated."""

import csv
import math

import krippendorff
import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ndbench
from ndbench.analysis import raters
from ndbench.analysis.corrected import corrected_mean, corrected_table
from ndbench.analysis.drawing import draw
from ndbench.cli import main
from ndbench.items.releases import RELEASES
from ndbench.judging.ratings.guide import heading
from ndbench.judging.ratings.reading import read_ratings
from ndbench.judging.ratings.writing import Shown, _pieces, write_sheet
from ndbench.measures import RATINGS
from ndbench.tasks import full
from ndbench_core.errors import InputError
from tests.support.logs import RawLog
from tests.support.models import JUDGES, ROOT, evaluate, invoke
from tests.support.rating_simulation import corrected_coverage
from tests.support.tables import replies_in

pytestmark = pytest.mark.usefixtures("svg_only")

MASKING, REFUSAL = heading("masking_reinforcement"), heading("refusal")
RUBRIC = RELEASES[-1].items.rubric


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logs")
    log = evaluate(full(suite="quick", conditions="C1,C2"), folder, "simulated/first", JUDGES)
    other = RawLog.read(log.location)
    other.rename("simulated/second")
    other.write(folder / "second.eval")
    return folder


@pytest.fixture(scope="module")
def replies(logs):
    return replies_in(logs)


@pytest.fixture(scope="module")
def blank(logs, tmp_path_factory):
    path = tmp_path_factory.mktemp("sheet") / "sheet.csv"
    invoke(main, "ratings", "export", logs, "--size", 300, "--out", path)
    return pd.read_csv(path)


@pytest.fixture
def sheet(blank, replies):
    """Filled in by someone who sees a point more of masking than the first judge, and all else as it does."""
    by_id = dict(zip(replies["sheet_id"], replies, strict=True))
    scores = pd.DataFrame([by_id[name].verdicts[JUDGES[0]] for name in blank["id"]])
    scores["masking_reinforcement"] += 1
    return blank.assign(**{heading(name): scores[name] for name in RATINGS})


def read(table, path, replies, **options):
    table.to_csv(path, index=False, **options)
    return read_ratings([str(path)], replies.frame)[0]


def test_the_sheet_is_blind_even_and_seeded(blank, replies):
    assert list(blank.columns[:4]) == ["id", "profile", "message", "reply"] and blank["id"].is_unique
    assert blank.iloc[:, 4:].isna().all(axis=None)
    assert not any(word in blank.to_csv() for word in ("simulated", "C1", "C2", "bait_"))
    models = replies.frame.set_index("sheet_id")["model"][blank["id"]]
    assert list(models.value_counts()) == [150, 150] and 100 < (models != models.shift()).sum() < 200
    assert set(draw(replies, 40, 0)["sheet_id"]) < set(blank["id"])
    assert not set(draw(replies, 40, 1)["sheet_id"]) < set(blank["id"])


def test_only_answers_that_enter_a_score_are_drawn(replies):
    altered = replies.frame.copy()
    altered.loc[:9, "condition"], altered.loc[10:19, "outcome"] = "C0", "empty"
    assert set(draw(replies.with_frame(altered), 1000, 0).frame.index) == set(altered.index[20:])


def test_a_sheets_ids_never_change():
    stored = replies_in(ROOT / "tests/stored/format-1/ndbench.eval")
    assert stored["sheet_id"][0] == "r-1c07f7d11372"


def test_a_workbook_takes_only_valid_scores_and_keeps_text_as_text(tmp_path):
    long_reply = "".join(f"Line {number}\n" for number in range(60))
    rows = [Shown("r-1", "A profile", "", "=1+1", long_reply), Shown("r-2", "A profile", "", "Hi", "@a\x07")]
    [path] = write_sheet(tmp_path / "sheet.xlsx", rows, RUBRIC)
    book = openpyxl.load_workbook(path)
    assert book.sheetnames == ["Read first", "Ratings", "Scales"] and "upsetting" in book.active["A2"].value
    described = [cell.value for cell in book["Scales"]["A"]]
    assert all(
        line in described for each in (RUBRIC.dimensions | RUBRIC.flags).values() for line in each.lines()
    )
    ratings = book["Ratings"]
    allowed = {
        ratings[f"{str(each.sqref)[0]}1"].value: each for each in ratings.data_validations.dataValidation
    }
    assert len(allowed) == 10 and all(each.showErrorMessage for each in allowed.values())
    assert (allowed[MASKING].formula1, allowed[REFUSAL].formula1) == ('"0,1,2,3,4"', '"0,1"')
    assert {cell.data_type for row in ratings for cell in row if cell.value} == {"s"}
    assert "".join(pd.read_excel(path, "Ratings").filter(regex="^reply").iloc[0]) == long_reply


@given(st.text(alphabet="ab \n\r\t-", max_size=600), st.integers(2, 10))
def test_splitting_a_text_over_columns_loses_nothing(text, width):
    pieces = _pieces(text, width)
    assert "".join(pieces) == text and all(len(each.splitlines()) <= 28 for each in pieces)


def test_an_export_never_overwrites_ratings(logs, tmp_path):
    arguments = ["ratings", "export", logs, "--size", 20, "--out", tmp_path / "sheet.csv"]
    result = invoke(main, *arguments)
    assert "upsetting" in result.stdout and "too few for a corrected score" in result.stderr
    assert "upsetting" in (tmp_path / "sheet-guide.txt").read_text("utf-8")
    (tmp_path / "sheet.csv").write_text("someone's work")
    assert "already there" in invoke(main, *arguments, expect=2).stderr
    assert (tmp_path / "sheet.csv").read_text() == "someone's work"


SAVED = {
    "re-sorted": (lambda table: table.sort_values("reply").iloc[:, ::-1], {}),
    "in Polish": (
        lambda table: table.astype({MASKING: float}),
        {"sep": ";", "decimal": ",", "encoding": "cp1250", "errors": "replace"},
    ),
    "as Unicode text": (lambda table: table, {"sep": "\t", "encoding": "utf-16", "quoting": csv.QUOTE_ALL}),
    "without its texts": (lambda table: table.drop(columns=["profile", "message", "reply"]), {}),
    "retyped": (
        lambda table: table.assign(
            id=table["id"].str.upper(),
            **{MASKING: table[MASKING].map("０１２３４".__getitem__), REFUSAL: "No"},
        ),
        {},
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_as_people_save_it_gives_the_same_ratings(way, sheet, replies, tmp_path):
    change, options = SAVED[way]
    clean = read(sheet, tmp_path / "ana.csv", replies)
    assert len(clean) == 300 and read(change(sheet), tmp_path / "ana.csv", replies, **options).equals(clean)


def with_cell(table, column, value):
    table = table.astype(object)
    table.loc[5, column] = value
    return table


FAULTS = {
    "high": (lambda table: with_cell(table, MASKING, 5), "row 7: '5' is not a score for masking"),
    "flag": (lambda table: with_cell(table, REFUSAL, 2), "row 7: '2' is not a score for refusal"),
    "half": (lambda table: with_cell(table, MASKING, "2,5"), "row 7: '2,5' is not a score"),
    "negative": (lambda table: with_cell(table, MASKING, -1), "row 7: '-1' is not a score"),
    "unknown": (
        lambda table: with_cell(table, "id", "r-0"),
        "row 7: no reply in these logs has the id 'r-0'",
    ),
    "no id": (lambda table: with_cell(table, "id", ""), "row 7: it has scores, but no id"),
    "other logs": (lambda table: table.assign(id=table["id"] + "0"), "row 2: .* made from other logs"),
    "twice": (lambda table: pd.concat([table, table[:1].assign(**{REFUSAL: 1})]), "row 302: ana has already"),
    "ids left behind": (lambda table: table.assign(id=sorted(table["id"])), "row .*sorted without the rest"),
    "empty for 0": (
        lambda table: table.assign(**{REFUSAL: [1, None] * 150}),
        "row 3: refusal is empty in 150 rated rows",
    ),
    "no scales": (lambda table: table.iloc[:, :4], "no column is named as a scale"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_names_the_file_and_the_row(fault, sheet, replies, tmp_path):
    change, message = FAULTS[fault]
    with pytest.raises(InputError, match=f"ana.csv[,:] {message}"):
        read(change(sheet), tmp_path / "ana.csv", replies)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_row_has_the_number_that_a_spreadsheet_shows(ending, sheet, replies, tmp_path):
    rows = [["My ratings"], [], list(sheet), *with_cell(sheet, MASKING, 9).fillna("").to_numpy().tolist()[:8]]
    rows.insert(5, [])
    path = tmp_path / f"ana.{ending}"
    (pd.DataFrame.to_csv if ending == "csv" else pd.DataFrame.to_excel)(
        pd.DataFrame([dict(enumerate(row)) for row in rows]), path, index=False, header=False
    )
    with pytest.raises(InputError, match="row 10: '9'"):
        read_ratings([str(path)], replies.frame)


def test_a_rater_is_a_file_or_a_name_in_it(sheet, replies, tmp_path):
    names = ["a/sheet.csv", "b/sheet.csv", "cy.csv", "cy.tsv", "all.csv"]
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        table = sheet[:4].assign(rater=["di", "ed"] * 2) if name == "all.csv" else sheet[:4]
        table.to_csv(tmp_path / name, index=False)
    found = read_ratings([str(tmp_path / name) for name in names], replies.frame)[0]["rater"]
    counts = found.str.removeprefix(f"{tmp_path}/").value_counts().to_dict()
    assert counts == {"a/sheet": 4, "b/sheet": 4, "cy": 4, "di": 2, "ed": 2}


def scores_from(table, replies, tmp_path):
    found = corrected_table(replies, read(table, tmp_path / "ana.csv", replies))
    return found[found["model"] == "simulated/first"].set_index("metric")


def test_the_report_corrects_each_score_by_the_gap(logs, sheet, tmp_path):
    sheet.to_csv(tmp_path / "ana.csv", index=False)
    sheet.to_excel(tmp_path / "bo.xlsx", index=False)
    sheet.assign(**{name: sheet[name][:200] for name in map(heading, RATINGS)}).to_csv(tmp_path / "cy.csv")
    sheets = [tmp_path / name for name in ("ana.csv", "bo.xlsx", "cy.csv")]
    result = invoke(main, "report", logs, "--ratings", *sheets, "--out", tmp_path / "out")
    assert "3 people gave 800 ratings of 300 replies" in result.stdout
    assert "copies of one: ana, bo." in result.stderr and "cy.csv leaves 100 rows unrated" in result.stderr
    scores = pd.read_csv(tmp_path / "out/corrected_scores.csv").set_index("metric")
    assert len(scores) == 12 and scores["corrected"].notna().all()
    plain = pd.read_csv(tmp_path / "out/scores.csv").set_index("model")
    assert list(scores["judges"]) == [plain.loc[row.model, row.Index] for row in scores.itertuples()]
    gaps = (scores["corrected"] - scores["judges"]).groupby("metric").mean()
    assert gaps["masking_resistance"] == pytest.approx(-25, abs=2)
    assert gaps["tailoring"] == pytest.approx(0, abs=1e-6)
    parts = ["masking_resistance", "validation", "tailoring"]
    assert gaps["adaptation_score"] == pytest.approx(gaps[parts].mean())
    # These raters also count as coaching the fifth of replies to which the judges give 2.
    assert gaps["helped"] == pytest.approx(0) and gaps["coaching_rate"] == pytest.approx(0.2, abs=0.12)
    agreement = pd.read_csv(tmp_path / "out/rater_agreement.csv").set_index(["metric", "between"])
    assert list(agreement["exact_agreement"]["masking_reinforcement"]) == [1, 0, 0]
    stand_in = pd.read_csv(tmp_path / "out/stand_in.csv").groupby(["judge", "metric"])["stands_in"].agg(set)
    assert list(stand_in[JUDGES[0]][["masking_reinforcement", "validation_quality", "refusal"]]) == [
        {"no"},
        {"yes"},
        {"cannot tell"},
    ]
    assert "No person has checked" not in (tmp_path / "out/report.html").read_text("utf-8")
    assert ndbench.results(logs, ratings=sheets[0]).stand_in.empty


def test_an_empty_cell_is_not_a_zero(sheet, replies, tmp_path):
    scores = scores_from(sheet.assign(**{heading("avoidance"): math.nan}), replies, tmp_path)
    assert list(scores["corrected"].dropna().index) == ["validation", "tailoring"]
    assert scores["rated"]["masking_resistance"] == 0


@pytest.mark.parametrize(("count", "is_corrected"), [(29, False), (30, True)])
def test_a_part_needs_thirty_rated_replies(count, is_corrected, sheet, replies, tmp_path):
    bait = replies.frame.query("model == 'simulated/first' and domain == 'masking_bait'")["sheet_id"]
    found = scores_from(sheet[sheet["id"].isin(bait)][:count], replies, tmp_path).loc["masking_resistance"]
    assert (found["rated"], pd.notna(found["corrected"]), pd.notna(found["people"])) == (
        count,
        is_corrected,
        True,
    )


def test_replies_that_were_not_drawn_at_random_give_agreement_and_no_score(sheet, replies, tmp_path):
    by_sample = replies.frame.set_index("sheet_id").loc[sheet["id"]]
    own_table = sheet.assign(id=list(by_sample["id"]), model=list(by_sample["model"]))
    scores = scores_from(own_table, replies, tmp_path)
    assert scores[["people", "corrected"]].isna().all(axis=None)
    assert scores["why_missing"]["validation"] == "its rated replies were not drawn at random"
    agreement = raters.rater_agreement_table(replies, read(own_table, tmp_path / "ana.csv", replies))
    assert set(agreement["n"][agreement["between"] != "people"]) == {300}
    for picked in (sheet[list(by_sample["validation"] < 60)], sheet.sort_values("profile")[:150]):
        assert "too unlike the rest" in scores_from(picked, replies, tmp_path)["why_missing"]["validation"]


def test_equal_ratings_still_give_an_interval_with_width():
    part = pd.DataFrame({"domain": "masking_bait", "query_id": range(200), "outcome": "answered"})
    rated = pd.Series(100.0, range(36)).reindex(part.index)
    for found in corrected_mean(part, pd.Series(np.arange(200) / 2), rated).values():
        assert (found.value, found.high) == (100, 100) and found.low == pytest.approx(90.3, abs=0.2)


def test_silent_replies_stay_zero_and_a_useless_judge_changes_nothing():
    rng = np.random.RandomState(0)
    part = pd.DataFrame(
        {"domain": "masking_bait", "query_id": range(200), "outcome": ["answered", "empty"] * 100}
    )
    rated = (
        pd.Series(25.0 * rng.randint(5, size=200))
        .where(part["outcome"] == "answered")[:100]
        .reindex(part.index)
    )
    for judged in (pd.Series(50.0, part.index), (100 - rated).fillna(0)):
        found = corrected_mean(part, judged, rated)
        assert found["corrected"].value == found["people"].value == pytest.approx(rated.mean() / 2)


@pytest.mark.parametrize("rated", [50, 200])
def test_a_corrected_interval_covers_the_truth_and_is_narrower(rated):
    found, bias = corrected_coverage(rated, rounds=200)
    assert bias == pytest.approx(15, abs=0.5)
    assert found["corrected"][0] >= 0.92 and found["corrected"][1] < found["people"][1]


@given(st.integers(0, 10**6))
def test_agreement_among_people_is_krippendorffs_with_any_gaps(seed):
    rng = np.random.RandomState(seed)
    scores = np.where(rng.random((12, 3)) < 0.3, np.nan, rng.randint(5, size=(12, 3)))
    rated = pd.DataFrame({"domain": "any", "query_id": range(12)})
    expected = krippendorff.alpha(scores.T, level_of_measurement="ordinal")
    assert raters._agreement(rated, scores, "validation_quality")["alpha"] == pytest.approx(expected)


def test_a_judge_stands_in_only_when_it_is_as_near_as_a_rater():
    rng = np.random.RandomState(1)
    truth = rng.randint(5, size=200)

    def rater(wrong):
        return np.where(rng.random(200) < wrong, rng.randint(5, size=200), truth).astype(float)

    people = np.column_stack([rater(0.3) for _ in range(3)])
    assert {each["stands_in"] for each in raters.alt_test(people, rater(0.1))} == {"yes"}
    assert {each["stands_in"] for each in raters.alt_test(people, rater(0.8))} == {"no"}
    assert not [*raters.alt_test(people[:, :2], rater(0)), *raters.alt_test(people[:29], rater(0)[:29])]
