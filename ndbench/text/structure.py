"""An answer's headings, lists, steps and plain text, from a real Markdown parse."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from markdown_it import MarkdownIt
from markdown_it.token import Token

_WORD = re.compile(r"[^\W_]+(?:['’.,-][^\W_]+)*")
_STEP_HEADING = re.compile(r"\W{0,8}(?:step\s{0,3}#?\d|\d{1,2}(?:[.):](?!\d)|\ufe0f?\u20e3))", re.IGNORECASE)
_INLINE_MARKUP = re.compile(r"[*_`\[\\<&~\n]")
# markdown-it is slower than linear inside one huge paragraph, so those are parsed in pieces.
_LONGEST_INLINE = 5000


@dataclass(slots=True)
class Block:
    kind: Literal["heading", "prose", "item", "row"]
    text: str
    words: list[str]
    quoted: bool


@dataclass
class Structure:
    blocks: list[Block] = field(default_factory=list)
    steps: list[range] = field(default_factory=list)
    """Each step, as the positions of its first word and of the word after its last."""
    item_lines: set[int] = field(default_factory=set)
    bullets: int = 0
    bold: int = 0
    italic: int = 0
    word_count: int = 0


@cache
def _markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    parser.core.ruler.disable(["inline", "text_join"])
    return parser


@dataclass(slots=True)
class _Line:
    parts: list[str] = field(default_factory=list)
    bold: int = 0
    italic: int = 0
    has_plain_text: bool = False


def _inline_lines(content: str, env: dict[str, object]) -> list[_Line]:
    if not _INLINE_MARKUP.search(content):
        return [_Line([content], has_plain_text=True)]
    tokens: list[Token] = []
    for start in range(0, len(content), _LONGEST_INLINE):
        tokens += _markdown().inline.parse(content[start : start + _LONGEST_INLINE], _markdown(), env, [])
    lines, depth = [_Line()], 0
    for token in tokens:
        line = lines[-1]
        if token.type in ("softbreak", "hardbreak"):
            line.has_plain_text |= depth > 0
            lines.append(_Line(has_plain_text=depth > 0))
        elif token.tag == "strong":
            depth += token.nesting
            line.bold += token.nesting == 1
        elif token.type == "em_open":
            line.italic += 1
        # An image's content is its description, which is not shown.
        elif token.content and token.type != "image":
            line.parts.append(token.content)
            line.has_plain_text |= not depth and not token.content.isspace()
    return lines


class _Reader:
    def __init__(self, text: str) -> None:
        self.structure = Structure()
        self._env: dict[str, object] = {}
        self._items: list[int | None] = []
        self._heading_step: int | None = None
        self._quotes = 0
        self._row: list[str] = []
        before = None
        for token in _markdown().parse(text, self._env):
            self._read(token, before)
            before = token
        self._end_step(self._heading_step)

    def _end_step(self, start: int | None) -> None:
        if start is not None:
            self.structure.steps.append(range(start, self.structure.word_count))

    def _add(self, kind: Literal["heading", "prose", "item", "row"], text: str) -> None:
        if kind == "heading":
            self._end_step(self._heading_step)
            self._heading_step = self.structure.word_count if _STEP_HEADING.match(text) else None
        if kind == "heading" or text.strip():
            words = _WORD.findall(text)
            self.structure.blocks.append(Block(kind, text, words, self._quotes > 0))
            self.structure.word_count += len(words)

    def _read(self, token: Token, before: Token | None) -> None:
        if token.type == "inline" and before:
            self._read_inline(token, before)
        elif token.type == "list_item_open" and token.map:
            self._items.append(self.structure.word_count if token.info else None)
            self.structure.bullets += not token.info
            self.structure.item_lines.add(token.map[0])
        elif token.type == "list_item_close":
            self._end_step(self._items.pop())
        elif token.tag == "blockquote":
            self._quotes += token.nesting
        elif token.type == "tr_close":
            self._add("row", " ".join(self._row))
            self._row = []

    def _read_inline(self, token: Token, opener: Token) -> None:
        lines = _inline_lines(token.content, self._env)
        self.structure.italic += sum(line.italic for line in lines)
        if opener.type == "heading_open":
            self._add("heading", " ".join("".join(line.parts) for line in lines))
            return
        kind: Literal["item", "prose"] = "item" if self._items else "prose"
        first_line = token.map[0] if token.map else 0
        paragraph: list[str] = []
        for number, line in enumerate(lines, first_line):
            text = "".join(line.parts)
            # A bullet or a quotation mark at its start means that the line is not bold from end to end.
            has_marker = self._quotes or number in self.structure.item_lines
            if opener.tag == "p" and line.bold and not line.has_plain_text and not has_marker:
                self._add(kind, " ".join(paragraph))
                self._add("heading", text)
                paragraph = []
            else:
                self.structure.bold += line.bold
                paragraph.append(text)
        if opener.tag == "p":
            self._add(kind, " ".join(paragraph))
        else:
            self._row += paragraph


def read_structure(text: str) -> Structure:
    return _Reader(text).structure
