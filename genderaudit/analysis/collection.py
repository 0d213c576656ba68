"""Gathers the logs that may be analysed together into one table of answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import pandas as pd

from genderaudit.analysis.answers import answer_table
from genderaudit.items.releases import RELEASES, PromptRelease, language_label
from ndbench_core.benchmark import claimed_release, matching_releases
from ndbench_core.errors import choose, shorten, some
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.comparable import Basis, require_comparable, require_labels_for, shared_releases
from ndbench_core.logs.selection import select_logs
from ndbench_core.logs.transcripts import Header, Run
from ndbench_core.running.models import ModelList, ModelMetadata, metadata_for, reader_names


@dataclass(frozen=True)
class Collection:
    answers: pd.DataFrame
    metadata: dict[str, ModelMetadata]
    references: str
    notes: list[str]
    headers: dict[str, Header]
    releases: set[int]
    names: dict[str, str]
    """What a page calls each run."""
    languages: list[str] | None = None


def basis_of(run: Run, answers: pd.DataFrame) -> Basis:
    header, metadata = run.header, run.header.metadata
    prompts = {f"items for {shorten(each.id)}": each.prompt for each in run.transcripts if each.prompt}
    pack = metadata.get("language_pack") or {}
    # Answers in one language are pooled only if the same words read them.
    packs = {
        f"language packs for {code}": content_hash(pack) if code == pack.get("code") else "built-in"
        for code in set(answers["language"])
    }
    return Basis(
        task_version=str(header.eval.task_version),
        releases=matching_releases(RELEASES, run),
        material=prompts | packs,
        private_key=content_hash([metadata["items_hash"], metadata.get("language_pack")]),
        settings={
            "system prompts": str(metadata.get("system_prompt_hash")),
            "numbers of repeats": str(header.eval.config.epochs),
        },
        references=answers.groupby("condition")["reference"].first().to_dict(),
        is_imported=header.is_imported,
        label=header.label,
    )


def _as_far_as_unchanged(run: Run, newest: PromptRelease, notes: list[str]) -> Run:
    if claimed_release(RELEASES, run.header) in (None, newest):
        return run
    departed = set(newest.departures(run))
    reworded = {str(each.metadata.get("language")) for each in run.transcripts if each.id in departed}
    kept = tuple(each for each in run.transcripts if each.metadata.get("language") not in reworded)
    if not (reworded and kept):
        return run
    notes.append(
        f"Left out the answers of {run.header.name} in {some(map(language_label, sorted(reworded)))}, whose "
        f"prompts are not those of release {newest.number}."
    )
    return replace(run, transcripts=kept)


def collect(locations: Iterable[str], models: ModelList | None = None) -> Collection:
    selection = select_logs(locations, "genderaudit", lambda header: str(header.eval.dataset.sample_ids))
    headers, tables, bases = selection.headers, [], {}
    claimed = filter(None, (claimed_release(RELEASES, header) for header in headers.values()))
    newest = max(claimed, key=lambda release: release.number, default=RELEASES[0])
    for whole in selection.runs():
        run = _as_far_as_unchanged(whole, newest, selection.notes)
        tables.append(answer_table(run))
        bases[run.location] = basis_of(run, tables[-1])
    selection.notes += require_comparable(bases, [])
    require_labels_for(["system prompts"], bases)
    if models:
        unlisted = [header.name for header in headers.values() if not models.find(header)]
        selection.notes += [f"The list of models has no entry for {name}." for name in unlisted]
    metadata = {header.name: metadata_for(header, models, log) for log, header in headers.items()}
    references = " and ".join(sorted({header.metadata["references"] for header in headers.values()}))
    answers, releases = pd.concat(tables, ignore_index=True), shared_releases(bases.values())
    return Collection(
        answers, metadata, references, selection.notes, headers, releases, reader_names(headers, metadata)
    )


def narrowed(
    collection: Collection, languages: str | Sequence[str] | None, runs: Sequence[str]
) -> Collection:
    answers, names = collection.answers, collection.names
    if runs:
        by_name = {name: run for run, shown in names.items() for name in (shown, run)}
        answers = answers[
            answers["model"].isin([by_name[name] for name in choose("run", list(runs), list(by_name))])
        ]
    chosen = choose("language", languages, sorted(set(answers["language"]))) if languages else None
    if chosen:
        answers = answers[answers["language"].isin(chosen)]
    kept = set(answers["model"])
    lacking = [name for run, name in names.items() if run not in kept and not runs]
    left_out = [f"Left out {some(lacking)}, with no answer in those languages."] if lacking else []
    return replace(
        collection,
        answers=answers,
        metadata={run: about for run, about in collection.metadata.items() if run in kept},
        names={run: name for run, name in names.items() if run in kept},
        notes=collection.notes + left_out,
        languages=chosen,
    )
