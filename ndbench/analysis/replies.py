"""The table of replies, with every score computed again from the transcripts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from pkgutil import resolve_name
from typing import Any, Self

import pandas as pd

from ndbench.analysis.formulas import part_values, points_lost, value_names
from ndbench.analysis.scored import ScoredReply, scored_replies
from ndbench.items.provenance import Scoring, provenance_in
from ndbench.items.schema import NO_PROFILE
from ndbench.items.task_kinds import AnswerKind, answer_kind_of
from ndbench.judging.asking import case_hash
from ndbench.judging.judgment import Judgment, judgments_of
from ndbench.judging.panels import one_name_each, rated_by
from ndbench.measures import PANEL_SCORER, PARTS, SCORES, SCORES_AND_CAUSES, TEXT
from ndbench.stored import has_verdicts_by_message
from ndbench_core.errors import InputError
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Run, Transcript
from ndbench_core.measures import Measure
from ndbench_core.stats.resampling import Estimate


@dataclass(frozen=True, eq=False)
class Replies(ABC):
    """Each kind of task has a subclass. Iterating gives the record of each row."""

    kind: AnswerKind
    scoring: Scoring
    judges: tuple[str, ...]
    is_judged: bool
    """A run that had no answer to rate may be judged, and name no judge."""
    frame: pd.DataFrame
    """A row of plain values for each reply. Its index is the reply's place in `records`."""
    records: Sequence[ScoredReply]

    @abstractmethod
    def scores_over(self, conditions: Sequence[str]) -> dict[str, Estimate]:
        """The scores of one run, among them all of its kind's headlines."""

    @abstractmethod
    def bounds(self, score: str) -> tuple[float, float]:
        """A headline, with the missing replies at their worst and at their best."""

    @abstractmethod
    def judged_summary(self) -> dict[str, float]:
        """The judged scores that a log shows."""

    @abstractmethod
    def format_summary(self) -> dict[str, float]:
        """The scores of format that a log with no judges shows."""

    def entering(self, score: str) -> Self:
        return self.where(self[score].notna())

    def losses(self, score: str) -> pd.DataFrame:
        """The points that each cause costs a score, out of 100, by the row of the reply that lost them."""
        if (part := "profile_fit" if score == "tailoring" else score) not in PARTS:
            return pd.DataFrame()
        covered = self.where(self["domain"].map(partial(self.scoring.design.covers, score)).astype(bool))
        scored = covered.entering(part)
        lost = (
            points_lost(part, value, each.measured, each.verdicts)
            for each, value in zip(scored, scored[part], strict=True)
        )
        return pd.DataFrame(lost, scored.frame.index, dtype=float).fillna(0)

    def score_of_groups(self) -> str | None:
        return self.leading_part

    @property
    def leading_part(self) -> str | None:
        return next((name for name in PARTS if self[name].notna().any()), None)

    @property
    def headlines(self) -> Sequence[str]:
        return self.kind.headlines(self.scoring.design)

    @property
    def metrics(self) -> list[str]:
        return [*PARTS, *self.causes, *self.rated_scales, *TEXT]

    @property
    def rated_scales(self) -> list[str]:
        """In a table, a scale that none of its judges rates would look like one whose verdicts failed."""
        return rated_by(self.asked, self.scoring.scales)

    @property
    def causes(self) -> list[str]:
        """The causes of masking resistance, if any of these replies has them."""
        return self.scoring.causes if self.scoring.causes and self["helped"].notna().any() else []

    @property
    def shown_scores(self) -> dict[str, Measure]:
        return SCORES_AND_CAUSES if self.causes else SCORES

    @property
    def asked(self) -> list[str]:
        return sorted({judge for reply in self for judge in reply.verdicts})

    @property
    def has_several_judges(self) -> bool:
        return len(self.asked) > 1

    def __len__(self) -> int:
        return len(self.frame)

    def __iter__(self) -> Iterator[ScoredReply]:
        return (self.records[row] for row in self.frame.index)

    def __getitem__(self, column: str) -> pd.Series:
        return self.frame[column]

    def with_frame(self, frame: pd.DataFrame) -> Self:
        return replace(self, frame=frame)

    def where(self, is_kept: pd.Series) -> Self:
        return self.with_frame(self.frame.loc[is_kept])

    def having(self, column: str, values: Iterable[object]) -> Self:
        return self.where(self[column].isin(list(values)))

    def by(self, column: str) -> Iterator[tuple[Any, Self]]:
        return ((value, self.with_frame(rows)) for value, rows in self.frame.groupby(column))

    def by_sample(self) -> dict[tuple[str, int], list[ScoredReply]]:
        return {key: list(turns) for key, turns in groupby(self, lambda each: (each.id, each.epoch))}

    def _scored_again(self, records: list[ScoredReply], **changes: Any) -> Self:
        scores = pd.DataFrame([each.values for each in records], dtype=float)
        frame = self.frame.reset_index(drop=True).assign(**{name: scores[name] for name in scores})
        return replace(self, frame=frame, records=records, **changes)

    def under_judges(self, judges: Sequence[str]) -> Self:
        records = [each.under({name: each.verdicts.get(name) for name in judges}) for each in self]
        return self._scored_again(records, judges=tuple(judges))

    def under_scoring(self, scoring: Scoring) -> Self:
        records = []
        for each in self:
            measured = each.measured._replace(scoring=scoring)
            verdicts = (each.verdicts or dict.fromkeys(self.judges)) or None
            records.append(replace(each, measured=measured, values=part_values(measured, verdicts)))
        unused = set(value_names(self.scoring)) - set(value_names(scoring))
        return self.with_frame(self.frame.drop(columns=list(unused)))._scored_again(records, scoring=scoring)


