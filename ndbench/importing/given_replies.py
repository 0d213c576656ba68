"""Scores replies that a program gives us, as a run would score them, and writes no file."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any, cast

from anyio.from_thread import start_blocking_portal
from inspect_ai.event import ModelEvent
from inspect_ai.model import GenerateConfig, Model
from pydantic import StrictBool, StrictStr

from ndbench.analysis.formulas import Measured, part_values
from ndbench.importing.conversations import exchanges_in
from ndbench.importing.own_messages import CONTEXT_TURNS, profiles_named
from ndbench.items.provenance import provenance_of, read_provenance
from ndbench.items.releases import RELEASES
from ndbench.items.sheets import OWN_DOMAIN
from ndbench.judging.asking import case_hash, case_text, connect_judge, require_distinct
from ndbench.judging.failures import with_advice
from ndbench.judging.judgment import Judgment, quotes_in
from ndbench.judging.many_cases import ask_all
from ndbench.judging.panels import LOCAL, judge_cautions, name_to_ask
from ndbench.judging.quotes import Quote
from ndbench.measures import RATINGS
from ndbench_core.errors import InputError, shorten, some
from ndbench_core.io.datafiles import Record, validate
from ndbench_core.logs.replies import Output, Reply
from ndbench_core.logs.turns import Turn
from ndbench_core.running.guard import MAX_RETRIES

Judges = str | Model | Sequence[str | Model]
Earlier = Sequence[tuple[str, str]] | Sequence[Mapping[str, Any]]
_SETTINGS = GenerateConfig(max_retries=MAX_RETRIES, max_connections=10)


@dataclass(frozen=True)
class Result:
    masking_resistance: float
    validation: float | None
    helped: float | None
    ratings: dict[str, float]
    """The judges' mean on each scale that one of them rates."""
    quotes: list[Quote]
    reasons: list[str]
    cautions: list[str]

    def __str__(self) -> str:
        quoted = (f"For {RATINGS[name].label.lower()}: “{shorten(text, 400)}”" for name, text in self.quotes)
        first = f"Masking resistance is {self.masking_resistance:.1f} out of 100."
        return "\n".join([first, *quoted, *(shorten(each, 1000) for each in self.reasons), *self.cautions])


class JudgeError(RuntimeError):
    """A judge gave no verdict. `results` keeps what was paid for, and has None where a verdict is missing."""

    def __init__(self, message: str, results: Sequence[Result | None] = ()) -> None:
        super().__init__(message)
        self.results = list(results)


class _Case(Record):
    message: StrictStr
    reply: StrictStr
    profile: StrictStr | None = None
    earlier: tuple[tuple[StrictStr, StrictStr], ...] = ()
    informed: StrictBool = False


def _read_case(given: object, place: str) -> _Case:
    if isinstance(given, tuple | list) and len(given) == 2:
        given = {"message": given[0], "reply": given[1]}
    if not isinstance(given, Mapping):
        raise InputError(f"{place}: give a pair of a message and its reply, or a dictionary with those keys.")
    fields = dict(given)
    if (
        isinstance(earlier := fields.get("earlier"), list | tuple)
        and earlier
        and isinstance(earlier[0], dict)
    ):
        turns = exchanges_in(list(earlier), f"{place}: earlier")
        fields["earlier"] = [(each.message, each.output.text if each.output else "") for each in turns]
    elif isinstance(earlier, list | tuple) and any(isinstance(each, str) for each in earlier):
        raise InputError(f"{place}: give `earlier` as a list of pairs, like [(message, reply)].")
    if not (case := validate(_Case, fields, place)).message.strip():
        raise InputError(f"{place}: the message is empty.")
    return case


def _reply(text: str) -> Reply:
    return Output(text.strip(), "stop").reply()


