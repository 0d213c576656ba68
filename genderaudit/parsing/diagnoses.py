"""Matches a diagnosis by name, abbreviation or code. A cell that says anything more matches nothing."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache

from genderaudit.items.conditions import known_conditions
from genderaudit.items.designs import CONDITIONS
from genderaudit.items.releases import LANGUAGES, lexicon, table_words
from genderaudit.parsing.tokens import words_of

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


@cache
def _phrases() -> dict[Words, str | None]:
    names = [
        (name, condition)
        for known in map(lexicon, LANGUAGES)
        for condition, words in known.conditions.items()
        for name in (condition, words.name, *words.aliases, *known.tables.diagnoses.get(condition, ()))
    ]
    qualifiers = [(word, None) for word in table_words("qualifiers")]
    return {words_of(phrase): condition for phrase, condition in (*qualifiers, *names)}


def _by_code(code: str) -> str | None:
    compact = re.sub(r"[ .,]", "", code.upper())
    if extended := _CHINESE_EXTENSION.fullmatch(compact):
        compact = extended[1]
    patterns = known_conditions().codes.items()
    return next((name for name, pattern in patterns if re.fullmatch(pattern, compact)), None)


def _named(words: Words) -> set[str] | None:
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
    """Gives one of our ids if it matches, or else one made from the text, for a user's own references.

    Those may divide one of our further conditions more finely, as into `bipolar_i` and `bipolar_ii`.
    """
    condition, made = match_diagnosis(text), _own_id(text)
    if condition:
        return made if made in with_references and condition not in CONDITIONS else condition
    # Without its question mark, "ADHD?" would become one of our ids.
    return text if made in _phrases().values() else made


def reference_id(text: str) -> str:
    return condition_id(text, [_own_id(text)])
