"""A model's Markdown as HTML that can do nothing: raw HTML, images and links all stay text."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

# Past these, an answer is shown as it was typed. Short rows of a table are filled out to its width.
_LONGEST, _MOST_TABLE_CELLS = 20_000, 10_000
# A reply's headings are no part of the page's outline, and its tables may have no real headings.
_PLAINER = {"heading": "p", "th": "td"}


def _plainer(renderer: Any, tokens: Sequence[Token], index: int, *unused: Any) -> str:
    name, _, end = tokens[index].type.partition("_")
    return f'<{_PLAINER[name]} class="heading">' if end == "open" else f"</{_PLAINER[name]}>"


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 100})
    parser.enable(["table", "strikethrough"]).disable(["image", "link", "autolink", "reference"])
    for name in _PLAINER:
        for end in ("open", "close"):
            parser.add_render_rule(f"{name}_{end}", _plainer)
    return parser


def inert_html(text: str) -> Markup:
    lines = text.splitlines() or [""]
    if len(text) > _LONGEST or len(lines) * max(line.count("|") for line in lines) > _MOST_TABLE_CELLS:
        return Markup('<p class="typed">{}</p>').format(text)
    return Markup(_parser().render(text))
