"""Turns a run into the tidy table of replies, with every score computed again from the transcripts."""

from collections.abc import Iterable, Sequence

import pandas as pd

from ndbench.analysis.formulas import measured, part_values, text_values
from ndbench.items.provenance import Scoring, read_facts, read_provenance
from ndbench.items.schema import NO_PROFILE
from ndbench.judging.asking import case_hash, cases_of
from ndbench.judging.judgment import Judgment, Scores, judgments_of
from ndbench.judging.panels import one_name_each
from ndbench.measures import OTHER_FIT, PANEL_SCORER, PARTS, RATINGS, TEXT, is_check
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Run, Transcript


def require_answers(run: Run) -> None:
    if is_check(run.header.eval.task):
        raise InputError(
            f"{run.location}: this is a judge's check, which holds no answers. `ndbench report` shows it."
        )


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


def _sheet_id(run: Run, transcript: Transcript) -> str:
    """What a rater's sheet calls a reply. Sheets are stored, so this must never change.

    It rests on nothing that judging or cleaning can alter, and no spreadsheet takes it for a number.
    """
    answer = transcript.output.text if transcript.output else None
    sample = [run.header.model, transcript.id, transcript.epoch, transcript.prompt, answer]
    return f"r-{content_hash([run.header.metadata['rubric_hash'], *sample])[:12]}"


def reply_table(run: Run) -> pd.DataFrame:
    """A row for each reply. Only a table of conversations has the column `turn`.

    `verdicts` maps each judge to its scores, or to None where they are missing. `judgments` are as logged.
    """
    require_answers(run)
    provenance = read_provenance(run.header.metadata, run.location)
    judgments = [judgments_of(transcript, run.location) for transcript in run.transcripts]
    names = one_name_each(judges_named(run, judgments))
    judged = is_judged(run)
    rows = []
    for transcript, listed in zip(run.transcripts, judgments, strict=True):
        facts = read_facts(transcript.metadata, provenance, f"{run.location}: {shorten(transcript.id)}")
        turns = transcript.turns(facts.turns)
        if facts.turns and len(transcript.earlier_answers) >= facts.turns:
            # Before scoring version 5, each message of an agent was judged as a turn.
            cases = cases_of(provenance.cards[facts.profile].description, turns)
            hashes = {(turn, case_hash(provenance.rubric_hash, case)) for turn, case in cases.items()}
            listed = [each for each in listed if (each.turn, each.case_hash) in hashes]
        for number, (message, reply, context) in enumerate(turns, 1):
            own = [each for each in listed if each.turn == number]
            verdicts: dict[str, Scores | None] = dict.fromkeys(names.values())
            for each in own:
                # One model through two routes is one judge, with one verdict.
                verdicts[names[each.judge]] = verdicts[names[each.judge]] or each.reread(provenance.scoring)
            found = measured(reply, facts, provenance)
            rows.append(
                {"model": run.header.name, "id": transcript.id, "epoch": transcript.epoch}
                | ({"turn": number} if facts.turns else {})
                | facts.model_dump()
                | {"outcome": reply.outcome, "cut_off": reply.cut_off}
                | part_values(found, verdicts if judged else None)
                | text_values(reply)
                | {"query": message, "answer": reply.text}
                | {"context": context, "sheet_id": _sheet_id(run, transcript)}
                | {"verdicts": verdicts if reply.outcome == "answered" else {}, "judgments": own}
                | {"judges": tuple(verdicts)}
                | found._asdict()
            )
    table = pd.DataFrame(rows)
    return table.astype(dict.fromkeys((*numeric_in(table), *OTHER_FIT), float))


def numeric_in(replies: pd.DataFrame) -> list[str]:
    """The metrics that have means. The flags are among them only under a rubric that has them."""
    return [name for name in (*PARTS, *RATINGS, *TEXT) if name in replies]


def has_turns(replies: pd.DataFrame) -> bool:
    return "turn" in replies


def paired_by(sides: Sequence[pd.DataFrame]) -> list[str]:
    """The columns that say which replies answer the same sample. One with no profile pairs with any."""
    lacks_profiles = {bool((each["profile"] == NO_PROFILE).all()) for each in sides}
    return ["query_id"] if len(lacks_profiles) > 1 else ["query_id", "profile"]


def judges_in(replies: pd.DataFrame) -> list[str]:
    """Those that were asked about some answer."""
    return sorted({judge for verdicts in replies["verdicts"] for judge in verdicts})


def _scored_again(replies: pd.DataFrame, judges: Sequence[str] | None) -> pd.DataFrame:
    values = [
        part_values(row, None if judges is None else row.verdicts or dict.fromkeys(judges))
        for row in replies.itertuples()
    ]
    scores = pd.DataFrame(values, index=replies.index).astype(float)
    return replies.assign(**{name: scores[name] for name in scores})


def under_judges(replies: pd.DataFrame, judges: list[str]) -> pd.DataFrame:
    """The same replies, scored by some of their judges."""
    kept = [
        {name: each for name, each in verdicts.items() if name in judges} for verdicts in replies["verdicts"]
    ]
    return _scored_again(replies.assign(verdicts=kept), judges)


def under_scoring(replies: pd.DataFrame, scoring: Scoring) -> pd.DataFrame:
    """The same replies of one run, scored by another release's formulas."""
    return _scored_again(replies.assign(scoring=[scoring] * len(replies)), replies["judges"].iloc[0] or None)
