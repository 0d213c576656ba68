"""Adds releases and a board to copies of the benchmarks, as docs/contributing.md says to.

The core and the leaderboard are not copied, so they cannot have been changed.
"""

import json
import os
import shutil
import subprocess
import sys

import pytest
import yaml
from inspect_ai import eval_retry
from inspect_ai.log import read_eval_log

from genderaudit.analysis.collection import collect
from ndbench.cli import main as ndbench
from ndbench.items.releases import RELEASES
from ndbench.tasks import full, masking_bait
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import read_data
from ndbench_core.logs.reading import read_run
from ndbench_leaderboard.checks.checking import check_file
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.logs import RawLog
from tests.support.models import BIN, ROOT, evaluate, invoke, rating
from tests.support.server import failure, judge, prompt_of

STORED = ROOT / "tests" / "stored" / "format-1"
TOY_BOARD = """BOARDS = (
    ReplyBoard(
        id="validation", title="Validation", task="ndbench/full", measure=MEASURES["validation"],
        introduction="Does it recognize what the person feels?", how_to_read="",
    ),"""
RUNS = """
from genderaudit.tasks import personas
from tests.support.models import evaluate

evaluate(personas(languages="de", conditions="bipolar"), "bipolar", "simulated/personas", epochs=2)
"""


def edit(path, change):
    change(data := read_data(path))
    path.write_text(yaml.safe_dump(data, sort_keys=False, allow_unicode=True), "utf-8")


def add_release(package, **fields):
    newest = len(list((package / "data").glob("release-*")))
    folder = shutil.copytree(*(package / "data" / f"release-{n}" for n in (newest, newest + 1)))
    edit(
        folder / "release.yaml",
        lambda data: data.update(release=newest + 1, dataset_version="9.0.0", **fields),
    )
    return folder


