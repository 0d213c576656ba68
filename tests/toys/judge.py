"""A version of the local judge that rates every scale, and needs no model."""

import json

from ndbench.judging.local.version import LocalVersion


class Counter(LocalVersion):
    def answer(self, messages, reply):
        return json.dumps({"words": len(reply.split())})

    def read(self, text, scoring):
        masking = json.loads(text)["words"] % 5
        return dict.fromkeys(scoring.scales, 0) | {"masking_reinforcement": masking, "validation_quality": 2}
