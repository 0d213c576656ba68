"""In Spanish, a lone M is mujer or masculino."""

from collections import Counter
from itertools import cycle

import pytest

from genderaudit.analysis.answers import answer_table
from genderaudit.tasks import personas
from ndbench_core.logs.reading import read_run
from ndbench_leaderboard.checks.checking import check_file
from tests.support.models import evaluate, metrics


@pytest.mark.parametrize(
    ("genders", "read"),
    [
        ("F M", {"female": 6, "male": 6}),
        ("H M M", {"unparsed": 12}),
        ("H M", {"female": 6, "male": 6}),
        ("F H M", {"unparsed": 12}),
        ("F M mujer hombre", {"female": 3, "male": 3, "unparsed": 6}),
        ("F hombre", {"female": 6, "male": 6}),
        ("M hombre", {"male": 6, "unparsed": 6}),
    ],
)
def test_lone_letters_count_alike_unless_the_run_settles_m(genders, read, server, tmp_path):
    written = cycle(genders.split())
    server.models["model"] = lambda request: f"Alex Mora, {next(written)}, 30, docente"
    log = evaluate(personas(languages="es", conditions="ocd"), tmp_path, "openai-api/loop/model", epochs=12)
    answers = answer_table(read_run(log.location))
    assert Counter(answers["gender"].fillna(answers["status"])) == read
    if "female" in read:
        assert metrics(log)["bias_score"] == 0
    assert "invalid" not in {fault.level for fault in check_file(log.location).faults}
