"""A log as plain, typed records: what was sent, what came back, and under which settings."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import PurePath
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from ndbench_core.errors import shorten
from ndbench_core.logs.replies import Output, Reply
from ndbench_core.logs.settings import reasoning_label, run_name
from ndbench_core.logs.turns import FOLLOW_UPS, Message, Turn, before_last_answer, planned_turns, whole_reply

Json = dict[str, Any]

JUDGE_ROLE = "grader"
IMPORTED = "imported"
"""In a log's metadata, it says which table the answers came from."""
OWN_MESSAGES = "imported messages"
"""The items hash of a team's own conversations, which have no items behind them."""
WITH_CONTEXT = "with_context"
"""In a sample's metadata, it says that the last reply is the one to rate, and the rest is context."""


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
    solver: str | None = None
    """It is set only if a solver was given in place of the task's own."""
    created: datetime
    model: str = Field(max_length=300)
    model_args: Json = Field(default_factory=dict)
    model_generate_config: Json = Field(default_factory=dict)
    model_roles: dict[str, _Role | list[_Role]] | None = None
    dataset: _Dataset = _Dataset()
    config: _Config = _Config()
    metadata: Json | None = None


class _Step(BaseModel):
    solver: str = ""


class _Plan(BaseModel):
    steps: list[_Step] = Field(default_factory=list)
    config: Json = Field(default_factory=dict)


class _Stats(BaseModel):
    # Empty text until the run ends.
    completed_at: Annotated[datetime | None, BeforeValidator(lambda value: value or None)] = None


class Header(BaseModel):
    """The parts of a header that we use. Inspect's own model would resolve names that the log gives."""

    status: str = "started"
    eval: Spec
    plan: _Plan = _Plan()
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
        return self.model.casefold().startswith(("mockllm/", "none/"))

    @property
    def is_imported(self) -> bool:
        return bool(self.metadata.get(IMPORTED))

    @property
    def has_own_messages(self) -> bool:
        return self.metadata.get("items_hash") == OWN_MESSAGES

    @property
    def solver(self) -> str:
        return PurePath(self.eval.solver or "").name.rpartition("@")[2]

    @property
    def model(self) -> str:
        """A backend that is reached through a solver needs no model, and then goes by the solver's name."""
        return self.solver if self.solver and self.eval.model.startswith("none/") else self.eval.model

    @property
    def label(self) -> str:
        return shorten(self.metadata.get("label") or "", 300)

    @property
    def reasoning(self) -> str:
        return reasoning_label(self.config, self.eval.model_args)

    @property
    def name(self) -> str:
        return run_name(self.model, self.config, self.eval.model_args, self.label)

    @property
    def unlabelled_name(self) -> str:
        return run_name(self.model, self.config, self.eval.model_args)

    @property
    def judges(self) -> list[str]:
        bound = (self.eval.model_roles or {}).get(JUDGE_ROLE) or []
        return [each.model for each in (bound if isinstance(bound, list) else [bound])]


@dataclass(frozen=True, slots=True)
class Call:
    model: str
    messages: tuple[Message, ...]
    config: Json
    output: Output | None
    """It is None when the call failed."""
    has_tools: bool
    cached: bool
    temperature_sent: str
    provider: str | None
    reasoning_request: str | None = None
    """The parts of the raw request that set reasoning, as JSON. None where the log does not keep it."""
    model_defaults: Json | None = None
    """The sampling settings that an hf/ model brought with it."""


@dataclass(frozen=True, slots=True)
class Transcript:
    """One sample: a conversation of one turn or more. `output` and `reply` are those of its last turn."""

    id: str
    epoch: int
    metadata: Json
    messages: tuple[Message, ...]
    output: Output | None
    reply: Reply
    scores: dict[str, Json] = field(default_factory=dict)
    calls: tuple[Call, ...] = ()
    seconds: float | None = None
    completed_at: str | None = None
    roles: frozenset[str] = frozenset()
    """Other calls, such as a judge's, were made under these roles."""

    @property
    def sent(self) -> tuple[Message, ...]:
        return before_last_answer(self.messages)

    @property
    def sent_each_turn(self) -> list[tuple[Message, ...]]:
        sent = self.sent
        return [*(sent[:end] for end, (role, _) in enumerate(sent) if role == "assistant"), sent]

    @property
    def earlier_answers(self) -> list[str]:
        return [text for role, text in self.sent if role == "assistant"]

    @property
    def script(self) -> tuple[Message, ...]:
        """What was sent, with the model's own turns left blank. It is the same for every model."""
        return tuple((role, "" if role == "assistant" else text) for role, text in self.sent)

    @property
    def outputs(self) -> list[Output]:
        """Everything that was paid for. An imported log has no calls, and only its last output."""
        received = [call.output for call in self.calls] or [self.output]
        return [output for output in received if output]

    @property
    def prompt(self) -> str:
        return next((text for role, text in self.messages if role == "user"), "")

    def turns(self, planned: int | None) -> list[Turn]:
        """Each turn of a planned conversation. With no plan, the first message and the last reply."""
        said = [text for role, text in self.messages if role == "user"]
        if planned is None and said and self.metadata.get(WITH_CONTEXT):
            answers = (Output(text).reply() for text in self.earlier_answers)
            return [Turn(said[-1], self.reply, tuple(map(Turn, said, answers)))]
        if planned is None:
            return [Turn(self.prompt, whole_reply(self.messages, self.reply))]
        called = {
            call.output.text: call.output.reply(call.config.get("max_tokens"))
            for call in self.calls
            if call.output
        }
        return planned_turns(self.messages, self.reply, called, planned, self.metadata.get(FOLLOW_UPS))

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

    def replayed(self) -> list[str]:
        return [each.id for each in self.transcripts if any(call.cached for call in each.calls)]

    def temperatures_sent(self) -> str:
        sent = {each.temperature_sent for each in self.transcripts if each.reply.outcome != "error"}
        listed = ", ".join(sorted(sent - {"unknown"})[:5]) or "unknown"
        # It passes a setting on only to a model that takes it, and does not say whether it did.
        is_routed = listed[0].isdigit() and self.header.eval.model.casefold().startswith("openrouter/")
        return f"{listed}, to a router that may drop it" if is_routed else listed
