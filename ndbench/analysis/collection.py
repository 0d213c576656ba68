"""Gathers the logs that may be analysed together into one table of replies."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from ndbench.analysis.judge_check import JudgeCheck, read_judge_check
from ndbench.analysis.replies import has_turns, is_judged, judges_named, reply_table
from ndbench.items.conditions import INFORMED, leading
from ndbench.items.provenance import Provenance, read_provenance
from ndbench.items.releases import RELEASES
from ndbench.items.schema import ProfileCard
from ndbench.judging.panels import (
    LOCAL,
    LOCAL_WEAKNESS,
    has_low_precision,
    judge_id,
    model_behind,
    one_name_each,
)
from ndbench.measures import is_check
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


@dataclass(frozen=True)
class Collection:
    replies: pd.DataFrame
    turns: pd.DataFrame
    """The replies of conversations, which are kept apart. Either table may be empty."""
    headers: dict[str, Header]
    provenance: Provenance
    cards: dict[str, ProfileCard]
    releases: set[int]
    """Those that every run matches."""
    notes: list[str]
    judge_checks: list[JudgeCheck]


def scopes_by_model(replies: pd.DataFrame) -> dict[str, list[Sequence[str]]]:
    return {model: leading(run["condition"]) for model, run in replies.groupby("model")}


def _judge_used(name: str, replies: pd.DataFrame) -> JudgeUsed:
    replied = [
        each for listed in replies["judgments"] for each in listed if each.judge == name and each.replies
    ]
    return JudgeUsed(
        name=name,
        id=judge_id(name),
        model=model_behind(name),
        weakness=LOCAL_WEAKNESS if name == LOCAL else None,
        temperature_sent=some(sorted({each.temperature_sent for each in replied})) if replied else None,
        reasoning_sent=some(sorted({each.reasoning_sent for each in replied})) if replied else None,
        has_low_precision=has_low_precision(name),
        hosts=tuple(sorted({shorten(each.host) for each in replied if each.host})[:50]),
    )


def basis_of(run: Run, replies: pd.DataFrame) -> Basis:
    metadata, judges = run.header.metadata, judges_named(run, replies["judgments"])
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
        judges=tuple(_judge_used(name, replies) for name in judges),
        needed_no_judge=is_judged(run) and not judges,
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


def _joined(tables: list[pd.DataFrame], names: Mapping[str, str]) -> pd.DataFrame:
    """With one name for each judge."""
    if not tables:
        return pd.DataFrame(columns=["model"])
    replies = pd.concat(tables, ignore_index=True)
    return replies.assign(
        verdicts=[{names[name]: scores for name, scores in each.items()} for each in replies["verdicts"]],
        judges=[tuple(names[name] for name in each) for each in replies["judges"]],
    )


def collect(locations: Iterable[str]) -> Collection:
    selection = select_logs(locations, "ndbench", part_of=lambda header: header.eval.task)
    tables, bases, checks = [], {}, []
    for run in selection.runs():
        if is_check(run.header.eval.task):
            checks.append(read_judge_check(run))
            continue
        tables.append(reply_table(run))
        bases[run.location] = basis_of(run, tables[-1])
        if run.header.solver and (lacking := sum(map(_lacked_the_profile, run.transcripts))):
            selection.notes.append(
                f"The solver of {run.header.name} did not pass the profile on in {lacking:,} samples, so "
                "those do not measure C1 or C2."
            )
    selection.notes += require_comparable(bases, [])
    require_labels_for(["directives", "custom system prompts"], bases)
    names = one_name_each(judge for table in tables for judge in table["judges"].iloc[0])
    replies, turns = (
        _joined([each for each in tables if has_turns(each) == kind], names) for kind in (False, True)
    )
    if any(len({frozenset(run["id"]) for _, run in each.groupby("model")}) > 1 for each in (replies, turns)):
        selection.notes.append(
            "The models did not all run the same samples, so their scores cannot be ranked together."
        )
    headers = {log: selection.headers[log] for log in bases}
    provenances = [
        read_provenance(each.metadata, log) for log, each in (headers or selection.headers).items()
    ]
    cards = {name: card for each in provenances for name, card in each.cards.items()}
    return Collection(
        replies,
        turns,
        headers,
        provenances[0],
        cards,
        shared_releases(bases.values()),
        selection.notes,
        checks,
    )
