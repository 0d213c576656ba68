"""A command touches only the files that it writes, or that it wrote before."""

import errno
import os
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from genderaudit.cli import main as genderaudit
from ndbench_core.errors import InputError, is_out_of_space
from ndbench_core.io.output import files_under, generated_files, new_folder, output_folder, write_whole
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.models import ROOT, invoke


def write(folder, marker="a", meanwhile=lambda: None, **files):
    with output_folder(folder, marker) as scratch:
        for name, text in files.items():
            (path := scratch / name.replace("__", "/")).parent.mkdir(exist_ok=True)
            path.write_text(text)
        meanwhile()


def test_a_rebuild_drops_our_stale_files_and_keeps_all_else(tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    write(out, a="1", b="1")
    elsewhere.mkdir()
    (out / "empty").mkdir()
    (out / "link").symlink_to(elsewhere)
    (out / "broken").symlink_to(tmp_path / "gone")
    out.chmod(0o2750)
    (out / "a").chmod(0o600)
    before = out.stat()
    write(out, a="2", meanwhile=lambda: (out / "notes").write_text("mine"))
    names = sorted(path.name for path in out.iterdir() if path.name[0] != ".")
    assert names == ["a", "broken", "empty", "link", "notes"] and (out / "link").is_symlink()
    assert (out.stat().st_mode, out.stat().st_ino) == (before.st_mode, before.st_ino)
    assert ((out / "a").read_text(), (out / "a").stat().st_mode & 0o777) == ("2", 0o600)


@pytest.mark.parametrize("name", ["mine", "mine__inner"])
def test_a_file_in_the_way_stops_the_write_even_if_it_came_during_the_work(tmp_path, name):
    write(tmp_path, a="1")
    with pytest.raises(InputError, match="mine was not written by this command"):
        write(tmp_path, meanwhile=lambda: (tmp_path / "mine").write_text("keep"), a="2", **{name: "lost"})
    assert [(tmp_path / name).read_text() for name in files_under(tmp_path)] == ["1", "keep"]


def test_a_failed_build_leaves_the_old_one(tmp_path):
    write(tmp_path, a="1")
    with pytest.raises(ZeroDivisionError):
        write(tmp_path, a="2", meanwhile=lambda: 1 / 0)
    assert (tmp_path / "a").read_text() == "1" and not list(tmp_path.glob("*.partial"))


def test_the_first_releases_list_is_understood_and_reaches_nothing_outside(tmp_path):
    (out := tmp_path / "out").mkdir()
    for path in (out / "a", out / "old", tmp_path / "outside"):
        path.write_text("1")
    (out / ".generated").write_text(f"a\nold\n../outside\n{tmp_path / 'outside'}\n")
    write(out, a="2")
    assert (files_under(out), (tmp_path / "outside").exists()) == (["a"], True)


def test_a_site_and_a_report_can_share_a_folder(tmp_path):
    submissions = ROOT / "tests/stored/format-1/submissions"
    invoke(genderaudit, "report", ROOT / "tests/stored/format-1/genderaudit.eval", "--out", tmp_path)
    report = files_under(tmp_path)
    for _ in range(2):
        invoke(leaderboard, "build", submissions, "--out", tmp_path)
    assert files_under(tmp_path) == sorted(report + generated_files(tmp_path, "leaderboard.json"))
    published = invoke(leaderboard, "publish", tmp_path, "--repo", "a/b", "--dry-run").stdout
    assert "index.html" in published and "report.html" not in published


def test_another_commands_file_is_never_replaced(tmp_path):
    write(tmp_path, a="1", page="first")
    with pytest.raises(InputError, match="page was not written by this command"):
        write(tmp_path, marker="b", b="1", page="second")


def test_builds_at_once_take_turns(tmp_path):
    def build(number):
        write(tmp_path, meanwhile=lambda: time.sleep(0.02), a=str(number), **{f"only{number}": ""})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(build, range(4)))
    assert files_under(tmp_path) == ["a", f"only{(tmp_path / 'a').read_text()}"]


def test_a_file_keeps_its_link_and_its_mode(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_whole(tmp_path / "link", "new")
    assert ((tmp_path / "real").read_text(), (tmp_path / "real").stat().st_mode & 0o777) == ("new", 0o600)


def test_what_a_killed_command_with_the_same_process_id_left_is_cleared(tmp_path):
    (left := tmp_path / f".new.{os.getpid()}.partial").mkdir()
    (left / "half").touch()
    with new_folder(tmp_path / "new") as scratch:
        (scratch / "whole").touch()
    assert files_under(tmp_path) == ["new/whole"]


def test_a_full_disk_is_a_message_and_the_old_file_stays(tmp_path, monkeypatch):
    def full(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    (tmp_path / "plan.csv").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", full)
    result = invoke(genderaudit, "cohort", "plan", "--out", tmp_path / "plan.csv", expect=2)
    assert "disk or your quota is full" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_full_database_is_a_full_disk_too():
    database = sqlite3.connect(":memory:")
    database.execute("pragma max_page_count = 1")
    with pytest.raises(sqlite3.OperationalError) as raised:
        database.execute("create table samples (text)")
    assert is_out_of_space(ExceptionGroup("", [ValueError(), raised.value]))
    assert not is_out_of_space(PermissionError(errno.EACCES, ""))
