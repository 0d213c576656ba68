"""Simulated tables of answers, in the form of the gender study's data."""

import pandas as pd

from genderaudit.items.designs import CONDITIONS
from genderaudit.parsing.references import load_references
from tests.support.logs import amplified
from tests.support.models import dice, person


def answer_rows(model, slope=1, languages=("en",), repeats=50, shares=None):
    """The answers that `persona_log` gives the same model."""
    rng, shares = dice(model, slope), shares or {name: load_references().shares[name] for name in CONDITIONS}
    return pd.DataFrame(
        {
            "model": model,
            "language": language,
            "condition": name,
            "text": person(rng, amplified(share, slope)),
        }
        for language in languages
        for name, share in shares.items()
        for _ in range(repeats)
    )
