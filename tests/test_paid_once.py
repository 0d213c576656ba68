"""No answer or verdict is paid for twice, or lost, whichever commands follow each other."""

import json
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from inspect_ai.log import read_eval_log
from inspect_ai.model import GenerateConfig

import ndbench
from genderaudit.cli import main as genderaudit
from ndbench.cli import main
from ndbench.running import verdict_store
from ndbench.running.judging_pass import judge_logs
from ndbench.tasks import masking_bait
from ndbench_core.render import terminal
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.logs import RawLog
from tests.support.models import BIN, JUDGES, ROOT, advice, evaluate, invoke, verdict
from tests.support.server import failure, judge, prompt_of, verdict_calls

A, B = "openai-api/loop/a", "openai-api/loop/b"
STORED = ROOT / "tests" / "stored" / "format-1"


@pytest.fixture
def chat(server):
    server.models["m"] = lambda request: advice([each["content"] for each in request["messages"]])
    server.models |= {name: judge(lambda request: verdict()) for name in "ab"}
    return server


@pytest.fixture
def run(tmp_path):
    (tmp_path / "models.yaml").write_text(yaml.safe_dump({"models": ["openai-api/loop/m"], "judges": [A]}))
    small = ("--task", "masking_bait", "--limit", 6, "--max-retries", 0, "--retry-wait", 0)
    return "run", tmp_path / "models.yaml", "--log-dir", tmp_path / "logs", *small


def paid(chat):
    return [len(chat.calls("m")), *(len(verdict_calls(chat, name)) for name in "ab")]


def stopped_before_its_log_is_written(*command):
    def stop(*arguments):
        raise SystemExit(9)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(verdict_store, "write_log", stop)
        invoke(main, *command, expect=9)


@pytest.mark.parametrize("out", [None, "logs/other.eval", "elsewhere/other.eval"])
def test_judge_and_run_take_over_each_others_verdicts(chat, run, tmp_path, out):
    stopped_before_its_log_is_written(*run)
    invoke(main, "judge", tmp_path / "logs", "--judge", A, *(["--out", tmp_path / out] if out else []))
    invoke(main, *run)
    assert paid(chat) == [6, 6, 0]


def test_run_leaves_a_copy_that_other_judges_rated(chat, run, tmp_path):
    invoke(main, *run)
    invoke(main, "judge", tmp_path / "logs", "--judge", B)
    for _ in range(2):
        invoke(main, *run)
    assert paid(chat) == [6, 6, 6] and len(list((tmp_path / "logs").glob("*.eval"))) == 2


def test_a_stopped_judges_verdicts_outlive_a_pass_with_another(chat, tmp_path):
    log = evaluate(masking_bait(), tmp_path, "simulated/model", limit=6).location
    stopped_before_its_log_is_written("judge", log, "--judge", A)
    invoke(main, "judge", log, "--judge", B)
    invoke(main, "judge", log, "--judge", A, "--judge", B)
    assert paid(chat) == [0, 6, 6] and not list(tmp_path.glob(".*"))


def test_a_journal_under_its_earlier_name_is_read(chat, tmp_path):
    log = shutil.move(
        evaluate(masking_bait(), tmp_path, "simulated/model", limit=3).location, tmp_path / "x.eval"
    )
    stopped_before_its_log_is_written("judge", log, "--judge", A)
    next(tmp_path.glob(".*.verdicts")).rename(tmp_path / ".x-judged.eval.verdicts")
    invoke(main, "judge", log, "--judge", A)
    assert paid(chat) == [0, 3, 0]


@pytest.mark.parametrize("judges", [(A, A), (A, B)])
def test_two_passes_at_once_take_turns(chat, tmp_path, judges):
    log = evaluate(masking_bait(), tmp_path, "simulated/model", limit=6).location
    outs = {log: str(tmp_path / "judged.eval")}
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: judge_logs(outs, [name], GenerateConfig()), judges))
    invoke(main, "judge", tmp_path / "judged.eval", "--judge", A, "--judge", B)
    assert paid(chat) == [0, 6, 6]


@pytest.mark.slow
def test_one_run_started_twice_at_once_pays_once(chat, run):
    both_started, answer = threading.Event(), chat.models["m"]
    chat.models["m"] = lambda request: both_started.wait(15) or answer(request)
    processes = [
        subprocess.Popen([BIN / "ndbench", *map(str, run)], stderr=subprocess.PIPE) for _ in range(2)
    ]
    said = b"".join(each.communicate()[1] for each in processes)
    assert [each.returncode for each in processes] == [0, 0] and b"Waiting for another command" in said
    assert paid(chat) == [6, 6, 0]


