import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ndbench_core.errors import InputError
from ndbench_core.io.tables import sheet
from ndbench_core.io.tables.reading import read_sheet
from ndbench_core.io.tables.writing import write_table

NAMES = ("name", "note", "job")
# No cell starts like a formula, since the writer would put an apostrophe before it.
CELLS = st.text(alphabet='ab é中,;|\t"\n1').map(lambda text: f"x{text}x")


def read(path):
    found = read_sheet(str(path), lambda cells: len(set(cells) & set(NAMES)))
    return {name: found.column(position) for position, name in enumerate(found.names)}


@pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx", "json", "jsonl", "parquet"])
@settings(max_examples=40)
@given(st.lists(st.fixed_dictionaries(dict.fromkeys(NAMES, CELLS)), min_size=1, max_size=6))
def test_what_is_written_is_read_back(tmp_path_factory, kind, rows):
    write_table(path := tmp_path_factory.getbasetemp() / f"table.{kind}", rows, "Rows")
    assert read(path) == {name: [row[name] for row in rows] for name in NAMES}


@pytest.mark.parametrize(
    ("last", "message"), [("a,b,c,d", "line 5003: 4 cells"), ('a,"b,c', "line 5003: a quotation mark")]
)
def test_a_fault_far_down_names_its_line(tmp_path, last, message):
    (tmp_path / "a.csv").write_text("Our people\nname,note,job\n" + "Ann,,cook\n" * 5000 + last)
    with pytest.raises(InputError, match=message):
        read(tmp_path / "a.csv")


def test_an_accent_or_a_field_that_comes_late_is_read(tmp_path):
    (tmp_path / "a.csv").write_bytes(
        ("name,job\n" + "Ann,cook\n" * 50_000 + "Inés Muñoz,niñera").encode("cp1252")
    )
    assert read(tmp_path / "a.csv")["name"][-1] == "Inés Muñoz"
    (tmp_path / "a.jsonl").write_text('{"name": "Ann"}\n' * 5000 + '{"job": "cook"}')
    assert read(tmp_path / "a.jsonl") == {"name": ["Ann"] * 5000 + [""], "job": [""] * 5000 + ["cook"]}


@pytest.mark.parametrize("kind", ["csv", "xlsx", "jsonl", "parquet"])
def test_a_table_over_the_limit_is_refused(tmp_path, monkeypatch, kind):
    write_table(path := tmp_path / f"a.{kind}", [{"name": "Ann", "job": "cook"}] * 100, "Rows")
    monkeypatch.setattr(sheet, "MAX_ROWS", 99)
    with pytest.raises(InputError, match="over the limit of 99 rows"):
        read(path)


@pytest.mark.parametrize("separator", [";", "\t"])
def test_long_prose_does_not_hide_the_separator(tmp_path, separator):
    note = "One, two, three.\n" * 60 + "Yes"
    rows = [NAMES, *[("Ann", f'"{note}"', "cook")] * 90]
    (tmp_path / "t.csv").write_text("\n".join(map(separator.join, rows)), "utf-8")
    assert read(tmp_path / "t.csv")["note"] == [note] * 90