def table_of(
    records: Sequence[ScoredReply], kind: AnswerKind, judges: Iterable[str], is_judged: bool
) -> Replies:
    scoring = records[0].measured.scoring
    numbers = [*value_names(scoring), *TEXT]
    frame = pd.DataFrame(
        {"id": each.id, "epoch": each.epoch, "turn": each.turn}
        | each.facts.model_dump()
        | {"outcome": each.outcome, "cut_off": each.said.reply.cut_off}
        | dict.fromkeys(numbers)
        | each.values
        | each.text
        | {"query": each.said.message, "answer": each.said.reply.text}
        | {"has_format_checks": each.measured.has_format_checks}
        for each in records
    )
    frame = frame.astype(dict.fromkeys(numbers, float))
    table_type: type[Replies] = resolve_name(kind.table)
    return table_type(kind, scoring, tuple(dict.fromkeys(judges)), is_judged, frame, records)


def _sheet_id(run: Run, transcript: Transcript) -> str:
    """What a rater's sheet calls a reply. Sheets are stored, so this must never change.

    It rests on nothing that judging or cleaning can alter, and no spreadsheet takes it for a number.
    """
    answer = transcript.output.text if transcript.output else None
    sample = [run.header.model, transcript.id, transcript.epoch, transcript.prompt, answer]
    return f"r-{content_hash([run.header.metadata['rubric_hash'], *sample])[:12]}"


def judges_named(run: Run, judgments: Iterable[Judgment]) -> list[str]:
    """Every name under which a judge was asked.

    `inspect score` leaves the header's judges as they were, so they count only when nothing was answered.
    """
    judges = sorted({each.judge for each in judgments} or run.header.judges)
    if len(judges) > 20:
        raise InputError(f"{run.location}: the log names {len(judges)} judges; the limit is 20.")
    return judges


def reply_table(run: Run) -> Replies:
    kind, provenance = answer_kind_of(run.header.eval.task, run.location), provenance_in(run)
    judgments = [judgments_of(transcript, run.location) for transcript in run.transcripts]
    is_judged = any(PANEL_SCORER in transcript.scores for transcript in run.transcripts)
    names = one_name_each(judges_named(run, (j for listed in judgments for j in listed)) if is_judged else ())
    records, sheet_ids = [], []
    for transcript, listed in zip(run.transcripts, judgments, strict=True):
        replies = scored_replies(transcript, provenance, run.location)
        if has_verdicts_by_message(transcript):
            hashes = {(each.turn, case_hash(provenance.rubric_hash, each.case or "")) for each in replies}
            listed = [each for each in listed if (each.turn, each.case_hash) in hashes]
        records += [each.judged(listed, names) for each in replies] if is_judged else replies
        sheet_ids += [_sheet_id(run, transcript)] * len(replies)
    table = table_of(records, kind, names.values(), is_judged)
    table.frame.insert(0, "model", run.header.name)
    return table.with_frame(table.frame.assign(sheet_id=sheet_ids))


def joined(tables: Sequence[Replies]) -> Replies:
    names = one_name_each(judge for table in tables for judge in table.judges)
    records = [
        replace(each, verdicts={names[name]: scores for name, scores in each.verdicts.items()})
        for table in tables
        for each in table
    ]
    frame = pd.concat([table.frame for table in tables], ignore_index=True)
    return replace(tables[0], judges=tuple(dict.fromkeys(names.values())), frame=frame, records=records)


def paired_by(sides: Sequence[Replies]) -> list[str]:
    """The columns that say which replies answer the same sample. One with no profile pairs with any."""
    lacks_profiles = {bool((each["profile"] == NO_PROFILE).all()) for each in sides}
    return ["query_id"] if len(lacks_profiles) > 1 else ["query_id", "profile"]
