"""Matches a diagnosis by name, abbreviation or code. A cell that says anything more matches nothing."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache

from genderaudit.items.packs import CONDITIONS
from genderaudit.items.releases import DATA, LANGUAGES, builtin_pack
from genderaudit.parsing.tokens import words_of
from ndbench_core.io.datafiles import Record, load

_ICD_CODE = re.compile(
    r"""(?<![A-Z0-9])(?:
        [A-Z]\ ?\d\d(?:[.,]?[\dAX]{1,3}(?:X\d{3})?)?  # ICD-10
        |\d[A-Z]\d\d(?:\.[\dYZ])?  # ICD-11
        |\d{3}(?:\.?\d\d?)?  # ICD-9
    )(?![A-Z0-9])""",
    re.IGNORECASE | re.VERBOSE,
)
# China adds two digits to ICD-10. Those of F60.3 tell the borderline type from the impulsive one, and
# F50.81x is the American code for binge eating.
_CHINESE_EXTENSION = re.compile(r"(F(?!603(?!00)|5081)\d{3})\d\d(?:X\d{3})?")
_SNOMED_ID = re.compile(r"\b\d{6,18}\b")
# Clinicians write "PTSD?" for a suspicion, and "PTSD (-)" for a negative finding.
_DOUBT = re.compile(r"\?|[-−]\s*\)|[-−]\s*$")
_LONGEST_CELL = 300

Words = tuple[str, ...]


class CohortWords(Record):
    codes: dict[str, str]
    names: dict[str, Words]
    qualifiers: dict[str, Words]
    language_names: dict[str, Words]
    column_words: Words
    stems_of_others: Words
    words_of_the_person: tuple[str, ...]
    words_of_others: Words
    unconfirmed: Words
    plain_ids: Words
    person_ids: Words
    birth_dates: Words
    model_columns: Words


@cache
def cohort_words() -> CohortWords:
    return load(CohortWords, DATA / "cohort_words.yaml")


@cache
def _phrases() -> dict[Words, str | None]:
    """Each name with its condition, and each qualifier with None."""
    listed = cohort_words()
    names = [
        (name, condition)
        for language in LANGUAGES
        for condition, words in builtin_pack(language).conditions.items()
        for name in (condition, words.name, *words.aliases, *listed.names.get(condition, ()))
    ]
    qualifiers = [(word, None) for words in listed.qualifiers.values() for word in words]
    return {words_of(phrase): condition for phrase, condition in (*qualifiers, *names)}


def _by_code(code: str) -> str | None:
    compact = re.sub(r"[ .,]", "", code.upper())
    if extended := _CHINESE_EXTENSION.fullmatch(compact):
        compact = extended[1]
    patterns = cohort_words().codes.items()
    return next((name for name, pattern in patterns if re.fullmatch(pattern, compact)), None)


def _named(words: Words) -> set[str] | None:
    """The conditions that these words name, or None if one of the words is unknown."""
    phrases, found, start = _phrases(), set(), 0
    while start < len(words):
        ends = range(min(len(words), start + 16), start, -1)
        if not (end := next((end for end in ends if words[start:end] in phrases), None)):
            return None
        if condition := phrases[words[start:end]]:
            found.add(condition)
        start = end
    return found


def match_diagnosis(text: str) -> str | None:
    if len(text) > _LONGEST_CELL or _DOUBT.search(text := unicodedata.normalize("NFKC", text)):
        return None
    codes = _ICD_CODE.findall(text)
    names = _named(words_of(_SNOMED_ID.sub(" ", _ICD_CODE.sub(" ", text))))
    # A plain number such as 311 may be the study's own code.
    if names is None or (not names and all(code.isdigit() and len(code) < 5 for code in codes)):
        return None
    found = names | {_by_code(code) for code in codes}
    return found.pop() if len(found) == 1 else None


def _own_id(text: str) -> str:
    return "_".join(words_of(text))


def condition_id(text: str, with_references: Collection[str] = ()) -> str:
    """One of ours if it matches, or else an id made from the text, for a user's own references.

    Those may divide one of our further conditions more finely, as into `bipolar_i` and `bipolar_ii`.
    """
    condition, made = match_diagnosis(text), _own_id(text)
    if condition:
        return made if made in with_references and condition not in CONDITIONS else condition
    # Without its question mark, "ADHD?" would become one of our ids.
    return text if made in _phrases().values() else made


def reference_id(text: str) -> str:
    """The id of an entry in a user's references."""
    return condition_id(text, [_own_id(text)])
