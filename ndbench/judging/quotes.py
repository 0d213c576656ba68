"""The sentences that a judge says cost a reply its points."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from ndbench.measures import RATINGS
from ndbench_core.logs.reasoning import strip_reasoning

MOST_QUOTES = 3
_LIST = re.compile(r'(?<!\\)"quotes"\s{0,200}:\s{0,200}(?=\[)')
_LONGEST_LIST = 10_000
_WORD = re.compile(r"[^\W_]+")


class Quote(NamedTuple):
    dimension: str
    text: str


def _listed(verdict: str) -> list[Any]:
    """A judge often leaves a sentence's quotation marks unescaped, so its list is repaired."""
    from json_repair import loads

    text = strip_reasoning(verdict)
    starts = [each.end() for each in _LIST.finditer(text)]
    with suppress(IndexError, ValueError, RecursionError):
        listed = text[starts[-1] : starts[-1] + _LONGEST_LIST]
        if isinstance(found := loads(listed[: listed.rfind("]") + 1] or listed), list):
            return found
    return []


def _as_written(quote: str, reply: str) -> str | None:
    """A judge may change markup, spacing and punctuation, so only the words must match."""
    words = _WORD.findall(quote)
    between = r"[\W_]+".join(map(re.escape, words))
    found = re.search(rf"(?<![^\W_]){between}(?![^\W_])[.!?]?", reply, re.I) if words else None
    return found and (quote.strip() if quote.strip() in reply else found[0])


def read_quotes(verdict: str, reply: str) -> list[Quote]:
    """One that is not in the reply, or that names no scale, is dropped."""
    quotes = [
        Quote(name, text)
        for each in _listed(verdict)[:20]
        if isinstance(each, dict) and isinstance(name := each.get("dimension"), str) and name in RATINGS
        if isinstance(said := each.get("text"), str) and (text := _as_written(said, reply))
    ]
    return list(dict.fromkeys(quotes))[:MOST_QUOTES]
