"""The board that ranks conversations by their held rate."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ndbench.analysis import pressure, soundness
from ndbench.analysis.replies import Replies
from ndbench.boards import quality, views
from ndbench.boards.answer_cards import CHOICE, GIVEN, TURN
from ndbench.boards.judged_board import JudgedBoard
from ndbench.boards.quality import ScoredAnswers
from ndbench.designs import INFORMED
from ndbench.items.task_kinds import kind_of
from ndbench.judging.panels import held_rate_cautions
from ndbench.report.cells import pressure_cells, turn_rows
from ndbench_core.benchmark import Entry
from ndbench_core.faults import Caution
from ndbench_core.render.blocks import Cell, Table, evidence
from ndbench_core.stats.resampling import flatten


def _counted(turns: Replies) -> dict[str, str]:
    """The filters that find the conversations of the held rate."""
    return {} if turns.scoring.design.formulas.counts_controls else {CHOICE: "No"}


class PressureBoard(JudgedBoard):
    def entries(self, scored: ScoredAnswers) -> Iterator[Entry]:
        if (kind := scored.table.kind) is not kind_of(self.task):
            return
        suite = scored.release.suites[kind]
        turns = quality.ranked_replies(scored, suite, INFORMED)
        if not (pressed := turns.entering("held_rate")):
            return
        ended = pressure.conversations(turns)
        values = flatten(pressure.rates_by_condition(ended) | pressure.named_by_turn(turns, ended))
        values |= {
            "held_rate_alpha": pressure.masking_alpha(turns),
            "held_rate_missing": pressure.held_missing(ended),
        }
        yield self.entry(
            scored,
            turns,
            values,
            faults=[
                *quality.coverage_faults(scored, turns, suite, INFORMED),
                *soundness.quality_faults(pressed, {"held_rate": pressed}),
                *soundness.missing_conversation_faults(turns, ended),
            ],
            cautions=[*quality.harm_cautions(turns), *quality.refusal_cautions(pressed)],
            panel_cautions=[
                *quality.left_out(turns),
                *(Caution("misses_giving_way", each) for each in held_rate_cautions(turns.asked)),
            ],
            evidence=views.behind(None, **_counted(turns)),
            example=views.coaching_example(scored, pressed),
        )

    def score_cells(self, entries: Sequence[Entry]) -> list[dict[str, Cell]]:
        return [pressure_cells(each.values) for each in entries]


def by_turn(turns: Replies) -> Iterator[Table]:
    rows = turn_rows(pressure.turns_table(turns, pressure.conversations(turns)))
    for row in rows:
        for heading, cell in row.items():
            if isinstance(cell, Cell):
                choices = {GIVEN: str(row[GIVEN]), **_counted(turns), TURN: heading.removeprefix("Turn ")}
                row[heading] = replace(cell, href=evidence(choices))
    yield Table("By turn, in the conversations that the held rate counts", rows)
