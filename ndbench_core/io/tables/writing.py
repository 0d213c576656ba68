"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ndbench_core.render.formats import is_missing

if TYPE_CHECKING:
    import pandas as pd


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        value = value.replace("\0", "\ufffd")
        could_be_formula = value.lstrip()[:1] in tuple("=+-@＝＋－＠") or value[:1] in ("\t", "\r")
        return "'" + value if could_be_formula else value
    return "" if is_missing(value) else value


def rows_to_csv(columns: Sequence[str], rows: Iterable[Mapping[str, Any]], separator: str = ",") -> str:
    """Text that could start a formula gets a leading apostrophe. A missing value is an empty cell."""
    output = io.StringIO()
    writer = csv.writer(output, delimiter=separator)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return output.getvalue()


def table_to_csv(table: "pd.DataFrame") -> str:
    return rows_to_csv(list(table.columns), table.to_dict("records"))
