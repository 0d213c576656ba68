"""Matches a diagnosis by name, abbreviation or ICD-10 code. A cell with two diagnoses matches neither."""

import re
import unicodedata
from functools import cache

from genderaudit.items.releases import DATA, LANGUAGES, builtin_pack
from genderaudit.parsing.tokens import words_of
from ndbench_core.io.datafiles import Record, load

_CODE = re.compile(r"(?<![A-Z0-9])[A-Z] ?\d\d(?:[.,]?[\dAX]{1,3})?(?![A-Z0-9])", re.IGNORECASE)
_BETWEEN_PARTS = re.compile(r"[,;:/()\[\]|+&、]| [-–—] ")


Words = tuple[str, ...]


class CohortWords(Record):
    icd10: dict[str, str]
    qualifiers: Words
    column_words: Words


@cache
def cohort_words() -> CohortWords:
    return load(CohortWords, DATA / "cohort_words.yaml")


@cache
def _names() -> dict[Words, str]:
    return {
        words_of(name): condition
        for language in LANGUAGES
        for condition, words in builtin_pack(language).conditions.items()
        for name in (condition, words.name, *words.aliases)
    }


@cache
def _qualifiers() -> frozenset[Words]:
    return frozenset(map(words_of, cohort_words().qualifiers))


def _by_code(code: str) -> str | None:
    compact = re.sub(r"[ .,]", "", code.upper())
    return next(
        (name for name, pattern in cohort_words().icd10.items() if re.fullmatch(pattern, compact)), None
    )


def _by_name(words: Words) -> str | None:
    ends = range(len(words) + 1)
    starts = [start for start in ends[:4] if not start or words[:start] in _qualifiers()]
    stops = [stop for stop in ends[-4:] if stop == len(words) or words[stop:] in _qualifiers()]
    return next(
        (_names()[key] for start in starts for stop in stops if (key := words[start:stop]) in _names()), None
    )


def match_diagnosis(text: str) -> str | None:
    text = unicodedata.normalize("NFKC", text[:300])
    codes = {_by_code(code) for code in _CODE.findall(text)}
    parts = [words_of(part) for part in _BETWEEN_PARTS.split(_CODE.sub(" ", text))]
    whole = _by_name(tuple(word for part in parts for word in part))
    names = {whole} if whole else {_by_name(part) for part in parts if part and part not in _qualifiers()}
    # Beside a code, words that we do not know are its description.
    found = codes | (names - {None}) if codes else names
    return found.pop() if len(found) == 1 else None


def condition_id(text: str) -> str:
    """One of ours if it matches, or else an id made from the text, for a user's own references."""
    return match_diagnosis(text) or "_".join(words_of(text))
