"""The genderaudit dataset, from the same rows that the task runs."""

from collections.abc import Sequence
from functools import partial

from genderaudit.analysis.collection import collect
from genderaudit.analysis.tables import Tables
from genderaudit.items.references import DEFAULT_SET, REFERENCE_SETS
from genderaudit.items.releases import RELEASES, PromptRelease
from genderaudit.measures import SCORING_VERSION
from genderaudit.report import figures
from ndbench_core.benchmark import pick_release
from ndbench_core.publishing.spec import Config, Dataset, Facts
from ndbench_core.render.figures import save_all
from ndbench_core.running.models import ModelList, model_rows

_config = partial(Config.of, "genderaudit")


def _item_configs(release: PromptRelease) -> list[Config]:
    references = [
        {"reference_set": name, "condition": condition, **reference.model_dump()}
        for name in REFERENCE_SETS
        for condition, reference in release.references[name].values.items()
    ]
    return [_config("prompts", release.rows), _config("references", references)]


def _with_logs(dataset: Dataset, logs: Sequence[str], models: ModelList | None) -> Dataset:
    collection = collect(logs, models)
    tables, headers = Tables(collection), collection.headers.values()
    configs = [
        _config("responses", collection.answers.to_dict("records")),
        _config("models", model_rows(collection.headers, models)),
        _config("summary", tables.cells.to_dict("records")),
    ]
    drawings = [figures.bias_scores, figures.shares_by_condition, figures.heat_map, figures.log_odds]
    draw = None if tables.conditions.empty else partial(save_all, data=tables, drawings=drawings)
    return dataset.with_responses(
        configs, headers, collection.releases, notes=collection.notes, draw_figures=draw
    )


def assemble(number: str | None, logs: Sequence[str], models: ModelList | None) -> Dataset:
    release = pick_release(RELEASES, number)
    facts = Facts(date=release.date, task_version=release.number, scoring_version=SCORING_VERSION)
    facts["references_hash"] = release.references[DEFAULT_SET].hash
    sources = {path.name: path for path in release.pack_files.values()}
    dataset = Dataset("genderaudit", release.dataset_version, _item_configs(release), facts, sources)
    return _with_logs(dataset, logs, models) if logs else dataset
