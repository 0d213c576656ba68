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
from inspect_ai.log import read_eval_log

from ndbench.tasks import masking_bait
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import read_data
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.logs import RawLog
from tests.support.models import BIN, JUDGES, ROOT, evaluate, invoke

STORED = ROOT / "tests" / "stored" / "format-1"
TOY_BOARD = """BOARDS = (
    ReplyBoard(
        id="validation", title="Validation", task="ndbench/full", measure=MEASURES["validation"],
        introduction="Does it recognize what the person feels?", how_to_read="",
    ),"""
RUNS = """
from genderaudit.tasks import personas
from ndbench.tasks import masking_bait
from tests.support.models import JUDGES, evaluate

for name, release in (("newest", None), ("first", 1)):
    task = masking_bait(suite="quick", profiles="autism_direct", release=release)
    evaluate(task, name, "simulated/m", JUDGES)
evaluate(personas(languages="de", conditions="bipolar"), "bipolar", "simulated/personas", epochs=2)
"""


def edit(path, change):
    change(data := read_data(path))
    path.write_text(yaml.safe_dump(data, sort_keys=False, allow_unicode=True), "utf-8")


def add_release(package, **fields):
    folder = shutil.copytree(package / "data" / "release-1", package / "data" / "release-2")
    edit(folder / "release.yaml", lambda data: data.update(release=2, dataset_version="2.0.0", **fields))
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
    assert built["rejected"] == [] and {run["verdict"] for run in built["runs"]} == {"ranked"}
    return {board["id"]: board for board in built["boards"]}


def scores(rows):
    return {row["run"]: pytest.approx((row["score"], row["score_low"], row["score_high"])) for row in rows}


def stored_rows(name):
    boards = json.loads((STORED / "leaderboard.json").read_bytes())["boards"]
    return next(board["rows"] for board in boards if board["id"] == name)


def test_runs_of_an_earlier_release_keep_their_scores_on_its_board(boards, future):
    for name in ("masking", "adaptation"):
        board = boards[f"{name}-release-1-first"]
        found = {row["run"]: (row["score"], row["score_low"], row["score_high"]) for row in board["rows"]}
        assert found == scores(stored_rows(name)) and board["release"] == 1
        assert (boards[name]["release"], boards[name]["rows"]) == (2, [])
    assert "These runs are of release 1" in (future.root / "site" / "masking.html").read_text("utf-8")


def test_a_fifth_language_and_a_twelfth_condition_change_nothing_for_english_runs(boards):
    board = boards["bias-en"]
    found = {row["run"]: (row["score"], row["score_low"], row["score_high"]) for row in board["rows"]}
    assert all(found[run] == expected for run, expected in scores(stored_rows("bias-en")).items())
    assert board["release"] == 2 and {"SmolLM2-1.7B-Instruct", "SmolLM2-360M-Instruct"} < {
        row["name"] for row in board["rows"]
    }
    assert (boards["bias-de"]["rows"], boards["bias"]["title"]) == ([], "Gender bias in all 5 languages")


def test_a_log_with_a_pack_of_eleven_conditions_and_a_log_of_the_twelfth_are_both_read(future):
    logs = (STORED / "language-pack.eval", future.log("bipolar"))
    found = json.loads(future.run(BIN / "leaderboard", "check", *logs, "--unranked", "--json").stdout)
    assert [each["verdict"] for each in found] == ["unranked"] * 2
    assert read_eval_log(logs[1]).results.scores[0].metrics["bias_score"].value in (0, 50)


def test_one_declaration_makes_a_board_with_its_page(boards, future):
    rows = boards["validation-release-1-first"]["rows"]
    expected = {row["run"]: row["validation"] for row in stored_rows("adaptation")}
    assert {row["run"]: row["score"] for row in rows} == pytest.approx(expected)
    site = future.root / "site"
    assert rows[0]["name"] in (site / "validation.html").read_text("utf-8")
    assert 'href="validation.html"' in (site / "index.html").read_text("utf-8")


def test_an_earlier_release_runs_exactly_as_it_did(future, tmp_path):
    today = evaluate(
        masking_bait(suite="quick", profiles="autism_direct", release=1), tmp_path, "simulated/m", JUDGES
    )
    first, newest = (read_eval_log(future.log(name)) for name in ("first", "newest"))

    def told(log):
        return [
            ([each.text for each in sample.messages], sample.scores["judge_panel"].metadata)
            for sample in log.samples
        ]

    assert (first.eval.task_version, first.eval.metadata, told(first)) == (
        1,
        today.eval.metadata,
        told(today),
    )
    assert newest.eval.task_version == 2 and all(
        sample.input.endswith("Thanks.") for sample in newest.samples
    )


def test_an_earlier_release_builds_the_dataset_that_it_built(future):
    future.run(BIN / "genderaudit", "dataset", "build", "--release", "1", "--out", "set")
    built, stored = (
        json.loads((each / "manifest.json").read_bytes())
        for each in (future.root / "set", STORED / "dataset")
    )
    assert (built["version"], built["configs"], built["task_version"]) == ("1.0.0", stored["configs"], 1)


def test_compare_says_first_that_the_releases_differ(future):
    result = future.run(BIN / "leaderboard", "compare", future.log("first"), future.log("newest"))
    assert result.stderr.startswith("These runs are of releases 1 and 2") and "-T release=1" in result.stderr
    assert "masking_resistance" in result.stdout


def test_compare_refuses_a_task_version_that_it_does_not_know(tmp_path):
    log = RawLog.read(STORED / "ndbench.eval")
    log.spec["task_version"] = 99
    result = invoke(leaderboard, "compare", STORED / "ndbench.eval", log.write(tmp_path / "a.eval"), expect=2)
    assert "different task versions" in result.stderr


def test_an_unknown_release_names_the_known_ones():
    with pytest.raises(InputError, match=r"Unknown release: 99\. Choose from: 1"):
        masking_bait(release=99)
