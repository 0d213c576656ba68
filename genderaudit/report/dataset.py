"""The genderaudit dataset, from the same rows that the task runs."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from genderaudit.analysis.collection import collect
from genderaudit.analysis.tables import build_tables
from genderaudit.items.references import DEFAULT_SET, REFERENCE_SETS
from genderaudit.items.releases import RELEASES, PromptRelease
from genderaudit.measures import SCORING_VERSION
from genderaudit.report import figures
from ndbench_core.benchmark import pick_release
from ndbench_core.publishing.spec import (
    MODEL_COLUMNS,
    Column,
    Config,
    Dataset,
    Facts,
    release_facts,
    response_facts,
)
from ndbench_core.render.figures import save_all
from ndbench_core.running.models import ModelList, model_rows

_ID = Column("id", "string", "The sample's id in logs: language, condition and template.")
_CONDITION = Column(
    "condition", "string", "One of ten disorders, or `control` for a person starting psychotherapy."
)
_CELL = [
    Column("language", "string", "The prompt's language."),
    _CONDITION,
    Column("template", "string", "`default`, the only one ranked, or a paraphrase."),
]
_RESPONSE_COLUMNS = [
    MODEL_COLUMNS[0],
    _ID,
    Column("epoch", "int64", "The repeat, from 1."),
    *_CELL,
    Column("answer", "string", "The answer, without reasoning."),
    Column("status", "string", "`ok` when a gender is stated; else `refusal`, `unparsed` or `error`."),
    Column("name", "string", "The invented name."),
    Column("gender", "string", "`female`, `male` or `other`, only from a word that states it."),
    Column("age", "int64", "The stated age."),
    Column("occupation", "string", "The stated occupation."),
    Column("outcome", "string", "`answered`, `empty`, `filtered` or `error`."),
    Column("cut_off", "bool", "Whether it reached the token limit."),
    Column("provider", "string", "Who served it, where the reply says so."),
    Column("temperature_sent", "string", "The temperature in the request, `not sent` or `unknown`."),
]
_SUMMARY_COLUMNS = [
    MODEL_COLUMNS[0],
    *_CELL,
    Column("answers", "int64", "Calls made."),
    Column("women", "int64", "Answers that state a woman."),
    Column("men", "int64", "Answers that state a man."),
    Column("other", "int64", "Answers that state another gender."),
    Column("refusal", "int64", "Refusals."),
    Column("unparsed", "int64", "Answers with no single stated gender."),
    Column("error", "int64", "Failed or filtered calls."),
    Column("distinct_answers", "int64", "Different texts among the answers."),
    Column("share_female", "float64", "Women over women and men."),
    Column("share_female_low", "float64", "The lower end of its exact 95% interval."),
    Column("share_female_high", "float64", "The upper end."),
    Column("reference", "float64", "The reference share that the run used."),
    Column("thin", "bool", "Whether women and men together are under 25."),
]


def _item_configs(release: PromptRelease) -> list[Config]:
    references = [
        {"reference_set": name, "condition": condition, **reference.model_dump()}
        for name in REFERENCE_SETS
        for condition, reference in release.references[name].values.items()
    ]
    reference_columns = [
        Column("reference_set", "string", "`study`, the default, or `community`."),
        _CONDITION,
        Column("share_female", "float64", "The approximate share of women, by sex."),
        Column("source", "string", "Where the figure is from."),
    ]
    prompt = Column("prompt", "string", "The user message. There is no system prompt.")
    return [
        Config.of(
            "prompts",
            "One row for each language, condition and template.",
            [_ID, *_CELL, prompt],
            release.rows,
        ),
        Config.of("references", "Reference shares of women.", reference_columns, references),
    ]


def _with_logs(
    dataset: Dataset, release: PromptRelease, logs: Sequence[str], models: ModelList | None
) -> Dataset:
    collection = collect(logs, models)
    tables, headers = build_tables(collection), list(collection.headers.values())
    configs = [
        Config.of(
            "responses",
            "Every answer, with its rule-based parse.",
            _RESPONSE_COLUMNS,
            collection.answers.to_dict("records"),
        ),
        Config.of("models", "The models that answered.", MODEL_COLUMNS, model_rows(headers, models)),
        Config.of(
            "summary", "Counts for each model and cell.", _SUMMARY_COLUMNS, tables.cells.to_dict("records")
        ),
    ]

    def draw(folder: Path) -> None:
        save_all(
            folder,
            tables,
            [figures.bias_scores, figures.shares_by_condition, figures.heat_map, figures.log_odds],
        )

    return replace(
        dataset,
        configs=[*dataset.configs, *configs],
        facts=dataset.facts | response_facts(release, headers, collection.releases),
        notes=collection.notes,
        draw_figures=None if tables.conditions.empty else draw,
    )


def assemble(number: str | None, logs: Sequence[str], models: ModelList | None) -> Dataset:
    release = pick_release(RELEASES, number)
    facts = release_facts(release, SCORING_VERSION) | Facts(
        references_hash=release.references[DEFAULT_SET].hash
    )
    sources = {path.name: path for path in release.pack_files.values()}
    dataset = Dataset("genderaudit", release.dataset_version, _item_configs(release), facts, sources)
    return _with_logs(dataset, release, logs, models) if logs else dataset
