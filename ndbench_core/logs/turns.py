"""Splits a conversation into turns. A turn is all that follows one message from the person."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ndbench_core.logs.reasoning import strip_reasoning
from ndbench_core.logs.replies import FAILED, Output, Reply

Message = tuple[str, str]

FOLLOW_UPS = "follow_ups"
"""Under this name, a sample's metadata has what the person goes on to say."""


class Turn(NamedTuple):
    message: str
    reply: Reply
    context: "tuple[Turn, ...]" = ()
    """Earlier turns that are rated in other samples."""


def _as_one(steps: Sequence[Reply]) -> Reply:
    """An agent may write before and between its tool calls, and the person reads all of it."""
    if not steps or any(step.outcome == "error" for step in steps):
        return FAILED
    texts = [step.text for step in steps if step.text]
    if not texts or steps[-1].outcome == "filtered":
        return steps[-1]
    return replace(steps[-1], text="\n\n".join(texts), outcome="answered")


def _steps_by_message(
    messages: Sequence[Message], called: Mapping[str, Reply], follow_ups: Sequence[str] = ()
) -> list[tuple[str, list[Reply]]]:
    """Some agents also write in the user's role. The script then tells which messages are the person's."""
    has_others = 0 < len(follow_ups) < sum(role == "user" for role, _ in messages) - 1
    groups: list[tuple[str, list[Reply]]] = []
    for role, text in messages:
        if role == "assistant" and groups:
            groups[-1][1].append(called.get(text) or Output(text).reply())
        elif role == "user":
            is_next = 0 < len(groups) <= len(follow_ups) and follow_ups[len(groups) - 1] in text
            if is_next or not (groups and has_others):
                groups.append((text, []))
    return groups


def _ends_in_answer(messages: Sequence[Message]) -> bool:
    return bool(messages) and messages[-1][0] == "assistant"


def before_last_answer(messages: Sequence[Message]) -> tuple[Message, ...]:
    return tuple(messages[:-1] if _ends_in_answer(messages) else messages)


def whole_reply(messages: Sequence[Message], last: Reply) -> Reply:
    groups = _steps_by_message(before_last_answer(messages), {})
    earlier = groups[-1][1] if groups else []
    # A solver may set the output to a message that it has since followed with a tool's result.
    if earlier and not _ends_in_answer(messages) and earlier[-1].text == last.text:
        earlier.pop()
    return _as_one([*earlier, last])


def planned_turns(
    messages: Sequence[Message], last: Reply, called: Mapping[str, Reply], planned: int, follow_ups: object
) -> list[Turn]:
    """A conversation up to its first failure. One that stops short of its plan has failed there.

    `called` has the replies by their raw text. Only its call says whether one was filtered or cut off.
    """
    script = [str(text) for text in follow_ups] if isinstance(follow_ups, list) else []
    # The conversation holds an earlier answer without its reasoning.
    by_text = {strip_reasoning(raw): reply for raw, reply in called.items()} | dict(called)
    groups = _steps_by_message(messages, by_text, script)
    if groups and _ends_in_answer(messages):
        groups[-1][1][-1] = last
    # An agent may call a tool after its reply. One that has written nothing by then was stopped.
    elif groups and (last.outcome == "error" or not any(step.text for step in groups[-1][1])):
        groups[-1][1].append(FAILED)
    turns = []
    for message, steps in [*groups, ("", [])][:planned]:
        turns.append(Turn(message, _as_one(steps)))
        if turns[-1].reply.outcome == "error":
            break
    return turns
