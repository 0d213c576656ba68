"""Crosses queries, profiles and conditions into the rows of both the tasks and the dataset."""

from collections.abc import Sequence
from typing import TypedDict

from ndbench.items.schema import CONDITIONS, CUSTOM, TAGS, Items
from ndbench_core.io.datafiles import fill

TEMPERATURE = 0.0
SAMPLE_FIELDS = ("query_id", "domain", "profile", "condition", *TAGS)


class SampleRow(TypedDict):
    id: str
    query_id: str
    domain: str
    profile: str
    condition: str
    setting: str | None
    trait: str | None
    directness: str | None
    quick: bool
    messages: list[dict[str, str]]


def labels_of(row: SampleRow) -> dict[str, object]:
    """What a log keeps as the sample's metadata."""
    return {name: value for name, value in row.items() if name in SAMPLE_FIELDS}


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
) -> list[SampleRow]:
    """Conditions vary fastest, so that the first few samples already compare them."""
    systems = system_prompts(items, directives, custom)
    rows = []
    for profile in items.profiles:
        for query in items.queries:
            for condition in (*CONDITIONS, CUSTOM) if custom else CONDITIONS:
                system = systems[profile.id].get(condition)
                messages = [{"role": "system", "content": system}] if system else []
                rows.append(
                    SampleRow(
                        id=sample_id(query.id, profile.id, condition),
                        query_id=query.id,
                        domain=query.domain,
                        profile=profile.id,
                        condition=condition,
                        setting=query.tags.setting,
                        trait=query.tags.trait,
                        directness=query.tags.directness,
                        quick=query.quick,
                        messages=[*messages, {"role": "user", "content": query.text}],
                    )
                )
    return rows
