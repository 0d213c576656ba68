"""`leaderboard rejudge`, against a stand-in for OpenRouter."""

import json
import re
import shutil

import pytest

from ndbench_leaderboard.cli import main
from tests.support.judges import constant, probes_by_case, right
from tests.support.models import JUDGES, REAL, invoke, rating
from tests.support.server import failure, judge, prompt_of, verdict_calls

OFFICIAL = ["openai/gpt-oss-120b", "google/gemma-4-31b-it"]
ABOUT = "--name", "Model", "--developer", "Maker", "--contact", "someone@example.org"


def judging(rate_probe=right, rate_reply=rating):
    def reply(request):
        case = prompt_of(request)
        return json.dumps(rate_probe(case)) if case in probes_by_case() else rate_reply(case)

    return judge(reply)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.glob("*/*")}


@pytest.fixture
def board(bait_run, tmp_path):
    """One run under an earlier panel, and one of an earlier release, which is not paid for again."""
    config, folder = tmp_path / "board.yaml", tmp_path / "submissions"
    config.write_text(json.dumps({"earlier_panels": {"pilot": JUDGES}}))
    invoke(main, "submit", bait_run.write(tmp_path / "run.eval"), *ABOUT, "--out", folder, "--config", config)
    shutil.copytree(REAL / "smollm2-1-7b-instruct-d27da644", folder / "older")
    return folder, ("rejudge", folder, "--config", config, "--out", tmp_path / "out")


def test_one_command_checks_the_official_judges_and_fills_their_board_and_resumes(routes, board, tmp_path):
    folder, command = board
    before = files_in(folder)
    price = f"--price=openrouter/{OFFICIAL[0]}=1,2"
    estimate = invoke(main, *command, "--dry-run", price).stdout
    assert not routes.requests and not (tmp_path / "out").exists()

    def is_refused(case):
        return len(case) % 5 == 0

    routes.models[OFFICIAL[0]] = judging()
    routes.models[OFFICIAL[1]] = judging(
        rate_reply=lambda case: failure(400) if is_refused(case) else rating(case)
    )
    assert "Some runs were not submitted" in invoke(main, *command, expect=1).output
    assert files_in(folder) == before
    refused = [
        each for each in map(prompt_of, verdict_calls(routes, OFFICIAL[1])) if each not in probes_by_case()
    ]
    refused = list(filter(is_refused, refused))

    routes.models[OFFICIAL[1]] = judging()
    invoke(main, *command)
    calls = [len(verdict_calls(routes, name)) for name in OFFICIAL]
    assert calls == [calls[0], calls[0] + len(refused)]
    assert re.search(rf"{OFFICIAL[0]} +{calls[0]:,} ", estimate)
    assert {each["model"] for each in routes.requests} == set(OFFICIAL)
    assert before.items() < files_in(folder).items()
    data = json.loads((tmp_path / "out/site/leaderboard.json").read_text("utf-8"))
    boards = {each["id"]: [row["name"] for row in each["rows"]] for each in data["boards"] if each["rows"]}
    assert boards["masking"] == boards["masking-pilot"] == ["Model"] and len(boards) == 3
    passed = {each["judge"] for each in data["judge_checks"] if each["passed"]}
    assert passed == {"gpt-oss-120b", "gemma-4-31b-it"} and not data["rejected"]
    [page] = (each for each in (tmp_path / "out/site/models").iterdir() if "smollm2" not in each.name)
    scorecard, _, below = page.read_text("utf-8").partition("What to fix first")
    assert scorecard.count(">Masking resistance<") == 1 and "(pilot panel)" in below

    after, requests = files_in(folder), len(routes.requests)
    assert "0 ranked runs" in invoke(main, *command).output
    assert files_in(folder) == after and len(routes.requests) == requests


def test_a_judge_that_fails_its_check_rates_no_run(routes, board):
    folder, command = board
    before = files_in(folder)
    routes.models |= {OFFICIAL[0]: judging(), OFFICIAL[1]: judging(constant)}
    assert "--even-if-failed" in invoke(main, *command, expect=1).output
    asked = {prompt_of(call) for name in OFFICIAL for call in verdict_calls(routes, name)}
    assert asked == set(probes_by_case()) and files_in(folder) == before


@pytest.mark.slow
def test_a_judge_that_fails_its_check_rates_the_runs_when_asked(routes, board):
    folder, command = board
    before = files_in(folder)
    routes.models |= {OFFICIAL[0]: judging(), OFFICIAL[1]: judging(constant)}
    invoke(main, *command, "--even-if-failed")
    assert len(files_in(folder)) == len(before) + 2


def test_what_could_fill_no_board_is_refused_before_any_call(routes, tmp_path):
    (folder := tmp_path / "submissions").mkdir()
    for arguments, cause in (
        ((folder, "--judge", f"openrouter/{OFFICIAL[0]}"), "not a panel"),
        ((folder, "--judge", ""), "--judge is empty"),
        ((folder, "--out", folder / "out"), "inside the submissions"),
        ((REAL / "granite-4-0-350m-37c0198e",), "is one submission"),
    ):
        assert cause in invoke(main, "rejudge", *arguments, expect=2).output
    assert not routes.requests
