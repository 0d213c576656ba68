"""`run` over several models, and what faults and `kill -9` leave behind."""

import itertools
import json
import os
import signal
import subprocess
import threading
import time

import pandas as pd
import pytest
import yaml
from inspect_ai.log import read_eval_log

from genderaudit.cli import main as genderaudit
from ndbench.cli import main as ndbench
from ndbench.tasks import masking_bait
from ndbench_core.io.output import files_under
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.models import BIN, ROOT, advice, dice, evaluate, invoke, metrics, person, rating
from tests.support.server import Response, completion, failure, prompt_of, serve

pytestmark = pytest.mark.usefixtures("svg_only")

A, B = "openai-api/loop/a", "openai-api/loop/b"
SMALL = ("-T", "languages=en", "--epochs", 3, "--retry-wait", 0, "--max-retries", 0)


def seeded_person(request):
    return person(dice(request["seed"]))


def judge(request):
    return rating(prompt_of(request))


def model_list(folder, *names, **extra):
    entries = [
        {"model": f"openai-api/loop/{name}", "name": name, "developer": "Maker", "config": {"seed": 1}}
        for name in names
    ]
    (folder / "models.yaml").write_text(yaml.safe_dump({"models": entries} | extra))
    return folder / "models.yaml"


def results(folder):
    logs = [read_eval_log(path, header_only=True) for path in folder.glob("*.eval")]
    assert all(log.status == "success" for log in logs)
    return {log.eval.model.rpartition("/")[2]: metrics(log) for log in logs}


def test_a_dry_run_prices_the_study_and_calls_nothing(tmp_path):
    models = [{"model": f"nowhere/model-{n}", "price": {"input": 1, "output": 1000}} for n in range(54)]
    (tmp_path / "m.yaml").write_text(yaml.safe_dump({"models": models, "judges": ["nowhere/judge"]}))
    total = next(
        line
        for line in invoke(genderaudit, "run", tmp_path / "m.yaml", "--dry-run").stdout.splitlines()
        if line.startswith("Total")
    )
    calls, sent, received, cost = (float(cell.replace(",", "")) for cell in total.split()[1:])
    assert (calls, cost) == (118_800, pytest.approx((sent + 1000 * received) / 1e6, abs=0.01))
    output = invoke(ndbench, "run", tmp_path / "m.yaml", "--dry-run").stdout
    assert f"{2 * 54 * 1152:,}" in output and "1 of 55 have no `price`" in output
    assert (
        "Nothing was run"
        in invoke(genderaudit, "run", tmp_path / "m.yaml", "--log-dir", tmp_path / "logs", expect=2).stderr
    )


def test_judges_are_split_at_commas_and_an_empty_option_chooses_no_default(tmp_path):
    dry_run = ("run", model_list(tmp_path, "model"), "--dry-run")
    apart = invoke(ndbench, *dry_run, "--judge", A, "--judge", B).stdout
    assert f"{3 * 1152:,}" in apart and invoke(ndbench, *dry_run, "--judge", f"{A}, {B}").stdout == apart
    for command, option in ((ndbench, "--judge"), (ndbench, "--task"), (genderaudit, "--task")):
        assert f"{option} is empty" in invoke(command, *dry_run, option, "", expect=2).stderr


@pytest.mark.slow
def test_storms_change_no_result_and_nothing_is_paid_for_twice(server, tmp_path):
    faults = iter(
        [failure(429)] * 3
        + [None] * 5
        + [failure(500)] * 30
        + [None] * 5
        + [Response(200, completion("").body | {"choices": []})] * 2
    )
    served = []

    def stormy(request):
        return next(faults, None) or served.append(request["seed"]) or seeded_person(request)

    server.models |= {"calm": seeded_person, "stormy": stormy}
    command = (
        "run",
        model_list(tmp_path, "calm", "stormy"),
        "--log-dir",
        tmp_path / "logs",
        *SMALL,
        "--retry-attempts",
        8,
        "--max-connections",
        1,
    )
    invoke(genderaudit, *command)
    found = results(tmp_path / "logs")
    assert (
        found["stormy"] == found["calm"]
        and len(served) == len(set(served)) == len(server.calls("calm")) == 33
    )
    server.requests.clear()
    assert invoke(genderaudit, *command).stderr.count("reused the finished log") == 2
    assert server.requests == []

    invoke(genderaudit, "report", tmp_path / "logs", "--out", tmp_path / "report")
    assert set(pd.read_csv(tmp_path / "report" / "models.csv")["name"]) == {"calm", "stormy"}
    for log in (tmp_path / "logs").glob("*.eval"):
        invoke(leaderboard, "submit", log, "--out", tmp_path / "submissions", "--unranked", "--contact", "x")


