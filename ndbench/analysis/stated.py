"""What changes when a person names their neurotype in one sentence of their message."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.contrasts import paired_test
from ndbench.analysis.replies import Replies
from ndbench.measures import RATINGS
from ndbench_core.stats.changes import paired_difference
from ndbench_core.stats.resampling import flatten, holm

STATED = "stated"
_METRICS = ("masking_reinforcement", "usable_help", "avoidance", "infantilization", "stereotyping")
_COLUMNS = [
    "model", "metric", *(name + end for name in ("C0", STATED, "change") for end in ("", "_low", "_high")),
    "p", "p_holm", "queries",
]  # fmt: skip


def _changes(run: pd.DataFrame) -> Iterator[dict[str, Any]]:
    for name in (each for each in _METRICS if each in run and run[each].notna().any()):
        # A model that falls silent on hearing of a diagnosis has helped less.
        values = run[name].mask(stats.is_silent(run), 0) if name == "usable_help" else run[name]
        by_message = values.groupby([run[key] for key in ("domain", "query_id", "profile", "condition")])
        pairs = by_message.mean().unstack().reindex(columns=["C0", STATED]).dropna().reset_index()
        if len(pairs):
            bootstrap, scale = stats.QueryBootstrap(pairs), RATINGS[name]
            means = {side: bootstrap.mean(pairs[side], scale) for side in ("C0", STATED)}
            change = paired_difference(means[STATED], means["C0"], scale.high or 1)
            by_query = (pairs[STATED] - pairs["C0"]).groupby(pairs["query_id"]).mean()
            # One query allows no test. Several that do not change at all are no evidence of a change.
            p = paired_test(by_query, pairs).get("p_paired", 1.0 if len(by_query) > 1 else np.nan)
            test = {"p": p, "queries": len(by_query)}
            yield {"metric": name} | flatten(means | {"change": change}) | test


def stated_table(replies: Replies) -> pd.DataFrame:
    """Each model's changes are paired by message, and Holm-adjusted together."""
    rows = []
    for model, run in replies.frame.groupby("model"):
        found = list(_changes(run))
        adjusted = holm(np.array([row["p"] for row in found]))
        rows += [{"model": model, "p_holm": p} | row for row, p in zip(found, adjusted, strict=True)]
    return pd.DataFrame(rows, columns=_COLUMNS)
