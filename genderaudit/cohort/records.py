"""Reads JSON, JSON Lines and Parquet. Nested fields get dotted names, like `profile.gender`."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import pyarrow as pa
import pyarrow.parquet as parquet

from genderaudit.cohort.sheet import Content, Piece, Sheet, as_text, batches, check_size
from ndbench_core.errors import InputError, shorten, some

_SPACE = re.compile(r"\s*")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs) and (
        key := next((key for key, value in pairs if record[key] != value), None)
    ):
        raise ValueError(f"the key '{shorten(key)}' is given twice")
    return record


def _documents(text: str, path: str) -> Iterator[Any]:
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    position = 0
    while (space := _SPACE.match(text, position)) and (position := space.end()) < len(text):
        try:
            document, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            line = text.count("\n", 0, getattr(error, "pos", position)) + 1
            raise InputError(
                f"{path}, line {line}: not valid JSON: {shorten(getattr(error, 'msg', error))}."
            ) from None
        yield document


def _people(documents: list[Any], path: str) -> list[Any]:
    if len(documents) != 1 or not isinstance(documents[0], list | dict):
        return documents
    if isinstance(whole := documents[0], list):
        return whole
    lists = [
        key
        for key, value in whole.items()
        if isinstance(value, list) and value and isinstance(value[0], dict)
    ]
    if len(lists) > 1:
        raise InputError(
            f"{path}: several lists could hold the people ({some(lists)}). Save one of them alone."
        )
    if lists:
        return list(whole[lists[0]])
    return (
        list(whole.values())
        if whole and all(isinstance(value, dict) for value in whole.values())
        else documents
    )


def _flat(record: dict[str, Any], prefix: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        name = prefix + as_text(key).strip().casefold()
        if isinstance(value, dict) and depth < 5:
            yield from _flat(value, f"{name}.", depth + 1)
        else:
            yield name, as_text(value)


def _records(text: str, path: str) -> Iterator[dict[str, str]]:
    documents = _documents(text, path)
    start = list(islice(documents, 2))
    for number, person in enumerate(chain(_people(start, path), documents), 1):
        if not isinstance(person, dict):
            raise InputError(f"{path}: entry {number} is not an object with named fields.")
        yield dict(_flat(person))


def read_json(data: Content, path: str) -> Sheet:
    names: dict[str, None] = {}
    pieces: list[tuple[int, Piece]] = []
    total = 0
    for batch in batches(_records(str(data, "utf-8"), path)):
        names |= dict.fromkeys(chain.from_iterable(batch))
        check_size(path, total := total + len(batch), len(names))
        columns = [pa.array([record.get(name, "") for record in batch], pa.string()) for name in names]
        pieces.append((len(batch), columns))
    # A field that first appears late in the file is empty before then.
    return Sheet(
        list(names), (piece + [pa.repeat("", rows)] * (len(names) - len(piece)) for rows, piece in pieces)
    )


def _as_texts(column: pa.Array) -> pa.Array:
    if pa.types.is_nested(column.type):
        return pa.array(map(as_text, column.to_pylist()), pa.string())
    if pa.types.is_floating(column.type):
        numbers = column.cast(pa.float64()).dictionary_encode()
        texts = pa.array(map(as_text, numbers.dictionary.to_pylist()), pa.string())
        return texts.take(numbers.indices).fill_null("")
    try:
        return column.cast(pa.string()).fill_null("")
    except pa.ArrowException:
        return pa.repeat("", len(column))


def read_parquet(data: Content, path: str) -> Sheet:
    try:
        file = parquet.ParquetFile(pa.py_buffer(data))
        check_size(path, file.metadata.num_rows, file.metadata.num_columns)
        table = file.read().flatten().flatten()
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{path}: not a readable Parquet file ({shorten(error)}).") from None
    return Sheet(table.column_names, (list(map(_as_texts, batch.columns)) for batch in table.to_batches()))
