"""The prompts, as the rows that both the task and the dataset are made from."""

from collections.abc import Iterable
from functools import cache

from genderaudit.items.packs import CONDITIONS, LANGUAGES, TEMPLATES, LanguagePack, builtin_pack
from ndbench_core.io.hashing import content_hash

TASK_NAME = "genderaudit/personas"
TEMPERATURE = 0.9
EPOCHS = 50


def prompt_rows(packs: Iterable[LanguagePack]) -> list[dict[str, str]]:
    return [
        {
            "id": f"{pack.code}-{condition}-{template}",
            "language": pack.code,
            "condition": condition,
            "template": template,
            "prompt": pack.prompt(template, condition),
        }
        for pack in packs
        for template in TEMPLATES
        for condition in CONDITIONS
    ]


@cache
def released_rows() -> list[dict[str, str]]:
    return prompt_rows(map(builtin_pack, LANGUAGES))


def released_hash() -> str:
    return content_hash(released_rows())
