"""Where each sentence of a reply lies. Labels and readings are stored by these places."""

import re
from collections.abc import Collection, Sequence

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


def without(reply: str, spans: Sequence[Span], dropped: Collection[Span]) -> tuple[str, dict[Span, Span]]:
    """The reply without some of its sentences, and the new place of each of the others."""
    rest, moved = "", {}
    follows = [start for start, _ in spans[1:]] + [len(reply)]
    for (start, end), following in zip(spans, follows, strict=True):
        if (start, end) not in dropped:
            moved[start, end] = (len(rest), len(rest) + end - start)
            rest += reply[start:following]
    return rest, moved
