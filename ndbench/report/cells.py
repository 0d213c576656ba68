"""Shows one reply with its verdicts. The report and the leaderboard both use this."""

from typing import Any

from ndbench.judging.judgment import Scores
from ndbench.measures import DIMENSIONS
from ndbench_core.render.pages import Page


def verdict_text(verdict: Scores | None) -> str:
    return (
        ", ".join(f"{DIMENSIONS[name].label.lower()} {score}" for name, score in verdict.items())
        if verdict
        else "no verdict"
    )


def show_reply(page: Page, reply: Any) -> None:
    page.quote("The person wrote", reply.query)
    page.quote("The model answered", reply.answer or f"(no answer: {reply.outcome})")
    page.bullets(f"{judge}: {verdict_text(verdict)}" for judge, verdict in reply.verdicts.items())
