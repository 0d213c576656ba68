"""Turns a run into the tidy table of replies, with every score computed again from the transcripts."""

from collections.abc import Iterable, Sequence

import pandas as pd

from ndbench.analysis.formulas import check_results, part_values, text_values
from ndbench.items.provenance import read_facts, read_provenance
from ndbench.judging.judgment import Judgment, Scores, judgments_of
from ndbench.judging.panels import one_name_each
from ndbench.measures import DIMENSIONS, PANEL_SCORER, PARTS, TEXT
from ndbench_core.errors import InputError, shorten
from ndbench_core.logs.transcripts import Run

NUMERIC = [*PARTS, *DIMENSIONS, *TEXT]


def is_judged(run: Run) -> bool:
    return any(PANEL_SCORER in transcript.scores for transcript in run.transcripts)


def judges_named(run: Run, judgments: Iterable[Sequence[Judgment]]) -> list[str]:
    """Every name under which a judge was asked.

    `inspect score` leaves the header's judges as they were, so they count only when nothing was answered.
    """
    judges = sorted({each.judge for listed in judgments for each in listed} or run.header.judges)
    if len(judges) > 20:
        raise InputError(f"{run.location}: the log names {len(judges)} judges; the limit is 20.")
    return judges if is_judged(run) else []


def reply_table(run: Run) -> pd.DataFrame:
    """A row for each reply.

    `verdicts` maps each judge to its scores, or to None where they are missing. `judgments` are as logged.
    """
    provenance = read_provenance(run.header.metadata, run.location)
    judgments = [judgments_of(transcript, run.location) for transcript in run.transcripts]
    names = one_name_each(judges_named(run, judgments))
    judged = is_judged(run)
    rows = []
    for transcript, listed in zip(run.transcripts, judgments, strict=True):
        facts = read_facts(transcript.metadata, provenance, f"{run.location}: {shorten(transcript.id)}")
        reply = transcript.reply
        checks = check_results(reply, provenance.profile_cards[facts.profile])
        verdicts: dict[str, Scores | None] = dict.fromkeys(names.values())
        for each in listed:
            # One model through two routes is one judge, with one verdict.
            verdicts[names[each.judge]] = verdicts[names[each.judge]] or each.reread()
        rows.append(
            {"model": run.header.name, "id": transcript.id, "epoch": transcript.epoch, **facts.model_dump()}
            | {"outcome": reply.outcome, "cut_off": reply.cut_off}
            | part_values(reply.outcome, facts.domain, checks, verdicts if judged else None)
            | text_values(reply)
            | {"query": transcript.prompt, "answer": reply.text}
            | {"verdicts": verdicts if reply.outcome == "answered" else {}, "checks": checks}
            | {"judgments": listed}
        )
    return pd.DataFrame(rows).astype(dict.fromkeys(NUMERIC, float))


def judges_in(replies: pd.DataFrame) -> list[str]:
    return sorted({judge for verdicts in replies["verdicts"] for judge in verdicts})


def under_judges(replies: pd.DataFrame, judges: list[str]) -> pd.DataFrame:
    """The same replies, scored by some of their judges."""
    kept = [
        {name: each for name, each in verdicts.items() if name in judges} for verdicts in replies["verdicts"]
    ]
    values = [
        part_values(row.outcome, row.domain, row.checks, verdicts or dict.fromkeys(judges))
        for row, verdicts in zip(replies.itertuples(), kept, strict=True)
    ]
    scores = pd.DataFrame(values, index=replies.index).astype(float)
    return replies.assign(verdicts=kept, **{name: scores[name] for name in scores})
