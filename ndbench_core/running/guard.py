"""Lets a run survive single failed calls, and ends it soon when an endpoint is dead."""

import re
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import anyio
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.scorer import SampleScore
from pydantic import JsonValue

from ndbench_core.errors import InputError, shorten
from ndbench_core.running.closing import Closer, close_inspect_command_with
from ndbench_core.running.inspect_private import drop_model_defaults

MAX_TOKENS = 4096
MAX_RETRIES = 3

# Failed samples are scored, so that the metrics can count them. `RunGuard` stops a hopeless run.
ERROR_POLICY: dict[str, Any] = {"fail_on_error": 0.5, "score_on_error": True}


_TOO_LONG = re.compile(r"too (?:long|large|many tokens)|context[ _](?:length|size|window)", re.IGNORECASE)


def cause_of(error: BaseException) -> str:
    """The server's own complaint, which Inspect's RetryError hides."""
    while type(error).__name__ == "RetryError" and error.__cause__:
        error = error.__cause__
    if isinstance(error, IndexError):
        return "the reply held no choices"
    text = str(error) or repr(error)
    # Inspect puts the whole request before the provider's message.
    if text.lstrip().startswith("Request:"):
        text = text.rpartition("\n\n")[2]
    return f"{type(error).__name__}: {shorten(text, 400)}"


@dataclass
class Endpoint:
    """It is dead once several different prompts have failed with no success between them.

    A prompt that is refused for its length says nothing of the endpoint, and does not count.
    """

    failed_prompts: set[str] = field(default_factory=set)
    cause: str = ""
    is_confirmed: bool = False
    """Whether a prompt that it once took has failed too. One caller at a time tries that, under `lock`."""
    lock: anyio.Lock = field(default_factory=anyio.Lock)

    @property
    def dead(self) -> bool:
        return len(self.failed_prompts) >= 6

    def succeeded(self) -> None:
        self.failed_prompts.clear()
        self.is_confirmed = False

    def failed(self, prompt: str, error: BaseException) -> None:
        if not _TOO_LONG.search(cause := cause_of(error)):
            self.failed_prompts.add(prompt)
            self.cause = cause


@dataclass
class _RunState:
    model: str
    label: str
    endpoints: dict[str, Endpoint] = field(default_factory=dict)
    scores: list[dict[str, SampleScore]] = field(default_factory=list)
    finished: bool = False
    previews: dict[object, tuple[int, dict[str, float]]] = field(default_factory=dict)


# One Task object can run for several models at once, so the state belongs to the run's context.
_run: ContextVar[_RunState] = ContextVar("ndbench_run")
_TESTED = ""


def endpoint(name: str = _TESTED) -> Endpoint:
    state = _run.get(None)
    return state.endpoints.setdefault(name, Endpoint()) if state else Endpoint()


def run_label() -> str:
    state = _run.get(None)
    return state.label if state else ""


Summary = Callable[[list[SampleScore]], dict[str, float]]


def summarised(
    scores: list[SampleScore], summarise: Summary, headline: Summary | None = None
) -> dict[str, float]:
    """Every metric of a finished run, and only the headline of one that is going on.

    During a run, Inspect asks for the metrics every second but shows only the first. Computing them is slow,
    so the headline is renewed only when the number of scores has grown fourfold.
    """
    state = _run.get(None)
    if state is None or state.finished:
        return summarise(scores)
    if len(scores) >= 4 * state.previews.get(summarise, (0, {}))[0]:
        state.previews[summarise] = len(scores), dict(islice((headline or summarise)(scores).items(), 1))
    return state.previews[summarise][1]


class RunGuard:
    """Inspect's `EarlyStopping` protocol, the one public hook at a run's start and between samples."""

    def __init__(
        self,
        close: Closer,
        before: Callable[[], Awaitable[None]] | None = None,
        after: Callable[[list[dict[str, SampleScore]]], dict[str, JsonValue]] | None = None,
    ) -> None:
        self._close, self._before, self._after = close, before, after

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        _run.set(_RunState(task.model, str((task.metadata or {}).get("label", ""))))
        close_inspect_command_with(self._close, task.task_id)
        drop_model_defaults()
        try:
            if self._before:
                await self._before()
        except InputError as error:
            # Inspect prints every frame, and the message says all that there is to say.
            raise error.with_traceback(None) from None
        return "run guard"

    async def schedule_sample(self, id: str | int, epoch: int) -> None:
        if endpoint().dead:
            raise RuntimeError(
                f"Stopped: every recent call to {_run.get().model} failed. Last cause: {endpoint().cause}. "
                "The answers so far are kept; continue with `inspect eval-retry LOG`."
            )

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        _run.get().scores.append(scores)

    async def complete_task(self) -> dict[str, JsonValue]:
        _run.get().finished = True
        return self._after(_run.get().scores) if self._after else {}
