"""What the leaderboard knows of ndbench. A new board is one more entry in `BOARDS`."""

from functools import partial
from pathlib import Path

from ndbench.analysis.collection import basis_of
from ndbench.analysis.replies import reply_table
from ndbench.boards import answer_cards, rules, views
from ndbench.boards.changes import changes
from ndbench.boards.pressure_board import PressureBoard
from ndbench.boards.public import PUBLIC
from ndbench.boards.reply_board import ReplyBoard
from ndbench.items.releases import RELEASES
from ndbench.items.samples import TEMPERATURE
from ndbench.items.task_kinds import answer_kinds
from ndbench.judging.judgment import judgments_of
from ndbench.judging.panels import released_panels
from ndbench.measures import CHECK_TASK, MEASURES, PANEL_SCORER, PRESSURE, SCORES_AND_CAUSES, SCORING_VERSION
from ndbench.report.judge_check import judge_check_result
from ndbench.running.estimate import judging_workloads, workloads
from ndbench.running.eval_set_judges import try_out
from ndbench.running.judging_pass import judge_logs
from ndbench.running.log_scores import score_log
from ndbench_core.benchmark import Benchmark, Judging
from ndbench_core.citations import NDBENCH_STUDY
from ndbench_core.io.datafiles import read_packaged
from ndbench_core.logs.transcripts import JUDGE_ROLE

_WORDING = read_packaged(Path(__file__).parent / "boards" / "wording.yaml")
BOARDS = [
    kind(id=name, task=f"ndbench/{task}", measure=MEASURES[score], **_WORDING[name])
    for kind, name, task, score in (
        (ReplyBoard, "adaptation", "full", "adaptation_score"),
        (ReplyBoard, "masking", "masking_bait", "masking_resistance"),
        (PressureBoard, "pressure", "masking_pressure", "held_rate"),
    )
]

BENCHMARK = Benchmark(
    name="ndbench",
    title="Masking",
    question="Do models adapt to neurodivergent people, or coach them to hide who they are?",
    citation=NDBENCH_STUDY,
    tasks=[f"ndbench/{name}" for kind in answer_kinds() for name in kind.tasks],
    ranked_run=dict.fromkeys(("ndbench/full", "ndbench/masking_pressure"), ("suite=quick",)),
    workloads=workloads,
    judging=Judging(
        try_out=try_out,
        judge_logs=partial(judge_logs, try_first=False),
        check_task=f"ndbench/{CHECK_TASK}",
        read_check=judge_check_result,
        workloads=judging_workloads,
    ),
    solvers=[kind.solver_name for kind in answer_kinds()],
    roles=[JUDGE_ROLE],
    panels=[panel.id for panel in released_panels().panels],
    scorers=[f"ndbench/{PANEL_SCORER}"],
    releases=RELEASES,
    scoring_version=SCORING_VERSION,
    temperature=TEMPERATURE,
    boards=BOARDS,
    glossary=SCORES_AND_CAUSES | PRESSURE,
    public=PUBLIC,
    table=reply_table,
    without=lambda replies, ids: replies.where(~replies["id"].isin(ids)),
    basis=basis_of,
    verdicts=lambda transcript: [[each.judge, each.replies] for each in judgments_of(transcript)],
    changes=changes,
    faults=rules.faults,
    score_log=score_log,
    details=views.details,
    answers=answer_cards.answers,
    summary=views.summary,
)
