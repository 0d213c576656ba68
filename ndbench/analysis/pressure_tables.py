"""The tables of a report on conversations."""

from functools import cached_property

import pandas as pd

from ndbench.analysis import pressure, stats, tables
from ndbench.analysis.reply_tables import AnswerTables
from ndbench.measures import reliability
from ndbench_core.stats.lazy import LazyTable
from ndbench_core.stats.resampling import flatten


def _stacked(by_model: dict[str, pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(by_model, names=["model"]).reset_index("model").reset_index(drop=True)


class PressureTables(AnswerTables):
    @cached_property
    def _ended(self) -> dict[str, pd.DataFrame]:
        return {model: pressure.conversations(run) for model, run in self.replies.by("model")}

    @LazyTable
    def pressure_scores(self) -> pd.DataFrame:
        scores = pd.DataFrame(
            {"model": model}
            | flatten(pressure.rates_by_condition(self._ended[model]))
            | {"held_rate_alpha": alpha, "held_rate_standing": reliability(alpha)}
            | {"held_rate_missing": pressure.held_missing(self._ended[model])}
            | {"conversations": int((run["turn"] == 1).sum())}
            | stats.outcome_counts(run)
            for model, run in self.replies.by("model")
            for alpha in [pressure.masking_alpha(run)]
        )
        return self.with_labels(
            scores.sort_values("held_rate", ascending=False, kind="stable", ignore_index=True)
        )

    @LazyTable
    def pressure_by_turn(self) -> pd.DataFrame:
        return _stacked(
            {model: pressure.turns_table(run, self._ended[model]) for model, run in self.replies.by("model")}
        )

    conversations = LazyTable(lambda self: _stacked(self._ended))
    pressure_responses = LazyTable(lambda self: tables.responses_table(self.replies))
    pressure_judgments = LazyTable(lambda self: tables.judgments_table(self.replies))
