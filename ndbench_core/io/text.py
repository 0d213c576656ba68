"""Reads users' text files, within a limit of size."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from ndbench_core.errors import InputError

MB = 1024 * 1024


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


def read_text(path: str | Path, limit_mb: float = 5) -> str:
    """A UTF-8 or UTF-16 file, with Unix line ends."""
    data = read_bytes(path, limit_mb)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def without_fence(text: str) -> str:
    """Data copied from a chat keeps its Markdown code fence. Line numbers stay as they were."""
    if not text.lstrip().startswith("```"):
        return text
    return re.sub(r"```.*", "", text, count=1).rstrip().removesuffix("```")


def listed_files(given: str | Path | Sequence[str | Path]) -> list[str]:
    """From a list, or from text with commas between the names, unless one file has that very name."""
    if isinstance(given, list | tuple):
        return list(map(str, given))
    text = str(given)
    return [text] if Path(text).expanduser().is_file() else [name.strip() for name in text.split(",")]


def read_system_prompt(path: str | Path) -> str:
    text = read_text(path, limit_mb=1).strip()
    if not text:
        raise InputError(f"{path}: the system prompt is empty.")
    return text
