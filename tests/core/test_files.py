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
from ndbench_core.io.tables.writing import rows_to_csv
from ndbench_core.render.blocks import Aside, Bar, Card, Cell, Chart, ChartRow, Dot
from ndbench_core.render.pages import Page
from ndbench_core.running.models import load_models
from ndbench_core.stats.resampling import holm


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
        ("- {model: a/b, release_date: 01/02/2024}", r"entry 1 \(a/b\) > release_date.*\Z"),
        ("- a/b\n- A/B", "listed twice"),
        ("- {model: a/b, regoin: x}", "regoin"),
    ):
        path.write_text(text)
        with pytest.raises(InputError, match=message):
            load_models(path)


def test_quoted_values_in_a_model_list_stay_text(tmp_path):
    arguments = '{revision: "1.10", flag: \'true\', top: 0.5, deep: {n: [3, "3"]}, tag: 007}'
    (tmp_path / "m.yaml").write_text(f"- {{model: a/b, name: 4.10, model_args: {arguments}}}")
    [entry] = load_models(tmp_path / "m.yaml").models
    assert entry.name == "4.10"
    assert entry.model_args == {
        "revision": "1.10",
        "flag": "true",
        "top": 0.5,
        "deep": {"n": [3, "3"]},
        "tag": "007",
    }


def test_no_break_spaces_stay_in_values_and_serve_as_indentation(tmp_path):
    text = 'a:_10_km_\nb:\n__-_"Quoi_?"\n__-_{c:_x_y,_d:_z}\ne:_|_\n__one_two\n__three\nf:_>-\n__p_q\n__r'
    (tmp_path / "a.yaml").write_text(text.replace("_", "\xa0"), "utf-8")
    assert read_data(tmp_path / "a.yaml") == {
        "a": "10\xa0km",
        "b": ["Quoi\xa0?", {"c": "x\xa0y", "d": "z"}],
        "e": "one\xa0two\nthree\n",
        "f": "p\xa0q r",
    }


def test_text_stays_text_in_csv_and_html():
    values = ["=1+1", " @x", "-2+3", "+x", "plain", -2, math.nan, ""]
    rows = list(csv.reader(io.StringIO(rows_to_csv(["a", "b"], [{"a": value, "b": 0} for value in values]))))
    assert [row[0] for row in rows[1:]] == ["'=1+1", "' @x", "'-2+3", "'+x", "plain", "-2", "", ""]
    page, attack = Page("<img>"), '"><img>'
    cells = [Cell(attack, attack, details=(attack,)), Cell(attack, folded=(attack,))]
    page.table(attack, [{attack: cell} for cell in cells])
    page.table(attack, [{attack: Cell(attack, cautions=(attack,))}], filters=[attack])
    page.cards(
        [Card(attack, attack, attack, [Aside(attack, {attack: cells[0]}, attack)], {attack: (attack,)})],
        [attack],
    )
    page.chart(Chart(attack, attack, [ChartRow(attack, [Dot(0, Bar(0, 0, 0), attack)])], [attack], [attack]))
    assert "<img>" not in page.html()


@given(st.lists(st.floats(0, 1), min_size=1, max_size=8))
def test_holm_skips_missing_tests(values):
    adjusted = holm(np.array([math.nan, *values]))
    assert math.isnan(adjusted[0])
    assert (adjusted[1:] >= values).all() and adjusted[1:].min() == min(1, min(values) * len(values))


def test_holm_equals_statsmodels():
    values = np.random.RandomState(0).beta(0.3, 3, 20)
    assert holm(values) == pytest.approx(multipletests(values, method="holm")[1])
