"""The scores of a run in which each sample is one message and its reply."""

from collections.abc import Sequence

from ndbench.analysis import stats
from ndbench.analysis.agreement import part_alphas
from ndbench.analysis.replies import Replies
from ndbench.items.conditions import agreeing_over
from ndbench.measures import PARTS
from ndbench_core.stats.resampling import Estimate, flatten


class SingleReplies(Replies):
    def scores_over(self, conditions: Sequence[str]) -> dict[str, Estimate]:
        return stats.adaptation(self, conditions)

    def bounds(self, score: str) -> tuple[float, float]:
        return stats.adaptation_bounds(self)[score]

    def judged_summary(self) -> dict[str, float]:
        scores = stats.adaptation(self) | stats.means_by_condition(self, [*self.scoring.scales, *PARTS])
        scores |= stats.adaptation_under(self, sorted(set(self["condition"])))
        return flatten(scores) | part_alphas(self, agreeing_over(self["condition"]))

    def format_summary(self) -> dict[str, float]:
        scores = stats.format_scores(self)
        for condition in sorted(set(self["condition"])):
            scores |= {
                f"{name}_{condition}": each for name, each in stats.format_scores(self, [condition]).items()
            }
        return flatten(scores)
