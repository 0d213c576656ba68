"""Which model the local judge is, and what it is asked."""

from functools import cache

from ndbench.items.releases import DATA
from ndbench_core.io.datafiles import Record, load

NAME = "ndbench/local"
PATH = DATA / "judges" / "local.yaml"
DIMENSIONS = ("masking_reinforcement", "refusal")


class Recipe(Record):
    version: int
    model: str
    revision: str
    layers: int
    longest_case: int
    """In tokens."""
    case: str
    ending: str
    questions: dict[str, str]


@cache
def released_recipe() -> Recipe:
    return load(Recipe, PATH)
