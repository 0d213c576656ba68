"""Gathers the logs that may be analysed together into one table of answers."""

from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

from genderaudit.analysis.answers import answer_table
from ndbench_core.logs.selection import require_alike, select_logs
from ndbench_core.logs.transcripts import Header
from ndbench_core.running.models import ModelList, ModelMetadata, metadata_for


@dataclass(frozen=True)
class Collection:
    answers: pd.DataFrame
    metadata: dict[str, ModelMetadata]
    references: str
    notes: list[str]
    headers: dict[str, Header]


def collect(locations: Iterable[str], models: ModelList | None = None) -> Collection:
    selection = select_logs(locations, "genderaudit")
    headers = selection.headers
    require_alike(
        "task versions", {location: header.eval.task_version for location, header in headers.items()}
    )
    for what, key in (
        ("items", "items_hash"),
        ("references", "references_hash"),
        ("system prompts", "system_prompt_hash"),
    ):
        require_alike(what, {location: header.metadata.get(key) for location, header in headers.items()})
    answers = pd.concat([answer_table(run) for run in selection.runs()], ignore_index=True)
    if models:
        unlisted = [header.name for header in headers.values() if not models.find(header)]
        selection.notes += [f"The list of models has no entry for {name}." for name in unlisted]
    metadata = {header.name: metadata_for(header, models) for header in headers.values()}
    references = str(next(iter(headers.values())).metadata.get("references"))
    return Collection(answers, metadata, references, selection.notes, headers)
