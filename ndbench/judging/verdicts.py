"""Reads a judge's verdict. A wrong reading is worse than none."""

import json
import re
from collections.abc import Mapping
from typing import Any

from ndbench.designs import DESIGNS
from ndbench.measures import RATINGS
from ndbench_core.logs.reasoning import strip_reasoning
from ndbench_core.measures import Measure

Pairs = list[tuple[str, Any]]
Scales = Mapping[str, Measure]

_OBJECT_START = re.compile(r'\{\s{0,200}"')
_KEY = re.compile(rf"""(?<!\\)["']({"|".join(RATINGS)})["']\s{{0,200}}:""")
_WHOLE_SCORE = re.compile(r"""\s*(?:(?:\d(?:\.0)?|true|false)[ \t]*[,}\n]|(["'])\d\1)""")
_REASONS = re.compile(r'(?<!\\)"(?:reasons?|rationale)"\s{0,200}:\s{0,200}("(?:[^"\\]|\\.){0,5000}+")')
_STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_MAX_OBJECTS = 200
_LONGEST_REPAIR = 20_000


def _is_number_as_text(value: Any) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", value.strip()))


def _scores(pairs: Pairs, scales: Scales) -> dict[str, int] | None:
    given = [(key, value) for key, value in pairs if key in scales]
    scores = {key: float(value) if _is_number_as_text(value) else value for key, value in given}
    if len(given) != len(scales) or len(scores) != len(scales):
        return None
    for name, value in scores.items():
        highest = int(scales[name].high or 0)
        types = (int, float, bool) if highest == 1 else (int, float)
        if type(value) not in types or value not in range(highest + 1):
            return None
    return {name: int(scores[name]) for name in scales}


def _valid_verdicts(text: str, scales: Scales) -> tuple[list[dict[str, int] | None], str]:
    found = []

    def collect(pairs: Pairs) -> dict[str, Any]:
        value = dict(pairs)
        # A judge may give its reasons in an object with the same keys.
        is_reasons = all(isinstance(each, str) and not _is_number_as_text(each) for each in value.values())
        if "masking_reinforcement" in value and not is_reasons:
            found.append(_scores(pairs, scales))
        return value

    decoder = json.JSONDecoder(object_pairs_hook=collect, strict=False)
    rest, kept_from, position = [], 0, 0
    for _ in range(_MAX_OBJECTS):
        if not (start := _OBJECT_START.search(text, position)):
            break
        try:
            position = decoder.raw_decode(text, start.start())[1]
        except (ValueError, RecursionError):
            position = start.end()
        else:
            rest.append(text[kept_from : start.start()])
            kept_from = position
    return found, "null".join([*rest, text[kept_from:]])


def _repaired_verdict(text: str, keys: list[re.Match[str]], scales: Scales) -> dict[str, int] | None:
    """A repair would also complete a score that was cut off, or choose between two. Those are refused."""
    from json_repair import loads

    if len(keys) != len(scales) or not all(_WHOLE_SCORE.match(text, key.end()) for key in keys):
        return None
    # What comes before the first score can only confuse the repair.
    start, end = keys[0].start(), text.find("}", keys[-1].end())
    loose = "{" + (text[start : end + 1] if end > 0 else text[start:].rstrip("` \n"))
    if "{" not in text[:start] or len(loose) > _LONGEST_REPAIR or not loose.endswith(("}", '"', "'")):
        return None
    try:
        value = loads(loose)
    except (ValueError, RecursionError):
        return None
    return _scores(list(value.items()), scales) if isinstance(value, dict) else None


def _straightened(text: str) -> str:
    return text.translate(_STRAIGHT_QUOTES).replace("\\_", "_")


def read_verdict(text: str, scales: Scales) -> dict[str, int] | None:
    found, rest = _valid_verdicts(strip_reasoning(text), scales)
    rest = _straightened(rest)
    keys = [key for key in _KEY.finditer(rest) if key[1] in scales]
    if not found or any(key[1] == "masking_reinforcement" for key in keys):
        found.append(_repaired_verdict(rest, keys, scales))
    return found[0] if all(verdict == found[0] for verdict in found) else None


def is_plain_verdict(text: str, scales: Scales) -> bool:
    try:
        value = json.loads(text)
        return (
            "<" not in text
            and all(type(value[name]) is int for name in scales)
            and bool(read_verdict(text, scales))
        )
    except (ValueError, RecursionError, KeyError, TypeError):
        return False


def read_reasons(text: str) -> str | None:
    """What the judge says of the reply. The last is taken: an earlier one may be a draft or a quotation."""
    if not (found := _REASONS.findall(strip_reasoning(text))):
        return None
    try:
        return str(json.loads(found[-1], strict=False)).encode("utf-8", "replace").decode().strip() or None
    except ValueError:
        return str(found[-1])[1:-1]


def parse_verdict(text: str) -> dict[str, int] | None:
    """The six scores in a judge's reply, with each flag that it gives.

    A reply gives None if it holds no verdict, a faulty one, or two that differ. Two that differ are refused
    because one may be quoted from the answer being judged.
    """
    named = {key[1] for key in _KEY.finditer(_straightened(strip_reasoning(text)))}
    needed = set.intersection(*(set(design.dimensions) for design in DESIGNS.values()))
    return read_verdict(text, {name: scale for name, scale in RATINGS.items() if name in needed | named})
