"""HTML pages, built from blocks of plain text. The template escapes all of it."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from ndbench_core.measures import Measure, is_missing
from ndbench_core.render.formats import with_interval

_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Bar:
    """A value and its interval on a line, with marks to compare it with. All are fractions of the line."""

    value: float
    low: float
    high: float
    marks: tuple[float, ...] = ()


@dataclass(frozen=True)
class Cell:
    text: str
    sort: float | str | None = None
    href: str | None = None
    details: tuple[str, ...] = ()
    bar: Bar | None = None
    folded: tuple[str, ...] = ()
    """Paragraphs that open under the text."""


def _as_cell(value: object) -> Cell:
    return value if isinstance(value, Cell) else Cell(str(value))


@dataclass(frozen=True)
class Table:
    """A table as data, for a page that is laid out elsewhere."""

    caption: str
    rows: list[dict[str, Cell | str]]
    filters: Sequence[str] = ()
    introduction: tuple[str, ...] = ()


def estimate_cell(
    row: Any,
    name: str,
    digits: int = 1,
    *,
    as_percent: bool = False,
    scale: float | None = None,
    marks: Sequence[float] = (),
    details: Sequence[str] = (),
) -> Cell:
    """A value with its interval below it and, given the top of its scale, as a bar."""
    value, low, high = (row.get(name + suffix) for suffix in ("", "_low", "_high"))
    text, _, interval = with_interval(row, name, digits, as_percent).partition(" (")
    if is_missing(value):
        return Cell(text, details=tuple(details))
    bar = None
    if scale and not is_missing(low):
        bar = Bar(value / scale, low / scale, high / scale, tuple(mark / scale for mark in marks))
    return Cell(text, value, details=tuple(filter(None, [interval.rstrip(")"), *details])), bar=bar)


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(_TEMPLATES)
    return jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )


@cache
def _script() -> tuple[str, str]:
    """The one script that a page may run, and the hash by which its security policy allows it."""
    source = (_TEMPLATES / "tables.js").read_text("utf-8")
    return source, base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


@dataclass
class Page:
    title: str
    navigation: Sequence[tuple[str, str]] = ()
    blocks: list[dict[str, Any]] = field(default_factory=list)

    def add(self, kind: str, **content: Any) -> None:
        self.blocks.append({"kind": kind, **content})

    def heading(self, text: str, level: int = 2, anchor: str | None = None) -> None:
        self.add("heading", text=text, level=level, anchor=anchor)

    def text(self, text: str) -> None:
        self.add("text", text=text)

    def code(self, text: str) -> None:
        self.add("code", text=text)

    def links(self, links: Iterable[tuple[str, str]]) -> None:
        self.add("links", links=list(links))

    def bullets(self, items: Iterable[str | Cell], boxed: bool = False) -> None:
        if cells := list(map(_as_cell, items)):
            self.add("bullets", cells=cells, boxed=boxed)

    def table(self, caption: str, rows: Iterable[Mapping[str, object]], filters: Sequence[str] = ()) -> None:
        """A row maps headings to cells. `filters` adds a search box, and a menu for each heading in it."""
        if not (listed := list(rows)):
            return
        columns = list(listed[0])
        cells = [[_as_cell(row[heading]) for heading in columns] for row in listed]
        self.add(
            "table", caption=caption, columns=columns, rows=cells, filters=list(map(columns.index, filters))
        )

    def show(self, table: Table) -> None:
        for paragraph in table.introduction:
            self.text(paragraph)
        self.table(table.caption, table.rows, table.filters)

    def figure(self, svg: bytes, description: str) -> None:
        self.add("figure", data=base64.b64encode(svg).decode(), description=description)

    def quote(self, label: str, text: str) -> None:
        self.add("quote", label=label, text=text)

    def glossary(self, measures: Iterable[Measure]) -> None:
        rows = (
            {"Metric": m.label, "Meaning": m.meaning, "Range": m.range, "Better": m.better} for m in measures
        )
        self.table("What each number means", rows)

    @contextmanager
    def folded(self, summary: str) -> Iterator[None]:
        self.add("fold", summary=summary)
        yield
        self.add("unfold")

    def html(self) -> str:
        script, script_hash = _script()
        return (
            _environment().get_template("page.html").render(page=self, script=script, script_hash=script_hash)
        )
