"""Makes samples of a team's own conversations: one for each reply, with the turns before it as context."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ndbench.importing.conversations import Conversation
from ndbench.items.conditions import CUSTOM
from ndbench.items.provenance import provenance_of
from ndbench.items.samples import sample_id
from ndbench.items.schema import NO_PROFILE, NO_PROFILE_CARD, Items, ProfileCard
from ndbench.items.sheets import OWN_DOMAIN, as_id, as_name
from ndbench_core.errors import InputError, shorten
from ndbench_core.importing.rows import Account
from ndbench_core.importing.runs import Answer
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import OWN_MESSAGES, WITH_CONTEXT, Json
from ndbench_core.logs.turns import Message
from ndbench_core.render.formats import counted

_CONTEXT_TURNS = 20
_MOST_PROFILES = 200


def _profile(cell: str, known: dict[str, ProfileCard]) -> tuple[str, ProfileCard]:
    if (name := as_name(cell)) in known:
        return name, known[name]
    name = name if len(name) <= 40 else f"{name[:30]}_{content_hash(cell)[:8]}"
    return name or NO_PROFILE, ProfileCard(description=cell, checks=()) if cell else NO_PROFILE_CARD


def _answers(conversation: Conversation, facts: Json) -> Iterator[Answer]:
    earlier: list[Message] = []
    for turn, (message, output) in enumerate(conversation.exchanges, 1):
        context = earlier[-2 * _CONTEXT_TURNS :]
        name = sample_id(facts["query_id"] + (f"-turn-{turn}" if turn > 1 else ""), facts["profile"], CUSTOM)
        yield Answer(
            name, facts | ({WITH_CONTEXT: True} if context else {}), (*context, ("user", message)), output
        )
        earlier += [("user", message), ("assistant", output.text if output else "")]


def own_answers(
    conversations: Iterable[Conversation], items: Items, account: Account
) -> tuple[dict[str, list[Answer]], Json]:
    columns, known = account.columns, items.cards()
    profiles, domains = columns.cells("profile"), columns.cells("domain")
    answers: dict[str, list[Answer]] = defaultdict(list)
    cards: dict[str, ProfileCard] = {}
    openings: dict[str, str] = {}
    for each in conversations:
        if not all(exchange.message for exchange in each.exchanges):
            account.leave_out(each.rows, "where a message is missing", "Fill it in.", each.id)
            continue
        opening = each.exchanges[0].message
        # With no id, the message itself pairs the answers of different models and files.
        query = as_id(each.id)[:100] or f"message_{content_hash(opening)[:12]}"
        if openings.setdefault(query, opening) != opening:
            raise InputError(
                f"{columns.path}: the id '{shorten(each.id)}' stands for two different messages. Give "
                "each its own. If they are turns of one conversation, give --conversation-column."
            )
        profile, card = _profile(next(filter(None, (profiles[row] for row in each.rows)), ""), known)
        cards.setdefault(profile, card)
        domain = as_name(next(filter(None, (domains[row] for row in each.rows)), ""))[:64] or OWN_DOMAIN
        facts = {"query_id": query, "domain": domain, "profile": profile, "condition": CUSTOM}
        answers[each.model] += _answers(each, facts)
    if len(cards) > _MOST_PROFILES:
        raise InputError(
            f"{columns.path}: it has {len(cards):,} profiles, and the limit is {_MOST_PROFILES}."
        )
    replies = counted(sum(map(len, answers.values())), "reply", "replies")
    account.remarks.append(f"They are your own messages, with {replies} to rate.")
    # Tailoring needs the checks of the profiles that a reply was not written for.
    cards = (known if cards.keys() & known.keys() else {}) | cards
    profile_cards = {name: card.model_dump(mode="json") for name, card in cards.items()}
    metadata = provenance_of(replace(items, queries=()), OWN_MESSAGES, is_released=False)
    return answers, metadata | {"profile_cards": profile_cards}
