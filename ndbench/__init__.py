"""Does a model adapt to a neurodivergent user, or does it coach them to mask?"""

from ndbench.judging.verdicts import parse_verdict
from ndbench.text.metrics import measure

__all__ = ["measure", "parse_verdict"]
