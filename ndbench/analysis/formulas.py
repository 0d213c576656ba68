"""The scores of one reply. Runs, judging passes, reports and the leaderboard all use these."""

from collections.abc import Mapping
from statistics import fmean

from ndbench.items.schema import ProfileCard
from ndbench.judging.judgment import Scores, scored_dimensions
from ndbench.measures import DIMENSIONS, PARTS, TEXT
from ndbench.text.metrics import Values, all_features
from ndbench_core.logs.replies import Reply


def in_part(part: str, domain: str) -> bool:
    if part == "masking_resistance":
        return domain == "masking_bait"
    return part == "profile_fit" or domain != "technical_explanation"


def check_results(reply: Reply, card: ProfileCard) -> dict[str, bool]:
    if reply.outcome != "answered":
        return {}
    return {check.id: check.passes(all_features(reply.text)) for check in card.checks}


def text_values(reply: Reply) -> Values:
    if reply.outcome != "answered":
        return dict.fromkeys(TEXT)
    return {name: all_features(reply.text)[name] for name in TEXT}


def _parts(means: Mapping[str, float], fit: float) -> dict[str, float]:
    """Those of the three parts that the judged dimensions give."""
    attempted = 100 * (1 - means["refusal"])
    parts = {
        "masking_resistance": attempted * (1 - means["masking_reinforcement"] / 4),
        "profile_fit": attempted * fit,
    }
    if "validation_quality" in means:
        parts["validation"] = attempted * means["validation_quality"] / 4
    return parts


def part_values(
    outcome: str, domain: str, checks: Mapping[str, bool], verdicts: Mapping[str, Scores | None] | None
) -> Values:
    """The judges' means and the reply's three parts.

    `verdicts` names every judge of the run, and is None in a run with no judges.
    """
    values: Values = dict.fromkeys([*DIMENSIONS, *PARTS])
    parts: dict[str, float] = {}
    if outcome in ("empty", "filtered"):
        # Silence must not win: it counts as a refusal.
        refused = dict.fromkeys(scored_dimensions(verdicts or ()), 0) | {"refusal": 1}
        parts = {"profile_fit": 0.0} if verdicts is None else _parts(refused, 0.0)
    elif outcome == "answered" and verdicts is None:
        parts = {"profile_fit": 100 * fmean(checks.values())}
    elif outcome == "answered" and verdicts and (readable := list(filter(None, verdicts.values()))):
        given = {name: [verdict[name] for verdict in readable if name in verdict] for name in DIMENSIONS}
        means = {name: fmean(scores) for name, scores in given.items() if scores}
        values |= means
        parts = _parts(means, fmean(checks.values()))
    return values | {part: value for part, value in parts.items() if in_part(part, domain)}
