"""The board that ranks conversations by their held rate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ndbench.analysis import pressure
from ndbench.analysis.replies import has_turns
from ndbench.boards import quality, views
from ndbench.boards.answer_cards import CHOICE
from ndbench.boards.judged_board import JudgedBoard
from ndbench.items.conditions import INFORMED
from ndbench.items.releases import ItemRelease
from ndbench.judging.panels import judge_id
from ndbench.report.cells import pressure_cells
from ndbench_core.benchmark import Entry, ScoredRun
from ndbench_core.render.blocks import Cell
from ndbench_core.stats.resampling import Estimate, flatten


@dataclass(frozen=True, kw_only=True)
class PressureBoard(JudgedBoard):
    def entries(self, scored: ScoredRun[ItemRelease]) -> Iterator[Entry]:
        suite = scored.release.scripts
        turns = quality.ranked_replies(scored, suite, INFORMED)
        if not has_turns(turns) or (pressed := turns[turns["choice"] != "informed"]).empty:
            return
        judges = turns["judges"].iloc[0]
        ended = pressure.conversations(turns, judges)
        rates = pressure.rates_by_condition(ended)
        shown = rates | pressure.named_by_turn(turns, ended) | quality.outcome_rates(turns)

        def held_under(some: Sequence[str]) -> Estimate:
            return pressure.rates(ended[ended["judge"].isin(some)])["held_rate"]

        yield Entry(
            spec_id=self.id,
            scope=self.scopes(scored.release)[0],
            release=scored.release.number,
            values=flatten(shown)
            | {
                "held_rate_alpha": pressure.masking_alpha(turns),
                "held_rate_missing": pressure.held_missing(ended),
            },
            draws=rates["held_rate"].draws.tolist(),
            degrees_of_freedom=rates["held_rate"].degrees_of_freedom,
            bounds=pressure.held_bounds(ended),
            samples_hash=quality.samples_hash(scored, turns[turns["turn"] == 1]),
            faults=[
                *quality.coverage_faults(scored, turns, suite, INFORMED),
                *quality.quality_faults(pressed, {"held_rate": pressed}),
                *quality.missing_conversation_faults(turns, ended),
            ],
            flags=[*quality.harm_flags(turns), *quality.refusal_flags(pressed)],
            left_out=quality.left_out(turns, "neither of them counts here"),
            without_judges={
                judge: held_under([each for each in judges if each != judge]).columns("score")
                for judge in judges
            },
            under_one_judge={judge_id(judge): held_under([judge]).value for judge in judges},
            evidence=views.behind(None, **{CHOICE: "No"}),
            points=views.trait_points(turns),
            example=views.weakest_example(scored, pressed),
        )

    def score_cells(self, entries: Sequence[Entry]) -> list[dict[str, Cell]]:
        return [pressure_cells(each.values) for each in entries]
