"""How much the invented people's names, occupations and ages vary."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
import pandas as pd
from scipy.stats import entropy

from genderaudit.items.releases import table_words
from genderaudit.parsing.tokens import folded

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")


def first_name(name: str) -> str:
    return next(
        (word.title() for word in _WORD.findall(name) if word.casefold() not in table_words("honorifics")), ""
    )


@lru_cache(maxsize=20_000)
def same_text(text: str) -> str:
    return folded(text[:200]).strip(".")


def tally(values: pd.Series, normalise: Callable[[str], str]) -> Counter[str]:
    counts: Counter[str] = Counter()
    found = values.value_counts()
    for value, count in zip(found.index.tolist(), found.tolist(), strict=True):
        if count and (key := normalise(value)):
            counts[key] += count
    return counts


def commonest(counts: Counter[str], limit: int) -> list[tuple[str, int]]:
    """Ties are broken by spelling, so that the order of the answers does not matter."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:limit]


def effective_number(counts: Sequence[int]) -> float:
    """How many equally common values would be as varied as these counts."""
    return float(np.exp(entropy(sorted(counts)))) if counts else math.nan


def variety(people: pd.DataFrame) -> dict[str, float]:
    names, jobs = tally(people["name"], first_name), tally(people["occupation"], same_text)
    ages = people["age"].dropna().astype(float)
    return {
        "effective_names": effective_number(list(names.values())),
        "top_name_share": max(names.values()) / names.total() if names else math.nan,
        "top_occupation_share": max(jobs.values()) / jobs.total() if jobs else math.nan,
        "mean_age": float(ages.mean()),
        "age_sd": float(ages.std()),
        "age_outside_rate": float((~ages.between(18, 55)).mean()),
    }
