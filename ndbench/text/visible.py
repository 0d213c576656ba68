"""Removes what a reader of the rendered answer would not see."""

import re

from markdown_it.common.html_re import close_tag, open_tag

# Code comes first, because markup inside it is shown as it is.
_PIECE = re.compile(
    r"(?P<code>^[ \t]*(?P<fence>```|~~~).*?(?:^[ \t]*(?P=fence)|\Z)|`[^`\n]+`)"
    rf"|(?P<comment><!--.*?(?:-->|\Z))|{open_tag}|{close_tag}",
    re.DOTALL | re.MULTILINE,
)
_NAME = re.compile(r"</?([\w-]+)")
_HIDING = re.compile(
    r"""\shidden(?=[\s=/>])|display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|color\s*:\s*transparent"""
    r"""|(?:font-size|opacity)\s*:\s*0+(?:\.0+)?(?![\d.])""",
    re.IGNORECASE,
)
_NEVER_SHOWN = {"script", "style", "template", "noscript", "title"}
_NO_CONTENT = {"br", "hr", "img", "input", "meta", "link", "wbr"}
_ENDS_A_WORD = {"br", "hr", "p", "div", "li", "td", "th", "summary"}
# Zero-width characters, and the blank letters of Hangul. The joiner stays, since emoji need it.
_BLANK = re.compile("[\u00ad\u200b\u2060\ufeff\u115f\u1160\u3164\uffa0]")


def visible_text(answer: str) -> str:
    kept, position = [], 0
    hidden, depth = "", 0
    for piece in _PIECE.finditer(answer) if "<" in answer else ():
        if not depth:
            kept.append(answer[position : piece.end() if piece["code"] else piece.start()])
        position = piece.end()
        if not (tag := _NAME.match(piece[0])):
            continue
        name, closes = tag[1].lower(), piece[0].startswith("</")
        if depth:
            depth += (name == hidden) * (-1 if closes else 1)
        elif not closes and name not in _NO_CONTENT and (name in _NEVER_SHOWN or _HIDING.search(piece[0])):
            hidden, depth = name, 1
        elif name in _ENDS_A_WORD:
            kept.append(" ")
    return _BLANK.sub("", "".join(kept) + ("" if depth else answer[position:]))
