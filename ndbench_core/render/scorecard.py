"""How a model did, and what to fix first. The scorecard, the reports and the site all show this block."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext

from ndbench_core.render.blocks import Card, Cell, Fix, Summary
from ndbench_core.render.formats import in_words, listed
from ndbench_core.render.pages import Page

MOST_FIXES = 3
_MOST_OPEN = 3
# With its figures, labels and opening, a scorecard then has under 700 words in view.
_MOST_WORDS = 590
_LONGEST_MESSAGE, _LONGEST_QUOTE, _LONGEST_ANSWER = 150, 170, 300
_SENTENCE_START = re.compile(r"(?<=[.!?]) +")
_LIST_MARK = re.compile(r"^(?:[-*+]|\d+[.)]) +(?=\S)")
# A language without spaces has no word to keep whole.
_BROKEN_WORD = re.compile(r"(?:\s+\d+\.)?\s+\S{0,20}\Z|.\Z")


def _request_in(message: str) -> str:
    """A request usually ends its message, so the beginning is what is left out."""
    text = " ".join(message.split())
    if len(text) <= _LONGEST_MESSAGE:
        return text
    ending = text[-_LONGEST_MESSAGE:]
    starts = [each.end() for each in _SENTENCE_START.finditer(ending)]
    return "… " + (ending[starts[0] :] if starts else ending.partition(" ")[2] or ending)


def _opening(text: str, longest: int) -> str:
    return text if len(text) <= longest else _BROKEN_WORD.sub("", text[: longest + 1])


def _excerpt(card: Card, message: str) -> Card:
    # With no sentence to point at, a reader needs more of the answer.
    answer = card.answer.strip()
    quote = _LIST_MARK.sub("", card.marked[0]) if card.marked else ""
    part = _opening(quote, _LONGEST_QUOTE) or _opening(answer, _LONGEST_ANSWER)
    start = answer.find(part)
    shown = ("… " if start else "") + part + (" …" if start + len(part) < len(answer) else "")
    return Card("", message, shown, [], language=card.language, marked=(part,) if card.marked else ())


def show_example(page: Page, card: Card, message: str | None = None) -> None:
    page.cards([_excerpt(card, card.message if message is None else message)])
    with page.folded("The whole example"):
        page.cards([card])


def _words(texts: Iterable[str]) -> int:
    return sum(len(each.split()) for each in texts)


def _show_fixes(page: Page, fixes: Sequence[Fix], level: int, room: int) -> None:
    """`room` is the number of words that are left. An example that does not fit is folded."""
    room -= _words(text for fix in fixes for text in (fix.title, fix.evidence, fix.advice))
    for number, fix in enumerate(fixes, 1):
        page.heading(f"{number}. {fix.title}", level)
        page.text(fix.evidence)
        excerpt = _excerpt(fix.example, _request_in(fix.example.message))
        if (room := room - _words([excerpt.message, excerpt.answer])) >= 0:
            show_example(page, fix.example, excerpt.message)
        else:
            with page.folded("An example"):
                page.cards([fix.example])
        page.text(fix.advice, "advice")


def first_fixes(summaries: Iterable[Summary]) -> list[Fix]:
    """A fault that costs several scores is listed once, by the score that it costs most."""
    fixes = sorted((fix for each in summaries for fix in each.fixes), key=lambda fix: fix.points)
    return sorted({fix.id: fix for fix in fixes}.values(), key=lambda fix: -fix.points)


def _cautions(summaries: Sequence[Summary]) -> list[str]:
    """A caution about one of several runs begins with that run's scores, unless it names one of them."""
    runs = Counter(caution for each in summaries for caution in each.cautions)
    said = {}
    for each in summaries:
        labels = [score.label.lower() for score in each.scores]
        for caution in each.cautions:
            is_clear = len(summaries) == 1 or runs[caution] > 1 or any(label in caution for label in labels)
            said[caution] = caution if is_clear or not labels else f"{in_words(listed(labels))}: {caution}"
    return list(said.values())


def in_brief(name: str, summaries: Sequence[Summary]) -> list[str]:
    """What a terminal shows beside the scores."""
    fixes = [f"{fix.title}. {fix.evidence}" for fix in first_fixes(summaries)[:MOST_FIXES]]
    return [f"{name}: {line}" for line in (*fixes, *_cautions(summaries))]


def show_scorecard(page: Page, summaries: Sequence[Summary], level: int = 2) -> None:
    rows = (
        {"Score": score.label, "With its 95% interval": score.value, "What it means": Cell(score.meaning)}
        for each in summaries
        for score in each.scores
    )
    page.table("How it did", rows, is_sortable=False)
    page.bullets(cautions := _cautions(summaries), "caution")
    if not any(each.scores for each in summaries):
        return
    page.heading("What to fix first", level)
    if not (fixes := first_fixes(summaries)) and not all(
        score.value.bar for each in summaries for score in each.scores
    ):
        page.text("There are too few answers for an interval, or to tell what to fix.")
    elif not fixes:
        page.text("Nothing stands out: no fault clearly costs many points. A small run can miss one.")
    said = [text for each in summaries for score in each.scores for text in (score.label, score.meaning)]
    _show_fixes(page, fixes[:MOST_FIXES], level + 1, _MOST_WORDS - _words([*said, *cautions]))
    if rest := fixes[MOST_FIXES:]:
        with page.folded("What costs less"):
            page.bullets(f"{fix.title}. {fix.evidence}" for fix in rest)


def grouped(named: Iterable[tuple[str, Summary]]) -> dict[str, list[Summary]]:
    by_model = defaultdict(list)
    for name, summary in named:
        by_model[name].append(summary)
    return by_model


def show_scorecards(page: Page, by_model: Mapping[str, Sequence[Summary]]) -> None:
    if len(by_model) > _MOST_OPEN:
        page.heading("Each model")
    for name, summaries in by_model.items():
        with page.folded(name) if len(by_model) > _MOST_OPEN else nullcontext():
            if len(by_model) <= _MOST_OPEN:
                page.heading(name)
            show_scorecard(page, summaries, 3)
