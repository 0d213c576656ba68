"""The ndbench dataset, from the same rows that the tasks run."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ndbench.analysis.collection import collect
from ndbench.analysis.replies import judges_in
from ndbench.analysis.tables import build_tables, judgments_table, responses_table
from ndbench.items.releases import RELEASES, ItemRelease
from ndbench.judging.panels import LOCAL
from ndbench.measures import DIMENSIONS, PARTS, SCORING_VERSION, TEXT
from ndbench.report import figures
from ndbench_core.benchmark import RELEASE_FILE, pick_release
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


def _item_configs(release: ItemRelease) -> list[Config]:
    items = release.items
    queries = [query.model_dump() | query.tags.model_dump() for query in items.queries]
    profiles = [
        {
            "id": profile.id,
            **profile.texts(),
            "checks": json.dumps([check.model_dump(exclude_none=True) for check in profile.checks]),
        }
        for profile in items.profiles
    ]
    return [_config("items", release.rows), _config("queries", queries), _config("profiles", profiles)]


def _with_logs(
    dataset: Dataset, release: ItemRelease, logs: Sequence[str], models: ModelList | None
) -> Dataset:
    collection = collect(logs)
    replies, headers = collection.replies, list(collection.headers.values())
    tables = build_tables(replies, with_contrasts=False)
    # The local judge's masking lies between the points of the scale.
    verdicts = measure_columns(DIMENSIONS, "float64" if LOCAL in judges_in(replies) else "int64")
    configs = [
        _config(
            "responses",
            responses_table(replies).to_dict("records"),
            measure_columns(PARTS | DIMENSIONS | TEXT),
        ),
        _config("judgments", judgments_table(replies).to_dict("records"), verdicts),
        _config("models", model_rows(headers, models)),
        _config("summary", tables.means.to_dict("records")),
    ]
    return replace(
        dataset,
        configs=[*dataset.configs, *(config for config in configs if config.rows)],
        facts=dataset.facts | response_facts(release, headers, collection.releases),
        credit=collection.provenance.credit,
        notes=collection.notes,
        draw_figures=partial(
            save_all, data=tables, drawings=[figures.scores, figures.masking, figures.agreement]
        ),
    )


def assemble(number: str | None, logs: Sequence[str], models: ModelList | None) -> Dataset:
    release = pick_release(RELEASES, number)
    facts = release_facts(release, SCORING_VERSION) | Facts(rubric_hash=release.items.rubric.hash)
    sources = {path.name: path for path in release.files.values()}
    # A built folder can be run as items. One that names no release is of release 1.
    if release.number > 1:
        sources[RELEASE_FILE] = release.folder / RELEASE_FILE
    dataset = Dataset("ndbench", release.dataset_version, _item_configs(release), facts, sources)
    return _with_logs(dataset, release, logs, models) if logs else dataset
