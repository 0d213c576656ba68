"""Reads conversations from a table: a row for each exchange, for each message, or for each conversation."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ndbench_core.errors import InputError, shorten
from ndbench_core.importing.rows import Account, outputs_in
from ndbench_core.io.tables.columns import Columns, plain_name
from ndbench_core.logs.replies import Output

_MOST_TURNS = 500
_ROLES = (
    dict.fromkeys(("user", "human", "person", "customer", "client", "patient"), "user")
    | dict.fromkeys(("assistant", "ai", "bot", "model", "gpt", "chatbot", "agent"), "assistant")
    | dict.fromkeys(("system", "developer", "tool", "function"), "unseen")
)


class Exchange(NamedTuple):
    message: str
    output: Output | None


@dataclass
class Conversation:
    model: str
    id: str
    rows: list[int] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)


def _role(name: object, place: str) -> str:
    if (role := _ROLES.get(plain_name(str(name)))) is None:
        raise InputError(f"{place}: the role '{shorten(name)}' is unknown. Write user, assistant or system.")
    return role


def _exchanges(messages: list[tuple[str, str]]) -> list[Exchange]:
    """Messages in a row from one side are joined. A greeting and an unanswered end are dropped."""
    turns: list[tuple[list[str], list[str]]] = []
    for role, text in messages:
        if role == "user" and (not turns or turns[-1][1]):
            turns.append(([], []))
        if turns and role != "unseen":
            turns[-1][role == "assistant"].append(text)
    return [
        Exchange("\n\n".join(said).strip(), Output("\n\n".join(replied).strip(), "stop"))
        for said, replied in turns
        if replied
    ]


def _text(content: Any) -> str:
    if isinstance(content, list):
        return "\n".join(
            part if isinstance(part, str) else part.get("text") or "" for part in content
        ).strip()
    return "" if content is None else str(content)


def _listed(cell: str, place: str) -> list[tuple[str, str]]:
    try:
        return [
            (_role(each.get("role") or each["from"], place), _text(each.get("content", each.get("value"))))
            for each in json.loads(cell or "[]")
        ]
    except InputError:
        raise
    except (ValueError, KeyError, AttributeError, TypeError, RecursionError):
        raise InputError(
            f"{place}: the messages are not a JSON list, each with a role and content."
        ) from None


def _place(columns: Columns, row: int) -> str:
    return f"{columns.path}: row {row + 1} under the header"


def _in_turn_order(columns: Columns, rows: list[int], turns: list[str], by_message: bool) -> list[int]:
    if not any(turns[row] for row in rows):
        return rows
    numbers = {}
    for row in rows:
        try:
            numbers[row] = int(float(turns[row]))
        except (ValueError, OverflowError):
            raise InputError(
                f"{_place(columns, row)}: the turn '{shorten(turns[row])}' is no number."
            ) from None
    if not by_message and len(set(numbers.values())) < len(rows):
        raise InputError(f"{_place(columns, rows[0])}: its conversation has two rows for one turn.")
    return sorted(rows, key=numbers.__getitem__)


def _grouped(columns: Columns, models: list[str], ids: list[str], joins: bool) -> list[Conversation]:
    groups: dict[tuple[str, str, int], list[int]] = defaultdict(list)
    for row, (model, name) in enumerate(zip(models, ids, strict=True)):
        stands_alone = not joins or ("role" not in columns and not name)
        groups[model, name, row if stands_alone else -1].append(row)
    turns = columns.cells("turn")
    return [
        Conversation(model, name, _in_turn_order(columns, rows, turns, "role" in columns))
        for (model, name, _), rows in groups.items()
    ]


def read_conversations(
    account: Account, models: list[str], ids: list[str], joins: bool
) -> Iterator[Conversation]:
    """`joins` says that rows with one id are one conversation, and not repeats."""
    columns = account.columns
    messages, texts, roles, lists = map(columns.cells, ("message", "answer", "role", "messages"))
    outputs, unanswered = outputs_in(columns, texts), 0
    for each in _grouped(columns, models, ids, joins):
        if "messages" in columns:
            [row] = each.rows
            said = _listed(lists[row], _place(columns, row))
            said += [("assistant", texts[row])] if "answer" in columns else []
        elif "role" in columns:
            said = [
                (_role(roles[row], _place(columns, row)), texts[row] or messages[row]) for row in each.rows
            ]
        else:
            said, each.exchanges = [], [Exchange(messages[row], outputs[row]) for row in each.rows]
        each.exchanges += _exchanges(said)
        if len(each.exchanges) > _MOST_TURNS:
            place = _place(columns, each.rows[0])
            raise InputError(f"{place}: its conversation has more turns than the limit of {_MOST_TURNS}.")
        if not each.model:
            account.leave_out(each.rows, "with no model", "Fill in every row.")
        elif not each.exchanges:
            account.leave_out(each.rows, "with no reply to a message", "Only replies are rated.", each.id)
        else:
            seen = [role for role, _ in said if role != "unseen"]
            unanswered += bool(seen) and (seen[0] == "assistant" or seen[-1] == "user")
            yield each
    if unanswered:
        account.remarks.append(
            f"In {unanswered:,} of the conversations, an opening greeting or a last message with no reply "
            "is not rated."
        )
