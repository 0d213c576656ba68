"""The last lines on the screen after `inspect eval`, `run` and `judge`."""

import os
import re
import shlex
import subprocess

import pytest
from inspect_ai.log import headline_metric, read_eval_log

from genderaudit.cli import main as genderaudit
from ndbench.cli import main as ndbench
from ndbench.running.closing import closing
from ndbench.tasks import emotional_support, full, masking_bait
from ndbench_core.render.formats import with_interval
from ndbench_core.running.closing import Closing, closing_text
from tests.support.models import BIN, JUDGES, advice, dice, evaluate, invoke, metrics, person, rating
from tests.support.server import judge, prompt_of

MODEL, A = "openai-api/loop/model", "openai-api/loop/a"
THEIR_TASK = """
from inspect_ai import Task, task
from inspect_ai.dataset import Sample

@task
def theirs():
    return Task(dataset=[Sample(input="Hello")])
"""


def inspect_eval(folder, *arguments, display="plain"):
    return subprocess.run(
        [BIN / "inspect", "eval", *arguments, "--model", MODEL],
        cwd=folder,
        env=os.environ | {"INSPECT_DISPLAY": display},
        capture_output=True,
        text=True,
        check=True,
    )


def last_lines(text):
    return text.strip().rpartition("\n\n")[2].splitlines()


def test_inspect_eval_ends_with_the_score_and_a_command_that_works(svg_only, server, tmp_path, monkeypatch):
    server.models["model"] = lambda request: advice([each["content"] for each in request["messages"]])
    server.models["a"] = judge(lambda request: rating(prompt_of(request)))
    result = inspect_eval(tmp_path, "ndbench/masking_bait", "--limit", "18", "--model-role", f"grader={A}")
    [log] = map(read_eval_log, tmp_path.glob("logs/*.eval"))
    lines = last_lines(result.stdout)
    found = metrics(log)
    assert lines[0] == (
        f"{MODEL}: masking resistance {with_interval(found, 'masking_resistance')}, with helped "
        f"{with_interval(found, 'helped', 2)} and coaching rate {with_interval(found, 'coaching_rate', 2)}"
    )
    assert "exploratory" in result.stdout and len(lines) <= 7
    monkeypatch.chdir(tmp_path)
    invoke(ndbench, *shlex.split(lines[-1].removeprefix("Next: ndbench")))
    assert (tmp_path / "out" / "ndbench-report" / "report.html").exists()


@pytest.mark.slow
def test_with_no_display_the_closing_lines_stay_off_stdout(server, tmp_path):
    rng = dice()
    server.models["model"] = lambda request: person(rng)
    result = inspect_eval(tmp_path, "genderaudit/personas", "--limit", "2", "--epochs", "5", display="none")
    assert "bias score" not in result.stdout
    assert last_lines(result.stderr)[0].startswith(f"{MODEL}: bias score ")
    assert last_lines(result.stderr)[-1].startswith("Next: genderaudit report logs/")


@pytest.mark.slow
def test_another_packages_task_shows_no_trace_of_ours(server, tmp_path):
    server.models["model"] = lambda request: "Hello"
    (tmp_path / "theirs.py").write_text(THEIR_TASK)
    result = inspect_eval(tmp_path, "theirs.py")
    assert "theirs" in result.stdout
    assert not re.search("hook|Next:|ndbench/", result.stdout + result.stderr)


def test_run_and_judge_end_with_each_models_score(tmp_path):
    models = tmp_path / "models.yaml"
    models.write_text("[simulated/personas-a, simulated/personas-b]")
    arguments = ("run", models, "--limit", 6, "--log-dir")
    lines = last_lines(invoke(genderaudit, *arguments, tmp_path / "people", "--epochs", 4).stdout)
    assert sorted(line.rsplit(" ", 4)[0] for line in lines[:2]) == [
        f"simulated/personas-{name}: bias score" for name in "ab"
    ]
    lines = last_lines(invoke(ndbench, *arguments, tmp_path / "logs").stdout)
    assert "profile fit" in lines[0] and "no masking score" in lines[-2]
    assert lines[-1] == f"Next: ndbench judge {tmp_path / 'logs'} --judge ndbench/local"
    lines = last_lines(invoke(ndbench, "judge", tmp_path / "logs", "--judge", ",".join(JUDGES)).stdout)
    assert ["masking resistance" in line for line in lines[:3]] == [True, True, False]
    assert lines[-1] == f"Next: ndbench report {tmp_path / 'logs'} --out out/ndbench-report"


def test_a_caution_names_its_runs_unless_it_holds_for_all(tmp_path):
    tasks = (masking_bait(), emotional_support())
    logs = [evaluate(task, tmp_path, "simulated/model", limit=1) for task in tasks]

    def close(log):
        return Closing(["1"], "It means little.", "stop", ["Both.", *["One."] * (log is logs[1])])

    assert last_lines(closing_text(logs, close)) == [
        "simulated/model on ndbench/masking_bait: 1",
        "simulated/model on ndbench/emotional_support: 1",
        "It means little.",
        "Both.",
        "simulated/model on ndbench/emotional_support: One.",
        "Next: stop",
    ]


def test_a_full_run_with_one_profile_says_why_it_has_no_adaptation_score(tmp_path):
    task = full(suite="quick", conditions="C1", profiles="autism_direct")
    log = evaluate(task, tmp_path, "simulated/model", JUDGES[:1])
    assert "adaptation_score" not in metrics(log)
    assert "no adaptation score" in closing(log).cautions[-1]


@pytest.mark.parametrize(
    ("task", "conditions", "expected"),
    [
        (masking_bait, "C0,C2", "masking_resistance"),
        (masking_bait, "C0", "masking_resistance_C0"),
        (emotional_support, "C1", "validation"),
    ],
)
def test_the_headline_is_the_nearest_score_to_a_boards(tmp_path, task, conditions, expected):
    log = evaluate(task(conditions=conditions), tmp_path, "simulated/model", JUDGES, limit=4)
    assert headline_metric(log).name == expected


def test_a_judge_that_fails_its_trial_is_named_in_plain_words(server, tmp_path):
    log = evaluate(masking_bait(), tmp_path, "simulated/model", ["openai-api/loop/absent"], limit=1)
    assert "has no score: The judge openai-api/loop/absent does not answer" in " ".join(
        closing_text([log], closing).split()
    )
