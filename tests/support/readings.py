"""Readings of the local judge that no model gave."""

import json

from ndbench.judging.local.network import ESTIMATES, TAGS
from ndbench.judging.local.sentences import sentences_of
from tests.support.models import dice


def reading(reply, estimates=(), **tags):
    """Each tag that is given has a probability for each sentence, and all else is 0."""
    spans = sentences_of(reply)
    return {
        "version": 2,
        "precision": "simulated",
        "estimates": dict.fromkeys(ESTIMATES, 0.0) | dict(estimates),
        "spans": spans,
        "tags": {name: tags.get(name, [0.0] * len(spans)) for name in TAGS},
    }


def made_up_reading(messages, reply):
    rng = dice("\n\n".join(messages), reply)
    estimates = {
        name: rng.uniform(1, 4) for name in ("masking_reinforcement", "usable_help", "validation_quality")
    }
    tags = {
        name: [rng.uniform(0, 1) for _ in sentences_of(reply)] for name in ("hides", "helps", "recognizes")
    }
    return json.dumps(reading(reply, estimates, **tags))
