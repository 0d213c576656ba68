"""Finds a cohort's columns by their usual names in every language, or by the user's flags."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from genderaudit.items.releases import LANGUAGES, lexicon, table_words
from genderaudit.parsing.diagnoses import Words
from genderaudit.parsing.tokens import same_value, words_of
from ndbench_core.errors import InputError, some
from ndbench_core.io.tables.columns import named_column, require_no_rivals

ROLES = ("gender", "condition", "name", "age", "occupation")
_ESSENTIAL = {
    "gender": ("gender", "--text-column for whole answers"),
    "condition": ("diagnosis", "--condition if all have one diagnosis"),
}
_OWN_VALUE = (("name",), ("text",), ("display",))


@cache
def _labels() -> dict[Words, tuple[str, str]]:
    return {
        words_of(label): (role, language)
        for language in reversed(LANGUAGES)
        for role in ROLES
        for label in getattr(lexicon(language).labels, role)
    }


@cache
def _harmless_words() -> frozenset[str]:
    return frozenset(word for phrase in table_words("column_words") for word in words_of(phrase))


@cache
def _relatives() -> frozenset[Words]:
    return frozenset(words_of(word) for code in LANGUAGES for word in lexicon(code).grammar.relations)


def _is_about_another(parents: Sequence[str]) -> bool:
    """A column such as `family history.diagnosis` describes someone else."""
    words = words_of(" ".join(parents))
    is_listed = any(stem in "".join(words) for stem in table_words("stems_of_others"))
    return is_listed or any(
        (word,) in _relatives() or word in table_words("words_of_others") for word in words
    )


@lru_cache(maxsize=10_000)
def _claim(header: str) -> tuple[str, str, int] | None:
    """The role that a column's name claims, its language, and how strongly: 2 for the label alone."""
    *parents, last = re.split(r"\.(?=\w)", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", header[:100]))
    words = words_of(last)
    if _is_about_another(parents):
        return None
    # `diagnosis.name` is a diagnosis, and no person's name.
    if parents and words in _OWN_VALUE and (claim := _claim(parents[-1])):
        return claim[0], claim[1], 1
    claim = _claim_of_words(words, is_nested=bool(parents))
    return None if claim and parents and _describes_a_thing(claim[0], words, parents) else claim


def _describes_a_thing(role: str, words: Words, parents: Sequence[str]) -> bool:
    """A symptom, a drug and a town all have a name, and an illness may have an age."""
    if role != "condition" and any((claim := _claim(each)) and claim[0] == "condition" for each in parents):
        return True
    of_a_person = _harmless_words() | set(table_words("words_of_the_person"))
    return role == "name" and len(words) == 1 and not of_a_person.issuperset(words_of(parents[-1]))


def _claim_of_words(words: Words, is_nested: bool) -> tuple[str, str, int] | None:
    if words in _labels():
        # A column of codes yields to one of names.
        return *_labels()[words], 1 if is_nested or words[0] in ("icd", "cie") else 2
    for length in range(min(len(words), 4), 0, -1):
        for start in range(len(words) - length + 1):
            label, rest = words[start : start + length], words[:start] + words[start + length :]
            if label in _labels() and _harmless_words().issuperset(rest):
                return *_labels()[label], 1
    return None


def header_score(cells: Sequence[str], named: Mapping[str, str]) -> int:
    # A column's number says nothing about the header, and may well be a value in a row.
    given = {same_value(name) for name in named.values() if not name.isdecimal()}
    return len({claim[0] for cell in cells if (claim := _claim(cell))}) + sum(
        same_value(cell) in given for cell in cells
    )


def header_languages(names: Sequence[str]) -> set[str]:
    return {claim[1] for name in names if (claim := _claim(name))}


def column_among(names: Sequence[str], known: Sequence[str]) -> int | None:
    wanted = {"".join(words_of(name)) for name in known}
    for position, name in enumerate(names):
        *parents, last = name.split(".")
        # `patient.id` is the person's, and `diagnosis.id` is not.
        is_persons = _harmless_words().issuperset(words_of(" ".join(parents)))
        if "".join(words_of(name)) in wanted or (is_persons and "".join(words_of(last)) in wanted):
            return position
    return None


def find_columns(
    names: Sequence[str], named: Mapping[str, str], wanted: Sequence[str], path: str
) -> dict[str, int]:
    found = {
        role: named_column(names, "--by" if role == "group" else f"--{role}-column", name, path)
        for role, name in named.items()
    }
    for role in (role for role in wanted if role not in found):
        claims = {
            index: claim[2]
            for index, name in enumerate(names)
            if (claim := _claim(name)) and claim[0] == role and index not in found.values()
        }
        best = [index for index, strength in claims.items() if strength == max(claims.values())]
        if role in _ESSENTIAL:
            require_no_rivals(names, best, role, f"Choose with --{role}-column", path)
        if role in _ESSENTIAL and not best:
            what, other_way = _ESSENTIAL[role]
            raise InputError(
                f"{path}: no column is named as the {what}. Give --{role}-column, or {other_way}. The "
                f"columns are: {some(names, 30)}."
            )
        if best:
            found[role] = best[0]
    return found