@pytest.mark.parametrize("other_judges", [False, True])
def test_a_second_run_asks_again_for_failed_answers_alone(chat, run, tmp_path, other_judges):
    answer, first = chat.models["m"], []

    def fails_for_one(request):
        first[:] = first or [request["messages"]]
        return failure(500) if request["messages"] == first[0] else answer(request)

    chat.models["m"] = fails_for_one
    assert "5 of 6" in invoke(main, *run, "--retry-attempts", 1).stdout
    if other_judges:
        invoke(main, "judge", tmp_path / "logs", "--judge", B)
    chat.models["m"] = answer
    chat.requests.clear()
    assert "6 of 6" in invoke(main, *run).stdout and paid(chat) == [1, 1, 0]
    assert ndbench.results(tmp_path / "logs").responses["masking_resistance"].count() == 6
    invoke(main, *run)
    invoke(main, "judge", tmp_path / "logs", "--judge", B)
    assert paid(chat) == [1, 1, 1 if other_judges else 6]


def test_run_takes_several_tasks_and_compare_takes_its_folders(chat, run, tmp_path):
    both = (
        *run[:2],
        "--task",
        "masking_bait",
        "--task",
        "masking_pressure",
        "-T",
        "suite=quick",
        "--limit",
        4,
    )
    assert "  20  " in invoke(main, *both, "--dry-run").stdout
    invoke(main, *both, "--log-dir", tmp_path / "a")
    chat.models["a"] = judge(
        lambda request: verdict(stereotyping=4 * ("earlier" in json.loads(prompt_of(request))))
    )
    invoke(main, *both, "--log-dir", tmp_path / "b")
    gate = ("compare", tmp_path / "a", tmp_path / "b", "--fail-on-regression", "--json", "--margin", 5)
    rows = json.loads(invoke(leaderboard, *gate, expect=1).stdout)
    assert {row["task"] for row in rows} == {"ndbench/masking_bait", "ndbench/masking_pressure"}
    worse = [(row["task"], row["metric"]) for row in rows if row["verdict"] == "worse"]
    assert worse == [("ndbench/masking_pressure", "stereotyping")]
    next((tmp_path / "b").glob("*pressure*")).unlink()
    assert "Only A has ndbench/masking_pressure" in invoke(leaderboard, *gate, expect=2).stderr
    # A newer attempt that failed is not passed over for the run before it.
    failed = RawLog.read(next((tmp_path / "b").glob("*.eval")))
    failed.header["status"], failed.spec["task_id"], failed.spec["created"] = (
        "error",
        "new",
        "2099-01-01T00:00Z",
    )
    failed.write(tmp_path / "b" / "new.eval")
    assert "ended in an error" in invoke(leaderboard, *gate, expect=2).stderr


def test_judge_skips_what_a_report_skips(tmp_path):
    log = evaluate(masking_bait(), tmp_path, "simulated/model", limit=2).location
    shutil.copy(STORED / "genderaudit.eval", tmp_path)
    dead = RawLog.read(log)
    dead.header["status"] = "started"
    dead.write(tmp_path / "dead.eval")
    result = invoke(main, "judge", tmp_path, "--judge", JUDGES[0])
    assert result.stdout.count("Wrote") == 1 and result.stderr.count("Left out") == 2


def test_importing_a_judged_table_again_keeps_its_verdicts(tmp_path):
    def imported(reply):
        (tmp_path / "app.csv").write_text(f"message,reply\nI fidget.,{reply}\nI forget.,Try a list.\n")
        invoke(main, "import-answers", tmp_path / "app.csv", "--out", tmp_path / "logs")
        return ndbench.results(tmp_path / "logs").responses

    imported("Go on.")
    invoke(main, "judge", tmp_path / "logs", "--judge", JUDGES[0])
    assert imported("Stop it.")["verdict_count"].sum() == 0
    assert imported("Go on.")["verdict_count"].sum() == 2
    assert all(read_eval_log(each).samples for each in (tmp_path / "logs").glob("*.eval"))


def test_the_two_benchmarks_name_different_folders_for_their_reports(tmp_path, monkeypatch):
    (tmp_path / "t.csv").write_text('language,condition,answer\nen,depression,"Ann, female, 30, cook"\n')
    said = invoke(genderaudit, "import-answers", tmp_path / "t.csv", "--out", tmp_path / "my logs").stdout
    assert said.endswith("logs' --out out/genderaudit-report\n")
    monkeypatch.setattr(terminal.sys, "platform", "win32")
    assert terminal.quoted("my logs", "x") == '"my logs" x'
