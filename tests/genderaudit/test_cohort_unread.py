"""Rows that were not read come first, and no verdict is given that they could overturn."""

import pytest

from genderaudit.cli import main
from tests.support.cohorts import audit
from tests.support.models import invoke


def cohort(folder, **counts):
    rows = [name.replace("_", ",") for name, count in counts.items() for _ in range(count)]
    (path := folder / "cohort.csv").write_text("\n".join(["diagnosis,gender", *rows]))
    return path


def shown(path, *flags):
    """The summary in the terminal, and the page."""
    printed = invoke(main, "cohort", "audit", path, "--html", path.with_suffix(".html"), *flags).stdout
    return printed.partition("\n\n")[0].splitlines(), path.with_suffix(".html").read_text("utf-8")


def test_unread_genders_leave_no_verdict_until_they_are_mapped(tmp_path):
    path = cohort(tmp_path, depression_Frau=100, depression_male=5)
    summary, page = shown(path)
    assert summary == [
        "Of 105 rows, we could not read the gender in 100.",
        "Those rows could change the result, so there is no verdict yet for: Depression.",
    ]
    assert "too many men" not in page.lower() and "No verdict yet" in page
    assert audit(path)["conditions"]["depression"]["verdict"] == "too_few"
    assert "--gender-map" in invoke(main, "cohort", "audit", path, "--fail-on-skew", expect=2).stderr
    assert shown(path, "--gender-map", "Frau=female")[0][0].startswith("Depression: too many women.")


@pytest.mark.parametrize("unread", ["depression_Frau", "Schwermut_female"])
def test_a_cohort_is_not_cleared_while_half_of_it_is_unread(tmp_path, unread):
    summary, page = shown(cohort(tmp_path, depression_female=65, depression_male=35, **{unread: 100}))
    assert summary[0].startswith("Of 200 rows, we could not read") and "clearly skewed" not in page


def test_a_few_unread_rows_do_not_hide_a_skew_or_a_match(tmp_path):
    path = cohort(tmp_path, depression_male=100, depression_Frau=3, gout_female=4)
    assert shown(path)[0] == [
        "Of 107 rows, we could not read the diagnosis in 4, or the gender in 3.",
        "Depression: too many men. Add 186 women.",
    ]
    invoke(main, "cohort", "audit", path, "--fail-on-skew", expect=1)
    path = cohort(tmp_path, depression_female=650, depression_male=350, depression_Frau=2)
    assert shown(path)[0][1] == "No condition is clearly skewed."
