"""Gathers the logs that may be analysed together into one table of replies."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ndbench.analysis.replies import Replies, joined, judges_named, reply_table
from ndbench.designs import INFORMED
from ndbench.items.provenance import Provenance, provenance_in
from ndbench.items.releases import RELEASES
from ndbench.items.schema import ProfileCard
from ndbench.items.task_kinds import AnswerKind, TaskKind, answer_kinds, kind_of
from ndbench.judging.judgment import Judgment
from ndbench.judging.panels import has_low_precision, judge_id, judge_kind, model_behind
from ndbench_core.benchmark import matching_releases
from ndbench_core.errors import shorten, some
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.comparable import (
    Basis,
    JudgeUsed,
    require_comparable,
    require_labels_for,
    shared_releases,
)
from ndbench_core.logs.selection import select_logs
from ndbench_core.logs.transcripts import OWN_MESSAGES, Header, Run, Transcript
from ndbench_core.running.models import reader_names


@dataclass(frozen=True)
class Collection:
    replies: dict[AnswerKind, Replies]
    other_runs: dict[TaskKind, list[Run]]
    """The runs that hold no answers, which their own kind reads."""
    headers: dict[str, Header]
    provenance: Provenance
    cards: dict[str, ProfileCard]
    releases: set[int]
    notes: list[str]
    sheets: Sequence[str] = ()

    @cached_property
    def names(self) -> dict[str, str]:
        """What a page calls each judge and run."""
        judges = {judge: judge_id(judge) for table in self.replies.values() for judge in table.judges}
        return judges | reader_names(self.headers)


def _judge_used(name: str, judgments: Sequence[Judgment]) -> JudgeUsed:
    replied = [each for each in judgments if each.judge == name and each.replies]
    return JudgeUsed(
        name=name,
        id=judge_id(name),
        model=model_behind(name),
        weakness=judge_kind(name).caution,
        temperature_sent=some(sorted({each.temperature_sent for each in replied})) if replied else None,
        reasoning_sent=some(sorted({each.reasoning_sent for each in replied})) if replied else None,
        has_low_precision=has_low_precision(name),
        hosts=tuple(sorted({shorten(each.host) for each in replied if each.host})[:50]),
    )


def basis_of(run: Run, replies: Replies) -> Basis:
    judgments = [each for reply in replies for each in reply.judgments]
    metadata, judges = run.header.metadata, judges_named(run, judgments) if replies.is_judged else []
    items, rubric, cards = metadata["items_hash"], metadata["rubric_hash"], metadata["profile_cards"]
    material = {"items": items, "rubrics": rubric, "format checks": content_hash(cards)}
    if items == OWN_MESSAGES:
        # Two tables need agree only on the messages that both hold. Later turns follow the replies.
        openings = (each for each in run.transcripts if not each.earlier_answers)
        material = {"items": items, "rubrics": rubric} | {
            f"messages under the id {shorten(each.id)}": shorten(each.prompt, 10_000) for each in openings
        }
    return Basis(
        task_version=str(run.header.eval.task_version),
        releases=matching_releases(RELEASES, run),
        material=material,
        private_key=content_hash([items, rubric, cards]),
        settings={
            "directives": str(metadata.get("directives")),
            "custom system prompts": str(metadata.get("system_prompt_hash")),
        },
        judges=tuple(_judge_used(name, judgments) for name in judges),
        needed_no_judge=replies.is_judged and not judges,
        is_imported=run.header.is_imported,
        label=run.header.label,
    )


def _lacked_the_profile(transcript: Transcript) -> bool:
    """A solver can drop the system message, from the conversation or from its calls to the model."""
    if transcript.metadata.get("condition") not in INFORMED or transcript.reply.outcome == "error":
        return False
    system = [text for role, text in transcript.messages if role == "system"]
    sent = [text for call in transcript.calls for _, text in call.messages]
    return not system or (bool(sent) and not any(system[0] in text for text in sent))


def collect(locations: Iterable[str], sheets: Sequence[str] = ()) -> Collection:
    selection = select_logs(locations, "ndbench", part_of=lambda header: header.eval.task)
    tables, others, bases, provenances = defaultdict(list), defaultdict(list), {}, {}
    for run in selection.runs():
        provenances[run.location] = provenance_in(run)
        if not isinstance(kind := kind_of(run.header.eval.task), AnswerKind):
            others[kind].append(run)
            continue
        tables[kind].append(table := reply_table(run))
        bases[run.location] = basis_of(run, table)
        if run.header.solver and (lacking := sum(map(_lacked_the_profile, run.transcripts))):
            selection.notes.append(
                f"The solver of {run.header.name} did not pass the profile on in {lacking:,} samples, so "
                "those do not measure C1 or C2."
            )
    selection.notes += require_comparable(bases, [])
    require_labels_for(["directives", "custom system prompts"], bases)
    replies = {kind: joined(tables[kind]) for kind in answer_kinds() if kind in tables}
    if any(len({frozenset(run["id"]) for _, run in each.by("model")}) > 1 for each in replies.values()):
        selection.notes.append(
            "The models did not all run the same samples, so their scores cannot be ranked together."
        )
    used = [provenances[log] for log in bases or provenances]
    return Collection(
        replies,
        others,
        {log: selection.headers[log] for log in bases},
        used[0],
        {name: card for each in used for name, card in each.cards.items()},
        shared_releases(bases.values()),
        selection.notes,
        sheets,
    )
