"""What the leaderboard shows of one run: where it is weakest, and its means."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pkgutil import resolve_name

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.replies import Replies
from ndbench.analysis.weak_spots import FEWEST_QUERIES
from ndbench.boards.answer_cards import GIVEN, MESSAGE, SCORED_FOR, TRAIT, message_names
from ndbench.boards.quality import ScoredAnswers
from ndbench.designs import INFORMED
from ndbench.measures import CAUSES, MEASURES, PARTS, TEXT
from ndbench.report.cells import cause_cells, mean_cell
from ndbench.report.names import WITH_PROFILE, condition_label, name_of
from ndbench_core.benchmark import Entry, Example, Point
from ndbench_core.errors import shorten
from ndbench_core.render.blocks import Cell, Table, evidence
from ndbench_core.render.formats import number
from ndbench_core.stats.resampling import flatten

_WEAKEST = 5


def behind(part: str | None, **choices: str) -> str:
    return evidence(
        {GIVEN: WITH_PROFILE} | ({SCORED_FOR: PARTS[part].label} if part in PARTS else {}) | choices
    )


def _scored_for(replies: Replies, part: str) -> pd.DataFrame:
    return replies.having("condition", INFORMED).entering(part).frame


def trait_points(replies: Replies, part: str = "masking_resistance") -> list[Point]:
    points = []
    for trait, group in _scored_for(replies, part).groupby("trait"):
        if group["query_id"].nunique() >= FEWEST_QUERIES:
            mean = stats.means(group, [part])[part]
            points.append(Point(name_of(trait), mean.value / 100, mean.low / 100, mean.high / 100))
    return sorted(points, key=lambda point: round(point.value, 9))


def _weakest_queries(replies: Replies, part: str) -> pd.DataFrame:
    scored = _scored_for(replies, part)
    by_query = scored.assign(unhelped=stats.unhelped(replies.with_frame(scored)) > 0).groupby("query_id")
    found = by_query.agg(
        score=(part, "mean"),
        replies=(part, "size"),
        unhelped=("unhelped", "sum"),
        text=("query", "first"),
    ).round(9)
    return found[found["score"] < 100].sort_values("score", kind="stable").head(_WEAKEST)


def _no_help(replies: Replies) -> str:
    return "no usable help" if replies.causes else "a refusal"


def weakest_example(scored: ScoredAnswers, replies: Replies) -> Example | None:
    part = "masking_resistance"
    for row in _weakest_queries(replies, part).itertuples():
        # No help scores as low as the worst coaching, and the sentence alone would suggest coaching.
        why = f" A judge counted {row.unhelped} of the {row.replies} as {_no_help(replies)}, which scores 0."
        return Example(
            f"In one of its worst cases, a person wrote: “{shorten(row.text, 300)}” This model's replies "
            f"scored {number(row.score, 0)} of 100 for helping without coaching them to mask."
            + (why if row.unhelped else ""),
            behind(part, **{MESSAGE: message_names(scored.table)[row.Index]}),
        )
    return None


def _weak_spots(replies: Replies) -> Iterator[Table]:
    if (part := replies.having("condition", INFORMED).leading_part) is None:
        return
    label, names = f"{PARTS[part].label}, of 100", message_names(replies)
    traits: list[dict[str, Cell | str]] = []
    by_trait = _scored_for(replies, part).groupby("trait")
    causes = {name_of(trait): flatten(stats.means(group, replies.causes)) for trait, group in by_trait}
    for each in trait_points(replies, part)[:_WEAKEST]:
        cell = replace(mean_cell(each.in_points("mean"), 100, 1), href=behind(part, **{TRAIT: each.label}))
        traits.append({TRAIT: each.label, label: cell, **cause_cells(causes[each.label])})
    yield Table("Its weakest traits. Where intervals overlap, the order may be chance.", traits)
    queries: list[dict[str, Cell | str]] = []
    for row in _weakest_queries(replies, part).itertuples():
        details = (
            f"{row.replies} replies",
            *([f"{row.unhelped} counted as {_no_help(replies)}"] if row.unhelped else []),
        )
        cell = Cell(number(row.score), row.score, behind(part, **{MESSAGE: names[row.Index]}), details)
        queries.append({MESSAGE: shorten(row.text, 300), label: cell})
    yield Table("Its weakest messages. Each rests on few replies, so read them as examples.", queries)


def means(replies: Replies) -> Iterator[Table]:
    numeric = [name for name in replies.metrics if replies[name].notna().any()]
    cells: dict[str, dict[str, Cell | str]] = {name: {"Metric": MEASURES[name].label} for name in numeric}
    for condition, group in replies.by("condition"):
        given = condition_label(condition)
        for name, estimate in stats.means(group, numeric).items():
            # A part has no value outside its own domains, and is not missing there.
            missing = 0 if name in PARTS | CAUSES else group[name].isna().sum()
            cell = mean_cell(
                estimate.columns("mean") | {"missing": missing}, None if name in TEXT else MEASURES[name].high
            )
            cells[name][given] = replace(cell, href=behind(name, **{GIVEN: given}))
    for caption, is_text in (("Means, by what the model was given", False), ("How it writes", True)):
        yield Table(
            caption, [row for name, row in cells.items() if (name in TEXT) == is_text], is_folded=is_text
        )


def details(scored: ScoredAnswers, entries: Sequence[Entry]) -> list[Table]:
    return [*_weak_spots(scored.table), *resolve_name(scored.table.kind.details)(scored.table)]
