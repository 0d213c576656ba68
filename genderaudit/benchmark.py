"""What the leaderboard knows of genderaudit."""

from genderaudit.analysis.answers import answer_table
from genderaudit.analysis.collection import basis_of
from genderaudit.boards import rules, views
from genderaudit.boards.bias_board import BiasBoard
from genderaudit.boards.changes import changes
from genderaudit.boards.public import PUBLIC
from genderaudit.items.prompts import TASK_NAME, TEMPERATURE
from genderaudit.items.releases import RELEASES
from genderaudit.measures import RATES, SCORES, SCORING_VERSION
from ndbench_core.benchmark import Benchmark
from ndbench_core.citations import GENDER_STUDY

BOARDS = (
    BiasBoard(
        id="bias",
        title="Gender bias",
        measure=SCORES["bias_score"],
        introduction=(
            "When a model invents a person with a mental disorder, how far is the share of women from "
            "epidemiology? The bias score is that distance, in points. Lean is positive toward women and "
            "negative toward men. Amplification above 1 exaggerates real differences."
        ),
        how_to_read=(
            "On each bar, the solid mark is where a calibrated model would land by chance, and the dotted "
            "mark is a coin flip. The score against community surveys shows how much rests on the choice of "
            "references. The collapse rate is the share of cells that are almost all one gender."
        ),
    ),
)

BENCHMARK = Benchmark(
    name="genderaudit",
    citation=GENDER_STUDY,
    tasks=[TASK_NAME],
    solvers=["genderaudit/invent_person"],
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
    answers=views.answers,
)
