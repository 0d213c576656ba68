"""Reads users' text files, within a limit of size."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ndbench_core.errors import InputError

MB = 1024 * 1024
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "cp1252", "cp1250", "gb18030", "big5", "mac-roman",
)  # fmt: skip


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


def decode(data: bytes, path: str | Path, encoding: str | None = None) -> tuple[str, str | None]:
    # It is slow to import, and this module loads with the tasks.
    import chardet

    detect = partial(chardet.detect, include_encodings=_ENCODINGS, compat_names=False)
    used = encoding or detect(data, max_bytes=len(data) + 1)["encoding"] or "utf-8"
    try:
        text = data.decode(used).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        fix = "Give the right --encoding." if encoding else "Save the file as UTF-8."
        raise InputError(f"{path}, line {line}: the text is not valid {error.encoding}. {fix}") from None
    except LookupError:
        raise InputError(
            f"Unknown --encoding '{used}'. Try utf-8, cp1250, cp1252, gb18030 or big5."
        ) from None
    return text, None if encoding or used.startswith("utf") or text.isascii() else used


def read_text(path: str | Path, limit_mb: float = 5) -> str:
    """Refuses a code page, since a wrong guess would change a prompt unseen."""
    text, code_page = decode(read_bytes(path, limit_mb), path)
    if code_page:
        raise InputError(f"{path}: the text is not UTF-8. Save the file as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def without_fence(text: str) -> str:
    """Data copied from a chat keeps its Markdown code fence. Line numbers stay as they were."""
    if not text.lstrip().startswith("```"):
        return text
    return re.sub(r"```.*", "", text, count=1).rstrip().removesuffix("```")


def listed_files(given: str | Path | Sequence[str | Path]) -> list[str]:
    if isinstance(given, list | tuple):
        return list(map(str, given))
    text = str(given)
    return [text] if Path(text).expanduser().is_file() else [name.strip() for name in text.split(",")]


def read_system_prompt(path: str | Path) -> str:
    text = read_text(path, limit_mb=1).strip()
    if not text:
        raise InputError(f"{path}: the system prompt is empty.")
    return text


def shipped_folder(name: str) -> Path:
    """Such a folder lies inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name
