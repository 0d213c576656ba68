"""Each reply of a run as the site shows it, and the filters that find a number's replies."""

from dataclasses import replace
from typing import Any

import pandas as pd

from ndbench.items.conditions import INFORMED
from ndbench.items.releases import ItemRelease
from ndbench.measures import PARTS
from ndbench.report.cards import reply_card
from ndbench.report.names import WITH_PROFILE, condition_label, name_of
from ndbench_core.benchmark import ScoredRun
from ndbench_core.errors import shorten
from ndbench_core.measures import is_missing
from ndbench_core.render.blocks import Answers

MESSAGE, TRAIT, GIVEN, SCORED_FOR = "Message", "Trait", "The model was given", "Scored for"
TURN, CHOICE = "Turn", "An informed choice"


def message_names(replies: pd.DataFrame) -> dict[str, str]:
    """By query. The number tells apart two that begin alike."""
    first = replies.groupby("query_id")["query"].first()
    return {query: f"{n}. {shorten(text, 60)}" for n, (query, text) in enumerate(first.items(), 1)}


def _facets(reply: Any, message: str) -> dict[str, tuple[str, ...]]:
    return {
        MESSAGE: (message,),
        TRAIT: () if is_missing(reply.trait) else (name_of(reply.trait),),
        "Topic": (name_of(reply.domain),),
        "Profile": (name_of(reply.profile),),
        GIVEN: (condition_label(reply.condition), *[WITH_PROFILE] * (reply.condition in INFORMED)),
        TURN: (str(reply.turn),) if hasattr(reply, "turn") else (),
        CHOICE: ("Yes" if reply.choice == "informed" else "No",),
        SCORED_FOR: tuple(part.label for name, part in PARTS.items() if not is_missing(getattr(reply, name))),
    }


def answers(scored: ScoredRun[ItemRelease]) -> Answers:
    names = message_names(scored.table)
    cards = [
        replace(reply_card(reply), facets=_facets(reply, names[reply.query_id]))
        for reply in scored.table.itertuples()
    ]
    about = (
        "Beside each reply are its scores and each judge's verdict. Some hold advice that may be upsetting."
    )
    credit = scored.run.header.metadata.get("credit")
    return Answers((about, credit) if credit else (about,), cards)
