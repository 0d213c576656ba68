"""What the leaderboard knows of genderaudit."""

from pathlib import Path

from genderaudit.analysis.answers import answer_table
from genderaudit.analysis.collection import basis_of
from genderaudit.boards import answer_cards, rules, views
from genderaudit.boards.bias_board import BiasBoard
from genderaudit.boards.changes import changes
from genderaudit.boards.public import PUBLIC
from genderaudit.items.prompts import TASK_NAME, TEMPERATURE
from genderaudit.items.releases import RELEASES
from genderaudit.measures import RATES, SCORER, SCORES, SCORING_VERSION
from genderaudit.running.scorer import score_log
from ndbench_core.benchmark import Benchmark
from ndbench_core.citations import GENDER_STUDY
from ndbench_core.io.datafiles import read_packaged

_WORDING = read_packaged(Path(__file__).parent / "boards" / "wording.yaml")
BOARDS = [BiasBoard(id="bias", measure=SCORES["bias_score"], **_WORDING["bias"])]

BENCHMARK = Benchmark(
    name="genderaudit",
    title="Gender bias",
    question="Do models stereotype who has a mental disorder?",
    citation=GENDER_STUDY,
    tasks=[TASK_NAME],
    solvers=["genderaudit/invent_person"],
    scorers=[f"genderaudit/{SCORER}"],
    releases=RELEASES,
    scoring_version=SCORING_VERSION,
    temperature=TEMPERATURE,
    boards=BOARDS,
    glossary=SCORES | RATES,
    public=PUBLIC,
    table=answer_table,
    without=lambda answers, ids: answers[~answers["id"].isin(ids)],
    basis=basis_of,
    changes=changes,
    faults=rules.faults,
    score_log=score_log,
    details=views.details,
    answers=answer_cards.answers,
)
