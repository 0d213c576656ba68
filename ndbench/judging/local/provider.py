"""Makes `ndbench/local` a model that Inspect can name. It takes a case, and answers with a reading."""

import json
import threading
from functools import cache
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import anyio
from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    ModelAPI,
    ModelCall,
    ModelOutput,
    ModelUsage,
    modelapi,
)
from inspect_ai.tool import ToolChoice, ToolInfo
from inspect_ai.util import display_counter

from ndbench.judging.local.calibration import Reading, released_calibration
from ndbench.judging.local.recipe import NAME, released_recipe
from ndbench_core.errors import InputError, shorten
from ndbench_core.running.inspect_private import task_arguments

if TYPE_CHECKING:
    from ndbench.judging.local.reader import Reader

# Runs of several models share one copy of the weights, and one pass already uses every core.
_one_at_a_time = threading.Lock()


@cache
def _reader() -> "Reader":
    from ndbench.judging.local.reader import Reader

    return Reader(released_recipe())


def _read(message: str, reply: str) -> Reading:
    with _one_at_a_time:
        reader = _reader()
        states = reader.states(message, reply)
        return Reading(
            version=released_recipe().version,
            precision=str(reader.precision).removeprefix("torch."),
            probabilities=released_calibration().probabilities(states, reader.yes_over_no),
        )


@modelapi(name="ndbench")
class LocalJudge(ModelAPI):
    def __init__(
        self,
        model_name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        config: GenerateConfig | None = None,
        **model_args: Any,
    ) -> None:
        super().__init__(model_name, base_url, api_key, [], config or GenerateConfig())
        with task_arguments():
            if f"ndbench/{model_name}" != NAME:
                raise InputError(f"There is no ndbench/{shorten(model_name)}. The local judge is {NAME}.")
            if model_args:
                raise InputError(f"{NAME} takes no model arguments, but got {shorten(min(model_args))}.")
            if not (find_spec("torch") and find_spec("transformers")):
                raise InputError(
                    f'{NAME} needs the `local` extra. In your clone of ndbench, run: pip install ".[local]"'
                )
        self._cases_read = 0

    def max_connections(self) -> int:
        return 1

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> tuple[ModelOutput, ModelCall]:
        try:
            case = json.loads(input[-1].text)
            # It rates one reply, so earlier replies would only be mistaken for part of it.
            message = "\n\n".join(each["message"] for each in (*case.get("earlier", ()), case))
            reply = case["reply"]
        except (ValueError, KeyError, TypeError, AttributeError):
            raise InputError(f"{NAME} only judges. Name it with --model-role grader={NAME}.") from None
        if not self._cases_read:
            display_counter("Local judge", "loading")
        reading = await anyio.to_thread.run_sync(_read, message, reply)
        self._cases_read += 1
        display_counter("Local judge", f"{self._cases_read} read")
        output = ModelOutput.from_content(self.model_name, reading.model_dump_json())
        output.usage = ModelUsage()
        recipe = released_recipe()
        return output, ModelCall(request={"model": recipe.model, "revision": recipe.revision}, response={})
