"""Gathers the logs that may be analysed together into one table of replies."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from ndbench.analysis.replies import has_turns, is_judged, judges_named, reply_table
from ndbench.items.provenance import Provenance, read_provenance
from ndbench.items.releases import RELEASES
from ndbench.judging.panels import LOCAL, LOCAL_WEAKNESS, judge_id, model_behind, one_name_each
from ndbench_core.benchmark import matching_releases
from ndbench_core.errors import some
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.comparable import Basis, JudgeUsed, require_comparable, shared_releases
from ndbench_core.logs.selection import Selection, select_logs
from ndbench_core.logs.transcripts import Header, Run


@dataclass(frozen=True)
class Collection:
    replies: pd.DataFrame
    turns: pd.DataFrame
    """The replies of conversations, which are kept apart. Either table may be empty."""
    headers: dict[str, Header]
    provenance: Provenance
    releases: set[int]
    """Those that every run matches."""
    notes: list[str]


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
    )


def basis_of(run: Run, replies: pd.DataFrame) -> Basis:
    metadata, judges = run.header.metadata, judges_named(run, replies["judgments"])
    items, rubric, cards = metadata["items_hash"], metadata["rubric_hash"], metadata["profile_cards"]
    return Basis(
        task_version=str(run.header.eval.task_version),
        releases=matching_releases(RELEASES, run),
        material={"items": items, "rubrics": rubric, "format checks": content_hash(cards)},
        private_key=content_hash([items, rubric, cards]),
        settings={
            "directives": str(metadata.get("directives")),
            "custom system prompts": str(metadata.get("system_prompt_hash")),
        },
        judges=tuple(_judge_used(name, replies) for name in judges),
        needed_no_judge=is_judged(run) and not judges,
    )


def _leave_out_overlaps(selection: Selection) -> None:
    """One model's logs of different tasks are joined. Where two hold the same sample, the newer is kept."""
    logs_by_sample: dict[str, dict[str, str]] = defaultdict(dict)
    for location, header in sorted(selection.headers.items(), key=lambda item: item[1].created, reverse=True):
        ids = [str(each) for each in header.eval.dataset.sample_ids or ()]
        newer = logs_by_sample[header.name.casefold()]
        if rival := next((newer[each] for each in ids if each in newer), None):
            selection.leave_out(location, f"there are two runs of {header.name}, and {rival} is the newer")
            continue
        if newer:
            selection.notes.append(f"Joined {Path(location).name} to the other tasks run on {header.name}.")
        newer |= dict.fromkeys(ids, Path(location).name)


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
    _leave_out_overlaps(selection)
    tables, bases = [], {}
    for run in selection.runs():
        tables.append(reply_table(run))
        bases[run.location] = basis_of(run, tables[-1])
    require_comparable(bases, ["directives", "custom system prompts"])
    names = one_name_each(judge for table in tables for judge in table["judges"].iloc[0])
    replies, turns = (
        _joined([each for each in tables if has_turns(each) == kind], names) for kind in (False, True)
    )
    if any(len({frozenset(run["id"]) for _, run in each.groupby("model")}) > 1 for each in (replies, turns)):
        selection.notes.append(
            "The models did not all run the same samples, so their scores cannot be ranked together."
        )
    location, header = next(iter(selection.headers.items()))
    provenance = read_provenance(header.metadata, location)
    return Collection(
        replies, turns, selection.headers, provenance, shared_releases(bases.values()), selection.notes
    )
