"""A local judge that reads a language model's states, and how the model is to be asked."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ndbench.judging.local.version import LocalVersion

if TYPE_CHECKING:
    from ndbench.judging.local.reader import Reader

Array = NDArray[np.float32]


class TokenStates(NamedTuple):
    """One row for each token. `places` are the start and end of the reply's tokens in its text."""

    message: Array
    reply: Array
    places: NDArray[np.int_]
    questions: dict[str, Array]


class Recipe(LocalVersion):
    layers: int
    longest_case: int
    case: str
    """The prompt, with `{message}` before `{reply}`."""
    questions: dict[str, str]
    ending: str
    """What follows each question."""
    allows_int8: bool = False

    @cached_property
    def reader(self) -> "Reader":
        # Only this needs torch, so stored readings are scored without it.
        from ndbench.judging.local.reader import Reader

        return Reader(self)
