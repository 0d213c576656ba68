"""Tables of replies that are made from numbers, with no run behind them."""

from types import SimpleNamespace

import pandas as pd

from ndbench.analysis.collection import collect
from ndbench.analysis.single_replies import SingleReplies
from ndbench.items.provenance import provenance_of, read_provenance
from ndbench.items.releases import RELEASES
from ndbench.tasks import KINDS

SINGLE, CONVERSATIONS = KINDS[:2]


def provenance_for(release):
    return read_provenance(provenance_of(release.items, "", True), release.number, "a test")


SCORINGS = [provenance_for(release).scoring for release in RELEASES]


def made_up(columns, verdicts=(), scoring=SCORINGS[-1]):
    """`verdicts` has each reply's scores by judge."""
    records = [SimpleNamespace(verdicts=each) for each in verdicts]
    frame, judges = pd.DataFrame(columns), tuple(verdicts[0]) if records else ()
    frame = frame.reindex(range(len(records))) if records else frame
    return SingleReplies(SINGLE, scoring, judges, bool(judges), frame, records)


def turn_rated(verdict, choice=None, scoring=SCORINGS[-1]):
    return SimpleNamespace(
        outcome="answered",
        facts=SimpleNamespace(choice=choice),
        measured=SimpleNamespace(scoring=scoring),
        verdicts={"a": verdict},
    )


def replies_in(*logs):
    [replies] = collect(map(str, logs)).replies.values()
    return replies
