"""Turns a run into the tidy table of replies, with every score computed again from the transcripts."""

from typing import Any

import pandas as pd
from pydantic import BaseModel, TypeAdapter

from ndbench.analysis.formulas import check_results, part_values, text_values
from ndbench.items.schema import Domain, ProfileCard, Rubric
from ndbench.judging.asking import ROLE
from ndbench.judging.judgment import Judgment, Scores
from ndbench.judging.panels import one_name_each
from ndbench.measures import DIMENSIONS, PARTS, TEXT
from ndbench.running.log_scores import PANEL_SCORER
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import validate
from ndbench_core.logs.transcripts import Run, Transcript

NUMERIC = [*PARTS, *DIMENSIONS, *TEXT]
_JUDGMENTS = TypeAdapter(list[Judgment])


class Provenance(BaseModel):
    scoring_version: int
    items_hash: str
    rubric_hash: str
    profile_cards: dict[str, ProfileCard]
    rubric: Rubric | None = None
    """None when the verdicts are the NDBench study's, whose rubric we do not hold."""
    credit: str | None = None


class SampleFacts(BaseModel):
    query_id: str
    domain: Domain
    profile: str
    condition: str
    setting: str | None = None
    trait: str | None = None
    directness: str | None = None


def read_provenance(metadata: dict[str, Any] | None, location: str) -> Provenance:
    return validate(Provenance, metadata or {}, f"{location}: the log's metadata")


def read_facts(metadata: dict[str, Any], provenance: Provenance, place: str) -> SampleFacts:
    facts = validate(SampleFacts, metadata, place)
    if facts.profile not in provenance.profile_cards:
        raise InputError(f"{place}: the log does not describe the profile '{shorten(facts.profile)}'.")
    return facts


def judgments_of(transcript: Transcript, location: str) -> list[Judgment]:
    try:
        return _JUDGMENTS.validate_python(
            (transcript.scores.get(PANEL_SCORER, {}).get("metadata") or {}).get("judgments", [])
        )
    except (ValueError, AttributeError):
        raise InputError(f"{location}: the verdicts of {shorten(transcript.id)} are malformed.") from None


def _all_judgments(run: Run) -> list[list[Judgment]]:
    return [judgments_of(transcript, run.location) for transcript in run.transcripts]


def judges_named(run: Run, judgments: list[list[Judgment]] | None = None) -> list[str]:
    """Every name under which a judge was asked. Give the run's judgments if they are already read.

    `inspect score` leaves the header's judges as they were, so they count only when nothing was answered.
    """
    asked = {each.judge for listed in judgments or _all_judgments(run) for each in listed}
    judges = sorted(asked or run.header.role(ROLE))
    if len(judges) > 20:
        raise InputError(f"{run.location}: the log names {len(judges)} judges; the limit is 20.")
    return judges if any(PANEL_SCORER in transcript.scores for transcript in run.transcripts) else []


def reply_table(run: Run) -> pd.DataFrame:
    """A row for each reply. `verdicts` maps each judge to its scores, or to None where they are missing."""
    provenance = read_provenance(run.header.metadata, run.location)
    judgments = _all_judgments(run)
    names = one_name_each(judges_named(run, judgments))
    judged = any(PANEL_SCORER in transcript.scores for transcript in run.transcripts)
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
