"""Finds the code page of a text file that is not Unicode."""

import codecs
import re
import unicodedata

import pyarrow as pa

from genderaudit.cohort.sheet import Content
from ndbench_core.errors import InputError
from ndbench_core.io.files import unicode_encoding

_PUNCTUATION = "–—‘’“”„…€°\xa0·"
_ALPHABETS = {
    "cp1252": "áéíóúüñàèìòùâêîôûäëïöçãõßåøæ" + _PUNCTUATION,
    "cp1250": "ąćęłńóśźżáéíúüöäčšžř" + _PUNCTUATION,
    "mac_roman": "áéíóúüñäöç" + _PUNCTUATION,
}
# Each Chinese code page keeps its few thousand common characters and its punctuation in these ranges.
_COMMON_RANGES = {
    "gb18030": ((b"\xa1\xa1", b"\xa3\xfe"), (b"\xb0\xa1", b"\xd7\xf9")),
    "cp950": ((b"\xa1\x40", b"\xc6\x7e"),),
}
_HAN_IN_A_LATIN_WORD = re.compile(r"(?<=[a-z])[^\x00-\x7f]|[^\x00-\x7f](?=[a-z])")
_MARKS = re.compile(b"(?:%s)+" % codecs.BOM_UTF8)
_ODD_CAPITAL = re.compile(r"(?<=[a-z])[À-ÞĄĆĘŁŃŚŹŻ]|[^\x00-\x7f]{4,}")


def _plausibility(sample: bytes, encoding: str) -> float:
    """The share of non-ASCII characters that are usual in the code page's languages."""
    try:
        text = codecs.getincrementaldecoder(encoding)().decode(sample)
    except UnicodeDecodeError:
        return -1
    unusual = [char for char in text if not char.isascii()]
    if encoding in _ALPHABETS:
        good = sum(char.lower() in _ALPHABETS[encoding] for char in unusual) - sum(
            map(len, _ODD_CAPITAL.findall(text))
        )
    else:
        ranges = _COMMON_RANGES[encoding]
        coded = [
            char.encode(encoding, "replace") for char in unusual if unicodedata.east_asian_width(char) != "N"
        ]
        good = sum(any(low <= code <= high and code[-1] >= low[-1] for low, high in ranges) for code in coded)
        good -= len(_HAN_IN_A_LATIN_WORD.findall(text))
    return good / max(len(unusual), 1)


def _code_page(data: bytes, path: str) -> str:
    lines = re.findall(rb"(?m)^[^\n\x80-\xff]*+[^\n]+", data[:20_000_000])
    sample = b"\n".join(lines[:2000])[:200_000]
    scores = {encoding: _plausibility(sample, encoding) for encoding in (*_ALPHABETS, *_COMMON_RANGES)}
    best = max(scores, key=scores.__getitem__)
    if scores[best] < 0.5:
        raise InputError(
            f"{path}: the text is not UTF-8, and its code page is unclear. Give it with --encoding, or "
            "save the file as UTF-8."
        )
    return best


def _is_utf8(data: Content) -> bool:
    """Arrow checks a large file without making a copy."""
    ends = pa.array([0, len(data)], pa.int64()).buffers()[1]
    try:
        pa.LargeStringArray.from_buffers(1, ends, pa.py_buffer(data)).validate(full=True)
    except pa.ArrowInvalid:
        return False
    return True


def to_utf8(content: Content, path: str, encoding: str | None) -> tuple[Content, str | None]:
    """The text as UTF-8 with no byte-order mark, and the code page if it had to be guessed."""
    start = content[:2000]
    if encoding is None and unicode_encoding(start).startswith("utf-8") and _is_utf8(content):
        marks = _MARKS.match(start)
        return content[marks.end() :] if marks else content, None
    data, guessed = content[:], None
    try:
        try:
            text = data.decode(encoding or unicode_encoding(data))
        except UnicodeDecodeError:
            if encoding or unicode_encoding(data) != "utf-8":
                raise
            guessed = _code_page(data, path)
            text = data.decode(guessed)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: the text is not valid {error.encoding}. Give the right --encoding."
        ) from None
    except LookupError:
        raise InputError(
            f"Unknown --encoding '{encoding}'. Try utf-8, cp1250, cp1252, gb18030 or big5."
        ) from None
    return text.lstrip("\ufeff").encode(), guessed
