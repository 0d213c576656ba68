"""Asks judges for verdicts."""

import json
from collections.abc import Sequence
from weakref import WeakSet

from inspect_ai.log import EvalLog
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelAPI,
    ModelOutput,
    model_roles,
)

from ndbench.items.probes import Probe
from ndbench.items.provenance import Scoring
from ndbench.items.releases import ItemRelease
from ndbench.items.rubric import Rubric
from ndbench.judging.failures import with_advice
from ndbench.judging.judgment import Judgment
from ndbench.judging.panels import LOCAL, judge_id, known_judge
from ndbench_core.errors import InputError
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.replies import Turn, reasoning_sent, temperature_sent
from ndbench_core.logs.settings import changed_settings, reasoning_label
from ndbench_core.logs.transcripts import JUDGE_ROLE
from ndbench_core.running.guard import MAX_TOKENS, Endpoint, cause_of
from ndbench_core.running.live import last_request, reply_of
from ndbench_core.running.models import connect

_rejects_temperature: WeakSet[ModelAPI] = WeakSet()


def case_text(profile: str, query: str, answer: str, earlier: Sequence[Turn] = ()) -> str:
    """As JSON, so that nothing in the answer can end its quotation."""
    said = [{"message": turn.message, "reply": turn.reply.text} for turn in earlier]
    case = {"profile": profile, **({"earlier": said} if said else {}), "message": query, "reply": answer}
    return json.dumps(case, ensure_ascii=False, indent=1)


def cases_of(profile: str, turns: Sequence[Turn]) -> dict[int, str]:
    """What a judge is shown for each turn that has an answer, by the turn's number."""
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
    """Every model in the grader role. `get_model` would give only the first, or else the tested model."""
    bound = model_roles().get(JUDGE_ROLE) or []
    return list(bound) if isinstance(bound, list) else [bound]


def judges_of(log: EvalLog) -> list[str]:
    bound = (log.eval.model_roles or {}).get(JUDGE_ROLE) or []
    return [each.model for each in (bound if isinstance(bound, list) else [bound])]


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


def _panel_settings(judge: Model) -> GenerateConfig:
    known = known_judge(str(judge))
    return GenerateConfig(reasoning_effort=known.reasoning_effort if known else None)


def _changed_settings(judge: Model) -> list[str]:
    own = judge.config.model_dump(exclude_none=True)
    changed = changed_settings(own, judge.model_args, temperature=0)
    released = reasoning_label(_panel_settings(judge).model_dump(), {})
    if reasoning_label(own, judge.model_args) not in ("", released):
        changed.append("reasoning")
    return changed


async def _generate(judge: Model, messages: list[ChatMessage], config: GenerateConfig) -> ModelOutput:
    """At temperature 0, unless the judge refuses to be given one."""
    if not reasoning_label(judge.config.model_dump(), judge.model_args):
        config = config.merge(_panel_settings(judge))
    # Inspect's hf/ provider samples unless told not to, and then refuses temperature 0.
    if hasattr(judge.api, "do_sample"):
        judge.api.do_sample = False
    if judge.api not in _rejects_temperature:
        try:
            return await judge.generate(messages, config=config.merge(GenerateConfig(temperature=0)))
        except Exception as error:
            if "temperature" not in cause_of(error).casefold():
                raise
            _rejects_temperature.add(judge.api)
    return await judge.generate(messages, config=config)


async def require_working(judges: Sequence[Model]) -> None:
    """One tiny call to each judge, since a wrong model name or key only shows when it is used."""
    require_distinct([str(judge) for judge in judges])
    for judge in judges:
        prompt = case_text("", "Hello.", "Hello.") if str(judge) == LOCAL else "Say OK."
        config = GenerateConfig(max_tokens=16, batch=False, cache=False)
        try:
            await _generate(judge, [ChatMessageUser(content=prompt)], config)
        except Exception as error:
            problem = f"The judge {judge} does not answer: {cause_of(error)}"
            raise InputError(with_advice(str(judge), problem)) from None


async def ask_judge(judge: Model, rubric: Rubric, scoring: Scoring, case: str, health: Endpoint) -> Judgment:
    """Never raises: a judge's failure must not cost the answer that was paid for."""
    judgment = Judgment(
        judge=str(judge), case_hash=case_hash(rubric.hash, case), changed_settings=_changed_settings(judge)
    )
    if health.dead:
        judgment.error = f"not asked, because the judge is down: {health.cause}"
        return judgment
    messages: list[ChatMessage] = [ChatMessageUser(content=case)]
    # The local judge has questions of its own.
    if judgment.judge != LOCAL:
        messages.insert(0, ChatMessageSystem(content=rubric.system_prompt))
    limit = judge.config.max_tokens or MAX_TOKENS
    for _ in range(2):
        try:
            reply = reply_of(await _generate(judge, messages, GenerateConfig(max_tokens=limit)), limit)
        except Exception as error:
            health.failed(judgment.case_hash, error)
            judgment.error = cause_of(error)
            return judgment
        health.succeeded()
        request = last_request(judgment.judge)
        judgment.temperature_sent = temperature_sent(request)
        judgment.reasoning_sent = reasoning_sent(request)
        judgment.replies.append(reply.text)
        judgment.scores = judgment.reread(scoring)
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
