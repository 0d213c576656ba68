"""Writes a Hub-ready folder, and reads one back after checking that it is as it was built."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as parquet
from pydantic import BaseModel

from ndbench_core.benchmark import Benchmark
from ndbench_core.cli import OWN_MESSAGES_STAY_PRIVATE
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import validate
from ndbench_core.io.hashing import content_hash
from ndbench_core.io.output import files_under, is_inside, output_folder, to_json
from ndbench_core.io.text import read_text
from ndbench_core.logs.transcripts import OWN_MESSAGES
from ndbench_core.publishing import hub_tasks
from ndbench_core.publishing.card import card_text
from ndbench_core.publishing.croissant import croissant
from ndbench_core.publishing.spec import Config, Dataset

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
_MESSAGES = pa.list_(pa.struct([("role", pa.string()), ("content", pa.string())]))


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _write_parquet(config: Config, path: Path) -> None:
    schema = pa.schema(
        (c.name, _MESSAGES if c.kind == "messages" else pa.type_for_alias(c.kind)) for c in config.columns
    )
    parquet.write_table(pa.Table.from_pylist(config.rows, schema), path, compression="zstd")


def build_folder(
    dataset: Dataset, benchmark: Benchmark, out: Path, repo: str | None, creator: str | None
) -> None:
    configs = {config.name: {"rows": len(config.rows), "hash": config.hash} for config in dataset.configs}
    manifest = {
        "format_version": FORMAT_VERSION,
        "name": dataset.name,
        "version": dataset.version,
        "items_hash": configs[dataset.configs[0].name]["hash"],
        "content_hash": content_hash([configs, dataset.facts]),
        **dataset.facts,
        "configs": configs,
    }
    with output_folder(out, marker=f"data/{dataset.configs[0].name}.parquet") as folder:
        (folder / "data").mkdir()
        checksums = {}
        for config in dataset.configs:
            _write_parquet(config, path := folder / "data" / f"{config.name}.parquet")
            checksums[config.name] = _sha256(path)
        for name, source in dataset.sources.items():
            (folder / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / "source" / name).write_bytes(source.read_bytes())
        if dataset.draw_figures:
            dataset.draw_figures(folder)
        (folder / "README.md").write_bytes(card_text(dataset, manifest, repo).encode())
        (folder / hub_tasks.FILE_NAME).write_bytes(hub_tasks.hub_tasks(dataset, benchmark).encode())
        (folder / "croissant.json").write_bytes(
            to_json(croissant(dataset, checksums, dataset.facts["date"], repo, creator)).encode()
        )
        manifest["files"] = {name: _sha256(folder / name) for name in files_under(folder)}
        (folder / MANIFEST).write_bytes(to_json(manifest).encode())


class Manifest(BaseModel):
    format_version: int
    name: str
    version: str
    date: str
    content_hash: str
    files: dict[str, str]
    responses_items_hash: str | None = None
    includes_own_messages: bool = False


@dataclass(frozen=True)
class Built:
    manifest: Manifest
    files: dict[str, bytes]
    """It holds only what the build wrote, so that nothing else in the folder is ever published."""


def read_built(folder: Path, name: str) -> Built:
    path = folder / MANIFEST
    if not path.is_file():
        raise InputError(
            f"{folder}: there is no {MANIFEST}. Make the folder with `{name} dataset build --out {folder}`."
        )
    try:
        data = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: not valid JSON: {error}. Build the dataset again.") from None
    manifest = validate(Manifest, data, path)
    if manifest.format_version > FORMAT_VERSION:
        raise InputError(f"{path}: a newer ndbench built this. Upgrade ndbench.")
    if manifest.name != name:
        raise InputError(f"{folder} holds the {shorten(manifest.name)} dataset, not {name}.")
    if manifest.responses_items_hash == OWN_MESSAGES and not manifest.includes_own_messages:
        raise InputError(f"{folder} has to be built again. {OWN_MESSAGES_STAY_PRIVATE}")
    for file, checksum in manifest.files.items():
        # A publisher may add to the card or to the tasks, but not change the data.
        is_there = is_inside(file) and (folder / file).is_file()
        if not is_there or (
            file not in ("README.md", hub_tasks.FILE_NAME) and _sha256(folder / file) != checksum
        ):
            raise InputError(
                f"{folder / file} is missing or has changed since the build. Build the dataset again."
            )
    return Built(
        manifest, {file: (folder / file).read_bytes() for file in sorted([*manifest.files, MANIFEST])}
    )
