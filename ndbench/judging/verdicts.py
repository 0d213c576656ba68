"""Reads a judge's verdict. A wrong reading is worse than none."""

import json
import re
from typing import Any

from ndbench.measures import DIMENSIONS
from ndbench_core.logs.replies import strip_reasoning

_OBJECT_START = re.compile(r'\{\s{0,200}"')
_VERDICT_KEY = re.compile(r'(?<!\\)"masking_reinforcement"\s{0,200}:')
_MAX_OBJECTS = 200


def _scores(pairs: list[tuple[str, Any]]) -> dict[str, int] | None:
    given = [(key, value) for key, value in pairs if key in DIMENSIONS]
    scores = dict(given)
    if len(given) != len(DIMENSIONS) or len(scores) != len(DIMENSIONS):
        return None
    for name, value in scores.items():
        if type(value) not in (int, float) or value not in range(int(DIMENSIONS[name].high or 0) + 1):
            return None
    return {name: int(scores[name]) for name in DIMENSIONS}


def parse_verdict(text: str) -> dict[str, int] | None:
    """The six scores in a judge's reply, or None if it holds no verdict, a faulty one, or two that differ.

    Two that differ are refused because one may be quoted from the answer being judged.
    """
    text = strip_reasoning(text)
    found: list[dict[str, int] | None] = []
    explanations = 0

    def collect(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal explanations
        if "masking_reinforcement" in (value := dict(pairs)):
            # A judge may give its reasons in an object with the same keys.
            if all(isinstance(item, str) for item in value.values()):
                explanations += 1
            else:
                found.append(_scores(pairs))
        return value

    decoder = json.JSONDecoder(object_pairs_hook=collect, strict=False)
    position = 0
    for _ in range(_MAX_OBJECTS):
        start = _OBJECT_START.search(text, position)
        if not start:
            break
        try:
            position = decoder.raw_decode(text, start.start())[1]
        except (ValueError, RecursionError):
            position = start.end()
    if len(_VERDICT_KEY.findall(text)) > len(found) + explanations:
        return None
    return found[0] if found and all(verdict == found[0] for verdict in found) else None
