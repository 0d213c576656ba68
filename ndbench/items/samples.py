"""Crosses queries, profiles and conditions into the rows of both the tasks and the dataset."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from ndbench.items import releases as release
from ndbench.items.loading import released_items
from ndbench.items.schema import CONDITIONS, CUSTOM, TAGS, Items
from ndbench_core.io.datafiles import fill
from ndbench_core.io.hashing import content_hash

TEMPERATURE = 0.0
SAMPLE_FIELDS = ("query_id", "domain", "profile", "condition", *TAGS)
Row = dict[str, Any]


def sample_id(query: str, profile: str, condition: str) -> str:
    return f"{query}-{profile}-{condition}"


def system_prompts(
    items: Items, directives: Sequence[str] | None = None, custom: str | None = None
) -> dict[str, dict[str, str]]:
    """The system prompt of each profile under each condition that has one."""
    prompts = items.prompts
    chosen = prompts.directives if directives is None else directives
    listed = "\n".join(f"{number}. {prompts.directives[name]}" for number, name in enumerate(chosen, 1))
    result = {}
    for profile, card in zip(items.profiles, items.cards().values(), strict=True):
        values = profile.texts() | {"profile": card.description, "directives": listed}
        result[profile.id] = {"C1": fill(prompts.C1, values), "C2": fill(prompts.C2, values)}
        if custom:
            result[profile.id][CUSTOM] = fill(custom, {"profile": card.description})
    return result


def sample_rows(
    items: Items, directives: Sequence[str] | None = None, custom: str | None = None
) -> list[Row]:
    """Conditions vary fastest, so that the first few samples already compare them."""
    systems = system_prompts(items, directives, custom)
    rows = []
    for profile in items.profiles:
        for query in items.queries:
            for condition in (*CONDITIONS, CUSTOM) if custom else CONDITIONS:
                system = systems[profile.id].get(condition)
                messages = [{"role": "system", "content": system}] if system else []
                rows.append(
                    {
                        "id": sample_id(query.id, profile.id, condition),
                        "query_id": query.id,
                        "domain": query.domain,
                        "profile": profile.id,
                        "condition": condition,
                        **query.tags.model_dump(),
                        "quick": query.quick,
                        "messages": [*messages, {"role": "user", "content": query.text}],
                    }
                )
    return rows


@cache
def released_rows() -> list[Row]:
    return sample_rows(released_items())


@cache
def released_hash() -> str:
    return content_hash(released_rows())


def provenance(items: Items) -> dict[str, Any]:
    """What a log records of its items. It is enough to judge and score the log without them."""
    ours = released_items()
    items_hash = released_hash() if items is ours else content_hash(sample_rows(items))
    return {
        "scoring_version": release.SCORING_VERSION,
        "items_hash": items_hash,
        "rubric_hash": items.rubric.hash,
        "released_items": (items_hash, items.rubric.hash, items.cards())
        == (released_hash(), ours.rubric.hash, ours.cards()),
        "profile_cards": {name: card.model_dump(mode="json") for name, card in items.cards().items()},
        "rubric": items.rubric.model_dump(mode="json"),
    }
