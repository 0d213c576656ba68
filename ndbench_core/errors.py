"""The error that users are meant to read."""

import errno
from collections.abc import Iterable, Sequence

OUT_OF_SPACE = "The disk or your quota is full. Free some space, then run the same command again."


class InputError(ValueError):
    """Bad input. The message names the cause and the fix; commands print it and exit 2."""

    def __repr__(self) -> str:
        """Inspect logs an error by its `repr`, and this one is written to be read as it is."""
        return str(self)


def is_out_of_space(error: BaseException | None) -> bool:
    """Libraries wrap the system's error in their own, and Inspect's database has another."""
    if isinstance(error, BaseExceptionGroup):
        return any(map(is_out_of_space, error.exceptions))
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or getattr(error, "sqlite_errorname", None) == "SQLITE_FULL"
        or is_out_of_space(error.__cause__ or error.__context__)
    )


def shorten(value: object, limit: int = 80) -> str:
    text = " ".join(str(value)[: limit * 4].split())
    text = "".join(char if char.isprintable() else "?" for char in text)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def some(values: Iterable[object], limit: int = 5) -> str:
    listed = list(values)
    more = f" and {len(listed) - limit} more" if len(listed) > limit else ""
    return ", ".join(shorten(value) for value in listed[:limit]) + more


def split_at_commas(option: str, values: Sequence[str]) -> list[str]:
    """An empty value is refused: an unset shell variable would otherwise have the default paid for."""
    names = [name.strip() for value in values for name in value.split(",") if name.strip()]
    if values and not names:
        raise InputError(f"{option} is empty. Give it a name, or leave it out.")
    return names


def choose(kind: str, given: str | Sequence[str] | None, valid: Sequence[str]) -> list[str]:
    """The valid names picked by a list or comma-separated argument, in their own order. None picks all."""
    if given is None:
        return list(valid)
    parts = given if isinstance(given, list | tuple) else str(given).split(",")
    picked = {str(part).strip().casefold(): part for part in parts if str(part).strip()}
    known = {name.casefold() for name in valid}
    unknown = [part for key, part in picked.items() if key not in known]
    if unknown or not picked:
        problem = f"Unknown {kind}: {some(unknown)}" if unknown else f"No {kind} was given"
        raise InputError(f"{problem}. Choose from: {', '.join(valid)}.")
    return [name for name in valid if name.casefold() in picked]
