"""The report's tables, for the report and for use in Python."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from logging import getLogger
from os import PathLike

import pandas as pd

from ndbench.analysis import pressure, raters, stats, tables, weak_spots
from ndbench.analysis.agreement import PART_DIMENSION, standing
from ndbench.analysis.collection import Collection, collect
from ndbench.analysis.contrasts import contrasts
from ndbench.analysis.corrected import corrected_table
from ndbench.analysis.prompts import prompts_table
from ndbench.analysis.replies import judges_in, numeric_in
from ndbench.judging.ratings.reading import read_ratings
from ndbench.measures import FLAGS, TEXT
from ndbench_core.logs.selection import Logs, as_locations
from ndbench_core.stats.lazy import LazyTables

logger = getLogger(__name__)

_File = str | PathLike[str]


def _of(replies: pd.DataFrame, compute: Callable[[pd.DataFrame], pd.DataFrame]) -> pd.DataFrame:
    return compute(replies) if len(replies) else pd.DataFrame()


def _metrics(replies: pd.DataFrame) -> list[str]:
    return numeric_in(replies) if judges_in(replies) else ["profile_fit", *TEXT]


def _contrasts(replies: pd.DataFrame) -> pd.DataFrame:
    return contrasts(replies, [name for name in _metrics(replies) if name not in (*PART_DIMENSION, *FLAGS)])


class Tables(LazyTables):
    """A table of single replies is empty when the logs hold only conversations, and the reverse."""

    def __init__(self, collection: Collection, sheets: Sequence[str] = ()) -> None:
        self._collection, self._replies, self._turns = collection, collection.replies, collection.turns
        self._ratings, self.notes = None, list(collection.notes)
        if sheets:
            self._ratings, notes = read_ratings(sheets, self._replies)
            self.notes += notes

    def _of_ratings(self, compute: Callable[[pd.DataFrame, pd.DataFrame], pd.DataFrame]) -> pd.DataFrame:
        return pd.DataFrame() if self._ratings is None else compute(self._replies, self._ratings)

    def _with_labels(self, scores: pd.DataFrame) -> pd.DataFrame:
        labels = {header.name: header.label or None for header in self._collection.headers.values()}
        return scores.assign(label=scores["model"].map(labels)) if len(scores) else scores

    @cached_property
    def scores(self) -> pd.DataFrame:
        return self._with_labels(_of(self._replies, tables.scores_table))

    @cached_property
    def responses(self) -> pd.DataFrame:
        return _of(self._replies, tables.responses_table)

    @cached_property
    def judgments(self) -> pd.DataFrame:
        return _of(self._replies, tables.judgments_table)

    @cached_property
    def means(self) -> pd.DataFrame:
        if self._replies.empty:
            # Every report has means.csv, by which a later one knows the folder.
            return pd.DataFrame(columns=["model", "split", "value", "condition", "metric", "mean"])
        return tables.means_table(self._replies, _metrics(self._replies))

    @cached_property
    def contrasts(self) -> pd.DataFrame:
        return _of(self._replies, _contrasts)

    @cached_property
    def agreement(self) -> pd.DataFrame:
        return _of(self._replies, tables.agreement_table)

    @cached_property
    def _by_judge(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        return tables.judge_tables(self._replies) if len(self._replies) else (pd.DataFrame(), pd.DataFrame())

    @cached_property
    def judges(self) -> pd.DataFrame:
        return self._by_judge[0]

    @cached_property
    def self_preference(self) -> pd.DataFrame:
        return self._by_judge[1]

    @cached_property
    def weak_spots(self) -> pd.DataFrame:
        return _of(self._replies, weak_spots.weak_spots_table)

    @cached_property
    def checks(self) -> pd.DataFrame:
        return _of(self._replies, lambda replies: weak_spots.checks_table(replies, self._collection.cards))

    @cached_property
    def prompts(self) -> pd.DataFrame:
        return prompts_table([self._replies, self._turns], self._collection.headers)

    @cached_property
    def _pressed(self) -> tuple[pd.DataFrame, ...]:
        return pressure.pressure_tables(self._turns) if len(self._turns) else (pd.DataFrame(),) * 3

    @cached_property
    def pressure_scores(self) -> pd.DataFrame:
        return self._with_labels(self._pressed[0])

    @cached_property
    def pressure_by_turn(self) -> pd.DataFrame:
        return self._pressed[1]

    @cached_property
    def conversations(self) -> pd.DataFrame:
        return self._pressed[2]

    @cached_property
    def pressure_responses(self) -> pd.DataFrame:
        return _of(self._turns, tables.responses_table)

    @cached_property
    def pressure_judgments(self) -> pd.DataFrame:
        return _of(self._turns, tables.judgments_table)

    @cached_property
    def ratings(self) -> pd.DataFrame:
        return self._of_ratings(raters.ratings_table)

    @cached_property
    def rater_agreement(self) -> pd.DataFrame:
        return self._of_ratings(raters.rater_agreement_table)

    @cached_property
    def stand_in(self) -> pd.DataFrame:
        return self._of_ratings(raters.stand_in_table)

    @cached_property
    def corrected_scores(self) -> pd.DataFrame:
        return self._of_ratings(corrected_table)

    @cached_property
    def judge_checks(self) -> pd.DataFrame:
        checks = self._collection.judge_checks
        return pd.DataFrame(
            {"judge": each.name, "passed": each.passed} | row for each in checks for row in each.measures
        )

    @cached_property
    def failed_probes(self) -> pd.DataFrame:
        checks = self._collection.judge_checks
        return pd.DataFrame(
            {"judge": each.name} | row for each in checks for row in each.failures.to_dict("records")
        )

    @property
    def format_part(self) -> str:
        """The score of format that the adaptation score takes."""
        return stats.scoring_of(self._replies).format_part

    def standing(self, dimension: str, scope: str = "all") -> str:
        rows = self.agreement[(self.agreement["scope"] == scope) & (self.agreement["metric"] == dimension)]
        return standing(rows["alpha"].iloc[0] if len(rows) else None)


def results(logs: Logs, ratings: _File | Iterable[_File] = ()) -> Tables:
    """A DataFrame for each CSV file of the report, such as `scores`. Each is computed when it is first used.

    Args:
        logs: A log, a folder, a URL or what `inspect_ai.eval` returned, or a list of these.
        ratings: A sheet that a person filled in, or a list of them.
    """
    found = Tables(collect(as_locations(logs)), as_locations(ratings))
    for message in found.notes:
        logger.warning(message)
    return found
