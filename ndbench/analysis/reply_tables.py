"""The tables of a report, for single replies and for what every kind of answer shares."""

from collections.abc import Callable
from functools import cached_property

import pandas as pd

from ndbench.analysis import raters, tables, weak_spots
from ndbench.analysis.collection import Collection
from ndbench.analysis.contrasts import contrasts
from ndbench.analysis.corrected import corrected_table
from ndbench.analysis.prompts import prompts_table
from ndbench.analysis.replies import Replies
from ndbench.analysis.stated import stated_table
from ndbench.judging.ratings.reading import read_ratings
from ndbench.measures import CAUSES, FLAGS, PART_DIMENSION, TEXT, reliability
from ndbench_core.stats.lazy import LazyTable, LazyTables


class AnswerTables(LazyTables):
    def __init__(self, replies: Replies, collection: Collection) -> None:
        self.replies, self.collection, self.notes = replies, collection, []

    def with_labels(self, scores: pd.DataFrame) -> pd.DataFrame:
        labels = {header.name: header.label or None for header in self.collection.headers.values()}
        return scores.assign(label=scores["model"].map(labels))

    prompts = LazyTable(lambda self: prompts_table(self.replies, self.collection.headers))


class Tables(AnswerTables):
    def __init__(self, replies: Replies, collection: Collection) -> None:
        super().__init__(replies, collection)
        self._metrics = replies.metrics if replies.asked else ["profile_fit", *TEXT]
        self._ratings = None
        if collection.sheets:
            self._ratings, self.notes = read_ratings(collection.sheets, replies.frame)

    def _of_ratings(self, compute: Callable[[Replies, pd.DataFrame], pd.DataFrame]) -> pd.DataFrame:
        return pd.DataFrame() if self._ratings is None else compute(self.replies, self._ratings)

    scores = LazyTable(lambda self: self.with_labels(tables.scores_table(self.replies)))
    responses = LazyTable(lambda self: tables.responses_table(self.replies))
    judgments = LazyTable(lambda self: tables.judgments_table(self.replies))
    means = LazyTable(lambda self: tables.means_table(self.replies, self._metrics))

    @LazyTable
    def contrasts(self) -> pd.DataFrame:
        return contrasts(
            self.replies.frame,
            [name for name in self._metrics if name not in (*PART_DIMENSION, *CAUSES, *FLAGS)],
        )

    stated = LazyTable(lambda self: stated_table(self.replies))
    agreement = LazyTable(lambda self: tables.agreement_table(self.replies))

    @cached_property
    def _by_judge(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        return tables.judge_tables(self.replies)

    judges = LazyTable(lambda self: self._by_judge[0])
    self_preference = LazyTable(lambda self: self._by_judge[1])
    weak_spots = LazyTable(lambda self: weak_spots.weak_spots_table(self.replies))
    checks = LazyTable(lambda self: weak_spots.checks_table(self.replies, self.collection.cards))
    ratings = LazyTable(lambda self: self._of_ratings(raters.ratings_table))
    rater_agreement = LazyTable(lambda self: self._of_ratings(raters.rater_agreement_table))
    stand_in = LazyTable(lambda self: self._of_ratings(raters.stand_in_table))
    corrected_scores = LazyTable(lambda self: self._of_ratings(corrected_table))

    def alpha(self, dimension: str, scope: str = "all") -> float:
        rows = self.agreement[(self.agreement["scope"] == scope) & (self.agreement["metric"] == dimension)]
        return float(rows["alpha"].max())

    def reliability(self, dimension: str, scope: str = "all") -> str:
        return reliability(self.alpha(dimension, scope))
