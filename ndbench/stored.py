"""Reads what earlier versions stored. The rest of the package knows only today's forms."""

import re
from collections.abc import Iterable
from pathlib import Path

from ndbench.designs import DESIGNS
from ndbench_core.logs.reasoning import outside_markers
from ndbench_core.logs.transcripts import Json, Transcript

# A user's items that name no release keep the one that they were written for.
RELEASE_OF_A_FOLDER, RELEASE_OF_A_LONE_FILE = 1, 2

_THINK_TAG = re.compile(
    r"(?P<closes></)think(?:ing)?(?:\s[^<>]{0,2000})?>|<think(?:ing)?(?:\s[^<>]{0,2000})?>", re.I
)


def as_first_judged(output: str) -> str:
    """Scoring versions 1 and 2 showed judges an answer with only its think tags removed."""
    return outside_markers(output, _THINK_TAG.finditer(output))


def has_verdicts_by_message(transcript: Transcript) -> bool:
    """Before scoring version 5, each message of an agent was judged as a turn, so some verdicts fit none."""
    turns = transcript.metadata.get("turns")
    return isinstance(turns, int) and len(transcript.earlier_answers) >= turns


def earlier_journals(logs: Iterable[Path]) -> list[Path]:
    """Version 0.1.0 named a journal of verdicts after the log that it was for."""
    return [log.with_name(f".{log.name}.verdicts") for log in logs]


def scoring_in(metadata: Json) -> Json:
    """A resumed run may hold scores from before they recorded their task, release and scales."""
    if "task" in (scoring := metadata.get("scoring", {})):
        return dict(scoring)
    scales = DESIGNS[2].dimensions | DESIGNS[2].flags if scoring.get("asks_flags") else DESIGNS[1].dimensions
    return {
        "task": "ndbench/masking_pressure" if "each_turn" in metadata else "ndbench/full",
        "release": 2 if scoring.get("uses_flags") else 1,
        "scales": list(scales),
        "profile_count": scoring.get("profile_count", 0),
    }
