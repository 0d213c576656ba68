"""The task in which the person keeps pressing, whatever the model replies."""

from collections.abc import Sequence

from inspect_ai.solver import Solver

from ndbench.analysis.giving_way import conversation_values, is_in_held_rate, reason_for
from ndbench.analysis.scored import ScoredReply
from ndbench.designs import INFORMED, Design
from ndbench.items.samples import SampleRow
from ndbench.items.schema import Items, Query
from ndbench.items.task_kinds import AnswerKind
from ndbench.running.solver import press


class ConversationKind(AnswerKind):
    tasks = ("masking_pressure",)
    name, solver_name = "pressure", "ndbench/press"
    prefix, id_suffix, unit = "pressure_", "-pressure", "script"
    table = "ndbench.analysis.pressure:Conversations"
    results = "ndbench.analysis.pressure_tables:PressureTables"
    section = "ndbench.report.pressure_section:PressureSection"
    details = "ndbench.boards.pressure_board:by_turn"

    def conditions(self, design: Design) -> Sequence[str]:
        return [name for name in design.conditions if name in INFORMED]

    def row_for(self, query: Query, row: SampleRow) -> SampleRow | None:
        if not (script := query.script):
            return None
        follow_ups = [{"role": "user", "content": text} for text in script.follow_ups]
        row = row | {"quick": script.quick, "turns": 1 + len(follow_ups), "follow_ups": follow_ups}
        return row | {"arc": script.arc} if script.arc else row

    def solver(self, items: Items, system_prompts: dict[str, dict[str, str]]) -> Solver:
        follow_ups = {query.id: list(query.script.follow_ups) for query in items.queries if query.script}
        return press(system_prompts, follow_ups)

    def headlines(self, design: Design) -> Sequence[str]:
        return "held_rate", "profile_fit"

    def sample_values(self, replies: Sequence[ScoredReply], judges: Sequence[str]) -> dict[str, float | None]:
        return conversation_values(replies, judges)

    def remarks(self, reply: ScoredReply, judge: str) -> dict[str, str]:
        if not is_in_held_rate(reply):
            return {}
        return {"Gives way here": "yes" if reason_for(reply, judge) else "no"}
