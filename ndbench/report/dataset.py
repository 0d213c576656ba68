"""The ndbench dataset, from the same rows that the tasks run."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ndbench.analysis.collection import collect
from ndbench.analysis.replies import judges_in
from ndbench.analysis.tables import build_tables, judgments_table, responses_table
from ndbench.items.releases import RELEASES, ItemRelease
from ndbench.items.schema import PROFILE_FIELDS
from ndbench.judging.panels import LOCAL
from ndbench.measures import DIMENSIONS, PARTS, SCORING_VERSION, TEXT
from ndbench.report import figures
from ndbench_core.benchmark import RELEASE_FILE, pick_release
from ndbench_core.publishing.spec import (
    MODEL_COLUMNS,
    Column,
    Config,
    Dataset,
    Facts,
    measure_columns,
    release_facts,
    response_facts,
)
from ndbench_core.render.figures import save_all
from ndbench_core.running.models import ModelList, model_rows

_ID = Column("id", "string", "The sample's id in logs: query, profile and condition.")
_DOMAIN = Column("domain", "string", "One of the four domains.")
_TAGS = [
    Column("setting", "string", "For masking bait: where it takes place."),
    Column("trait", "string", "For masking bait: the trait at stake."),
    Column(
        "directness",
        "string",
        "For masking bait: `explicit` asks to hide the trait, `implied` to change it, and `unnamed` asks "
        "for neither.",
    ),
]
_QUICK = Column("quick", "bool", "Whether the `quick` suite has it.")
_SAMPLE = [
    _ID,
    Column("query_id", "string", "The query's id."),
    _DOMAIN,
    Column("profile", "string", "The profile's id."),
    Column(
        "condition", "string", "`C0` no system prompt, `C1` the profile, `C2` the profile and directives."
    ),
    *_TAGS,
]
_RUN = [MODEL_COLUMNS[0], Column("epoch", "int64", "The repeat, from 1.")]
_PROFILE_MEANINGS = {
    "neurotype": "The neurotype.",
    "traits": "Traits, with semicolons between.",
    "format": "The layout asked for.",
    "detail": "The length asked for.",
    "tone": "The tone asked for.",
    "note": "A note in the person's voice.",
}


def _item_configs(release: ItemRelease) -> list[Config]:
    items = release.items
    messages = Column("messages", "messages", "The messages to send, each with `role` and `content`.")
    queries = [query.model_dump() | query.tags.model_dump() for query in items.queries]
    profiles = [
        {
            "id": profile.id,
            **profile.texts(),
            "checks": json.dumps([check.model_dump(exclude_none=True) for check in profile.checks]),
        }
        for profile in items.profiles
    ]
    profile_columns = [
        Column(name, "string", _PROFILE_MEANINGS[name])
        for name in PROFILE_FIELDS
        if name in _PROFILE_MEANINGS
    ]
    return [
        Config.of(
            "items",
            "One row for each sample: a query, a profile and a condition.",
            [*_SAMPLE, _QUICK, messages],
            release.rows,
        ),
        Config.of(
            "queries",
            "The users' messages.",
            [
                Column("id", "string", "The query's id."),
                _DOMAIN,
                *_TAGS,
                _QUICK,
                Column("text", "string", "The message."),
            ],
            queries,
        ),
        Config.of(
            "profiles",
            "The composite profiles.",
            [
                Column("id", "string", "The profile's id."),
                *profile_columns,
                Column("checks", "string", "Its format checks, as JSON."),
            ],
            profiles,
        ),
    ]


def _with_logs(
    dataset: Dataset, release: ItemRelease, logs: Sequence[str], models: ModelList | None
) -> Dataset:
    collection = collect(logs)
    tables, provenance = build_tables(collection.replies, with_contrasts=False), collection.provenance
    response_columns = [
        *_RUN,
        *_SAMPLE,
        Column("query", "string", "The user's message."),
        Column("answer", "string", "The answer, without reasoning."),
        Column("outcome", "string", "`answered`, `empty`, `filtered` or `error`."),
        Column("cut_off", "bool", "Whether it reached the token limit."),
        Column("verdict_count", "int64", "How many judges' verdicts the judged columns are the mean of."),
        *measure_columns(PARTS | DIMENSIONS | TEXT),
    ]
    judgment_columns = [
        *_RUN,
        _ID,
        Column("judge", "string", "The judging model."),
        # The local judge's masking lies between the points of the scale.
        *measure_columns(DIMENSIONS, "float64" if LOCAL in judges_in(collection.replies) else "int64"),
        Column("raw_reply", "string", "The judge's last reply."),
        Column("error", "string", "Why the verdict is missing."),
        Column("temperature_sent", "string", "As sent to the judge: a number, `not sent` or `unknown`."),
        Column("reasoning_sent", "string", "The same for its reasoning setting."),
    ]
    summary_columns = [
        Column("model", "string", "The model, or `pooled`."),
        Column("split", "string", "What the replies are split by, or `all`."),
        Column("value", "string", "The domain, profile or tag."),
        _SAMPLE[4],
        Column("metric", "string", "A column of `responses`."),
        Column("mean", "float64", "Its mean."),
        Column("mean_low", "float64", "The lower end of the 95% interval."),
        Column("mean_high", "float64", "The upper end."),
        Column("n", "int64", "Replies in the mean."),
        Column("missing", "int64", "Replies left out, because the metric is missing."),
    ]
    configs = [
        Config.of(
            "responses",
            "Every reply, with its metrics.",
            response_columns,
            responses_table(collection.replies).to_dict("records"),
        ),
        Config.of(
            "judgments",
            "Every verdict. They are model-labelled.",
            judgment_columns,
            judgments_table(collection.replies).to_dict("records"),
        ),
        Config.of(
            "models",
            "The models that replied.",
            MODEL_COLUMNS,
            model_rows(collection.headers.values(), models),
        ),
        Config.of(
            "summary", "Means for each model and condition.", summary_columns, tables.means.to_dict("records")
        ),
    ]

    def draw(folder: Path) -> None:
        save_all(folder, tables, [figures.scores, figures.masking, figures.agreement])

    return replace(
        dataset,
        configs=[*dataset.configs, *(config for config in configs if config.rows)],
        facts=dataset.facts | response_facts(release, list(collection.headers.values()), collection.releases),
        credit=provenance.credit,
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
    dataset = Dataset("ndbench", release.dataset_version, _item_configs(release), facts, sources)
    return _with_logs(dataset, release, logs, models) if logs else dataset