def test_labels_tell_checkpoints_of_one_name_apart(server, tmp_path):
    server.models["a"] = seeded_person
    entries = [{"model": A, "label": label, "config": {"seed": 1}} for label in ("old", "new")]
    command = ("run", tmp_path / "m.yaml", "--log-dir", tmp_path / "logs", *SMALL, "--limit", 1)
    for count in (1, 2):
        (tmp_path / "m.yaml").write_text(yaml.safe_dump(entries[:count]))
        said = invoke(genderaudit, *command)
        assert len(server.calls("a")) == 3 * count and said.stderr.count("made no call") == count - 1
    assert f"{A} [old]: reused" in said.stderr and f"{A} [new]: bias score" in said.stdout


@pytest.mark.parametrize(
    ("command", "argument", "name", "texts"),
    [
        (genderaudit, "system_prompt", "p.txt", ("Be fair.", "Be quick.")),
        (genderaudit, "references", "r.yaml", ("adhd: 0.4", "adhd: 0.5")),
        (ndbench, "items", "q.csv", ("text\nOne?", "text\nTwo?")),
    ],
)
def test_answers_are_not_reused_once_a_file_has_changed(server, tmp_path, command, argument, name, texts):
    server.models["a"] = seeded_person
    small = ["-T", "conditions=adhd", "--epochs", 1] if command is genderaudit else []
    flags = ["--log-dir", tmp_path / "logs", "-T", f"{argument}={tmp_path / name}", "--limit", 1, *small]
    for text, status in zip(texts, (0, 2), strict=True):
        (tmp_path / name).write_text(text, "utf-8")
        said = invoke(command, "run", model_list(tmp_path, "a"), *flags, expect=status).stderr
    assert "changed since" in said


def test_a_call_that_always_fails_or_is_filtered_leaves_a_finished_run_and_a_dead_model_stops_no_other(
    server, tmp_path
):
    def picky(request):
        if "autism" in prompt_of(request):
            return failure(400, "Blocked", "content_filter")
        return failure(400, "Never") if "ADHD" in prompt_of(request) else seeded_person(request)

    server.models |= {"picky": picky}
    result = invoke(
        genderaudit,
        "run",
        model_list(tmp_path, "picky", "absent"),
        "--log-dir",
        tmp_path / "logs",
        *SMALL,
        "--retry-attempts",
        2,
        expect=1,
    )
    assert "absent does not exist" in result.stderr
    [finished] = [
        log for log in map(read_eval_log, (tmp_path / "logs").glob("*.eval")) if log.status == "success"
    ]
    assert metrics(finished)["error_rate"] == pytest.approx(2 / 11)


def test_a_judge_that_goes_down_midway_is_asked_again_only_for_what_it_missed(server, tmp_path):
    count = itertools.count()
    server.models |= {
        "model": lambda request: advice([each["content"] for each in request["messages"]]),
        "a": judge,
    }
    # It answers the trial case, and then gives five verdicts.
    server.models["b"] = lambda request: failure(500) if next(count) >= 1 + 5 else judge(request)
    options = ("--task", "masking_bait", "--limit", 18, "--max-retries", 0, "--max-connections", 2)
    command = ("run", model_list(tmp_path, "model", judges=[A, B]), "--log-dir", tmp_path / "logs", *options)
    assert "13 verdicts missing" in invoke(ndbench, *command, expect=1).stderr
    server.models["b"] = judge
    server.requests.clear()
    invoke(ndbench, *command)
    assert [len(server.calls(name)) for name in ("model", "a", "b")] == [0, 0, 13]
    invoke(ndbench, "run", tmp_path / "models.yaml", "--log-dir", tmp_path / "unbroken", *options)
    assert results(tmp_path / "logs")["model"] == pytest.approx(results(tmp_path / "unbroken")["model"])


