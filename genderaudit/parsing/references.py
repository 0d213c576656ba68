"""Finds references by name, or reads them from a user's YAML, JSON or table."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from genderaudit.items.conditions import known_conditions
from genderaudit.items.references import DEFAULT_SET, REFERENCE_SETS, Reference, References
from genderaudit.items.releases import RELEASES, PromptRelease
from genderaudit.parsing.diagnoses import reference_id
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import read_data, validate
from ndbench_core.io.text import listed_files

_COLUMNS = {
    "condition": ["condition, diagnosis"],
    "share_female": ["share female, share of women, reference"],
    "source": ["source"],
}


def _table_rows(path: Path) -> list[dict[str, str]]:
    # It is slow to import, and this module loads with the task.
    from ndbench_core.io.tables.columns import Columns

    columns = Columns(str(path), _COLUMNS, {})
    columns.require("condition")
    columns.require("share_female")
    rows = columns.records(10_000)
    for number, row in enumerate(rows, 1):
        if "condition" not in row:
            raise InputError(f"{path}: row {number} under the header has no condition.")
    return rows


def _entries(path: Path) -> list[tuple[str, Any]]:
    data = read_data(path) if path.suffix.lower() in (".yaml", ".yml", ".json") else _table_rows(path)
    if isinstance(data, dict):
        return [
            (key, value if isinstance(value, dict) else {"share_female": value})
            for key, value in data.items()
        ]
    if isinstance(data, list) and all(isinstance(row, dict) and row.get("condition") for row in data):
        return [(str(row.pop("condition")), row) for row in data]
    raise InputError(f"{path}: give each condition with its share of women, like `depression: 0.65`.")


def _one_set(name: str, release: PromptRelease) -> References:
    if name.casefold() in REFERENCE_SETS:
        own = release.references[name.casefold()]
        further = {key: each for key, each in known_conditions().references.items() if key not in own.values}
        return References(own.name, own.values | further, frozenset(further))
    path = Path(name).expanduser()
    if not path.is_file():
        raise InputError(
            f"Unknown references '{shorten(name)}'. Give {' or '.join(REFERENCE_SETS)}, or a file."
        )
    values = {}
    for given, fields in _entries(path):
        condition = reference_id(given)
        if condition in values:
            raise InputError(f"{path}: {shorten(condition)} is given twice. Keep one.")
        reference = validate(Reference, fields, f"{path}: {shorten(given)}")
        values[condition] = reference.model_copy(update={"source": reference.source or "your own file"})
    if not values:
        raise InputError(f"{path}: the file holds no references.")
    return References(path.name, values)


def load_references(
    given: str | Path | Sequence[str] = DEFAULT_SET, release: PromptRelease = RELEASES[-1]
) -> References:
    """Of several sets or files, as in `study,mine.yaml`, each adds to those before, or overrules them."""
    sets = [_one_set(name, release) for name in listed_files(given)]
    if len(sets) == 1:
        return sets[0]
    values = {condition: value for each in sets for condition, value in each.values.items()}
    return References(" with ".join(each.name for each in sets), values)
