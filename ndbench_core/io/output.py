"""Writes whole files, and touches nothing in a folder that the same command did not write."""

import json
import math
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

from ndbench_core.errors import InputError

# It names the files of each output in the folder, with a blank line between two outputs.
_FILE_LIST = ".generated"


def _remove(scratch: Path) -> None:
    if scratch.is_dir():
        shutil.rmtree(scratch, ignore_errors=True)
    else:
        scratch.unlink(missing_ok=True)


@contextmanager
def _fresh(scratch: Path) -> Iterator[Path]:
    """Also clears what a killed command left. In a container, even its process id comes round again."""
    scratch.parent.mkdir(parents=True, exist_ok=True)
    _remove(scratch)
    try:
        yield scratch
    finally:
        _remove(scratch)


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.partial")


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """A scratch path that becomes `path` once the block succeeds. A link and the file's mode stay."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a plain file. Give another name to write to.")
    path = path.resolve()
    with _fresh(_beside(path)) as scratch:
        yield scratch
        if path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)


def write_whole(path: Path, content: str | bytes) -> None:
    with whole_file(path) as scratch:
        scratch.write_bytes(content.encode() if isinstance(content, str) else content)


@contextmanager
def new_folder(path: Path) -> Iterator[Path]:
    with _fresh(_beside(path)) as scratch:
        scratch.mkdir()
        yield scratch
        scratch.rename(path)


def files_under(folder: Path) -> list[str]:
    names = (file.relative_to(folder).as_posix() for file in folder.rglob("*") if not file.is_dir())
    return sorted(name for name in names if not name.startswith(_FILE_LIST))


def is_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def _outputs(folder: Path) -> list[set[str]]:
    listing = folder / _FILE_LIST
    blocks = listing.read_text("utf-8").split("\n\n") if listing.is_file() else []
    return [set(filter(is_inside, block.splitlines())) for block in blocks]


def _record(folder: Path, outputs: Iterable[set[str]]) -> None:
    blocks = ("".join(f"{name}\n" for name in sorted(names)) for names in outputs)
    write_whole(folder / _FILE_LIST, "\n".join(blocks))


def generated_files(folder: Path, marker: str) -> list[str]:
    names = next((each for each in _outputs(folder) if marker in each), set())
    return sorted(name for name in names if (folder / name).is_file())


def _move_in(scratch: Path, folder: Path, marker: str) -> None:
    written, earlier = set(files_under(scratch)), set(generated_files(folder, marker))
    if marker not in written:
        raise RuntimeError(f"The output lacks its marker, {marker}.")
    for name in sorted(written - earlier):
        in_the_way = [each for each in Path(name).parents if not (folder / each).is_dir()]
        for path in (folder / each for each in (Path(name), *in_the_way)):
            if os.path.lexists(path):
                raise InputError(f"{path} was not written by this command. Move it, or use another folder.")
    others = [names - written for names in _outputs(folder) if marker not in names]
    # Recorded first, so that a command that is killed here still knows its files next time.
    _record(folder, [*others, earlier | written])
    for name in written:
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists():
            shutil.copymode(target, scratch / name)
        # Not `replace`: a subfolder may be a link to another disk.
        shutil.move(scratch / name, target)
    for name in earlier - written:
        (folder / name).unlink()
    _record(folder, [*others, written])


@contextmanager
def output_folder(path: Path, marker: str) -> Iterator[Path]:
    """A scratch folder whose files replace the same command's earlier ones, once the block succeeds.

    `marker` is a file that this command always writes, and no other does. Everything else in `path` stays,
    and anything that is in the way stops the write. Commands that share a folder take turns.
    """
    from filelock import FileLock

    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file. Give a folder to write to.")
    path.resolve().mkdir(parents=True, exist_ok=True)
    with FileLock(path / f"{_FILE_LIST}.lock"), _fresh(path / f"{_FILE_LIST}.partial") as scratch:
        scratch.mkdir()
        yield scratch
        _move_in(scratch, path, marker)


def plain(value: Any) -> Any:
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
