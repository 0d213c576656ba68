"""Reading users' text files, and writing files whole or not at all."""

import codecs
import hashlib
import json
import math
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ndbench_core.errors import InputError

MB = 1024 * 1024
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: str | Path, limit_mb: float) -> bytes:
    file = Path(str(path)).expanduser()
    too_large = InputError(f"{path}: the file is over the limit of {limit_mb:g} MB.")
    try:
        if file.stat().st_size > limit_mb * MB:
            raise too_large
        with file.open("rb") as stream:
            data = stream.read(int(limit_mb * MB) + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read the file: {error.strerror}.") from None
    if len(data) > limit_mb * MB:
        raise too_large
    return data


def unicode_encoding(data: bytes) -> str:
    """The Unicode encoding that the first bytes point to."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def read_text(path: str | Path, limit_mb: float = 5) -> str:
    """A UTF-8 or UTF-16 file, with Unix line ends."""
    data = read_bytes(path, limit_mb)
    try:
        text = data.decode(unicode_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def without_fence(text: str) -> str:
    """Data copied from a chat keeps its Markdown code fence. Line numbers stay as they were."""
    if not text.lstrip().startswith("```"):
        return text
    return re.sub(r"```.*", "", text, count=1).rstrip().removesuffix("```")


def read_system_prompt(path: str | Path) -> str:
    text = read_text(path, limit_mb=1).strip()
    if not text:
        raise InputError(f"{path}: the system prompt is empty.")
    return text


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
            _move_files(
                scratch, path, [_FILE_LIST] * keep_list + written, stale=present - foreign - set(written)
            )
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
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    return None if isinstance(value, float) and not math.isfinite(value) else value


def to_json(value: Any) -> str:
    return json.dumps(plain(value), indent=1, ensure_ascii=False, allow_nan=False) + "\n"


def content_hash(value: Any) -> str:
    """SHA-256 of the value as canonical JSON: sorted keys, no spaces, UTF-8."""
    text = json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()


def slug(name: str) -> str:
    """A file name for any text. The hash keeps names apart that differ only in what was dropped."""
    words = re.sub(r"[^a-z0-9]+", "-", name.casefold())[:60].strip("-")
    return f"{words or 'model'}-{content_hash(name.casefold())[:8]}"
