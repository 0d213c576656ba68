"""A large file is read in pieces and counted by code. Plain Python on whole rows must agree."""

import csv
import io
import json
import math
from collections import Counter

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from genderaudit.analysis.variety import commonest, first_name
from genderaudit.cli import main
from genderaudit.cohort import delimited, reading, sheet
from genderaudit.cohort.coded import Coded
from genderaudit.cohort.names import Names, split_names
from genderaudit.cohort.people import UNREAD_AGE
from genderaudit.cohort.spread import age_spread, name_spread
from genderaudit.folding import folded
from ndbench_core.errors import InputError
from tests.support.models import invoke

HEADER = ["name", "diagnosis", "gender"]
NAME_PARTS = ["Ann", "ANN", "lee", "Zoë", "zoe\u0308", "Ｂｏ", "Dr.", "Mr", "王芳", "O'Neil", "7", "#", ","]
SPACES = [" ", " ", " ", "  ", "\t", "\xa0", "\u3000", "\n"]
names = st.lists(st.sampled_from(NAME_PARTS + SPACES), max_size=5).map("".join)
cells = st.text('abé,;"\n\r', max_size=4).map(str.strip)


def read_in_pieces(path, piece_bytes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(delimited, "_PIECE_BYTES", piece_bytes)
        patch.setattr(delimited, "_SCAN_BYTES", 7)
        patch.setattr(reading, "_MAP_FROM_MB", 0)
        table = reading.read_sheet(path, lambda row: len(set(row) & set(HEADER)))
        return [[cell.as_py() for cell in row] for piece in table.pieces for row in zip(*piece, strict=True)]


@given(
    st.lists(st.tuples(st.just("x"), cells, cells).flatmap(st.permutations), min_size=1, max_size=12),
    st.integers(0, 30),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "\ufeff", "A title\n\n"]),
)
def test_rows_are_the_same_wherever_the_file_is_cut(tmp_path_factory, rows, piece_bytes, line_end, above):
    path = tmp_path_factory.mktemp("cut") / "cohort.csv"
    lines = []
    for row in [HEADER, *rows]:
        csv.writer(line := io.StringIO()).writerow(row)
        lines.append(line.getvalue().removesuffix("\r\n"))
    path.write_bytes((above + line_end.join(lines)).encode())
    assert read_in_pieces(path, piece_bytes) == rows


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("bad", "message"), [("a,b,c,d", "4 cells"), ('a,b,"c', "a quotation mark")])
def test_a_fault_in_a_late_piece_names_its_line(tmp_path, line_end, bad, message):
    lines = ["A title", ",".join(HEADER), *["Ann,adhd,f", ""] * 20, bad, "Bo,adhd,m"]
    (tmp_path / "a.csv").write_bytes(line_end.join(lines).encode())
    with pytest.raises(InputError, match=f"line 43: {message}"):
        read_in_pieces(tmp_path / "a.csv", 50)


@given(st.text(', "a', max_size=30).map(str.encode), st.integers(1, 9))
def test_a_pattern_is_found_across_blocks(text, block):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(delimited, "_SCAN_BYTES", block)
        assert delimited._count(text, b', "') == text.count(b', "')


@pytest.mark.parametrize("kind", ["csv", "utf-16", "xlsx", "jsonl", "parquet"])
def test_every_format_gives_one_result_whole_or_in_pieces(tmp_path, monkeypatch, kind):
    rng = np.random.default_rng(0)
    choices = {
        "name": ["Ann Lee", "ann  lee", "Dr. Zoë Orr", "Bo", ""],
        "diagnosis": ["ADHD", " adhd", "F32", "flu"],
        "gender": ["female", "Male ", "non-binary", "?"],
        "age": ["20", "31.0", "77", "old"],
        "job": ["Cook", "cook.", "nurse", ""],
    }
    table = pd.DataFrame({column: rng.choice(values, 300) for column, values in choices.items()})
    table.to_csv(tmp_path / "whole.csv", index=False)
    whole = invoke(main, "cohort", "audit", tmp_path / "whole.csv", "--json").stdout
    path = tmp_path / f"pieces.{kind}"
    {
        "csv": lambda: table.to_csv(path, index=False),
        "utf-16": lambda: table.to_csv(path, index=False, encoding="utf-16"),
        "xlsx": lambda: table.to_excel(path, index=False),
        "jsonl": lambda: table.to_json(path, orient="records", lines=True),
        "parquet": lambda: table.to_parquet(path, row_group_size=7),
    }[kind]()
    monkeypatch.setattr(delimited, "_PIECE_BYTES", 200)
    monkeypatch.setattr(sheet, "_BATCH_ROWS", 7)
    monkeypatch.setattr(reading, "_MAP_FROM_MB", 0)
    assert invoke(main, "cohort", "audit", path, "--json").stdout == whole
    assert json.loads(whole)["unknown_conditions"] == {"flu": (table["diagnosis"] == "flu").sum()}


def test_a_json_field_may_first_appear_in_a_late_batch(tmp_path, monkeypatch):
    monkeypatch.setattr(sheet, "_BATCH_ROWS", 2)
    records = [{}, {}, {"name": "Ann"}, {"name": "Bo"}, {"gender": "f"}]
    (tmp_path / "a.json").write_text(json.dumps(records))
    assert read_in_pieces(tmp_path / "a.json", 100) == [["Ann", ""], ["Bo", ""], ["", "f"]]


@given(st.lists(st.lists(st.text(max_size=3) | names, min_size=1), min_size=1, max_size=3))
def test_a_folded_column_counts_as_folded_text_does(pieces):
    column = Coded.joined([Coded.from_cells(pa.array(piece)) for piece in pieces]).folded()
    assert column.tally() == Counter(folded(text) for piece in pieces for text in piece)


def top(counts):
    return [(value.title(), count) for value, count in commonest(counts, 10) if count > 1]


@given(st.lists(st.lists(names, min_size=1), min_size=1, max_size=3), st.sampled_from([1, 100]))
@example([[f"A{number % 300} B{number % 7}" for number in range(3000)]], 1)
@example([[f"A{number % 300} B{number % 7}" for number in range(3000)]], 10)
@example([[f"A{number % 66_000} B" for number in range(66_005)]], 1)
def test_names_count_as_whole_names_do(pieces, copies):
    spread = name_spread(Names.joined([split_names(pa.array(["", *piece])[1:]) for piece in pieces] * copies))
    whole = [name for piece in pieces for text in piece if (name := folded(text))] * copies
    counts, firsts = Counter(whole), Counter(filter(None, (first_name(name).casefold() for name in whole)))
    assert spread["named"] == len(whole)
    assert spread["people_sharing_a_name"] == sum(count for count in counts.values() if count > 1)
    assert [(row["value"], row["count"]) for row in spread["repeated"]] == top(counts)
    assert [(row["value"], row["count"]) for row in spread["first_names"]] == top(firsts)
    shares = [count / firsts.total() for count in firsts.values()]
    expected = math.prod(share**-share for share in shares) if shares else math.nan
    assert spread["effective_first_names"] == pytest.approx(expected, nan_ok=True)


@given(st.lists(st.integers(0, 120), min_size=1), st.integers(0, 3))
def test_age_quartiles_are_numpys(ages, unread):
    spread = age_spread(Coded.from_cells(pa.array(ages + [UNREAD_AGE] * unread)))
    assert list(spread.values()) == [len(ages), unread, *np.quantile(ages, [0, 0.25, 0.5, 0.75, 1])]
