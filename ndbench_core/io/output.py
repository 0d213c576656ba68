"""Writes files and folders whole or not at all."""

import json
import math
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

from ndbench_core.errors import InputError


def _beside(path: Path, suffix: str) -> Path:
    # A fixed name, so that the next run clears what a killed one left.
    return path.with_name(f".{path.name}.{suffix}")


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """A scratch path that becomes `path` once the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = _beside(path, "partial")
    scratch.unlink(missing_ok=True)
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_whole(path: Path, content: str | bytes) -> None:
    with whole_file(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


_FILE_LIST = ".generated"


def generated_files(folder: Path) -> list[str]:
    """The files in a folder that `whole_folder` wrote."""
    listing = folder / _FILE_LIST
    listed = set(listing.read_text("utf-8").splitlines()) if listing.is_file() else set()
    return [name for name in files_under(folder) if name in listed]


def files_under(folder: Path) -> list[str]:
    """Relative paths of the files in a folder, sorted, without our own list of them."""
    names = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if not file.is_dir())
    return sorted(name for name in names if name != _FILE_LIST)


@contextmanager
def whole_folder(path: Path, keep_list: bool = True) -> Iterator[Path]:
    """A scratch folder whose files replace our earlier output in `path` once the block succeeds.

    Other files in `path` stay, and one that is in the way stops the write.
    """
    path = path.resolve()
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file. Give a folder to write to.")
    # A mounted volume cannot be renamed, and its parent may be read-only or on another disk.
    fixed = path.exists() and (
        path.is_mount() or not os.access(path.parent, os.W_OK) or Path.cwd().is_relative_to(path)
    )
    scratch, retired = path / ".partial" if fixed else _beside(path, "partial"), _beside(path, "old")
    if retired.exists() and not path.exists():
        retired.rename(path)
    for leftover in (scratch, retired):
        shutil.rmtree(leftover, ignore_errors=True)
    present = set(files_under(path))
    scratch.mkdir(parents=True)
    try:
        yield scratch
        written = files_under(scratch)
        if keep_list:
            (scratch / _FILE_LIST).write_bytes("".join(f"{name}\n" for name in written).encode())
        foreign = present - set(generated_files(path))
        if clashes := sorted(foreign.intersection(written)):
            raise InputError(
                f"{path / clashes[0]} was not written by this tool. Move it, or use another folder."
            )
        if foreign or fixed:
            names = [_FILE_LIST, *written] if keep_list else written
            _move_files(scratch, path, names, stale=present - foreign - set(written))
        else:
            if path.exists():
                path.rename(retired)
            scratch.rename(path)
    finally:
        for leftover in (scratch, retired) if path.exists() else (scratch,):
            shutil.rmtree(leftover, ignore_errors=True)


def _move_files(source: Path, target: Path, names: list[str], stale: set[str]) -> None:
    for name in stale:
        (target / name).unlink()
    for name in names:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).replace(target / name)


def plain(value: Any) -> Any:
    """The value in JSON's types, with null for what is missing."""
    if is_dataclass(value):
        return plain(vars(value))
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    return None if isinstance(value, float) and not math.isfinite(value) else value


def to_json(value: Any) -> str:
    return json.dumps(plain(value), indent=1, ensure_ascii=False, allow_nan=False) + "\n"
