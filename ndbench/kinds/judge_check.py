"""The task whose model under test is a judge."""

from ndbench.items.task_kinds import TaskKind
from ndbench.measures import CHECK_TASK


class JudgeCheckKind(TaskKind):
    tasks = (CHECK_TASK,)
    results = "ndbench.analysis.judge_check:JudgeCheckTables"
    section = "ndbench.report.judge_check:JudgeCheckSection"
