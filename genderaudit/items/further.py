"""The conditions that we ship beside a release's own. They are outside its hashes, dataset and ranks."""

from functools import cache
from pathlib import Path

from genderaudit.items.packs import ConditionWords, LanguagePack
from genderaudit.items.references import Reference
from ndbench_core.io.datafiles import Record, load


class FurtherConditions(Record):
    references: dict[str, Reference]
    words: dict[str, dict[str, ConditionWords]]
    """By language, then by condition."""


@cache
def further_conditions() -> FurtherConditions:
    return load(FurtherConditions, Path(__file__).parents[1] / "data" / "further_conditions.yaml")


def with_further(pack: LanguagePack) -> LanguagePack:
    """The pack's own words for a condition come first."""
    further = further_conditions().words.get(pack.code, {})
    added = {name: words for name, words in further.items() if name not in pack.conditions}
    return pack.model_copy(update={"conditions": pack.conditions | added})
