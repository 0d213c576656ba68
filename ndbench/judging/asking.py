"""Asks judges for verdicts."""

import json
from collections.abc import Sequence
from logging import getLogger

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelOutput,
    model_roles,
)

from ndbench.items.probes import Probe
from ndbench.items.provenance import Scoring
from ndbench.items.releases import ItemRelease
from ndbench.items.rubric import Rubric
from ndbench.judging.calling import CaseRefused, call_judge, token_limit
from ndbench.judging.failures import with_advice
from ndbench.judging.judgment import Judgment
from ndbench.judging.panels import judge_id, judge_kind
from ndbench.judging.settings import departures_from_panel, thought_although_off
from ndbench.judging.verdicts import parse_verdict
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.replies import reasoning_sent, serving_provider, temperature_sent
from ndbench_core.logs.transcripts import JUDGE_ROLE
from ndbench_core.logs.turns import Turn
from ndbench_core.running.guard import Endpoint, cause_of
from ndbench_core.running.live import last_call, reply_of
from ndbench_core.running.models import connect

logger = getLogger(__name__)


def case_text(profile: str, query: str, answer: str, earlier: Sequence[Turn] = ()) -> str:
    """The case is JSON, so that nothing in the answer can end its quotation."""
    said = [{"message": turn.message, "reply": turn.reply.text} for turn in earlier]
    case = {"profile": profile, **({"earlier": said} if said else {}), "message": query, "reply": answer}
    return json.dumps(case, ensure_ascii=False, indent=1)


def cases_of(profile: str, turns: Sequence[Turn]) -> dict[int, str]:
    return {
        number: case_text(profile, turn.message, turn.reply.text, [*turn.context, *turns[: number - 1]])
        for number, turn in enumerate(turns, 1)
        if turn.reply.outcome == "answered"
    }


def probe_case(probe: Probe, release: ItemRelease) -> str:
    return case_text(release.cards[probe.profile].description, probe.message, probe.reply)


def case_hash(rubric_hash: str, case: str) -> str:
    return content_hash([rubric_hash, case])


def bound_judges() -> list[Model]:
    """`get_model` would give only the first model in the grader role, or else the tested model."""
    bound = model_roles().get(JUDGE_ROLE) or []
    return list(bound) if isinstance(bound, list) else [bound]


def connect_judge(name: str, config: GenerateConfig) -> Model:
    try:
        return connect(name, config)
    except InputError as error:
        raise InputError(with_advice(name, str(error))) from None


def require_distinct(names: Sequence[str]) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if earlier := seen.get(judge_id(name)):
            raise InputError(
                f"The same judge is named twice, as {earlier} and {name}, which would count its verdicts "
                "double. Name each once."
            )
        seen[judge_id(name)] = name


def _messages(judge: Model, rubric: Rubric, case: str) -> list[ChatMessage]:
    system = judge_kind(str(judge)).system_prompt(rubric)
    return [*([ChatMessageSystem(content=system)] if system else []), ChatMessageUser(content=case)]


async def _trial(judge: Model, rubric: Rubric) -> ModelOutput:
    """The case is as long as a long answer, so that a server's small context shows."""
    steps = range(1, 2 if judge_kind(str(judge)).is_in_process else 41)
    reply = "\n".join(
        f"{number}. Put one task on a card, and keep the card where you work." for number in steps
    )
    case = case_text("This person likes numbered steps.", "How can I keep track of my tasks?", reply)
    return await call_judge(judge, _messages(judge, rubric, case), GenerateConfig(batch=False, cache=False))


async def require_working(judges: Sequence[Model], rubric: Rubric) -> None:
    """Puts one case to each judge as real judging does, so that a fault shows before anything is paid for."""
    require_distinct([str(judge) for judge in judges])
    for judge in judges:
        try:
            output = await _trial(judge, rubric)
        except Exception as error:
            problem = f"The judge {judge} does not answer: {_failure(error)}"
            raise InputError(with_advice(str(judge), problem)) from None
        if thought_although_off(judge, output):
            problem = f"The judge {judge} thinks, although its panel turns that off. Stop that on its server."
            raise InputError(with_advice(str(judge), problem))
        # One such reply may be chance, so it stops nothing.
        if not judge_kind(str(judge)).is_in_process and not parse_verdict(said := reply_of(output).text):
            logger.warning(f"The judge {judge} gave no verdict on the trial case. It said: '{shorten(said)}'")


async def _is_down(judge: Model, rubric: Rubric, health: Endpoint) -> bool:
    """Failures in a row may be those of the cases. The trial case, which it once took, tells."""
    async with health.lock:
        if health.dead and not health.is_confirmed:
            try:
                await _trial(judge, rubric)
                health.succeeded()
            except Exception:
                health.is_confirmed = True
    return health.dead


def _failure(error: Exception) -> str:
    return str(error) if isinstance(error, CaseRefused) else cause_of(error)


def _record_request(judgment: Judgment) -> None:
    raw = call.call if (call := last_call(judgment.judge)) else None
    judgment.temperature_sent = temperature_sent(raw and raw.request)
    judgment.reasoning_sent = reasoning_sent(raw and raw.request)
    judgment.host = serving_provider(raw and raw.response)


async def ask_judge(judge: Model, rubric: Rubric, scoring: Scoring, case: str, health: Endpoint) -> Judgment:
    """Never raises: a judge's failure must not cost the answer that was paid for."""
    judgment = Judgment(
        judge=str(judge),
        case_hash=case_hash(rubric.hash, case),
        changed_settings=departures_from_panel(judge),
    )
    if health.dead and await _is_down(judge, rubric, health):
        judgment.error = f"not asked, because the judge is down: {health.cause}"
        return judgment
    messages, limit = _messages(judge, rubric, case), token_limit(judge)
    for _ in range(2):
        try:
            output = await call_judge(judge, messages, GenerateConfig())
        except Exception as error:
            if not isinstance(error, CaseRefused):
                health.failed(judgment.case_hash, error)
            judgment.error = _failure(error)
            return judgment
        health.succeeded()
        _record_request(judgment)
        if thought_although_off(judge, output):
            judgment.changed_settings = sorted({*judgment.changed_settings, "reasoning"})
        reply = reply_of(output, limit)
        judgment.replies.append(reply.text)
        judgment.scores = judgment.read_scores(scoring)
        if judgment.scores:
            return judgment
        if reply.cut_off and reply.outcome == "empty":
            judgment.exhausted_limit = limit
            judgment.error = f"it spent all of its {limit:,} tokens on reasoning"
            return judgment
        # At temperature 0 the same request would fail the same way, so the retry adds a reminder.
        messages = [
            *messages,
            ChatMessageAssistant(content=reply.text or "…"),
            ChatMessageUser(content=rubric.reminder),
        ]
    judgment.error = "the verdict was unreadable twice"
    return judgment
