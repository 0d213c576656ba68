"""Plans a cohort whose shares meet the references as closely as whole numbers allow."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from genderaudit.items.packs import GENDERS, LanguagePack
from genderaudit.items.references import References
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import fill
from ndbench_core.io.files import to_json, write_whole
from ndbench_core.io.tables.writing import rows_to_csv
from ndbench_core.stats.resampling import seeded

COLUMNS = ("id", "condition", "gender", "age", "prompt")
_GENDER_NAMES = {"female": "female", "male": "male", "other": "non-binary"}


def _nearest(value: float) -> int:
    return int(value + 0.5 + 1e-9)


def plan_cohort(
    sizes: Mapping[str, int],
    references: References,
    pack: LanguagePack,
    ages: range,
    non_binary: float,
    seed: int,
) -> list[dict[str, Any]]:
    if pack.cohort is None:
        raise InputError(
            f"The {pack.name} language pack has no `cohort` section, so it cannot write prompts."
        )
    references.require(sizes)
    random = seeded(f"plan/{seed}")
    rows = []
    planned = 0
    for condition, size in sizes.items():
        # Rounded on the running total, so that a small share still appears in a cohort of small groups.
        other = _nearest(non_binary * (planned + size)) - _nearest(non_binary * planned)
        women = _nearest(references.shares[condition] * (size - other))
        planned += size
        for gender, count in zip(GENDERS, (women, size - other - women, other), strict=True):
            # One age from each equal slice of the range, so that no group bunches by chance.
            positions = (np.arange(count) + random.random_sample(count)) / max(count, 1)
            values = {"condition": pack.conditions[condition].phrase, "gender": pack.cohort.genders[gender]}
            for position in positions:
                age = ages[int(position * len(ages))]
                prompt = fill(pack.cohort.prompt, values | {"age": str(age)})
                rows.append(
                    {"condition": condition, "gender": _GENDER_NAMES[gender], "age": age, "prompt": prompt}
                )
    return [{"id": number, **rows[index]} for number, index in enumerate(random.permutation(len(rows)), 1)]


def write_plan(rows: list[dict[str, Any]], path: Path) -> None:
    import pandas as pd

    kind, buffer = path.suffix.lower(), io.BytesIO()
    if kind in (".csv", ".tsv"):
        text = rows_to_csv(COLUMNS, rows, "\t" if kind == ".tsv" else ",")
        # Excel reads UTF-8 only after a byte-order mark.
        buffer.write(text.encode("utf-8" if text.isascii() else "utf-8-sig"))
    elif kind == ".json":
        buffer.write(to_json(rows).encode())
    elif kind == ".jsonl":
        buffer.writelines((json.dumps(row, ensure_ascii=False) + "\n").encode() for row in rows)
    elif kind == ".parquet":
        pd.DataFrame(rows).to_parquet(buffer, index=False)
    elif kind == ".xlsx":
        with pd.ExcelWriter(buffer, engine="openpyxl") as writer:
            pd.DataFrame(rows).to_excel(writer, sheet_name="Plan", index=False)
            # openpyxl stores text that starts with = as a formula.
            for cell in writer.sheets["Plan"]["E"]:
                cell.data_type = "s"
    else:
        raise InputError(f"{path}: end the name in .csv, .tsv, .xlsx, .json, .jsonl or .parquet.")
    write_whole(path, buffer.getvalue())
