"""Where each sentence of a reply lies. Labels and readings are stored by these places."""

import re

from ndbench.text.counts import sentence_spans

Span = tuple[int, int]

_LINE = re.compile(r"\S[^\n]*")


def sentences_of(reply: str) -> list[Span]:
    """A line's end also ends a sentence, since headings and list items often have no full stop."""
    return [
        (line.start() + start, line.start() + end)
        for line in _LINE.finditer(reply)
        for start, end in sentence_spans(line[0])
    ]