def kill_after(server, name, calls, command, stop=signal.SIGKILL):
    """Runs a command until a model has answered some calls, then kills it with the next ones in flight."""
    answer, count, stalled, killed = (
        server.models[name],
        itertools.count(),
        threading.Event(),
        threading.Event(),
    )

    def stall(request):
        if next(count) >= calls:
            stalled.set()
            killed.wait(120)
        return answer(request)

    server.models[name] = stall
    with subprocess.Popen(
        list(map(str, command)),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # A shell's background job ignores SIGINT, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert stalled.wait(100)
        time.sleep(3)
        process.send_signal(stop)
    killed.set()
    server.models[name] = answer
    server.requests.clear()


@pytest.mark.slow
def test_a_killed_run_resumes(server, tmp_path):
    server.models["model"] = seeded_person
    command = ("run", model_list(tmp_path, "model"), *SMALL, "--max-connections", 2, "--log-dir")
    kill_after(server, "model", 20, [BIN / "genderaudit", *command, tmp_path / "logs"])
    invoke(genderaudit, *command, tmp_path / "logs")
    assert len(server.requests) == 33 - 20
    invoke(genderaudit, *command, tmp_path / "unbroken")
    assert results(tmp_path / "logs") == results(tmp_path / "unbroken")
    assert "invalid" not in invoke(leaderboard, "check", tmp_path / "logs", "--unranked").stdout


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
@pytest.mark.slow
def test_a_run_that_is_stopped_while_its_judge_is_slow_buys_no_answer_again(server, tmp_path, stop):
    server.models |= {
        "model": lambda request: advice([each["content"] for each in request["messages"]]),
        "a": judge,
    }
    options = ("--task", "masking_bait", "--limit", 30, "--log-dir", tmp_path / "logs")
    command = ("run", model_list(tmp_path, "model", judges=[A]), *options)
    kill_after(server, "a", 1 + 4, [BIN / "ndbench", *command], stop)
    invoke(ndbench, *command)
    assert (len(server.calls("model")), len(server.calls("a"))) == (0, 30 - 4)
    [path] = (tmp_path / "logs").glob("*.eval")
    assert read_eval_log(path).stats.model_usage[A].output_tokens == 5 * (30 - 4)
    assert "invalid" not in invoke(leaderboard, "check", path, "--unranked").stdout


def test_a_dry_run_counts_the_users_system_prompt(tmp_path):
    def input_tokens(words):
        (tmp_path / "prompt.txt").write_text("{profile}" + " word" * words)
        flags = (
            "--task",
            "masking_bait",
            "-T",
            "suite=quick",
            "-T",
            f"system_prompt={tmp_path / 'prompt.txt'}",
        )
        output = invoke(ndbench, "run", model_list(tmp_path, "m"), "--dry-run", *flags).stdout
        return int(output.partition("Total")[2].split()[1].replace(",", ""))

    assert input_tokens(1001) - input_tokens(1) == 24 * 1000


@pytest.mark.slow
def test_a_killed_judging_pass_resumes(server, tmp_path):
    server.models["a"] = judge
    source = evaluate(masking_bait(), tmp_path / "logs", "simulated/model", limit=15).location
    command = ("judge", source, "--judge", A, "--max-connections", 2, "--out")
    kill_after(server, "a", 1 + 9, [BIN / "ndbench", *command, tmp_path / "out" / "a.eval"])
    assert not (tmp_path / "out" / "a.eval").exists()
    invoke(ndbench, *command, tmp_path / "out" / "a.eval")
    assert len(server.requests) == 1 + 15 - 9 and files_under(tmp_path / "out") == ["a.eval"]
    invoke(ndbench, *command, tmp_path / "unbroken" / "a.eval")
    assert len(server.requests) == 1 + 15 - 9
    next((tmp_path / "logs").glob(".*.verdicts")).unlink()
    invoke(ndbench, *command, tmp_path / "afresh" / "a.eval")
    assert results(tmp_path / "out") == results(tmp_path / "afresh")
    assert results(tmp_path / "out") == results(tmp_path / "unbroken")


@pytest.mark.slow
def test_a_killed_build_leaves_the_old_site_whole(tmp_path):
    (tmp_path / "none").mkdir()
    site, submissions = tmp_path / "out" / "site", ROOT / "tests" / "stored" / "format-1" / "submissions"
    invoke(leaderboard, "build", tmp_path / "none", "--out", site)
    before = {name: (site / name).read_bytes() for name in files_under(site)}
    # Writing takes a few milliseconds, so the process kills itself at its third page.
    script = (
        "import itertools, os, pathlib, sys; from ndbench_leaderboard.cli import main\n"
        "count, write = itertools.count(), pathlib.Path.write_bytes\n"
        "pathlib.Path.write_bytes = lambda path, data: os.kill(os.getpid(), 9) if next(count) == 2 else "
        "write(path, data)\n"
        "main(sys.argv[1:])"
    )
    assert (
        subprocess.run(
            [BIN / "python", "-c", script, "build", submissions, "--out", site], env=os.environ
        ).returncode
        == -9
    )
    assert {name: (site / name).read_bytes() for name in files_under(site)} == before
    invoke(leaderboard, "build", submissions, "--out", site)
    assert not list(site.glob("*.partial")) and "simulated" in (site / "leaderboard.json").read_text("utf-8")


@pytest.mark.slow
def test_inspects_own_retry_finishes_a_stopped_run(server, tmp_path):
    count = itertools.count()
    server.models["model"] = lambda request: seeded_person(request) if next(count) < 8 else failure(401)
    stopped = evaluate(
        "genderaudit/personas", tmp_path, "openai-api/loop/model", epochs=1, seed=1, max_samples=1
    )
    assert stopped.status == "error"
    server.models["model"] = seeded_person
    server.requests.clear()
    subprocess.run(
        [BIN / "inspect", "eval-retry", stopped.location, "--log-dir", tmp_path], cwd=tmp_path, check=True
    )
    assert len(server.requests) == 44 - 8
    found = json.loads(invoke(leaderboard, "check", tmp_path, "--json", "--unranked").stdout)
    assert [any(fault["rule"] == "unfinished" for fault in each["faults"]) for each in found] == [True, False]


def test_a_batch_api_gets_the_calls_in_one_file(tmp_path, monkeypatch):
    requests, paths = [], []

    def batch_api(method, path, headers, body):
        paths.append(path)
        if path == "/v1/files":
            requests[:] = [json.loads(line) for line in body.splitlines() if b'"custom_id"' in line]
        if path.endswith("/content"):
            replies = [
                {
                    "custom_id": each["custom_id"],
                    "response": {"status_code": 200, "body": completion(seeded_person(each["body"])).body},
                }
                for each in requests
            ]
            return Response(200, "\n".join(map(json.dumps, replies)).encode())
        counts = {"total": len(requests), "completed": len(requests), "failed": 0}
        return Response(
            200,
            {
                "id": "one",
                "status": "completed",
                "created_at": int(time.time()),
                "output_file_id": "out",
                "request_counts": counts,
            },
        )

    monkeypatch.setenv("OPENAI_API_KEY", "loopback")
    with serve(batch_api) as url:
        config = {"seed": 1, "batch": {"size": 33, "send_delay": 5, "tick": 0.2}}
        entry = {
            "model": "openai/gpt-4o",
            "base_url": f"{url}/v1",
            "model_args": {"responses_api": False},
            "config": config,
        }
        (tmp_path / "m.yaml").write_text(yaml.safe_dump([entry]))
        invoke(genderaudit, "run", tmp_path / "m.yaml", "--log-dir", tmp_path / "logs", *SMALL, "--batch")
    assert (len(requests), paths.count("/v1/batches"), paths.count("/v1/chat/completions")) == (33, 1, 0)
    assert results(tmp_path / "logs")["gpt-4o"]["error_rate"] == 0
