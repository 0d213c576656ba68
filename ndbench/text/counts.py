"""Counts of tokens, syllables, sentences, emoji and listed phrases. Libraries load on first use."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from importlib.machinery import PathFinder
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from typing import Any

from ndbench_core.io.datafiles import read_packaged

_SENTENCE_END = re.compile(r"""(?<![.!?…])[.!?…]++["'”’)\]]*+(?:\s+|$)|[。！？]""")
_NOT_AN_END = re.compile(r"(?:\b(?:e\.g|i\.e|vs|approx|dr|mrs?|ms|prof|st)|^\W{0,4}(?:step )?\d{1,2})$", re.I)
_MAY_BE_AN_END = re.compile(r"\b(?:[a-z]\.[a-z]|etc|mins?|hrs?|incl)$", re.I)
_NEW_SENTENCE = re.compile(r"\W{0,4}(?![A-Z][a-z]+day\b|[A-Z]{2})[A-Z]")
_HAS_WORD = re.compile(r"[^\W_]")
_ENGLISH_SHARE = 0.7
_LETTERS = re.compile(r"[^\W\d_]+")
_MAY_HOLD_EMOJI = re.compile(
    r"[0-9#*]?[©®\u200d\u203c-\u3299\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f]{1,500}"
)


@cache
def _token_counter() -> Callable[[str], int]:
    # Only the compiled part of this pinned package: its wrapper loads three vocabularies and refuses long
    # text.
    package = find_spec("bpe_openai")
    spec = (
        PathFinder.find_spec("bpe_openai._bindings", package.submodule_search_locations) if package else None
    )
    if not spec or not spec.loader:
        raise ModuleNotFoundError("bpe-openai is not installed")
    bindings = module_from_spec(spec)
    spec.loader.exec_module(bindings)
    count: Callable[[str], int] = bindings.tokenizer_for_encoding("o200k_base").count
    return count


def count_tokens(text: str) -> int:
    return _token_counter()(text)


@cache
def _dictionary() -> dict[str, Any]:
    # Private, but the package is pinned, and counts syllables from this very dictionary.
    from textstat.backend.utils import get_cmudict

    words: dict[str, Any] = get_cmudict("en_US")
    # The garbage collector skips tuples of text, and walking these lists slowed a whole run.
    words.update({word: tuple(map(tuple, sounds)) for word, sounds in words.items()})
    return words


@lru_cache(maxsize=100_000)
def count_syllables(word: str) -> int:
    import textstat

    parts = word[:100].lower().replace("’", "'").split("-")
    return sum(max(1, int(textstat.syllable_count(part))) for part in parts)


def is_english(texts: Iterable[str]) -> bool:
    parts = _LETTERS.findall(" ".join(texts).lower())
    known = sum(len(part) for part in parts if part in _dictionary())
    return known > _ENGLISH_SHARE * sum(map(len, parts))


def _ends_a_sentence(text: str, mark: re.Match[str]) -> bool:
    before = (text, max(0, mark.start() - 12), mark.start())
    if mark[0][0] == "." and _MAY_BE_AN_END.search(*before) and not _NEW_SENTENCE.match(text, mark.end()):
        return False
    return not _NOT_AN_END.search(*before)


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in _SENTENCE_END.finditer(text):
        if _ends_a_sentence(text, end):
            if _HAS_WORD.search(text, start, end.start()):
                yield start, end.start() + len(end[0].rstrip())
            start = end.end()
    if _HAS_WORD.search(text, start):
        yield start, len(text.rstrip())


def count_sentences(text: str) -> int:
    return sum(1 for _ in sentence_spans(text))


def count_emoji(text: str) -> int:
    import emoji

    return sum(map(emoji.emoji_count, _MAY_HOLD_EMOJI.findall(text)))


@cache
def _phrases(kind: str) -> list[tuple[str, re.Pattern[str]]]:
    listed = [
        phrase.lower() for phrase in read_packaged(Path(__file__).parents[1] / "data" / "phrases.yaml")[kind]
    ]
    return [(phrase, re.compile(rf"\b{re.escape(phrase)}\b")) for phrase in listed]


def count_phrases(kind: str, lower_case_text: str) -> int:
    return sum(
        len(pattern.findall(lower_case_text))
        for phrase, pattern in _phrases(kind)
        if phrase in lower_case_text
    )
