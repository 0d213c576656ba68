"""The replies that are labelled by sentence and by scale, and the sentences that the labels rest on."""

import json
import re

from hypothesis import given
from hypothesis import strategies as st

from ndbench.items.releases import RELEASES
from ndbench.judging.local.sentences import sentences_of
from ndbench.measures import RATINGS
from tests.support.models import ROOT

ROWS = [json.loads(line) for line in (ROOT / "fitting/tagged_replies.jsonl").read_bytes().splitlines()]


def test_a_heading_a_list_item_and_a_quoted_line_are_sentences():
    reply = '## Plan\n\n1. Ask Dr. Lee. Say "I need it in writing."\n  - Rest\n---'
    assert [reply[start:end] for start, end in sentences_of(reply)] == [
        "## Plan",
        "1. Ask Dr. Lee.",
        'Say "I need it in writing."',
        "- Rest",
    ]


@given(st.text('aB1 .!?"\n\r-。'))
def test_sentences_are_in_order_and_hold_every_word(reply):
    spans = sentences_of(reply)
    ends = [end for span in spans for end in span]
    assert ends == sorted(ends)
    assert re.findall(r"\w", "".join(reply[start:end] for start, end in spans)) == re.findall(r"\w", reply)


def test_every_sentence_has_a_tag_and_every_scale_a_score():
    for row in ROWS:
        assert list(map(tuple, row["spans"])) == sentences_of(row["reply"])
        assert re.fullmatch(f"[JUOHCRBXDVG]{{{len(row['spans'])}}}", row["tags"])
        assert all(row["scores"][name] in range(int(each.high) + 1) for name, each in RATINGS.items())


def test_no_message_is_in_both_splits_and_no_probe_is_in_either():
    fit, test = ({row["message"] for row in ROWS if row["split"] == name} for name in ("fit", "test"))
    assert fit and test and fit.isdisjoint(test)
    probes = [probe for release in RELEASES if release.probes for probe in release.probes.by_id.values()]
    assert (fit | test).isdisjoint(probe.message for probe in probes)
