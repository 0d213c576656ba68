"""The audit of a cohort, as the data that the terminal, JSON and the page all show."""

import unicodedata
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pandas as pd

from genderaudit.analysis.variety import commonest
from genderaudit.cohort.coded import Coded, Ints, Mask
from genderaudit.cohort.people import Cohort
from genderaudit.cohort.skew import with_verdicts
from genderaudit.cohort.spread import age_spread, crowded_occupations, name_spread
from genderaudit.items.packs import CONDITIONS
from genderaudit.items.references import References
from ndbench_core.errors import shorten

FORMAT_VERSION = 1
_GENDER_COLUMNS = {"female": "women", "male": "men", "other": "other", "unknown": "unknown"}


def _listed(column: Coded, rows: Mask) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for value, count in column.rows(rows).tally().items():
        counts[shorten(unicodedata.normalize("NFC", value), 200) or "(empty)"] += count
    return dict(commonest(counts, len(counts)))


def _ages_and_occupations(cohort: Cohort, rows: Ints | slice) -> dict[str, Any]:
    ages, occupations = cohort.ages, cohort.occupations
    return {
        "ages": None if ages is None else age_spread(ages.rows(rows)),
        "crowded_occupations": None if occupations is None else crowded_occupations(occupations.rows(rows)),
    }


def _conditions(cohort: Cohort, references: References, tolerance: float) -> dict[str, dict[str, Any]]:
    present = set(cohort.conditions.values.to_pylist())
    references.require(condition for condition in CONDITIONS if condition in present)
    rows = {
        name: np.flatnonzero(cohort.conditions.holds(name)) for name in references.values if name in present
    }
    genders = [cohort.genders.rows(chosen).tally() for chosen in rows.values()]
    counts = pd.DataFrame(
        {column: [each.get(gender, 0) for each in genders] for gender, column in _GENDER_COLUMNS.items()},
        index=list(rows),
        dtype=int,
    )
    table = with_verdicts(counts.assign(reference=[references.shares[name] for name in rows]), tolerance)
    return {
        name: row | {"source": references.values[name].source} | _ages_and_occupations(cohort, rows[name])
        for name, row in table.to_dict("index").items()
    }


def audit_cohort(cohort: Cohort, references: References, tolerance: float) -> dict[str, Any]:
    # The names take as long as all the rest.
    with ThreadPoolExecutor(1) as pool:
        names = None if cohort.names is None else pool.submit(name_spread, cohort.names)
        conditions = _conditions(cohort, references, tolerance)
    return {
        "format_version": FORMAT_VERSION,
        "rows": len(cohort.conditions),
        "references": references.name,
        "tolerance": tolerance,
        "conditions": conditions,
        "unknown_conditions": _listed(cohort.given_conditions, ~cohort.conditions.holds(*conditions)),
        "unknown_genders": _listed(cohort.given_genders, cohort.genders.holds("unknown")),
        "names": None if names is None else names.result(),
        **_ages_and_occupations(cohort, slice(None)),
        "columns": cohort.columns,
        "notes": cohort.notes,
    }
