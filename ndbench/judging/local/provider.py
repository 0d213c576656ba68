"""Makes `ndbench/local` a model that Inspect can name. It takes a case, and answers with a reading."""

import json
import threading
from importlib.util import find_spec
from typing import Any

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

from ndbench.judging.local.version import LocalVersion
from ndbench.judging.panels import LOCAL, judge_kind, name_to_ask
from ndbench_core.errors import InputError, shorten
from ndbench_core.running.inspect_private import task_arguments

# Runs of several models share one copy of the weights, and one pass already uses every core.
_one_at_a_time = threading.Lock()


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
        # The log then names the version, so that a retry goes on with it.
        name = name_to_ask(f"ndbench/{model_name}")
        super().__init__(name.removeprefix("ndbench/"), base_url, api_key, [], config or GenerateConfig())
        with task_arguments():
            if not isinstance(version := judge_kind(name), LocalVersion):
                raise InputError(f"There is no {shorten(name)}. The local judge is {LOCAL}.")
            if model_args:
                raise InputError(f"{LOCAL} takes no model arguments, but got {shorten(min(model_args))}.")
            if not (find_spec("torch") and find_spec("transformers")):
                raise InputError(
                    f"{LOCAL} needs the `local` extra. Add it with: pip install accelerate torch transformers"
                )
        self._version, self._cases_read = version, 0

    def _answer(self, messages: list[str], reply: str) -> str:
        with _one_at_a_time:
            return self._version.answer(messages, reply)

    def max_connections(self) -> int:
        return 1

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> tuple[ModelOutput, ModelCall]:
        try:
            case = json.loads(input[-1].text)
            # It rates one reply, so earlier replies would only be mistaken for part of it.
            messages = [each["message"] for each in (*case.get("earlier", ()), case)]
            reply = case["reply"]
        except (ValueError, KeyError, TypeError, AttributeError):
            raise InputError(f"{LOCAL} only judges. Name it with --model-role grader={LOCAL}.") from None
        if not self._cases_read:
            display_counter("Local judge", "loading")
        text = await anyio.to_thread.run_sync(self._answer, messages, reply)
        self._cases_read += 1
        display_counter("Local judge", f"{self._cases_read} read")
        output = ModelOutput.from_content(self.model_name, text)
        output.usage = ModelUsage()
        return output, ModelCall(request=self._version.model_dump(include={"model", "revision"}), response={})
