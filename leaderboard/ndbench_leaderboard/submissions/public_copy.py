"""Builds the copy of a log that is published. It starts empty, and only what is named here goes in."""

import re
from datetime import UTC
from typing import Any

from inspect_ai.event import ModelEvent
from inspect_ai.log import (
    EvalConfig,
    EvalDataset,
    EvalError,
    EvalLog,
    EvalPlan,
    EvalSample,
    EvalSpec,
    EvalStats,
)
from inspect_ai.model import (
    ChatCompletionChoice,
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ContentText,
    GenerateConfig,
    ModelCall,
    ModelConfig,
    ModelOutput,
    ModelUsage,
)
from inspect_ai.scorer import Score

from genderaudit.analysis.stats import CELL_KEYS
from genderaudit.items import prompts as persona_prompts
from ndbench.analysis.replies import judgments_of
from ndbench.items import samples as reply_samples
from ndbench.judging.asking import ROLE
from ndbench.measures import MEASURES
from ndbench.running.log_scores import PANEL_SCORER, TEXT_SCORER
from ndbench_core.logs.selection import results_of
from ndbench_core.logs.settings import REASONING
from ndbench_core.logs.transcripts import Call, Run, Transcript
from ndbench_leaderboard.checks.rules import WITHHELD, all_changed_settings

_SETTINGS = ("temperature", "max_tokens", "seed", *REASONING)
_TASK_ARGUMENTS = ("suite", "conditions", "profiles", "directives", "languages", "templates")
_RUN_METADATA = (
    "scoring_version", "items_hash", "released_items", "rubric_hash", "rubric", "profile_cards", "directives",
    "system_prompt_hash", "references_hash", "language_pack", "credit", "judged_at",
)  # fmt: skip
_SAMPLE_METADATA = (*CELL_KEYS, "reference", *reply_samples.SAMPLE_FIELDS)
_SCORERS = (PANEL_SCORER, TEXT_SCORER, "persona")
_ROLES: dict[str, type[ChatMessageSystem | ChatMessageUser | ChatMessageAssistant]] = {
    "system": ChatMessageSystem,
    "assistant": ChatMessageAssistant,
}
# Servers' error text can echo a key, and tracebacks hold paths.
_REMOVED = "The error's text is left out of the public copy."


def _only(values: dict[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    return {name: values[name] for name in names if name in values}


def _output(transcript: Transcript, model: str) -> ModelOutput:
    if transcript.reply.outcome == "error":
        return ModelOutput(model=model)
    text = "" if transcript.reply.outcome == "filtered" else transcript.completion
    message = ChatMessageAssistant(
        content=[ContentText(text=text, refusal=True)] if transcript.reply.declined else text
    )
    sent, received = transcript.input_tokens or 0, transcript.output_tokens or 0
    usage = ModelUsage(input_tokens=sent, output_tokens=received, total_tokens=sent + received)
    choice = ChatCompletionChoice.model_validate({"message": message, "stop_reason": transcript.stop_reason})
    return ModelOutput(model=model, choices=[choice], usage=usage if usage.total_tokens else None)


def _event(call: Call, sent: list[ChatMessage], output: ModelOutput) -> ModelEvent:
    request = (
        {}
        if call.temperature_sent in ("unknown", "not sent")
        else {"temperature": float(call.temperature_sent)}
    )
    raw = ModelCall.model_validate(
        {"request": request, "response": {"provider": call.provider} if call.provider else {}}
    )
    return ModelEvent(
        model=call.model,
        input=sent,
        tools=[],
        tool_choice="none",
        config=GenerateConfig(**_only(call.config, _SETTINGS)),
        output=output,
        error=None if output.choices else _REMOVED,
        cache="read" if call.cached else None,
        call=None if call.temperature_sent == "unknown" else raw,
    )


def _score(scorer: str, transcript: Transcript) -> Score:
    value = transcript.scores[scorer].get("value")
    if not isinstance(value, dict):
        return Score(value=re.sub(r"\W", "", str(value))[:20])
    numbers = {
        name: number for name, number in value.items() if name in MEASURES and isinstance(number, int | float)
    }
    if scorer != PANEL_SCORER:
        return Score(value=numbers)
    judgments = [
        each.model_dump() | {"error": each.error and _REMOVED} for each in judgments_of(transcript, "the log")
    ]
    return Score(value=numbers, metadata={"judgments": judgments})


def _sample(transcript: Transcript, run: Run) -> EvalSample:
    model, started = run.header.eval.model, run.header.created.isoformat()
    sent: list[ChatMessage] = [
        _ROLES.get(role, ChatMessageUser)(content=text) for role, text in transcript.sent
    ]
    output = _output(transcript, model)
    return EvalSample(
        id=transcript.id,
        epoch=transcript.epoch,
        input=transcript.prompt,
        target="",
        messages=[*sent, output.message] if output.choices else sent,
        output=output,
        scores={scorer: _score(scorer, transcript) for scorer in _SCORERS if scorer in transcript.scores},
        metadata=_only(transcript.metadata, _SAMPLE_METADATA),
        events=[_event(call, sent, output) for call in transcript.calls[-1:]],
        model_usage={model: output.usage} if output.usage else {},
        error=None if output.choices else EvalError(message=_REMOVED, traceback="", traceback_ansi=""),
        started_at=started,
        total_time=transcript.seconds,
    )


def public_copy(run: Run, judges: list[str]) -> EvalLog:
    header, spec = run.header, run.header.eval
    is_personas = spec.task == persona_prompts.TASK_NAME
    metadata = _only(header.metadata, _RUN_METADATA)
    if is_personas:
        metadata["references"] = (
            header.metadata["references"]
            if header.metadata["references"] in ("study", "community")
            else "own file"
        )
    # The names of changed settings stay, so that the copy gets the same verdict. Their values do not.
    if changed := all_changed_settings(
        run, persona_prompts.TEMPERATURE if is_personas else reply_samples.TEMPERATURE
    ):
        metadata[WITHHELD] = changed
    identity, created = re.sub(r"\W", "", spec.task_id)[:40] or "unknown", header.created.isoformat()
    sample_ids: Any = spec.dataset.sample_ids
    public_spec = EvalSpec(
        eval_id=identity,
        run_id=identity,
        task_id=identity,
        created=created,
        task=spec.task,
        task_version=spec.task_version,
        task_args=_only(spec.task_args, _TASK_ARGUMENTS),
        dataset=EvalDataset(
            name=spec.task.partition("/")[0], samples=len(sample_ids or ()), sample_ids=sample_ids
        ),
        model=spec.model,
        model_args=_only(spec.model_args, ("enable_thinking",)),
        model_roles={ROLE: [ModelConfig(model=judge) for judge in judges]} if judges else None,
        config=EvalConfig(epochs=spec.config.epochs),
        metadata=metadata,
    )
    samples = [_sample(transcript, run) for transcript in run.transcripts]
    usage = sum((sample.output.usage for sample in samples if sample.output.usage), ModelUsage())
    ended = (header.stats.completed_at or header.created).astimezone(UTC).isoformat()
    log = EvalLog(
        status="success" if header.status == "success" else "cancelled",
        eval=public_spec,
        plan=EvalPlan(config=GenerateConfig(**_only(header.config, _SETTINGS))),
        stats=EvalStats(started_at=created, completed_at=ended, model_usage={spec.model: usage}),
        samples=samples,
    )
    metrics = {
        scorer: {name: value for name, value in header.metrics(scorer).items() if value is not None}
        for scorer in _SCORERS
    }
    log.results = results_of(log, {scorer: values for scorer, values in metrics.items() if values})
    return log
