"""A log as plain, typed records: what was sent, what came back, and under which settings."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from ndbench_core.errors import InputError, shorten
from ndbench_core.logs.archive import Archive, Limits, fetch
from ndbench_core.logs.replies import FAILED, Reply, clean_reply, serving_provider, temperature_sent
from ndbench_core.logs.settings import reasoning_label, run_name

Message = tuple[str, str]
Json = dict[str, Any]


class _Dataset(BaseModel):
    sample_ids: list[str | int] | None = None


class _Config(BaseModel):
    epochs: int | None = Field(default=None, ge=1, le=1_000_000)


class _Role(BaseModel):
    model: str = Field(max_length=300)


class Spec(BaseModel):
    task: str = Field(max_length=300)
    task_id: str = ""
    task_version: int | str = 0
    task_args: Json = Field(default_factory=dict)
    created: datetime
    model: str = Field(max_length=300)
    model_args: Json = Field(default_factory=dict)
    model_generate_config: Json = Field(default_factory=dict)
    model_roles: dict[str, _Role | list[_Role]] | None = None
    dataset: _Dataset = _Dataset()
    config: _Config = _Config()
    metadata: Json | None = None


class _Plan(BaseModel):
    config: Json = Field(default_factory=dict)


class _Metric(BaseModel):
    value: float | None = None


class _Score(BaseModel):
    name: str
    metrics: dict[str, _Metric] = Field(default_factory=dict)


class _Results(BaseModel):
    scores: list[_Score] = Field(default_factory=list)


class _Stats(BaseModel):
    # Empty text until the run ends.
    completed_at: Annotated[datetime | None, BeforeValidator(lambda value: value or None)] = None


class Header(BaseModel):
    """The parts of a header that we use. Inspect's own model would resolve names that the log gives."""

    status: str = "started"
    eval: Spec
    plan: _Plan = _Plan()
    results: _Results | None = None
    stats: _Stats = _Stats()

    @property
    def metadata(self) -> Json:
        return self.eval.metadata or {}

    @property
    def config(self) -> Json:
        merged = self.eval.model_generate_config | self.plan.config
        return {name: value for name, value in merged.items() if value is not None}

    @property
    def created(self) -> datetime:
        created = self.eval.created
        return created if created.tzinfo else created.replace(tzinfo=UTC)

    @property
    def is_mock(self) -> bool:
        return self.eval.model.casefold().startswith(("mockllm/", "none/"))

    @property
    def reasoning(self) -> str:
        return reasoning_label(self.config, self.eval.model_args)

    @property
    def name(self) -> str:
        return run_name(self.eval.model, self.config, self.eval.model_args)

    def role(self, name: str) -> list[str]:
        bound = (self.eval.model_roles or {}).get(name) or []
        return [each.model for each in (bound if isinstance(bound, list) else [bound])]

    def metrics(self, scorer: str) -> dict[str, float | None]:
        scores = [score for score in self.results.scores if score.name == scorer] if self.results else []
        return {name: metric.value for score in scores for name, metric in score.metrics.items()}


@dataclass(frozen=True, slots=True)
class Call:
    """One request to the tested model."""

    model: str
    messages: tuple[Message, ...]
    config: Json
    completion: str | None
    """None when the call failed."""
    has_tools: bool
    cached: bool
    temperature_sent: str
    provider: str | None


@dataclass(frozen=True, slots=True)
class Transcript:
    id: str
    epoch: int
    metadata: Json
    messages: tuple[Message, ...]
    completion: str
    reply: Reply
    scores: dict[str, Json]
    calls: tuple[Call, ...]
    stop_reason: str
    input_tokens: int | None
    output_tokens: int | None
    seconds: float | None

    @property
    def sent(self) -> tuple[Message, ...]:
        """The conversation before the answer."""
        ends_in_answer = bool(self.messages) and self.messages[-1][0] == "assistant"
        return self.messages[:-1] if ends_in_answer else self.messages

    @property
    def prompt(self) -> str:
        return next((text for role, text in self.messages if role == "user"), "")

    @property
    def temperature_sent(self) -> str:
        return self.calls[-1].temperature_sent if self.calls else "unknown"

    @property
    def provider(self) -> str | None:
        return self.calls[-1].provider if self.calls else None


@dataclass(frozen=True, eq=False)
class Run:
    location: str
    header: Header
    transcripts: tuple[Transcript, ...]

    def doubled(self) -> list[str]:
        counts = Counter((each.id, each.epoch) for each in self.transcripts)
        return [f"{name} (repeat {epoch})" for (name, epoch), count in counts.items() if count > 1]

    def temperatures_sent(self) -> str:
        sent = {each.temperature_sent for each in self.transcripts if each.reply.outcome != "error"}
        return ", ".join(sorted(sent - {"unknown"})[:5]) or "unknown"


