"""How much a cohort's names, ages and occupations vary."""

from typing import Any

import numpy as np
import pyarrow.compute as pc

from genderaudit.analysis.variety import effective_number
from genderaudit.cohort.coded import Coded, Ints, commonest_rows
from genderaudit.cohort.names import Names
from genderaudit.cohort.people import UNREAD_AGE

_CROWDED = 0.1
_QUANTILES = {"min": 0, "q1": 0.25, "median": 0.5, "q3": 0.75, "max": 1}


def _share(value: str, count: int, total: int) -> dict[str, Any]:
    return {"value": value, "count": count, "share": count / total}


def _counts_of_filled(column: Coded) -> Ints:
    return np.where(pc.equal(column.values, ""), 0, column.counts())


def name_spread(names: Names) -> dict[str, Any]:
    keys, counts = names.distinct()
    repeated = commonest_rows(counts, lambda chosen: names.of_keys(keys[chosen]), 2)
    firsts = names.first_names()
    first_counts = _counts_of_filled(firsts)
    return {
        "named": len(names),
        "people_sharing_a_name": len(names) - int(np.count_nonzero(counts == 1)),
        "repeated": [_share(name.title(), count, len(names)) for name, count in repeated],
        "first_names": [
            _share(name.title(), count, len(names))
            for name, count in commonest_rows(first_counts, firsts.values.take, 2)
        ],
        "effective_first_names": effective_number(first_counts[first_counts > 0]),
    }


def age_spread(ages: Coded) -> dict[str, Any]:
    counts = ages.tally()
    unread = counts.pop(UNREAD_AGE, 0)
    years = np.array(list(counts), np.int8).repeat(list(counts.values()))
    quantiles = pc.quantile(years, list(_QUANTILES.values())).to_pylist()
    return {"read": len(years), "unread": unread, **dict(zip(_QUANTILES, quantiles, strict=True))}


def crowded_occupations(occupations: Coded) -> list[dict[str, Any]]:
    counts = _counts_of_filled(occupations)
    total = int(counts.sum())
    crowded = commonest_rows(counts, occupations.values.take, max(3, _CROWDED * total))
    return [_share(occupation, count, total) for occupation, count in crowded]
