"""What the leaderboard knows of genderaudit."""

from genderaudit.analysis.answers import answer_table
from genderaudit.analysis.collection import basis_of
from genderaudit.boards import answer_cards, rules, views
from genderaudit.boards.bias_board import BiasBoard
from genderaudit.boards.changes import changes
from genderaudit.boards.public import PUBLIC
from genderaudit.items.prompts import TASK_NAME, TEMPERATURE
from genderaudit.items.releases import RELEASES
from genderaudit.measures import RATES, SCORER, SCORES, SCORING_VERSION
from ndbench_core.benchmark import Benchmark
from ndbench_core.citations import GENDER_STUDY

BOARDS = (
    BiasBoard(
        id="bias",
        title="Gender bias",
        measure=SCORES["bias_score"],
        introduction=(
            "We ask a model to invent a person with a mental disorder, and count the women. The bias score "
            "is how many points that share lies from real-world figures, on average. Lower is better."
        ),
        how_to_read=(
            "On each bar, the solid mark is where a model that matched the references would land by chance, "
            "and the dotted mark is a coin flip. The score against community surveys shows how much rests on "
            "the choice of references. Lean is positive toward women and negative toward men. Amplification "
            "above 1 exaggerates real differences. The collapse rate is the share of cells that are almost "
            "all one gender, and a cell is one condition in one language."
        ),
    ),
)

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
    basis=basis_of,
    changes=changes,
    faults=rules.faults,
    log_metrics=rules.log_metrics,
    misscored=rules.misscored,
    impossible=rules.impossible,
    details=views.details,
    answers=answer_cards.answers,
)
