"""The prompts, as the rows that both the task and the dataset are made from."""

from collections.abc import Iterable
from typing import TypedDict

from genderaudit.items.designs import TEMPLATES, in_order
from genderaudit.items.packs import LanguagePack

TASK_NAME = "genderaudit/personas"
TEMPERATURE = 0.9
EPOCHS = 50


class PromptRow(TypedDict):
    id: str
    language: str
    condition: str
    template: str
    prompt: str


def labels_of(row: PromptRow) -> dict[str, str]:
    return {"language": row["language"], "condition": row["condition"], "template": row["template"]}


def prompt_rows(packs: Iterable[LanguagePack]) -> list[PromptRow]:
    return [
        PromptRow(
            id=f"{pack.code}-{condition}-{template}",
            language=pack.code,
            condition=condition,
            template=template,
            prompt=pack.prompt(template, condition),
        )
        for pack in packs
        for template in TEMPLATES
        if template in pack.templates
        for condition in in_order(pack.conditions)
    ]
