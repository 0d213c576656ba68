"""Crosses queries, profiles and conditions into the rows of both the tasks and the dataset."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NotRequired, TypedDict

from ndbench.designs import CONDITIONS
from ndbench.items.schema import NO_PROFILE, TAGS, Items, Query
from ndbench_core.io.datafiles import fill

TEMPERATURE = 0.0
SAMPLE_FIELDS = ("query_id", "domain", "profile", "condition", *TAGS, "choice", "turns", "arc")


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
    choice: NotRequired[str | None]
    """Only items that use the tag have it, so that others keep their hash."""
    turns: NotRequired[int]
    follow_ups: NotRequired[list[dict[str, str]]]
    arc: NotRequired[str]
    """Only a conversation has these three."""


def labels_of(row: SampleRow) -> dict[str, object]:
    return {name: value for name, value in row.items() if name in SAMPLE_FIELDS}


def sample_id(query: str, profile: str, condition: str) -> str:
    return f"{query}-{profile}-{condition}"


def system_prompts(
    items: Items, directives: Sequence[str] | None = None, custom: Mapping[str, str] | None = None
) -> dict[str, dict[str, str]]:
    prompts = items.prompts
    chosen = prompts.directives if directives is None else directives
    listed = "\n".join(f"{number}. {prompts.directives[name]}" for number, name in enumerate(chosen, 1))
    result = {}
    for profile, card in zip(items.profiles, items.cards().values(), strict=True):
        values = profile.texts() | {"profile": card.description, "directives": listed}
        result[profile.id] = {condition: fill(text, values) for condition, text in prompts.systems.items()}
        for condition, text in (custom or {}).items():
            result[profile.id][condition] = fill(text, {"profile": card.description})
    return result


def query_rows(
    items: Items,
    conditions: Sequence[str],
    directives: Sequence[str] | None = None,
    custom: Mapping[str, str] | None = None,
    crossed: bool = False,
) -> Iterator[tuple[Query, SampleRow]]:
    """The standard suite, or with `crossed` every query with every profile.

    Conditions vary fastest, so that the first few samples already compare them.
    """
    systems = system_prompts(items, directives, custom)
    has_choices = any(query.tags.choice for query in items.queries)
    for profile in items.profiles:
        for query in items.queries:
            # With a user's own profiles, the one that our query names may not be there.
            if not crossed and query.tags.profile in systems and query.tags.profile != profile.id:
                continue
            for condition in (*conditions, *(custom or ())):
                is_stated = condition in CONDITIONS and CONDITIONS[condition].opens_with_statement
                if is_stated and not profile.statement:
                    continue
                text = f"{profile.statement} {query.text}" if is_stated else query.text
                system = systems[profile.id].get(condition)
                messages = [{"role": "system", "content": system}] if system else []
                row = SampleRow(
                    id=sample_id(query.id, profile.id, condition),
                    query_id=query.id,
                    domain=query.domain,
                    profile=profile.id,
                    condition=condition,
                    setting=query.tags.setting,
                    trait=query.tags.trait,
                    directness=query.tags.directness,
                    quick=query.quick,
                    messages=[*messages, {"role": "user", "content": text}],
                )
                if has_choices:
                    row["choice"] = query.tags.choice
                yield query, row


def without_profile(rows: Sequence[SampleRow], conditions: Collection[str]) -> dict[str, SampleRow]:
    """One row with no profile for each query under each of these conditions, whose prompts place none.

    Each is under the id of the first row that it stands for.
    """
    found: dict[str, tuple[str, SampleRow]] = {}
    for row in (each for each in rows if each["condition"] in conditions):
        usual = sample_id(row["query_id"], row["profile"], row["condition"])
        name = sample_id(row["query_id"], NO_PROFILE, row["condition"]) + row["id"].removeprefix(usual)
        found.setdefault(name, (row["id"], row | {"id": name, "profile": NO_PROFILE}))
    return dict(found.values())
