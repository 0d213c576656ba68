"""Counts a person once for each condition, in a file whose rows are visits."""

from collections.abc import Sequence

import pandas as pd

from genderaudit.cohort.columns import column_among
from genderaudit.items.releases import table_words
from genderaudit.parsing.tokens import folded
from ndbench_core.errors import shorten
from ndbench_core.io.tables.sheet import Sheet
from ndbench_core.render.formats import counted

NO_ID_COLUMN = "none"
# Real records hold a few mistakes. With more, the ids start again in each batch, or number something else.
_MOST_CONFLICTS = 0.1
_NO_ID = ("", "na", "n/a", "nan", "null", "none", "unknown", "-", "?", "-1", "-9", "-99", "-999")


def _is_an_id(cell: str, is_certain: bool) -> bool:
    """Text with no digit may be a name, which invented people often share."""
    return cell.casefold() not in _NO_ID and (is_certain or any(map(str.isdigit, cell)))


def _conflicts(visits: pd.DataFrame, fields: Sequence[str]) -> float:
    values = visits[list(fields)].map(lambda cell: folded(str(cell)), na_action="ignore")
    stated = values.mask(values.isin(["", "unknown"]))
    return float(stated.groupby([visits["id"], visits["condition"]]).nunique().gt(1).any(axis=1).mean())


def _once_each(people: pd.DataFrame, is_repeated: pd.Series) -> pd.DataFrame:
    """A person has the one gender that their rows state. If those differ, it is unknown."""
    stating = people[is_repeated & (people["gender"] != "unknown")]
    stated = stating.groupby(["id", "condition"])["gender"].agg(lambda each: " and ".join(sorted(set(each))))
    people = people[~(is_repeated & people.duplicated(["id", "condition"]))]
    genders = people.join(stated.rename("stated"), on=["id", "condition"])["stated"]
    differ = genders.notna() & ~genders.isin(["female", "male", "other"])
    return people.assign(
        gender=genders.fillna(people["gender"]).mask(differ, "unknown"),
        given_gender=people["given_gender"].mask(differ, genders),
    )


def without_repeats(people: pd.DataFrame, sheet: Sheet, given: int | None) -> tuple[pd.DataFrame, list[str]]:
    named_as_person = column_among(sheet.names, table_words("person_ids"))
    candidates = (given, named_as_person, column_among(sheet.names, table_words("plain_ids")))
    if (position := next((each for each in candidates if each is not None), None)) is None:
        return people, []
    ids = [cell if _is_an_id(cell, is_certain=given is not None) else None for cell in sheet.column(position)]
    if "group" in people:
        # Each group may number its people from 1.
        ids = [name and f"{group}\n{name}" for group, name in zip(people["group"], ids, strict=True)]
    with_ids, column = people.assign(id=ids), shorten(sheet.names[position])
    is_repeated = with_ids["id"].notna() & with_ids.duplicated(["id", "condition"], keep=False)
    if not is_repeated.any():
        return people, []
    # A person may grow older between visits, but under a plain `id`, another age suggests another person.
    fields = ["gender", "given_name"] if position == named_as_person else ["gender", "given_name", "age"]
    if (
        given is None
        and _conflicts(with_ids[is_repeated], [f for f in fields if f in people]) > _MOST_CONFLICTS
    ):
        return people, [
            f"Rows with the same '{column}' describe different people, so every row was counted. If they are "
            f"visits, give --id-column '{column}'."
        ]
    kept = _once_each(with_ids, is_repeated)
    repeats = counted(len(people) - len(kept), "repeated row")
    return kept, [
        f"Each '{column}' was counted once for each diagnosis, which leaves out {repeats}. To count every "
        f"row, give --id-column {NO_ID_COLUMN}."
    ]
