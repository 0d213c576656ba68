"""The ndbench dataset, from the same rows that the tasks run."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import pandas as pd

from ndbench.analysis.collection import collect
from ndbench.analysis.replies import judges_in
from ndbench.analysis.results import Tables
from ndbench.analysis.tables import judgments_table, responses_table
from ndbench.items.releases import RELEASES, ItemRelease
from ndbench.items.samples import sample_rows
from ndbench.judging.panels import LOCAL
from ndbench.measures import OTHER_FIT, PARTS, RATINGS, SCORING_VERSION, TEXT
from ndbench.report import figures
from ndbench_core.benchmark import RELEASE_FILE, pick_release
from ndbench_core.errors import InputError
from ndbench_core.publishing.spec import (
    Config,
    Dataset,
    Facts,
    measure_columns,
    release_facts,
    response_facts,
)
from ndbench_core.render.figures import save_all
from ndbench_core.running.models import ModelList, model_rows

_config = partial(Config.of, "ndbench")


def _probe_rows(release: ItemRelease) -> Iterator[dict[str, object]]:
    if not (probes := release.probes):
        return
    for probe in probes.by_id.values():
        expected = {name: probe.expected.get(name) for name in RATINGS}
        yield probe.model_dump() | expected | {"version": probes.version}


def _item_configs(release: ItemRelease) -> list[Config]:
    items = release.items
    tags = {"setting", "trait", "directness"}
    # A column that no query uses is left out, so that an earlier release keeps its hashes.
    tags |= {name for query in items.queries for name in query.tags.model_dump(exclude_none=True)}
    queries = [query.model_dump() | query.tags.model_dump(include=tags) for query in items.queries]
    profiles = [
        {
            "id": profile.id,
            **profile.texts(),
            "checks": json.dumps([check.model_dump(exclude_none=True) for check in profile.checks]),
        }
        for profile in items.profiles
    ]
    crossed = sample_rows(items, crossed=True)
    return [
        _config("items", release.rows),
        _config("queries", queries),
        _config("profiles", profiles),
        _config("crossed", crossed if len(crossed) > len(release.rows) else []),
        _config("pressure", release.scripts),
        _config("judge_check", list(_probe_rows(release)), measure_columns(RATINGS, "int64")),
    ]


def _reply_configs(replies: pd.DataFrame, prefix: str = "") -> list[Config]:
    ratings = {name: each for name, each in RATINGS.items() if name in replies}
    # The local judge's masking lies between the points of the scale.
    verdicts = measure_columns(ratings, "float64" if LOCAL in judges_in(replies) else "int64")
    metrics = measure_columns(PARTS | ratings | TEXT | OTHER_FIT)
    return [
        _config(f"{prefix}responses", responses_table(replies).to_dict("records"), metrics),
        _config(f"{prefix}judgments", judgments_table(replies).to_dict("records"), verdicts),
    ]


def _with_logs(
    dataset: Dataset, release: ItemRelease, logs: Sequence[str], models: ModelList | None
) -> Dataset:
    collection = collect(logs)
    replies, headers = collection.replies, list(collection.headers.values())
    if not headers:
        raise InputError("These logs are checks of judges, and hold no model's answers.")
    configs, draw = [_config("models", model_rows(collection.headers, models))], None
    if len(replies):
        tables = Tables(collection)
        configs = [*_reply_configs(replies), *configs, _config("summary", tables.means.to_dict("records"))]
        draw = partial(save_all, data=tables, drawings=[figures.scores, figures.masking, figures.agreement])
    if len(collection.turns):
        configs += _reply_configs(collection.turns, "pressure_")
    return replace(
        dataset,
        configs=[*dataset.configs, *(config for config in configs if config.rows)],
        facts=dataset.facts | response_facts(release, headers, collection.releases),
        credit=collection.provenance.credit,
        notes=collection.notes,
        draw_figures=draw,
    )


def assemble(number: str | None, logs: Sequence[str], models: ModelList | None) -> Dataset:
    release = pick_release(RELEASES, number)
    facts = release_facts(release, SCORING_VERSION) | Facts(rubric_hash=release.items.rubric.hash)
    sources = {path.name: path for path in release.files.values()}
    # A built folder can be run as items. One that names no release is of release 1.
    if release.number > 1:
        sources[RELEASE_FILE] = release.folder / RELEASE_FILE
    configs = [config for config in _item_configs(release) if config.rows]
    dataset = Dataset("ndbench", release.dataset_version, configs, facts, sources)
    return _with_logs(dataset, release, logs, models) if logs else dataset
