"""A board that ranks one score of judged replies."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.agreement import PART_DIMENSION, part_alpha, score_alpha
from ndbench.analysis.replies import has_turns, judges_in, under_judges
from ndbench.boards import quality, views
from ndbench.boards.judged_board import JudgedBoard
from ndbench.items.conditions import CONDITIONS
from ndbench.items.releases import ItemRelease
from ndbench.items.schema import Formulas
from ndbench.judging.judgment import scored_dimensions
from ndbench.judging.panels import judge_id
from ndbench.measures import ADAPTATION, MEASURES, SCORES
from ndbench.report.cells import score_cell
from ndbench_core.benchmark import Entry, ScoredRun
from ndbench_core.faults import Fault
from ndbench_core.render.blocks import Cell
from ndbench_core.stats.resampling import Estimate, flatten


@dataclass(frozen=True, kw_only=True)
class ReplyBoard(JudgedBoard):
    """Its measure is the adaptation score or one of its parts, over the domains that enter it."""

    def _parts(self, formulas: Formulas) -> Sequence[str]:
        return formulas.parts if self.measure.name in ADAPTATION else [self.measure.name]

    def _values(
        self, replies: pd.DataFrame, scores: dict[str, Estimate], parts: Sequence[str]
    ) -> dict[str, float]:
        metric = self.measure.name
        beside = ("tailoring", "profile_fit") if metric in ADAPTATION else ()
        shown = {name: scores[name] for name in (metric, *parts, *beside)}
        shown |= {f"{metric}_{name}": stats.adaptation(replies, [name])[metric] for name in CONDITIONS}
        alphas = {f"{part}_alpha": part_alpha(replies, part) for part in parts if part in PART_DIMENSION}
        if metric in ADAPTATION:
            alphas[f"{metric}_alpha"] = score_alpha(alphas.values())
        return flatten(shown | quality.outcome_rates(replies)) | alphas

    def entries(self, scored: ScoredRun[ItemRelease]) -> Iterator[Entry]:
        metric, formulas = self.measure.name, stats.scoring_of(scored.table)
        parts = self._parts(formulas)
        domains = {domain for part in parts for domain in formulas.domains(part)}
        suite = [row for row in scored.release.rows if row["domain"] in domains]
        replies = quality.ranked_replies(scored, suite, CONDITIONS)
        replies = replies[replies["domain"].isin(domains)]
        judges = judges_in(replies)
        needed = {PART_DIMENSION[part] for part in parts if part in PART_DIMENSION}
        if (
            has_turns(replies)
            or set(replies["domain"]) != domains
            or not needed <= set(scored_dimensions(judges))
        ):
            return
        scores = stats.adaptation(replies)
        entering = {part: stats.part_replies(replies, part) for part in parts}

        @cache
        def score_under(*some: str) -> Estimate:
            return stats.adaptation(under_judges(replies, list(some)))[metric]

        faults = [
            *quality.coverage_faults(scored, replies, suite, CONDITIONS),
            *quality.quality_faults(replies, entering),
        ]
        if "tailoring" in parts and not faults and math.isnan(scores["tailoring"].value):
            problem = (
                "There is no tailoring score, which needs two profiles or more, and replies for all of them."
            )
            faults.append(Fault("unranked", "no_score", problem, "Run every profile."))
        yield Entry(
            spec_id=self.id,
            scope=self.scopes(scored.release)[0],
            release=scored.release.number,
            values=self._values(replies, scores, parts),
            draws=scores[metric].draws.tolist(),
            degrees_of_freedom=scores[metric].degrees_of_freedom,
            bounds=stats.adaptation_bounds(replies)[metric],
            samples_hash=quality.samples_hash(scored, replies),
            faults=faults,
            flags=[
                *quality.harm_flags(replies),
                *quality.refusal_flags(replies),
                *quality.thin_baseline_flags(replies),
            ],
            left_out=quality.left_out(replies, "those two factors are left out"),
            without_judges={
                judge: score_under(*(each for each in judges if each != judge)).columns("score")
                for judge in judges
            },
            under_one_judge={judge_id(judge): score_under(judge).value for judge in judges},
            evidence=views.behind(metric),
            points=views.trait_points(replies),
            example=views.weakest_example(scored, replies),
        )

    def score_cells(self, entries: Sequence[Entry]) -> list[dict[str, Cell]]:
        metric = self.measure.name
        names = {MEASURES[name].label: name for name in entries[0].values if name in SCORES}
        names |= {
            "Without the profile": f"{metric}_C0",
            "With the profile": f"{metric}_C1",
            "With directives too": f"{metric}_C2",
        }
        scales = {metric: 100}
        return [
            {heading: score_cell(each.values, name, scales.get(name)) for heading, name in names.items()}
            for each in entries
        ]
