import struct
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inspect_ai.log import read_eval_log

from ndbench.tasks import masking_bait
from ndbench_core.errors import InputError
from ndbench_core.logs.archive import Archive, Limits
from ndbench_core.logs.reading import read_run, run_in
from ndbench_core.logs.selection import find_logs
from ndbench_leaderboard.checks.rules import sample_faults
from tests.support.logs import RawLog
from tests.support.models import JUDGES, evaluate


@pytest.fixture(scope="module")
def small_log(tmp_path_factory):
    return evaluate(
        masking_bait(), tmp_path_factory.mktemp("log"), "simulated/model", JUDGES, limit=3
    ).location


@pytest.mark.parametrize("log_format", ["eval", "json"])
def test_our_reader_equals_inspects(tmp_path, log_format):
    location = evaluate(
        masking_bait(), tmp_path, "simulated/model", JUDGES, limit=6, log_format=log_format
    ).location
    ours, theirs = read_run(location), read_eval_log(location, resolve_attachments=True)
    assert find_logs([str(tmp_path)]) == [location]
    assert (ours.header.eval.model, ours.header.metadata) == (theirs.eval.model, theirs.eval.metadata)
    assert len(ours.transcripts) == 6
    for transcript, sample in zip(ours.transcripts, sorted(theirs.samples, key=lambda s: s.id), strict=True):
        [event] = [each for each in sample.events if each.event == "model" and not each.role]
        assert (transcript.id, transcript.output.text, transcript.metadata) == (
            sample.id,
            sample.output.completion,
            sample.metadata,
        )
        assert transcript.messages == tuple((each.role, each.text) for each in sample.messages)
        assert [call.messages for call in transcript.calls] == [
            tuple((each.role, each.text) for each in event.input)
        ]
        assert transcript.scores["judge_panel"]["metadata"] == sample.scores["judge_panel"].metadata


def test_a_url_reads_like_a_path(small_log, tmp_path):
    [found] = find_logs([f"file://{small_log}".rpartition("/")[0]])
    assert len(read_run(found).transcripts) == 3


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ({"samples": 2}, "number of samples"),
        ({"unpacked_mb": 0}, "unpacked size"),
        ({"sample_mb": 0}, "MB unpacked"),
        ({"json_values": 100}, "JSON values"),
        ({"answer_characters": 10}, "the answer in"),
    ],
)
def test_each_limit(small_log, limits, message):
    with open(small_log, "rb") as file, pytest.raises(InputError, match=message):  # noqa: PTH123
        run_in(Archive(file.read(), "log", Limits(**limits)))


@pytest.mark.parametrize("compression", [zipfile.ZIP_DEFLATED, 93])
def test_a_member_that_lies_about_its_size_is_not_unpacked(tmp_path, compression):
    with zipfile.ZipFile(tmp_path / "a.eval", "w", compression) as archive:
        archive.writestr("header.json", b" " * 20_000_000)
    data = (tmp_path / "a.eval").read_bytes().replace(struct.pack("<I", 20_000_000), struct.pack("<I", 100))
    with pytest.raises(InputError, match="damaged"):
        Archive(data, "log", Limits()).header()


@settings(max_examples=150)
@given(st.data())
def test_a_damaged_log_reads_the_same_or_is_refused(small_log, tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "whole.eval"
    whole = (path if path.exists() else RawLog.read(small_log).write(path)).read_bytes()
    damaged = bytearray(whole)
    damaged[data.draw(st.integers(0, len(whole) - 1))] ^= data.draw(st.integers(1, 255))
    expected = read_run(str(path))
    try:
        run = run_in(Archive(bytes(damaged), "damaged.eval", Limits()))
    except InputError as error:
        assert str(error).startswith("damaged.eval: ")
    else:
        # A damaged name hides its sample. The rules then find the sample missing.
        lost = [each for each in expected.transcripts if each not in run.transcripts]
        assert run.header == expected.header and len(lost) <= 1
        assert len(run.transcripts) + len(lost) == len(expected.transcripts)
        assert [fault.rule for fault in sample_faults(run)] == (["removed"] if lost else [])