def _typed(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value


def _count(value: Any) -> int | None:
    return value if isinstance(value, int) and 0 <= value < 10**9 else None


def _resolved(text: str, attachments: Json) -> str:
    if _typed(text, str).startswith("attachment://"):
        return str(_typed(attachments.get(text.removeprefix("attachment://"), text), str))
    return text


def _text(content: Any, attachments: Json, role: str) -> str:
    if isinstance(content, str):
        return _resolved(content, attachments)
    # An image or a file in a prompt has to make it differ from the released one.
    parts = [part for part in content if part["type"] == "text" or role != "assistant"]
    return "\n".join(
        _resolved(part["text"], attachments) if part["type"] == "text" else "[media]" for part in parts
    )


def _messages(messages: list[Json], attachments: Json) -> tuple[Message, ...]:
    return tuple(
        (_typed(each["role"], str), _text(each["content"], attachments, each["role"])) for each in messages
    )


def _completion(output: Json, attachments: Json) -> str | None:
    if not output.get("choices") or output.get("error"):
        return None
    if completion := output.get("completion"):
        return _resolved(completion, attachments)
    return _text(output["choices"][0]["message"]["content"], attachments, "assistant")


def tested_events(sample: Json) -> Iterator[Json]:
    """Calls to the tested model. Judges' calls carry a role."""
    return (
        event for event in sample.get("events") or () if event["event"] == "model" and not event.get("role")
    )


def _call(event: Json, sample: Json, attachments: Json) -> Call:
    sent = event["input"]
    if references := event.get("input_refs"):
        pool = sample["events_data"]["messages"]
        sent = [message for start, end in references[:20] for message in pool[start:end][:20]]
    raw = event.get("call") or {}
    return Call(
        _typed(event["model"], str),
        _messages(sent, attachments),
        _typed(event["config"], dict),
        None if event.get("error") else _completion(event["output"], attachments),
        bool(event.get("tools")),
        event.get("cache") == "read",
        temperature_sent(raw.get("request")),
        serving_provider(raw.get("response")),
    )


def read_transcript(sample: Json, max_tokens: int | None) -> Transcript:
    attachments, output = sample.get("attachments") or {}, sample.get("output") or {}
    completion, usage = _completion(output, attachments), output.get("usage") or {}
    reply, stop_reason = FAILED, "unknown"
    if completion is not None and not sample.get("error"):
        choice = output["choices"][0]
        content, stop_reason = choice["message"]["content"], _typed(choice.get("stop_reason", "unknown"), str)
        reply = clean_reply(
            completion,
            stop_reason,
            output_tokens=usage.get("output_tokens"),
            max_tokens=max_tokens,
            declined=isinstance(content, list) and any(part.get("refusal") for part in content),
        )
    return Transcript(
        str(sample["id"]),
        _typed(sample["epoch"], int),
        _typed(sample.get("metadata") or {}, dict),
        _messages(sample.get("messages") or [], attachments),
        completion or "",
        reply,
        {name: _typed(score, dict) for name, score in (sample.get("scores") or {}).items()},
        tuple(_call(event, sample, attachments) for event in tested_events(sample)),
        stop_reason,
        _count(usage.get("input_tokens")),
        _count(usage.get("output_tokens")),
        seconds if isinstance(seconds := sample.get("total_time"), float) else None,
    )


def open_archive(location: str) -> Archive:
    return Archive(fetch(location, Limits()), location, Limits())


def read_header(archive: Archive) -> Header:
    try:
        return Header.model_validate(archive.header())
    except ValidationError as error:
        fault = error.errors()[0]
        raise archive.unreadable(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None


def read_run(location: str) -> Run:
    return run_in(open_archive(location))


def run_in(archive: Archive) -> Run:
    location, limits = archive.location, archive.limits
    header = read_header(archive)
    transcripts = []
    failed: dict[tuple[str, int], Transcript] = {}
    try:
        for sample in archive.samples():
            transcript = read_transcript(sample, header.config.get("max_tokens"))
            if len(transcript.completion) > limits.answer_characters:
                raise InputError(
                    f"{location}: the answer in {shorten(transcript.id)} is over the limit of "
                    f"{limits.answer_characters:,} characters."
                )
            # A retry appends to the log, so a failed attempt may lie before the one that replaces it.
            failed.pop(key := (transcript.id, transcript.epoch), None)
            if sample.get("error"):
                failed[key] = transcript
            else:
                transcripts.append(transcript)
    except InputError:
        raise
    except (KeyError, TypeError, AttributeError, IndexError, ValueError) as error:
        raise archive.unreadable(f"a sample is malformed: {error!r}") from None
    transcripts = sorted([*transcripts, *failed.values()], key=lambda each: (each.id, each.epoch))
    return Run(location, header, tuple(transcripts))
