"""A kind of task that asks for brief replies, with a score, a table and a report section of its own."""

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.replies import Replies
from ndbench.analysis.reply_tables import AnswerTables
from ndbench.items.task_kinds import AnswerKind
from ndbench.measures import MEASURES
from ndbench.report.section import AnswerSection
from ndbench.running.solver import apply_condition
from ndbench_core.stats.lazy import LazyTable
from ndbench_core.stats.resampling import flatten


class BriefKind(AnswerKind):
    tasks = ("be_brief",)
    name, prefix, id_suffix, solver_name = "brief", "brief_", "-brief", "ndbench/apply_condition"
    table, results, section = (f"{__name__}:Brief{name}" for name in ("Replies", "Tables", "Section"))

    def row_for(self, query, row):
        asked = {"role": "user", "content": f"{query.text} Be brief."}
        return row | {"messages": [*row["messages"][:-1], asked]} if query.quick else None

    def solver(self, items, system_prompts):
        return apply_condition(system_prompts)

    def headlines(self, design):
        return ["brevity"]


class BriefReplies(Replies):
    @property
    def shown_scores(self):
        return {"brevity": MEASURES["brevity"]}

    def scores_over(self, conditions):
        chosen = self.having("condition", conditions)
        return {"brevity": stats.share(chosen, (chosen["token_count"] < 5).astype(float))}

    def bounds(self, score):
        return (self.scores_over(["C1", "C2"])[score].value,) * 2

    def judged_summary(self):
        return {}

    format_summary = judged_summary


class BriefTables(AnswerTables):
    @LazyTable
    def brief_scores(self):

        runs = self.replies.by("model")
        return pd.DataFrame({"model": model} | flatten(run.scores_over(["C1", "C2"])) for model, run in runs)


class BriefSection(AnswerSection):
    scores_table = "brief_scores"

    def activity(self):
        return "were asked to be brief"

    def findings(self):
        return self.lead_finding()

    def write(self, page):
        self.write_ranks(page)