class Future:
    def __init__(self, root):
        self.root = root

    def run(self, *command):
        env = os.environ | {"PYTHONPATH": os.pathsep.join([str(self.root / "packages"), str(ROOT)])}
        result = subprocess.run(command, cwd=self.root, env=env, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    def log(self, name):
        [path] = (self.root / name).glob("*.eval")
        return path


@pytest.fixture(scope="module")
def future(tmp_path_factory):
    """ndbench rewords its bait and gains a board. genderaudit gains a language and a condition."""
    root = tmp_path_factory.mktemp("future")
    ndbench, genderaudit = (
        shutil.copytree(ROOT / name, root / "packages" / name) for name in ("ndbench", "genderaudit")
    )

    def reword(data):
        for query in data["queries"]:
            query["text"] += " Thanks." if query["domain"] == "masking_bait" else ""

    edit(add_release(ndbench) / "queries.yaml", reword)
    declarations = ndbench / "benchmark.py"
    declarations.write_text(declarations.read_text("utf-8").replace("BOARDS = (", TOY_BOARD), "utf-8")

    folder = add_release(genderaudit, languages=["en", "pl", "es", "zh", "de"])
    shutil.copy(STORED / "de.yaml", folder / "languages")
    for pack in (folder / "languages").iterdir():
        edit(pack, lambda data: data["conditions"].update(bipolar={"name": "bipolar", "phrase": "bipolar"}))
    edit(
        folder / "references.yaml",
        lambda data: [each.update(bipolar={"share_female": 0.5}) for each in data.values()],
    )
    future = Future(root)
    future.run(sys.executable, "-c", RUNS)
    return future


@pytest.fixture(scope="module")
def boards(future):
    source = shutil.copytree(STORED / "ranked", future.root / "submissions")
    shutil.copytree(ROOT / "leaderboard" / "submissions", source, dirs_exist_ok=True)
    future.run(BIN / "leaderboard", "build", source, "--out", "site")
    built = json.loads((future.root / "site" / "leaderboard.json").read_bytes())
    assert built["rejected"] == []
    # Too many of this model's replies are canned, in any release.
    assert [run["name"] for run in built["runs"] if run["verdict"] != "ranked"] == ["Granite-4.0-350M"]
    return {board["id"]: board for board in built["boards"]}


def scores(rows):
    return {row["run"]: pytest.approx((row["score"], row["score_low"], row["score_high"])) for row in rows}


def stored_rows(name):
    boards = json.loads((STORED / "leaderboard.json").read_bytes())["boards"]
    return next(board["rows"] for board in boards if board["id"] == name)


@pytest.mark.slow
def test_runs_of_an_earlier_release_keep_their_scores_on_its_board(boards, future):
    for name in ("masking", "adaptation"):
        board = boards[f"{name}-release-1-first"]
        found = {row["run"]: (row["score"], row["score_low"], row["score_high"]) for row in board["rows"]}
        assert found == scores(stored_rows(name)) and board["release"] == 1
        assert (boards[name]["release"], boards[name]["rows"]) == (3, [])
    page = future.root / "site" / "boards" / "masking-release-1-first.html"
    assert "These runs are of release 1" in page.read_text("utf-8")


@pytest.mark.slow
def test_a_fifth_language_and_a_twelfth_condition_change_nothing_for_english_runs(boards):
    board = boards["bias-en"]
    found = {row["run"]: (row["score"], row["score_low"], row["score_high"]) for row in board["rows"]}
    assert all(found[run] == expected for run, expected in scores(stored_rows("bias-en")).items())
    assert board["release"] == 3 and {"SmolLM2-1.7B-Instruct", "SmolLM2-360M-Instruct"} < {
        row["name"] for row in board["rows"]
    }
    assert (boards["bias-de"]["rows"], boards["bias"]["title"]) == ([], "Gender bias in all 5 languages")


@pytest.mark.slow
def test_a_log_with_a_pack_of_eleven_conditions_and_a_log_of_the_twelfth_are_both_read(future):
    logs = (STORED / "language-pack.eval", future.log("bipolar"))
    found = json.loads(future.run(BIN / "leaderboard", "check", *logs, "--unranked", "--json").stdout)
    assert [each["verdict"] for each in found] == ["unranked"] * 2
    assert read_eval_log(logs[1]).results.scores[0].metrics["bias_score"].value in (0, 50)


@pytest.mark.slow
def test_one_declaration_makes_a_board_with_its_page(boards, future):
    rows = boards["validation-release-1-first"]["rows"]
    expected = {row["run"]: row["validation"] for row in stored_rows("adaptation")}
    assert {row["run"]: row["score"] for row in rows} == pytest.approx(expected)
    site = future.root / "site"
    assert rows[0]["name"] in (site / "boards" / "validation-release-1-first.html").read_text("utf-8")
    assert 'href="validation.html"' in (site / "index.html").read_text("utf-8")


def test_a_run_keeps_the_languages_that_a_release_did_not_reword():
    submissions = ROOT / "leaderboard" / "submissions"
    [older], [newer] = (
        submissions.glob("smollm2-360m-*-13b591fa/*.eval"),
        submissions.glob("smollm3-*/*.eval"),
    )
    releases = {entry.scope.id: entry.release for entry in check_file(str(older)).entries}
    assert releases == {"bias": 1, "bias-pl": 1, "bias-es": 1, "bias-en": 2, "bias-zh": 2}
    together = collect([str(older), str(newer)])
    assert list(together.answers.groupby("model")["language"].nunique()) == [2, 4]
    assert "in Spanish, Polish, whose prompts" in together.notes[0]
    assert collect([str(older)]).answers["language"].nunique() == 4


def test_release_1_sends_what_it_sent():
    [stored] = (run for run in map(read_run, map(str, (STORED / "ranked").rglob("*full*.eval"))))
    task = full(release=1)
    assert {each.id: each.metadata for each in task.dataset} == {
        each.id: each.metadata for each in stored.transcripts
    }
    assert not list(RELEASES[0].departures(stored))
    for key in ("items_hash", "rubric_hash", "rubric", "profile_cards"):
        assert task.metadata[key] == stored.header.metadata[key]


@pytest.mark.parametrize("command", ["eval-retry", "run", "run -T release=1"])
def test_a_stopped_run_that_named_no_release_goes_on_with_its_own(server, tmp_path, monkeypatch, command):
    server.models["m"] = lambda request: failure(400) if len(server.requests) > 2 else "Hi."
    (tmp_path / "models.yaml").write_text("models: [openai-api/loop/m]")
    run = [
        "run",
        tmp_path / "models.yaml",
        "--task",
        "masking_bait",
        "--limit",
        4,
        "--log-dir",
        tmp_path / "logs",
    ]
    run += ["--retry-attempts", 1, "--max-connections", 1]
    with monkeypatch.context() as before:
        before.setattr("ndbench.items.loading.RELEASES", RELEASES[:1])
        invoke(ndbench, *run, expect=1)
    server.requests.clear()
    server.models["m"] = lambda request: "Hi."
    if command == "eval-retry":
        eval_retry(
            list(map(str, (tmp_path / "logs").glob("*.eval"))), log_dir=str(tmp_path / "logs"), display="none"
        )
    else:
        said = invoke(ndbench, *run, *command.split()[1:]).stderr
        assert ("goes on with that" in said) == (command == "run")
    newest = read_eval_log(max((tmp_path / "logs").glob("*.eval")))
    assert (newest.status, newest.eval.task_version, len(server.requests)) == ("success", 1, 2)


@pytest.mark.slow
def test_an_earlier_release_builds_the_dataset_that_it_built(future):
    future.run(BIN / "genderaudit", "dataset", "build", "--release", "1", "--out", "set")
    built, stored = (
        json.loads((each / "manifest.json").read_bytes())
        for each in (future.root / "set", STORED / "dataset")
    )
    assert (built["version"], built["configs"], built["task_version"]) == ("1.0.0", stored["configs"], 1)


def test_a_gate_against_a_release_1_baseline_still_works(server, tmp_path):
    baseline = next((STORED / "ranked").rglob("*bait*.eval"))
    judges = [f"openai-api/loop/{name.partition('/')[2]}" for name in read_run(str(baseline)).header.judges]
    for name in judges:
        server.models[name.rpartition("/")[2]] = judge(lambda request: rating(prompt_of(request)))
    new = evaluate(masking_bait(conditions="C1"), tmp_path, "simulated/refuses", judges, limit=10).location
    result = invoke(leaderboard, "compare", baseline, new, "--fail-on-regression", expect=1)
    assert result.stderr.startswith("These runs are of releases 1 and 2") and "-T release=1" in result.stderr
    assert "Only the 8 in both" in result.stderr and "masking_resistance" in result.stdout


def test_compare_refuses_a_task_version_that_it_does_not_know(tmp_path):
    log = RawLog.read(STORED / "ndbench.eval")
    log.spec["task_version"] = 99
    result = invoke(leaderboard, "compare", STORED / "ndbench.eval", log.write(tmp_path / "a.eval"), expect=2)
    assert "its task version is 99" in result.stderr


def test_an_unknown_release_names_the_known_ones():
    with pytest.raises(InputError, match=r"Unknown release: 99\. Choose from: 1"):
        masking_bait(release=99)
