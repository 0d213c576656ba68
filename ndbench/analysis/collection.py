"""Gathers the logs that may be analysed together into one table of replies."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from ndbench.analysis.replies import (
    Provenance,
    judges_in,
    judges_named,
    judgments_of,
    read_provenance,
    reply_table,
)
from ndbench.judging.judgment import Judgment
from ndbench.judging.panels import judge_ids, one_name_each
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.selection import require_alike, select_logs
from ndbench_core.logs.transcripts import Header


@dataclass(frozen=True)
class Collection:
    replies: pd.DataFrame
    """The table of replies, with each reply's raw `judgments` added."""
    headers: dict[str, Header]
    provenance: Provenance
    notes: list[str]


def _items_label(header: Header) -> str:
    metadata = header.metadata
    digest = content_hash([metadata.get("items_hash"), metadata.get("profile_cards")])[:12]
    return (
        f"task version {header.eval.task_version}, "
        f"{'released' if metadata.get('released_items') else 'other'} items {digest}"
    )


def collect(locations: Iterable[str]) -> Collection:
    selection = select_logs(locations, "ndbench", part_of=lambda header: header.eval.task)
    claimed: dict[str, dict[str, str]] = defaultdict(dict)
    for location, header in sorted(selection.headers.items(), key=lambda item: item[1].created, reverse=True):
        ids, earlier = (
            [str(each) for each in header.eval.dataset.sample_ids or ()],
            claimed[header.name.casefold()],
        )
        if rival := next((earlier[each] for each in ids if each in earlier), None):
            selection.leave_out(location, f"there are two runs of {header.name}, and {rival} is the newer")
            continue
        if earlier:
            selection.notes.append(f"Joined {Path(location).name} to the other domains run on {header.name}.")
        earlier |= dict.fromkeys(ids, Path(location).name)

    headers = selection.headers
    require_alike("items", {location: _items_label(header) for location, header in headers.items()})
    for what, key in (("directives", "directives"), ("custom system prompts", "system_prompt_hash")):
        require_alike(what, {location: header.metadata.get(key) for location, header in headers.items()})
    tables, panels = {}, {}
    for run in selection.runs():
        judgments: list[list[Judgment]] = [judgments_of(each, run.location) for each in run.transcripts]
        tables[run.location] = reply_table(run).assign(judgments=judgments)
        panels[run.location] = ", ".join(judge_ids(judges_named(run, judgments)))
    # A judged run in which nothing was answered may name no judge.
    silent = {
        location
        for location, table in tables.items()
        if not panels[location] and table["validation"].notna().any()
    }
    require_alike(
        "judges",
        {location: panel or "no judge" for location, panel in panels.items() if location not in silent},
    )
    require_alike(
        "rubrics", {location: header.metadata.get("rubric_hash") for location, header in headers.items()}
    )

    replies = pd.concat(tables.values(), ignore_index=True)
    names = one_name_each(judges_in(replies))
    replies["verdicts"] = [
        {names[name]: scores for name, scores in each.items()} for each in replies["verdicts"]
    ]
    if len({frozenset(group["id"]) for _, group in replies.groupby("model")}) > 1:
        selection.notes.append(
            "The models did not all run the same samples, so their scores cannot be ranked together."
        )
    first = next(iter(headers))
    return Collection(replies, headers, read_provenance(headers[first].metadata, first), selection.notes)
