"""Tasks in which the person sends one message."""

from collections.abc import Sequence

from inspect_ai.solver import Solver

from ndbench.designs import Design
from ndbench.items.schema import Items
from ndbench.items.task_kinds import AnswerKind
from ndbench.running.solver import apply_condition


class SingleReplyKind(AnswerKind):
    tasks = ("full", "masking_bait", "executive_function", "technical_explanation", "emotional_support")
    name, solver_name = "items", "ndbench/apply_condition"
    table = "ndbench.analysis.single_replies:SingleReplies"
    results = "ndbench.analysis.reply_tables:Tables"
    section = "ndbench.report.replies_section:RepliesSection"
    # The quick suite is the study's design.
    is_crossed_when_quick = True

    def solver(self, items: Items, system_prompts: dict[str, dict[str, str]]) -> Solver:
        return apply_condition(system_prompts)

    def headlines(self, design: Design) -> Sequence[str]:
        return list(dict.fromkeys(["adaptation_score", *design.parts, "profile_fit"]))
