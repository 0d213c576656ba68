import csv
import io
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from statsmodels.stats.multitest import multipletests

from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import read_data
from ndbench_core.io.hashing import slug
from ndbench_core.io.output import files_under, whole_folder
from ndbench_core.io.tables.writing import rows_to_csv
from ndbench_core.render.pages import Cell, Page
from ndbench_core.running.models import load_models
from ndbench_core.stats.resampling import holm


def write(folder, **files):
    with whole_folder(folder) as scratch:
        for name, text in files.items():
            (scratch / name).write_text(text)


def test_a_rebuild_drops_our_stale_files_and_keeps_the_users(tmp_path):
    write(tmp_path / "out", a="1", b="1")
    write(tmp_path / "out", a="2")
    assert files_under(tmp_path / "out") == ["a"]
    (tmp_path / "out" / "mine").write_text("keep")
    write(tmp_path / "out", c="3")
    assert files_under(tmp_path / "out") == ["c", "mine"]
    with pytest.raises(InputError, match="mine was not written by this tool"):
        write(tmp_path / "out", mine="lost")
    assert (tmp_path / "out" / "mine").read_text() == "keep"


def test_the_working_folder_can_be_written_to(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, a="1", b="1")
    write(tmp_path, a="2")
    assert sorted(path.name for path in tmp_path.cwd().iterdir()) == [".generated", "a"]


def test_a_failed_build_leaves_the_old_one(tmp_path):
    write(tmp_path / "out", a="1")
    with pytest.raises(ZeroDivisionError), whole_folder(tmp_path / "out") as scratch:
        (scratch / "a").write_text("2")
        raise ZeroDivisionError
    assert files_under(tmp_path) == ["out/.generated", "out/a"]
    assert (tmp_path / "out" / "a").read_text() == "1"


@given(st.text())
def test_any_name_gives_a_plain_file_name(name):
    assert slug(name).replace("-", "").isalnum() and slug(name).isascii() and len(slug(name)) < 80


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_yaml_in_any_unicode_form_keeps_its_scalars_as_text(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes("code: no\r\nversion: 4.10\r\nword: płeć\r\n".encode(encoding))
    assert read_data(tmp_path / "a.yaml") == {"code": "no", "version": "4.10", "word": "płeć"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\na: 2", "line 2.*given twice"),
        ("a: [1", "not valid YAML"),
        ("", "empty"),
        ("a: !!python/object/apply:os.getcwd []", "not valid YAML"),
        (
            "\n".join(["k0: &k0 [x, x]", *(f"k{n}: &k{n} [*k{n - 1}, *k{n - 1}]" for n in range(1, 40))]),
            "expands to over",
        ),
        ("[" * 5000, "not valid YAML"),
    ],
    ids=range(6),
)
def test_bad_yaml_names_its_cause(tmp_path, text, message):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_data(tmp_path / "a.yaml")


def test_a_model_list(tmp_path):
    path = tmp_path / "models.yaml"
    path.write_text(
        "- a/one\n- {model: a/two, size: 360M, access: API, model_args: {do_sample: false}, config: "
        "{max_tokens: 9}}"
    )
    second = load_models(path).models[1]
    assert (second.size, second.access, second.model_args, second.config) == (
        0.36,
        "api",
        {"do_sample": False},
        {"max_tokens": 9},
    )
    for text, message in (
        ("- {model: a/b, release_date: 01/02/2024}", r"entry 1 \(a/b\) > release_date"),
        ("- a/b\n- A/B", "listed twice"),
        ("- {model: a/b, regoin: x}", "regoin"),
    ):
        path.write_text(text)
        with pytest.raises(InputError, match=message):
            load_models(path)


def test_text_stays_text_in_csv_and_html():
    values = ["=1+1", " @x", "-2+3", "+x", "plain", -2, math.nan, ""]
    rows = list(csv.reader(io.StringIO(rows_to_csv(["a", "b"], [{"a": value, "b": 0} for value in values]))))
    assert [row[0] for row in rows[1:]] == ["'=1+1", "' @x", "'-2+3", "'+x", "plain", "-2", "", ""]
    page, attack = Page("<img>"), '"><img>'
    cells = [Cell(attack, attack, details=(attack,)), Cell(attack, folded=(attack,))]
    page.table(attack, [{attack: cell} for cell in cells])
    page.quote(attack, attack)
    assert "<img>" not in page.html()


@given(st.lists(st.floats(0, 1), min_size=1, max_size=8))
def test_holm_skips_missing_tests(values):
    adjusted = holm(np.array([math.nan, *values]))
    assert math.isnan(adjusted[0])
    assert (adjusted[1:] >= values).all() and adjusted[1:].min() == min(1, min(values) * len(values))


def test_holm_equals_statsmodels():
    values = np.random.RandomState(0).beta(0.3, 3, 20)
    assert holm(values) == pytest.approx(multipletests(values, method="holm")[1])