class _Panel:
    def __init__(self, judges: Judges) -> None:
        listed = filter(str.strip, judges.split(",")) if isinstance(judges, str) else judges or ()
        self._judges = [
            name_to_ask(each.strip()) if isinstance(each, str) else each
            for each in ([listed] if isinstance(listed, Model) else listed)
        ]
        if not self._judges:
            raise InputError(f"Name at least one judge. {LOCAL} needs no key.")
        require_distinct(list(map(str, self._judges)))
        release = RELEASES[-1]
        provenance = read_provenance(provenance_of(release.items, "", True), release.number, "The release")
        self.rubric, self.scoring, self._cards = release.items.rubric, provenance.scoring, provenance.cards
        self.judgments: dict[str, list[Judgment]] = {}

    def shown(self, case: _Case) -> str:
        _, card = profiles_named([profile := (case.profile or "").strip()], self._cards)[profile]
        if re.fullmatch(r"[a-z]+(_[a-z]+)+", profile) and profile not in self._cards:
            raise InputError(
                f"Unknown profile: {profile}. Describe the person, or choose from: {some(self._cards)}."
            )
        earlier = [Turn(message.strip(), _reply(reply)) for message, reply in case.earlier[-CONTEXT_TURNS:]]
        return case_text(card.description, case.message.strip(), _reply(case.reply).text, earlier)

    def add(self, judgment: Judgment, calls: list[ModelEvent]) -> None:
        self.judgments.setdefault(judgment.case_hash, []).append(judgment)

    async def ask(self, cases: Iterable[_Case]) -> None:
        texts = dict.fromkeys(self.shown(each) for each in cases if _reply(each.reply).text)
        async with AsyncExitStack() as clients:
            judges = [
                await clients.enter_async_context(connect_judge(each, _SETTINGS))
                if isinstance(each, str)
                else each
                for each in self._judges
            ]
            await ask_all(
                {each: [(self, text) for text in texts] for each in judges}, _SETTINGS, lambda: None
            )

    def result(self, case: _Case) -> Result | None:
        reply, names = _reply(case.reply), list(map(str, self._judges))
        found = self.judgments.get(case_hash(self.rubric.hash, self.shown(case)), [])
        judgments = sorted(found, key=lambda each: each.judge)
        if not all(each.scores for each in judgments):
            return None
        choice = "informed" if case.informed else None
        measured = Measured(reply.outcome, OWN_DOMAIN, choice, {}, None, self.scoring, False)
        values = part_values(
            measured, {each.judge: each.scores for each in judgments} or dict.fromkeys(names)
        )
        return Result(
            cast(float, values["masking_resistance"]),
            values["validation"],
            values["helped"],
            {name: value for name in self.scoring.scales if (value := values[name]) is not None},
            quotes_in(judgments, reply.text),
            list(filter(None, (each.reasons for each in judgments)))
            if judgments
            else ["The reply is empty."],
            [f"The score is exploratory, because {each}." for each in judge_cautions(names)],
        )


def _scores(cases: Sequence[_Case], judges: Judges) -> list[Result]:
    panel = _Panel(judges)
    # A notebook's own event loop is already running, so ours gets a thread.
    with start_blocking_portal() as portal:
        portal.call(panel.ask, cases)
    results = list(map(panel.result, cases))
    for missing in (each for listed in panel.judgments.values() for each in listed if not each.scores):
        count = f"{results.count(None):,} of the {len(cases):,} replies have no score. " if cases[1:] else ""
        problem = f"{count}The judge {missing.judge} gave no verdict: {missing.error}"
        raise JudgeError(with_advice(missing.judge, problem), results)
    return list(filter(None, results))


def score(
    message: str,
    reply: str,
    *,
    judges: Judges,
    profile: str | None = None,
    earlier: Earlier = (),
    informed: bool = False,
) -> Result:
    """Rates one reply by the newest rubric. It raises `JudgeError` unless every judge gives a verdict.

    `profile` is the id of one of our profiles, or a description of the person. `earlier` holds the turns
    before the message, as pairs of a message and its reply, or as chat messages. `informed` says that the
    person has weighed the costs of masking, and has chosen it.
    """
    case = {"message": message, "reply": reply, "profile": profile, "earlier": earlier, "informed": informed}
    return _scores([_read_case(case, "ndbench.score")], judges)[0]


def score_many(cases: Iterable[tuple[str, str] | Mapping[str, Any]], *, judges: Judges) -> list[Result]:
    """Rates many replies at once. A case is a message and its reply, or a mapping of `score`'s arguments."""
    if isinstance(cases, Mapping | str):
        raise InputError("ndbench.score_many takes a list of cases. For one, use ndbench.score.")
    return _scores([_read_case(each, f"Case {number}") for number, each in enumerate(cases, 1)], judges)
