"""Compares cells and column names with known words, whatever their case, accents and spacing."""

import unicodedata
from functools import cache

from genderaudit.folding import folded
from genderaudit.items.packs import DATA
from genderaudit.parsing.tokens import split_words
from ndbench_core.io.datafiles import Record, load

Key = tuple[str, ...]


class CohortWords(Record):
    icd10: dict[str, str]
    qualifiers: tuple[str, ...]
    column_words: tuple[str, ...]


@cache
def cohort_words() -> CohortWords:
    return load(CohortWords, DATA / "cohort_words.yaml")


def words_of(text: str) -> Key:
    tokens = split_words(unicodedata.normalize("NFKC", text[:300]).replace("_", " "))
    return tuple(token.word for token in tokens if "mark" not in token.kinds)


def same_value(text: str) -> str:
    """For the user's own mappings, where punctuation may matter: -1 is not 1."""
    return folded(text).removesuffix(".0")
