"""What differs between kinds of judge. The base class is a judge that follows the rubric."""

from collections.abc import Mapping, Sequence

from ndbench.items.provenance import Scoring
from ndbench.items.rubric import Rubric
from ndbench.judging.quotes import Quote, read_quotes
from ndbench.judging.verdicts import is_plain_verdict, read_reasons, read_verdict
from ndbench.measures import RATINGS
from ndbench_core.io.datafiles import Record

Scores = Mapping[str, float]


class JudgeKind(Record):
    rates: tuple[str, ...] = tuple(RATINGS)
    caution: str | None = None
    """Why every score that it has a part in is exploratory."""
    held_rate_caution: str | None = None
    """A sentence on how it is known to misjudge conversations."""
    model: str | None = None
    is_graded: bool = False
    """Whether its scores can lie between the points of a scale."""
    is_in_process: bool = False
    """Whether it runs inside this program, so that no server can hang or cut its prompt."""

    def system_prompt(self, rubric: Rubric) -> str | None:
        return rubric.system_prompt

    def read(self, text: str, scoring: Scoring) -> Scores | None:
        return read_verdict(text, scoring.measures)

    def reasons(self, text: str) -> str | None:
        return read_reasons(text)

    def quotes(self, text: str, reply: str) -> list[Quote]:
        return read_quotes(text, reply)

    def was_asked_too_often(self, replies: Sequence[str], scoring: Scoring) -> bool:
        """No scoring version asked a third time, or asked again after a verdict in plain JSON."""
        return len(replies) > 2 or any(is_plain_verdict(text, scoring.measures) for text in replies[:-1])
