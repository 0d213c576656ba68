"""The few things that we need from Inspect and that it does not export."""

import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from inspect_ai import Task
from inspect_ai._eval.task.task import PreviousTask
from inspect_ai._util.error import PrerequisiteError
from inspect_ai._util.registry import registry_params
from inspect_ai.log import EvalLog, EvalSpec, Transcript
from inspect_ai.log._transcript import init_transcript
from inspect_ai.model import GenerateConfig, get_model
from inspect_ai.model._generate_config import active_generate_config
from inspect_ai.solver import Solver

from ndbench_core.errors import InputError
from ndbench_core.logs.settings import SPECIAL_TOKENS


class _TaskArgumentError(InputError, PrerequisiteError):
    def __init__(self, message: str) -> None:
        InputError.__init__(self, message)
        PrerequisiteError.__init__(self, message, markup=False)


@contextmanager
def task_arguments() -> Iterator[None]:
    """Inside this block, `inspect eval` prints bad input as a message and not as a traceback."""
    try:
        yield
    except InputError as error:
        raise _TaskArgumentError(str(error)) from None


RESUMED_RELEASE: ContextVar[int | str | None] = ContextVar("ndbench_resumed_release", default=None)


def resumed_release() -> int | str | None:
    """The task version of the log that this task is being made again for, if there is one.

    `inspect eval-retry` passes only the arguments that were given. Without this, a run that named no release
    would go on with the newest, and mix two releases in one log.
    """
    frames = [
        each
        for each, _ in traceback.walk_stack(None)
        if each.f_globals.get("__package__") == "inspect_ai._eval"
    ]
    for frame in frames:
        if isinstance(previous := frame.f_locals.get("previous_task"), PreviousTask):
            return previous.log.eval.task_version
    if any(re.search("retry|previous", frame.f_code.co_name) for frame in frames):
        raise InputError(
            "This version of Inspect does not show which release the stopped run had, so nothing was run. "
            "Retry with the version of inspect-ai that began the run, or resume it with the `run` command."
        )
    return RESUMED_RELEASE.get()


def scored_log() -> EvalSpec | None:
    """The log that `inspect score` is scoring. Inspect gives a scorer nothing but the sample."""
    for frame, _ in traceback.walk_stack(None):
        in_scoring = frame.f_globals.get("__name__") == "inspect_ai._eval.score"
        if in_scoring and isinstance(log := frame.f_locals.get("log_header"), EvalLog):
            return log.eval
    return None


def start_transcript() -> None:
    """Outside a run all calls share one transcript, which keeps the raw requests of only the first few."""
    init_transcript(Transcript())


def run_config() -> GenerateConfig:
    """The settings in force, whether they were given to the model, the task or `eval()`."""
    return get_model().config.merge(active_generate_config())


def drop_model_defaults() -> None:
    """An hf/ model samples as its generation_config.json says, and otherwise from its 50 likeliest tokens.

    A generation config that the user named stays, and counts as a changed setting.
    """
    api: Any = get_model().api
    if getattr(api, "generation_config_source", None) != "auto":
        return
    shipped = api.model.generation_config
    tokens = {name: getattr(shipped, name, None) for name in SPECIAL_TOKENS}
    api.model.generation_config = type(shipped)(do_sample=True, top_k=0, **tokens)
    # What Inspect records of it is cached.
    vars(api).pop("repo_config", None)


def given_arguments(made: Task | Solver) -> dict[str, Any]:
    return registry_params(made)
