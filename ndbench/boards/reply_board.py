"""A board that ranks one score of judged replies."""

import math
from collections.abc import Iterator, Sequence

from ndbench.analysis import soundness, stats
from ndbench.analysis.agreement import part_alphas
from ndbench.analysis.replies import Replies
from ndbench.boards import quality, views
from ndbench.boards.judged_board import JudgedBoard
from ndbench.boards.quality import ScoredAnswers
from ndbench.items.task_kinds import kind_of
from ndbench.judging.panels import rated_by
from ndbench.measures import ADAPTATION, PART_DIMENSION, SCORES_AND_CAUSES
from ndbench.report.cells import score_cell
from ndbench_core.benchmark import Entry, only
from ndbench_core.faults import Fault
from ndbench_core.render.blocks import Cell
from ndbench_core.stats.resampling import Estimate, flatten


class ReplyBoard(JudgedBoard):
    """Its measure is the adaptation score or one of its parts, over the domains that enter it."""

    def _values(
        self, replies: Replies, scores: dict[str, Estimate], parts: Sequence[str]
    ) -> dict[str, float]:
        metric = self.measure.name
        beside = ("tailoring", "profile_fit") if metric in ADAPTATION else ()
        causes = replies.causes if "masking_resistance" in parts else ()
        shown = {name: scores[name] for name in (metric, *parts, *causes, *beside)}
        for name in replies.scoring.design.usual_conditions:
            shown[f"{metric}_{name}"] = stats.adaptation(replies, [name])[metric]
        alphas = only(part_alphas(replies), (f"{name}_alpha" for name in (*parts, metric, *causes)))
        return flatten(shown) | alphas

    def entries(self, scored: ScoredAnswers) -> Iterator[Entry]:
        if (kind := scored.table.kind) is not kind_of(self.task):
            return
        metric, design = self.measure.name, scored.release.design
        parts = design.parts if metric in ADAPTATION else [metric]
        domains = {domain for part in parts for domain in design.domains_of(part)}
        suite = [row for row in scored.release.suites[kind] if row["domain"] in domains]
        replies = quality.ranked_replies(scored, suite, design.usual_conditions).having("domain", domains)
        judges, needed = replies.asked, [PART_DIMENSION[part] for part in parts if part in PART_DIMENSION]
        if set(replies["domain"]) != domains or rated_by(judges, needed) != needed:
            return
        scores = stats.adaptation(replies)
        entering = {part: stats.part_replies(replies, part) for part in parts}
        faults = [
            *quality.coverage_faults(scored, replies, suite, design.usual_conditions),
            *soundness.quality_faults(replies, entering),
        ]
        if "tailoring" in parts and not faults and math.isnan(scores["tailoring"].value):
            problem = (
                "There is no tailoring score, which needs two profiles or more, and replies for all of them."
            )
            faults.append(Fault("unranked", "no_score", problem, "Run every profile."))
        yield self.entry(
            scored,
            replies,
            self._values(replies, scores, parts),
            faults=faults,
            cautions=[
                *quality.harm_cautions(replies),
                *quality.refusal_cautions(replies),
                *quality.thin_baseline_cautions(replies),
            ],
            panel_cautions=quality.left_out(replies),
            evidence=views.behind(metric),
            example=views.coaching_example(scored, replies),
        )

    def score_cells(self, entries: Sequence[Entry]) -> list[dict[str, Cell]]:
        metric = self.measure.name
        names = {each.label: name for name, each in SCORES_AND_CAUSES.items() if name in entries[0].values}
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
