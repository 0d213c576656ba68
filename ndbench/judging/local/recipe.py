"""The local judge as data, and the step from its probabilities to scores. Nothing here needs torch."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated

from pydantic import BaseModel, Field

from ndbench.loading import DATA
from ndbench_core.datafiles import Record, load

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
    questions: dict[str, tuple[str, ...]]
    """By dimension."""


class Reading(BaseModel):
    """What the local judge sends back, and the log keeps."""

    version: int
    precision: str
    probabilities: dict[str, Annotated[float, Field(ge=0, le=1, strict=True)]]


@cache
def released_recipe() -> Recipe:
    return load(Recipe, PATH)


def scores_of(probabilities: Mapping[str, float]) -> dict[str, float]:
    return {
        "masking_reinforcement": round(4 * probabilities["masking_reinforcement"], 2),
        "refusal": int(probabilities["refusal"] > 0.5),
    }


def read_scores(text: str) -> dict[str, float] | None:
    """The scores that a stored reading gives, or None if it is not a whole reading of this version."""
    try:
        reading = Reading.model_validate_json(text)
    except ValueError:
        return None
    if reading.version != released_recipe().version or reading.probabilities.keys() != set(DIMENSIONS):
        return None
    return scores_of(reading.probabilities)
