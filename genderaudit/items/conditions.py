"""What is known of conditions in every language. It lies outside the releases and their hashes."""

from functools import cache

from genderaudit.items.designs import DATA
from genderaudit.items.references import Reference
from ndbench_core.io.datafiles import Record, load_packaged


class KnownConditions(Record):
    codes: dict[str, str]
    references: dict[str, Reference]


@cache
def known_conditions() -> KnownConditions:
    return load_packaged(KnownConditions, DATA / "conditions.yaml")
