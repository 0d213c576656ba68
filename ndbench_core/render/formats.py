"""Numbers as people read them, the same in terminals and pages."""

from collections.abc import Callable, Iterable
from typing import Any

from ndbench_core.measures import is_missing


def number(value: Any, digits: int = 1, signed: bool = False) -> str:
    if is_missing(value):
        return "n/a"
    return f"{round(float(value), digits) + 0.0:{'+' if signed else ''},.{digits}f}"


def percent(value: Any, digits: int = 0) -> str:
    return "n/a" if is_missing(value) else f"{100 * value:.{digits}f}%"


def _off_zero(value: float, digits: int) -> str:
    """An interval that leaves out 0 is called clear, so rounding must not bring it to 0."""
    return number(value, next((more for more in range(digits, digits + 4) if round(value, more)), digits))


def with_interval(row: Any, name: str, digits: int = 1, as_percent: bool = False) -> str:
    """`12.3 (10.1 to 14.5)` from a row that has `name`, `name_low` and `name_high`."""
    show: Callable[[Any, int], str] = percent if as_percent else number
    value, low, high = (row.get(name + suffix) for suffix in ("", "_low", "_high"))
    if is_missing(value) or is_missing(low):
        return show(value, digits)
    if low != high and show(low, digits) == show(high, digits):
        # An interval that rounding closes would read as certainty.
        digits += 1
    if low * high > 0 and not as_percent:
        show = _off_zero
    return f"{show(value, digits)} ({show(low, digits)} to {show(high, digits)})"


def p_value(value: Any) -> str:
    if is_missing(value):
        return "n/a"
    return "<0.001" if value < 0.001 else f"{value:.3f}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(words: Iterable[str], joined_by: str = "and") -> str:
    *first, last = words
    return f"{', '.join(first)} {joined_by} {last}" if first else last


def in_words(code: str) -> str:
    words = code.replace("_", " ")
    return words[:1].upper() + words[1:]


def p_statement(value: Any) -> str:
    if is_missing(value):
        return "no test is possible"
    return "p < 0.001" if value < 0.001 else f"p = {value:.3f}"
