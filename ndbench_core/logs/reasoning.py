"""Separates a model's answer from its reasoning and its special tokens."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ndbench_core.io.datafiles import read_packaged

_LONGEST_EDGE = 40
_BEFORE_A_MENTION = re.compile(r"""(?:[^\W\d] |["'“‘(])\Z""")
_AFTER_A_MENTION = re.compile(r""" [a-z]|[.,;:)"'”’]""")


class _Markup(NamedTuple):
    marker: re.Pattern[str]
    closer: re.Pattern[str]
    leading: re.Pattern[str]
    trailing: re.Pattern[str]


@cache
def _markup() -> _Markup:
    listed = read_packaged(Path(__file__).with_name("markup.yaml"))
    any_of = {kind: f"(?P<{kind}>{'|'.join(patterns)})" for kind, patterns in listed.items()}
    return _Markup(
        marker=re.compile("|".join(any_of[kind] for kind in ("opens", "closes", "quotations"))),
        closer=re.compile(f"(?<!`){any_of['closes']}"),
        leading=re.compile(rf"(?:\s*{any_of['edges']})*+"),
        trailing=re.compile(rf"{any_of['edges']}\s*\Z"),
    )


def _is_mentioned(text: str, marker: re.Match[str]) -> bool:
    """In "a stray <think> tag", the marker stands in a sentence like a word."""
    before = text[max(0, marker.start() - 2) : marker.start()]
    return bool(_BEFORE_A_MENTION.search(before) and _AFTER_A_MENTION.match(text, marker.end()))


def _markers(text: str) -> Iterator[re.Match[str]]:
    position, markup = 0, _markup()
    while found := markup.marker.search(text, position):
        position = found.end()
        if found.lastgroup == "quotations" or _is_mentioned(text, found):
            continue
        yield found
        if found.lastgroup == "opens":
            # Reasoning often leaves a quotation open, so only its end is looked for.
            if not (closer := markup.closer.search(text, position)):
                return
            yield closer
            position = closer.end()


def outside_markers(text: str, markers: Iterable[re.Match[str]]) -> str:
    kept: list[str] = []
    position, is_reasoning = 0, False
    for marker in markers:
        closes = marker.lastgroup == "closes"
        if not is_reasoning:
            if closes:
                kept.clear()
            else:
                kept.append(text[position : marker.start()])
        position, is_reasoning = marker.end(), not closes
    if is_reasoning:
        return ""
    return "".join([*kept, text[position:]]).strip() if position else text


def _without_edges(text: str) -> str:
    markup, end = _markup(), len(text)
    start = leading.end() if (leading := markup.leading.match(text)) else 0
    while edge := markup.trailing.search(text, max(start, end - _LONGEST_EDGE), end):
        end = edge.start()
    return text if (start, end) == (0, len(text)) else text[start:end].strip()


def strip_reasoning(text: str) -> str:
    """The answer alone. Reasoning that never ends leaves none."""
    return _without_edges(outside_markers(text, _markers(text)))
