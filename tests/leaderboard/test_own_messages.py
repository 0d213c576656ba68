"""Nothing that is meant for publication holds a team's own conversations, unless they say so."""

import json
import zipfile

import pytest

from ndbench.cli import main as ndbench
from ndbench_core.io.output import files_under
from ndbench_leaderboard.cli import main
from tests.support.logs import RawLog, write_submission
from tests.support.models import invoke

FLAG = "--include-own-messages"
SECRETS = ("Jane Doe", "jane_doe", "my landlord")


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    rows = [
        f'jane.doe{n}@example.org,I fear my landlord {n}.,Write to them.,"Jane Doe, 34, autistic"'
        for n in (1, 2)
    ]
    (folder / "app.csv").write_text("\n".join(["id,message,reply,profile", *rows]))
    invoke(ndbench, "import-answers", folder / "app.csv", "--out", folder / "logs")
    return next((folder / "logs").glob("*.eval"))


def leaks(folder):
    return [
        name
        for name in files_under(folder)
        if any(s.encode() in (folder / name).read_bytes() for s in SECRETS)
    ]


def test_submit(log, tmp_path):
    command = (
        "submit",
        log,
        "--unranked",
        "--name",
        "App",
        "--developer",
        "Us",
        "--contact",
        "c",
        "--out",
        tmp_path,
    )
    assert FLAG in invoke(main, *command, expect=2).stderr and not files_under(tmp_path)
    assert "YOUR OWN CONVERSATIONS" in invoke(main, *command, FLAG).stdout
    assert zipfile.is_zipfile(next(tmp_path.glob("*/*.eval")))


@pytest.mark.parametrize("is_sound", [True, False])
def test_a_site(log, tmp_path, is_sound):
    raw = RawLog.read(log)
    # The fault of a doubled sample would name its id.
    raw.samples += [] if is_sound else raw.samples[:1]
    write_submission(tmp_path / "submissions" / "app", raw)
    command = ("build", tmp_path / "submissions", "--allow-unreleased", "--out", tmp_path / "site")
    invoke(main, *command, FLAG)
    assert leaks(tmp_path / "site")
    assert FLAG in invoke(main, *command).stderr and not leaks(tmp_path / "site")


def test_a_dataset(log, tmp_path):
    build = ("dataset", "build", "--logs", log, "--out", tmp_path)
    push = ("dataset", "push", tmp_path, "--repo", "a/b", "--dry-run")
    assert FLAG in invoke(ndbench, *build, expect=2).stderr and not files_under(tmp_path)
    invoke(ndbench, *build, FLAG)
    invoke(ndbench, *push)
    # Version 0.1.0 built such a folder without asking.
    manifest = json.loads((tmp_path / "manifest.json").read_bytes())
    del manifest["includes_own_messages"]
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    assert FLAG in invoke(ndbench, *push, expect=2).stderr
    assert FLAG in invoke(ndbench, "dataset", "deposit", tmp_path, "--dry-run", expect=2).stderr
