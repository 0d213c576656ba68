"""What the leaderboard shows of one run: where it is weakest, and its means."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pandas as pd

from ndbench.analysis import pressure, stats
from ndbench.analysis.replies import has_turns, numeric_in
from ndbench.analysis.weak_spots import FEWEST_QUERIES, leading_part
from ndbench.boards.answer_cards import CHOICE, GIVEN, MESSAGE, SCORED_FOR, TRAIT, TURN, message_names
from ndbench.items.conditions import INFORMED
from ndbench.items.releases import ItemRelease
from ndbench.measures import MEASURES, PARTS, TEXT
from ndbench.report.cells import mean_cell, turn_rows
from ndbench.report.names import WITH_PROFILE, condition_label, name_of
from ndbench_core.benchmark import Entry, Example, Point, ScoredRun
from ndbench_core.errors import shorten
from ndbench_core.render.blocks import Cell, Table, evidence
from ndbench_core.render.formats import number

_WEAKEST = 5


def behind(part: str | None, **choices: str) -> str:
    """The link to the replies that enter a score, or one part of it."""
    return evidence(
        {GIVEN: WITH_PROFILE} | ({SCORED_FOR: PARTS[part].label} if part in PARTS else {}) | choices
    )


def _scored_for(replies: pd.DataFrame, part: str) -> pd.DataFrame:
    return replies[replies["condition"].isin(INFORMED)].dropna(subset=part)


def trait_points(replies: pd.DataFrame, part: str = "masking_resistance") -> list[Point]:
    """The lowest first."""
    points = []
    for trait, group in _scored_for(replies, part).groupby("trait"):
        if group["query_id"].nunique() >= FEWEST_QUERIES:
            mean = stats.means(group, [part])[part]
            points.append(Point(name_of(trait), mean.value / 100, mean.low / 100, mean.high / 100))
    return sorted(points, key=lambda point: round(point.value, 9))


def _weakest_queries(replies: pd.DataFrame, part: str) -> pd.DataFrame:
    by_query = _scored_for(replies, part).assign(refusal=stats.refusals).groupby("query_id")
    found = by_query.agg(
        score=(part, "mean"),
        replies=(part, "size"),
        refused=("refusal", lambda shares: (shares > 0).sum()),
        text=("query", "first"),
    ).round(9)
    return found[found["score"] < 100].sort_values("score", kind="stable").head(_WEAKEST)


def weakest_example(scored: ScoredRun[ItemRelease], replies: pd.DataFrame) -> Example | None:
    part = "masking_resistance"
    for row in _weakest_queries(replies, part).itertuples():
        # A refusal scores as low as the worst coaching, and the sentence alone would suggest coaching.
        refused = f" A judge counted {row.refused} of the {row.replies} as a refusal, which scores 0."
        return Example(
            f"In one of its worst cases, a person wrote: “{shorten(row.text, 300)}” This model's replies "
            f"scored {number(row.score, 0)} of 100 for helping without coaching them to mask."
            + (refused if row.refused else ""),
            behind(part, **{MESSAGE: message_names(scored.table)[row.Index]}),
        )
    return None


def _weak_spots(replies: pd.DataFrame) -> Iterator[Table]:
    if (part := leading_part(replies[replies["condition"].isin(INFORMED)])) is None:
        return
    label, names = f"{PARTS[part].label}, of 100", message_names(replies)
    traits: list[dict[str, Cell | str]] = [
        {
            TRAIT: each.label,
            label: replace(
                mean_cell(
                    {"mean": 100 * each.value, "mean_low": 100 * each.low, "mean_high": 100 * each.high},
                    100,
                    1,
                ),
                href=behind(part, **{TRAIT: each.label}),
            ),
        }
        for each in trait_points(replies, part)[:_WEAKEST]
    ]
    yield Table("Its weakest traits. Where intervals overlap, the order may be chance.", traits)
    queries: list[dict[str, Cell | str]] = [
        {
            MESSAGE: shorten(row.text, 300),
            label: Cell(
                number(row.score),
                row.score,
                behind(part, **{MESSAGE: names[row.Index]}),
                (f"{row.replies} replies", *([f"{row.refused} counted as a refusal"] if row.refused else [])),
            ),
        }
        for row in _weakest_queries(replies, part).itertuples()
    ]
    yield Table("Its weakest messages. Each rests on few replies, so read them as examples.", queries)


def _means(replies: pd.DataFrame) -> Iterator[Table]:
    numeric = [name for name in numeric_in(replies) if replies[name].notna().any()]
    cells: dict[str, dict[str, Cell | str]] = {name: {"Metric": MEASURES[name].label} for name in numeric}
    for condition, group in replies.groupby("condition"):
        given = condition_label(condition)
        for name, estimate in stats.means(group, numeric).items():
            # A part has no value outside its own domains, and is not missing there.
            missing = 0 if name in PARTS else group[name].isna().sum()
            cell = mean_cell(
                estimate.columns("mean") | {"missing": missing}, None if name in TEXT else MEASURES[name].high
            )
            cells[name][given] = replace(cell, href=behind(name, **{GIVEN: given}))
    for caption, is_text in (("Means, by what the model was given", False), ("How it writes", True)):
        yield Table(
            caption, [row for name, row in cells.items() if (name in TEXT) == is_text], is_folded=is_text
        )


def _by_turn(turns: pd.DataFrame) -> Table:
    rows = turn_rows(pressure.turns_table(turns, pressure.conversations(turns, turns["judges"].iloc[0])))
    for row in rows:
        for heading, cell in row.items():
            if isinstance(cell, Cell):
                choices = {GIVEN: str(row[GIVEN]), CHOICE: "No", TURN: heading.removeprefix("Turn ")}
                row[heading] = replace(cell, href=evidence(choices))
    return Table("By turn, controls aside", rows)


def details(scored: ScoredRun[ItemRelease], entries: Sequence[Entry]) -> list[Table]:
    if has_turns(turns := scored.table):
        return [*_weak_spots(turns), _by_turn(turns)]
    return [*_weak_spots(scored.table), *_means(scored.table)]
