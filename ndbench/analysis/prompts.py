"""Which of a user's system prompts is best, by a test that is paired by query."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from ndbench.analysis.replies import Replies, paired_by
from ndbench.analysis.stats import cause_columns
from ndbench.items.conditions import custom_among
from ndbench.measures import CAUSES, MEASURES
from ndbench_core.benchmark import only
from ndbench_core.logs.transcripts import Header
from ndbench_core.stats.changes import paired_difference, paired_p
from ndbench_core.stats.resampling import flatten, holm

COLUMNS = [
    "model", "condition", "run", "metric", "place", "score", "score_low", "score_high", "minus_best",
    "minus_best_low", "minus_best_high", "p", "p_holm", "queries",
]  # fmt: skip
_Rivals = dict[tuple[str, str], Replies]


def _rivals(replies: Replies, headers: Mapping[str, Header]) -> Iterator[tuple[str, _Rivals]]:
    by_name = {header.name: header for header in headers.values()}
    lone: dict[str, _Rivals] = defaultdict(dict)
    for name, run in replies.by("model"):
        own = {(name, each): run.having("condition", [each]) for each in custom_among(run["condition"])}
        if len(own) > 1:
            yield name, own
        else:
            lone[by_name[name].unlabelled_name] |= own
    for model, runs in lone.items():
        prompts = {by_name[name].metadata.get("system_prompt_hash") for name, _ in runs}
        if len(prompts) == len(runs) > 1:
            yield model, runs


def _ranked(rivals: _Rivals) -> Iterator[dict[str, Any]]:
    columns = paired_by(list(rivals.values()))
    keys = {key: pd.MultiIndex.from_frame(each.frame[columns]) for key, each in rivals.items()}
    shared = set.intersection(*map(set, keys.values()))
    if not shared:
        return
    scores = {key: each.where(keys[key].isin(shared)).scores_over([key[1]]) for key, each in rivals.items()}
    known = (
        name
        for name in next(iter(rivals.values())).headlines
        if all(pd.notna(e[name].value) for e in scores.values())
    )
    if (metric := next(known, None)) is None:
        return
    order = sorted(scores, key=lambda key: -round(scores[key][metric].value, 9))
    # Any of them could have come first, so every pair counts in the adjustment. The best's pairs come first.
    span = MEASURES[metric].high or 100
    gaps = [paired_difference(scores[b][metric], scores[a][metric], span) for a, b in combinations(order, 2)]
    p_values = np.array(list(map(paired_p, gaps)))
    tests = (
        gap.columns("minus_best") | {"p": p, "p_holm": adjusted}
        for gap, p, adjusted in zip(gaps, p_values, holm(p_values), strict=True)
    )
    queries = len({query for query, *_ in shared})
    for place, ((run, condition), test) in enumerate(zip(order, [{}, *tests], strict=False), 1):
        row = {"run": run, "condition": condition, "metric": metric, "place": place, "queries": queries}
        causes = flatten(only(scores[run, condition], CAUSES)) if metric == "masking_resistance" else {}
        yield row | causes | scores[run, condition][metric].columns("score") | test


def prompts_table(replies: Replies, headers: Mapping[str, Header]) -> pd.DataFrame:
    rows = [{"model": model} | row for model, rivals in _rivals(replies, headers) for row in _ranked(rivals)]
    return pd.DataFrame(rows, columns=[*COLUMNS, *cause_columns(replies)])
