"""Splits text into words and marks those that a language pack knows."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

from genderaudit.items.packs import GENDERS, Gender, LanguagePack
from genderaudit.items.releases import DATA
from ndbench_core.io.datafiles import read_data

# Thai, kana and Han are written without spaces, so each character is a token.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff\uf900-\ufaff"
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0970-\u0dff])"
_TOKEN = re.compile(
    rf"""(?P<range>\d\d\ ?[-–—~至到]\ ?\d\d(?!\d))
    |(?P<word>\d+'?s\b|\d+[.]\d+|{_LETTER}+(?:['’]{_LETTER}+)?)
    |(?P<number>\d+)
    |(?P<unspaced>[{_UNSPACED}])
    |(?P<joiner>(?<=[^\W_{_UNSPACED}])[-‐](?=[^\W_{_UNSPACED}]))
    |(?P<mark>[^\w\ *\#`"“”„«»'‘’\[\]「」『』【】《》<>]|(?<=[{_UNSPACED}])\ +(?=[{_UNSPACED}\d]))""",
    re.VERBOSE,
)
_ACCENTS = dict.fromkeys(range(0x300, 0x370)) | {ord("ł"): "l", ord("’"): "'"}
_FURTHER_KINDS = {
    "female": ["nouns"],
    "male": ["nouns"],
    "female_values": ["values"],
    "male_values": ["values"],
    "origins": ["origins", "adjectives"],
    "plain": [],
    "gender_labels": ["label", "label:gender"],
    "name_labels": ["label", "label:name"],
}
_NO_KINDS: frozenset[str] = frozenset()
_SHAPE_KINDS = {shape: frozenset({shape}) for shape in ("range", "number", "mark")}


@dataclass(slots=True)
class Token:
    word: str
    start: int
    end: int
    kinds: frozenset[str]
    capital: bool = False
    unspaced: bool = False
    hyphenated: bool = False
    """Joined to the token before by a hyphen."""
    gender: Gender | None = None
    number: int | None = None


@dataclass(frozen=True, slots=True)
class _Entry:
    kinds: frozenset[str]
    gender: Gender | None
    number: int | None


@lru_cache(maxsize=50_000)
def _plain_word(word: str) -> str:
    """Without case or accents, so that `mezczyzna` matches `Mężczyzna`."""
    return unicodedata.normalize("NFD", word[:100].casefold()).translate(_ACCENTS)


def split_words(text: str) -> list[Token]:
    tokens = []
    hyphenated = False
    for match in _TOKEN.finditer(text):
        shape, word = match.lastgroup or "", match.group()
        if shape != "joiner":
            kinds = _SHAPE_KINDS.get(shape, _NO_KINDS)
            number = int(word) if shape == "number" and len(word) <= 3 else None
            capital, unspaced = word[0].isupper(), shape == "unspaced"
            tokens.append(
                Token(_plain_word(word), *match.span(), kinds, capital, unspaced, hyphenated, None, number)
            )
        hyphenated = shape == "joiner"
    return tokens


def _key(phrase: str) -> tuple[str, ...]:
    return tuple(token.word for token in split_words(unicodedata.normalize("NFKC", phrase)))


@cache
def _further_words() -> dict[str, dict[str, list[str]]]:
    return dict(read_data(DATA / "parser_words.yaml"))


def _entries(pack: LanguagePack) -> dict[tuple[str, ...], _Entry]:
    lists = {kind: words for kind, words in pack.grammar if kind != "numbers"}
    lists |= {f"label:{field}": words for field, words in pack.labels}
    lists |= {kind: getattr(pack.gender, kind) for kind in ("ambiguous", "also_names", "ignore")}
    lists |= {"refusal": pack.refusal, "number": tuple(pack.grammar.numbers)}
    lists["condition"] = [name for words in pack.conditions.values() for name in (words.name, *words.aliases)]
    kinds = defaultdict(set)
    for kind, phrases in lists.items():
        for phrase in phrases:
            kinds[_key(phrase)].update({kind, "label"} if kind.startswith("label:") else {kind})
    genders = {}
    for gender in GENDERS:
        for kind, phrases in getattr(pack.gender, gender):
            for phrase in phrases:
                kinds[_key(phrase)].add(kind)
                genders[_key(phrase)] = gender
    for kind, further in _further_words().get(pack.code, {}).items():
        for key in map(_key, further):
            kinds[key].update(_FURTHER_KINDS.get(kind, [kind]))
            if (stated := kind.removesuffix("_values")) in GENDERS:
                genders[key] = stated
    numbers = {_key(word): number for word, number in pack.grammar.numbers.items()}
    return {key: _Entry(frozenset(kinds[key]), genders.get(key), numbers.get(key)) for key in kinds if key}


class Vocabulary:
    """The words of several packs. Where they differ, the later pack wins."""

    def __init__(self, *packs: LanguagePack) -> None:
        self._entries = {key: entry for pack in packs for key, entry in _entries(pack).items()}
        self._beginnings = {key[:length] for key in self._entries for length in range(1, len(key) + 1)}

    def tokens(self, text: str) -> list[Token]:
        """Tokens, with each known phrase as one. The longest phrase wins."""
        words = split_words(text)
        tokens = []
        index = 0
        while index < len(words):
            token, entry = words[index], None
            key: tuple[str, ...] = (token.word,)
            length = 1
            while key in self._beginnings:
                if key in self._entries:
                    entry, length = self._entries[key], len(key)
                if index + len(key) == len(words):
                    break
                key += (words[index + len(key)].word,)
            if entry:
                token.kinds, token.gender, token.number = entry.kinds, entry.gender, entry.number
                if length > 1:
                    token.end = words[index + length - 1].end
                    token.word = " ".join(key[:length])
            if "asides" not in token.kinds:
                tokens.append(token)
            index += length
        return tokens


def words_of(text: str) -> tuple[str, ...]:
    """For comparing a cell or a column's name with known words, whatever its case, accents and spacing."""
    tokens = split_words(unicodedata.normalize("NFKC", text[:300]).replace("_", " "))
    return tuple(token.word for token in tokens if "mark" not in token.kinds)


def folded(text: str) -> str:
    """In one letter case and Unicode form, with single spaces. Accents stay."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def same_value(text: str) -> str:
    """For the user's own mappings, where punctuation may matter: -1 is not 1."""
    return folded(text).removesuffix(".0")
