"""The few things that we need from Inspect and that it does not export."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from inspect_ai import Task
from inspect_ai._util.error import PrerequisiteError
from inspect_ai._util.registry import registry_params
from inspect_ai.log import Transcript
from inspect_ai.log._transcript import init_transcript
from inspect_ai.model import GenerateConfig, get_model
from inspect_ai.model._generate_config import active_generate_config
from rich.markup import escape

from ndbench_core.errors import InputError


class _TaskArgumentError(InputError, PrerequisiteError):
    def __init__(self, message: str) -> None:
        InputError.__init__(self, message)
        self.message = escape(message)


@contextmanager
def task_arguments() -> Iterator[None]:
    """Inside this block, `inspect eval` prints bad input as a message and not as a traceback."""
    try:
        yield
    except InputError as error:
        raise _TaskArgumentError(str(error)) from None


def start_transcript() -> None:
    """Outside a run all calls share one transcript, which keeps the raw requests of only the first few."""
    init_transcript(Transcript())


def run_config() -> GenerateConfig:
    """The settings in force, whether they were given to the model, the task or `eval()`."""
    return get_model().config.merge(active_generate_config())


def solver_arguments(task: Task) -> dict[str, Any]:
    return registry_params(task.solver)
