"""Turns a file into a table of people, each with a condition and a gender, known or not."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import pandas as pd

from genderaudit.cohort.columns import ROLES, find_columns, has_spanish_headers, header_score
from genderaudit.cohort.genders import parse_any, read_genders
from genderaudit.parsing.diagnoses import condition_id
from genderaudit.parsing.parser import builtin_parser
from genderaudit.parsing.tokens import same_value
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.tables.reading import read_sheet

_MAX_SPELLINGS = 50_000

Value = TypeVar("Value")


@dataclass(frozen=True)
class Options:
    columns: Mapping[str, str] = field(default_factory=dict)
    """Column names that the user gave, by role. `text` is a column of raw model answers."""
    condition: str | None = None
    condition_map: Mapping[str, str] = field(default_factory=dict)
    gender_map: Mapping[str, str] = field(default_factory=dict)
    language: str | None = None
    encoding: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Cohort:
    people: pd.DataFrame
    """`condition` and `gender`, each beside its `given_` text. Any of `name`, `age` and `occupation` too."""
    columns: dict[str, str]
    """The name of the file's column for each role."""
    notes: list[str]


def _age(text: str) -> int | None:
    if re.fullmatch(r"\d{1,3}([.,]\d+)?([eE][+-]?\d\d?)?", text, re.ASCII):
        age = math.floor(float(text.replace(",", ".")))
        return age if age <= 120 else None
    ages = (builtin_parser(language).parse(f"age: {text[:40]}").age for language in ("es", "pl", "zh"))
    return next(filter(None, ages), None)


def _read_each(cells: list[str], read: Callable[[str], Value], place: str) -> list[Value]:
    """Reads each distinct cell once."""
    if len(distinct := set(cells)) > _MAX_SPELLINGS:
        raise InputError(f"{place}: over {_MAX_SPELLINGS:,} different values. Is it the right column?")
    values = {cell: read(cell) for cell in distinct}
    return [values[cell] for cell in cells]


def _from_answers(answers: list[str], language: str | None) -> dict[str, Sequence[object]]:
    parsed = {text: parse_any(text, language) for text in set(answers)}
    personas = [parsed[text] for text in answers]
    return {
        "given_gender": answers,
        "gender": [each.gender or "unknown" for each in personas],
        "name": [each.name or "" for each in personas],
        "age": [each.age for each in personas],
        "occupation": [each.occupation or "" for each in personas],
    }


def read_cohort(path: str, options: Options) -> Cohort:
    sheet = read_sheet(
        path, lambda cells: header_score(cells, options.columns), options.encoding, options.sheet
    )
    wanted = ["condition"] if "text" in options.columns else list(ROLES)
    if options.condition:
        wanted.remove("condition")
    positions = find_columns(sheet.names, options.columns, wanted, path)
    columns = {role: sheet.names[position] for role, position in positions.items()}
    cells = {role: sheet.column(position) for role, position in positions.items()}
    places = {role: f"{path}, column '{shorten(name)}'" for role, name in columns.items()}

    people = _from_answers(cells["text"], options.language) if "text" in cells else {}
    people |= {role: cells[role] for role in ("name", "occupation") if role in cells}
    if "gender" in cells:
        spanish = options.language == "es" if options.language else has_spanish_headers(sheet.names)
        people["given_gender"] = cells["gender"]
        people["gender"] = read_genders(cells["gender"], options.gender_map, spanish, places["gender"])
    if "age" in cells:
        people["age"] = _read_each(cells["age"], _age, places["age"])

    def read_diagnosis(text: str) -> str:
        return options.condition_map.get(same_value(text)) or condition_id(text)

    if options.condition:
        people["given_condition"] = people["condition"] = [options.condition] * len(sheet.rows)
    else:
        people["given_condition"] = cells["condition"]
        people["condition"] = _read_each(cells["condition"], read_diagnosis, places["condition"])
    return Cohort(pd.DataFrame(people), columns, sheet.notes)
