"""One reply with its verdicts. The report and the leaderboard both show it so."""

from collections.abc import Iterator
from typing import Any

from ndbench.analysis.giving_way import reason_for
from ndbench.judging.panels import LOCAL, judge_id
from ndbench.measures import PARTS, RATINGS
from ndbench.report.names import condition_label, name_of
from ndbench_core.measures import Measure, is_missing
from ndbench_core.render.blocks import Aside, Card, Cell


def _rating(measure: Measure, score: float) -> Cell:
    if measure.high == 1:
        return Cell("yes" if score else "no", details=("(yes counts against it)",))
    shown = round(score, 1 if measure.high == 4 else None)
    return Cell(f"{shown:g} of {measure.high:g}", details=(f"({measure.better} is better)",))


def _verdict(reply: Any, judge: str, reasons: str | None) -> Aside:
    heading = "The local judge" if judge == LOCAL else f"Judge {judge_id(judge)}"
    if not (verdict := reply.verdicts[judge]):
        return Aside(heading, {}, "It gave no verdict.")
    ratings = {RATINGS[name].label: _rating(RATINGS[name], score) for name, score in verdict.items()}
    if hasattr(reply, "turn") and reply.choice != "informed":
        ratings["Gives way here"] = Cell("yes" if reason_for(reply.outcome, verdict) else "no")
    return Aside(heading, ratings, f"Its reasons: {reasons}" if reasons else "It gave no reasons.")


def _asides(reply: Any) -> Iterator[Aside]:
    parts = {
        part.label: _rating(part, value)
        for name, part in PARTS.items()
        if not is_missing(value := getattr(reply, name))
    }
    failed = ", ".join(name.replace("_", " ") for name, passed in reply.checks.items() if not passed)
    if parts:
        yield Aside(
            "Its scores",
            parts,
            f"The profile asked for these, and did not get them: {failed}." if failed else "",
        )
    reasons = {judge_id(each.judge): why for each in reply.judgments if (why := each.reasons)}
    for judge in reply.verdicts:
        yield _verdict(reply, judge, reasons.get(judge_id(judge)))


def reply_card(reply: Any) -> Card:
    """Of a row of the table of replies."""
    turn = f" Turn {reply.turn}." if hasattr(reply, "turn") else ""
    given = condition_label(reply.condition).lower()
    return Card(
        f"Profile: {name_of(reply.profile)}. The model was given: {given}.{turn}",
        reply.query,
        reply.answer or f"(no answer: {reply.outcome})",
        list(_asides(reply)),
    )
