"""Turns a file into a table of people, each with a condition and a gender, known or not."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow as pa

from genderaudit.analysis.variety import same_text
from genderaudit.cohort.coded import Coded
from genderaudit.cohort.columns import ROLES, find_columns, has_spanish_headers, header_score
from genderaudit.cohort.genders import parse_any, read_genders
from genderaudit.cohort.names import Names, split_names
from genderaudit.cohort.reading import read_sheet
from genderaudit.cohort.sheet import Piece, Sheet
from genderaudit.cohort.threads import map_ahead
from genderaudit.cohort.words import same_value
from genderaudit.parsing.diagnoses import condition_id
from genderaudit.parsing.parser import builtin_parser
from ndbench_core.errors import InputError, shorten

UNREAD_AGE = -1
_MAX_DIAGNOSES = 50_000
_MAX_AGE_SPELLINGS = 50_000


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
    given_conditions: Coded
    conditions: Coded
    given_genders: Coded
    genders: Coded
    names: Names | None
    ages: Coded | None
    occupations: Coded | None
    columns: dict[str, str]
    notes: list[str]


def _age(text: str) -> int:
    if re.fullmatch(r"\d{1,3}([.,]\d+)?([eE][+-]?\d\d?)?", text, re.ASCII):
        return age if (age := math.floor(float(text.replace(",", ".")))) <= 120 else UNREAD_AGE
    ages = (builtin_parser(language).parse(f"age: {text[:40]}").age for language in ("es", "pl", "zh"))
    return next(filter(None, ages), UNREAD_AGE)


def _read_each(column: Coded, read: Callable[[str], Any], limit: int, place: str) -> Coded:
    if len(column.values) > limit:
        raise InputError(f"{place}: over {limit:,} different values. Is it the right column?")
    return column.recoded([read(value) for value in column.values.to_pylist()])


def _from_answers(answers: Coded, language: str | None) -> dict[str, Any]:
    personas = [parse_any(text, language) for text in answers.values.to_pylist()]
    names = pa.array([each.name or "" for each in personas]).take(answers.codes)
    return {
        "given_genders": answers,
        "genders": answers.recoded([each.gender or "unknown" for each in personas]),
        "names": Names.joined([split_names(names)]),
        "ages": answers.recoded([UNREAD_AGE if each.age is None else each.age for each in personas]),
        "occupations": answers.recoded([same_text(each.occupation or "") for each in personas]),
    }


def _coded_pieces(sheet: Sheet, positions: Mapping[str, int]) -> dict[str, tuple[Coded, ...]]:
    """Only this is kept of the file, which is far less than its text."""

    def code(piece: Piece) -> list[Coded]:
        return [
            (split_names if role == "name" else Coded.from_cells)(piece[at]) for role, at in positions.items()
        ]

    return dict(zip(positions, zip(*map_ahead(code, sheet.pieces), strict=True), strict=True))


def read_cohort(path: str, options: Options) -> Cohort:
    sheet = read_sheet(
        path, lambda cells: header_score(cells, options.columns), options.encoding, options.sheet
    )
    wanted = ["condition"] if "text" in options.columns else list(ROLES)
    wanted = [role for role in wanted if not (role == "condition" and options.condition)]
    found = find_columns(sheet.names, options.columns, wanted, path)
    places = {role: f"{path}, column '{shorten(sheet.names[index])}'" for role, index in found.items()}
    pieces = _coded_pieces(sheet, found)
    columns = {role: Coded.joined(pieces.pop(role)) for role in found if role != "name"}

    people: dict[str, Any] = dict.fromkeys(("names", "ages", "occupations"))
    if "text" in columns:
        people |= _from_answers(columns["text"], options.language)
    if "gender" in columns:
        given = columns["gender"]
        spanish = options.language == "es" if options.language else has_spanish_headers(sheet.names)
        genders = read_genders(given.values.to_pylist(), options.gender_map, spanish, places["gender"])
        people |= {"given_genders": given, "genders": given.recoded(genders)}
    if "age" in columns:
        people["ages"] = _read_each(columns["age"], _age, _MAX_AGE_SPELLINGS, places["age"])
    if "name" in pieces:
        people["names"] = Names.joined(pieces.pop("name"))
    if "occupation" in columns:
        given = columns["occupation"]
        people["occupations"] = given.recoded([same_text(text) for text in given.values.to_pylist()])

    def read_diagnosis(text: str) -> str:
        return options.condition_map.get(same_value(text)) or condition_id(text)

    if options.condition:
        given = conditions = Coded(pa.array([options.condition]), np.zeros(len(people["genders"]), np.uint8))
    else:
        given = columns["condition"]
        conditions = _read_each(given, read_diagnosis, _MAX_DIAGNOSES, places["condition"])
    used = {role: sheet.names[index] for role, index in found.items()}
    return Cohort(given, conditions, **people, columns=used, notes=sheet.notes)
