"""The fitted step from the model's states to a probability for each dimension."""

import math
from collections.abc import Mapping
from functools import cache

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from ndbench.judging.local.recipe import PATH as RECIPE_PATH
from ndbench_core.datafiles import Record

PATH = RECIPE_PATH.with_name("local-calibration.json")
States = Mapping[str, NDArray[np.float32]]
"""For each dimension, the model's states where it would answer its questions, end to end."""


class Curve(Record):
    intercept: float
    weights: tuple[float, ...]

    def at(self, states: NDArray[np.float32]) -> float:
        log_odds = self.intercept + float(np.dot(self.weights, states))
        return (1 + math.tanh(log_odds / 2)) / 2


CURVES = TypeAdapter(dict[str, Curve])


@cache
def released_curves() -> dict[str, Curve]:
    return CURVES.validate_json(PATH.read_bytes())


def probabilities(curves: Mapping[str, Curve], states: States) -> dict[str, float]:
    return {dimension: curve.at(states[dimension]) for dimension, curve in curves.items()}
