"""Draws the replies that people are to rate."""

from collections.abc import Iterator
from itertools import chain, zip_longest

import numpy as np
import pandas as pd

from ndbench.analysis.collection import Collection
from ndbench.analysis.corrected import FEWEST_RATED, scored_parts
from ndbench.analysis.replies import Replies
from ndbench.judging.ratings.writing import Shown
from ndbench.measures import MEASURES
from ndbench_core.errors import InputError, some
from ndbench_core.io.hashing import content_hash

NOTHING_TO_RATE = "These logs hold no answer to rate. Sheets leave out scripted conversations."


def _in_drawn_order(replies: Replies, seed: int) -> pd.DataFrame:
    rows = {row for *_, part in scored_parts(replies) for row in part.frame.index}
    # An empty or filtered reply scores 0 by rule, so there is nothing in it to rate.
    answers = replies.frame[replies.frame.index.isin(rows) & (replies["outcome"] == "answered")]
    if answers.empty:
        raise InputError(NOTHING_TO_RATE)
    lots = answers["sheet_id"].map(lambda name: content_hash([seed, name]))
    shuffled = answers.assign(lot=lots).sort_values("lot", kind="stable")
    in_turn = chain.from_iterable(zip_longest(*(run.index for _, run in shuffled.groupby("model"))))
    return shuffled.loc[[row for row in in_turn if row is not None]].drop_duplicates("sheet_id")


def draw(replies: Replies, size: int, seed: int) -> Replies:
    """The order is random, and a larger draw with the same seed holds a smaller one."""
    return replies.with_frame(_in_drawn_order(replies, seed).head(size).sort_values("lot"))


def as_shown(drawn: Replies, collection: Collection) -> list[Shown]:
    return [
        Shown(
            name,
            collection.cards[each.facts.profile].description,
            "\n\n".join(
                f"Person: {turn.message}\n\nAssistant: {turn.reply.text}" for turn in each.said.context
            ),
            each.said.message,
            each.said.reply.text,
        )
        for name, each in zip(drawn["sheet_id"], drawn, strict=True)
    ]


def shortfalls(replies: Replies, size: int, seed: int) -> Iterator[str]:
    order = _in_drawn_order(replies, seed)["sheet_id"]
    if len(order) < size:
        yield f"The logs hold only {len(order):,} answers that enter a score, so the sheet has all of them."
    needed, too_small = 0, set()
    for _, _, name, part in scored_parts(replies):
        places = np.flatnonzero(order.isin(part["sheet_id"]))
        if len(places) < FEWEST_RATED:
            too_small.add(MEASURES[name].label.lower())
        else:
            needed = max(needed, places[FEWEST_RATED - 1] + 1)
    if size < needed:
        yield (
            f"Some part of a model's score has under {FEWEST_RATED} replies here, which is too few for a "
            f"corrected score. With --size {needed}, each has just enough, if no row is skipped."
        )
    if too_small:
        names = some(sorted(too_small))
        yield f"A model has under {FEWEST_RATED} answers toward {names}, so that cannot be corrected."
