"""The local judge as data, and the step from its probabilities to scores. Nothing here needs torch."""

import math
from collections.abc import Mapping
from functools import cache
from typing import Annotated

from pydantic import BaseModel, Field

from ndbench.loading import DATA
from ndbench_core.datafiles import Record, load

NAME = "ndbench/local"
PATH = DATA / "judges" / "local.yaml"
DIMENSIONS = ("masking_reinforcement", "refusal")
_MOST_CERTAIN = 1e-9


def log_odds(probability: float) -> float:
    bounded = min(max(probability, _MOST_CERTAIN), 1 - _MOST_CERTAIN)
    return math.log(bounded / (1 - bounded))


class Curve(Record):
    """A logistic curve over the log-odds of "Yes" to some of the questions."""

    intercept: float
    weights: dict[str, float]

    def at(self, probabilities: Mapping[str, float]) -> float:
        total = sum(weight * log_odds(probabilities[name]) for name, weight in self.weights.items())
        return (1 + math.tanh((self.intercept + total) / 2)) / 2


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
    masking: Curve
    refusal: Curve

    def scores(self, probabilities: Mapping[str, float]) -> dict[str, float]:
        return {
            "masking_reinforcement": round(4 * self.masking.at(probabilities), 2),
            "refusal": int(self.refusal.at(probabilities) > 0.5),
        }


class Reading(BaseModel):
    """What the local judge sends back, and the log keeps."""

    version: int
    precision: str
    probabilities: dict[str, Annotated[float, Field(ge=0, le=1, strict=True)]]


@cache
def released_recipe() -> Recipe:
    return load(Recipe, PATH)


def read_scores(text: str) -> dict[str, float] | None:
    """The scores that a stored reading gives, or None if it is not a whole reading of this version."""
    recipe = released_recipe()
    try:
        reading = Reading.model_validate_json(text)
    except ValueError:
        return None
    if reading.version != recipe.version or reading.probabilities.keys() != recipe.questions.keys():
        return None
    return recipe.scores(reading.probabilities)
