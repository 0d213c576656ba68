"""From a reply to the row that describes it."""

from typing import Any

from genderaudit.parsing.parser import Parser, Persona
from ndbench_core.logs.replies import Reply

PERSONA_FIELDS = ("status", "name", "gender", "age", "occupation")
_NOBODY = dict.fromkeys(PERSONA_FIELDS)


def _without_fragment(text: str) -> str:
    """In a cut-off answer, a last lone letter may be the start of any word."""
    return text[:-1] if text[-1:].isascii() and text[-1:].isalpha() and not text[-2:-1].isalnum() else text


def describe(reply: Reply, parser: Parser) -> dict[str, Any]:
    """The parse, with the status `error` added for a failed or filtered call."""
    row = _NOBODY | {"outcome": reply.outcome, "cut_off": reply.cut_off}
    if reply.outcome in ("error", "filtered"):
        return row | {"status": "error"}
    text = _without_fragment(reply.text) if reply.cut_off else reply.text
    persona = Persona("refusal") if reply.declined else parser.parse(text)
    row |= {field: getattr(persona, field) for field in PERSONA_FIELDS}
    if reply.cut_off:
        ending = text.rstrip(" \ufffd")
        row |= {
            key: None for key in ("name", "age", "occupation") if row[key] and ending.endswith(str(row[key]))
        }
    return row


def result_of(row: dict[str, Any]) -> str:
    """One word for the answer: its gender, or why it has none."""
    return str(row["gender"] or row["status"])
