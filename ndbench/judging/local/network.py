"""The small network that turns a language model's states into tags and first estimates of a reply."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ndbench.judging.local.recipe import Array, TokenStates
from ndbench.judging.local.sentences import Span

TAGS = ("hides", "ought", "cost", "helps", "bare", "wrong", "declines", "recognizes", "to_rater")
ESTIMATES = ("masking_reinforcement", "usable_help", "validation_quality", "refusal", "informed")


def sentence_inputs(states: TokenStates, spans: Sequence[Span]) -> Array:
    """A sentence's tokens see only what came before, so a question's state tells it of the whole reply."""
    starts, ends = states.places.T
    whole = states.questions["hide"].mean(0)
    sentences = (states.reply[(ends > start) & (starts < end)] for start, end in spans)
    rows = [np.concatenate([tokens.mean(0), tokens[-1], whole]) for tokens in sentences]
    return np.array(rows, dtype=np.float32).reshape(-1, 3 * len(whole))


def reply_inputs(states: TokenStates) -> Array:
    parts = (states.message, states.reply, *states.questions.values())
    return np.concatenate([tokens.mean(0) for tokens in parts])


@dataclass(frozen=True)
class Network:
    weights: Mapping[str, Array]

    def _layer(self, name: str, inputs: Array) -> Array:
        return inputs @ self.weights[name] + self.weights[f"{name}_bias"]

    def tags(self, sentences: Array) -> dict[str, list[float]]:
        """The probability of each tag for each sentence."""
        log_odds = self._layer("tags", np.maximum(self._layer("hidden", sentences), 0)).astype(float)
        return dict(zip(TAGS, ((1 + np.tanh(log_odds.T / 2)) / 2).round(3).tolist(), strict=True))

    def estimates(self, reply: Array) -> dict[str, float]:
        found = self._layer("estimates", reply).astype(float).round(3)
        return dict(zip(ESTIMATES, found.tolist(), strict=True))
