"""One judge's work on one answer, as the log keeps it."""

from collections.abc import Iterable, Mapping, Sequence

from pydantic import BaseModel, Field, TypeAdapter

from ndbench.items.provenance import Scoring
from ndbench.judging.local import calibration, recipe
from ndbench.judging.verdicts import read_reasons, read_verdict
from ndbench.measures import DIMENSIONS, PANEL_SCORER, RATINGS
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import added
from ndbench_core.logs.transcripts import Transcript

Scores = Mapping[str, float]

# Where a log keeps verdicts that were paid for, but are no part of its scores.
SET_ASIDE = "set_aside"


class Judgment(BaseModel):
    judge: str
    case_hash: str
    """Ties the verdict to the rubric, profile, query and answer that the judge saw."""
    turn: int = added(1)
    replies: list[str] = Field(default_factory=list)
    """Raw replies: one, or two when the first was unreadable."""
    scores: Mapping[str, int | float] | None = None
    error: str | None = None
    changed_settings: list[str] = Field(default_factory=list)
    temperature_sent: str = Field(default="unknown", max_length=200)
    reasoning_sent: str = Field(default="unknown", max_length=200)
    """Like the temperature, read from the raw request: the setting, `not sent` or `unknown`."""
    host: str | None = added(None, max_length=100)
    """The host that answered, where a router names it."""
    exhausted_limit: int | None = None
    """The token limit, when the judge spent all of it on reasoning."""

    @property
    def reasons(self) -> str | None:
        """A second reply is asked to leave them out, so they may be in the first."""
        return next(filter(None, map(read_reasons, reversed(self.replies))), None)

    @property
    def call_failed(self) -> bool:
        """Whether no usable reply came back. A judge that answered and could not be read has not failed."""
        return not (self.scores or self.exhausted_limit or len(self.replies) > 1)

    def reread(self, scoring: Scoring) -> Scores | None:
        """The last readable verdict. A better parser may also read the first, but the run used the last."""
        if self.judge == recipe.NAME:
            found: Iterable[Scores | None] = (
                calibration.read_scores(text, scoring.local_masking) for text in reversed(self.replies)
            )
        else:
            scales = RATINGS if scoring.asks_flags else DIMENSIONS
            found = (read_verdict(text, scales) for text in reversed(self.replies))
        return next(filter(None, found), None)


_JUDGMENTS = TypeAdapter(list[Judgment])


def judgments_of(
    transcript: Transcript, location: str = "the log", key: str = "judgments", scorer: str = PANEL_SCORER
) -> list[Judgment]:
    try:
        return _JUDGMENTS.validate_python(
            (transcript.scores.get(scorer, {}).get("metadata") or {}).get(key, [])
        )
    except (ValueError, AttributeError):
        raise InputError(f"{location}: the verdicts of {shorten(transcript.id)} are malformed.") from None


def scored_dimensions(judges: Iterable[str]) -> Sequence[str]:
    return recipe.DIMENSIONS if set(judges) == {recipe.NAME} else list(DIMENSIONS)


def checked_dimensions(judge: str) -> Sequence[str]:
    return recipe.DIMENSIONS if judge == recipe.NAME else list(RATINGS)
