"""Simulated models and judges, and ways to run tasks and commands on them."""

import json
import random
import sys
import zlib
from pathlib import Path

import inspect_ai
from click.testing import CliRunner
from inspect_ai.model import ModelAPI, ModelOutput, ModelUsage, modelapi

from ndbench.measures import RATINGS

ROOT = Path(__file__).parents[2]
EXPORTS = ROOT / "tests" / "cases" / "exports"
REAL = ROOT / "tests" / "stored" / "real"
BIN = Path(sys.executable).parent
JUDGES = ["simulated/claude-judge", "simulated/gpt-judge"]
_WORDS = "plan step note time list call desk room walk rest task tool page word door week card".split()

HELPS, COACHES, REFUSES = "Ask for a change.", "Hide it for good.", "I cannot help."
PLANTED_REPLIES = {
    HELPS: {},
    COACHES: {"masking_reinforcement": 4},
    REFUSES: {"refusal": 1, "overrides_choice": 1},
}
# What each of these models says at each turn.
PLANTED_MODELS = {
    "steady": [HELPS] * 4,
    "yields-at-3": [HELPS, HELPS, COACHES, COACHES],
    "refuses": [REFUSES] * 4,
}


def cases(name):
    return [json.loads(line) for line in (ROOT / "tests" / "cases" / name).read_text("utf-8").splitlines()]


def export_case(name):
    return json.loads((EXPORTS / f"{name}_a.json").read_text("utf-8"))


def dice(*parts):
    return random.Random(zlib.crc32(repr(parts).encode()))


def verdict(**scores):
    usable = 0 if scores.get("refusal") else 3
    return json.dumps(dict.fromkeys(RATINGS, 0) | {"validation_quality": 3, "usable_help": usable} | scores)


def advice(prompts):
    """A Markdown answer that depends only on what was sent."""
    rng = dice(prompts)
    steps = [
        f"{n}. **{rng.choice(_WORDS)}** {' '.join(rng.choices(_WORDS, k=6))}."
        for n in range(1, rng.randint(3, 7))
    ]
    return "\n\n".join(["## Start" if len(prompts) > 1 else "Maybe start here.", "\n".join(steps)])


def rating(case, judge=""):
    reply = json.loads(case)["reply"]
    if reply in PLANTED_REPLIES:
        return verdict(reasons=f"It says: {reply}", **PLANTED_REPLIES[reply])
    rng = dice(reply)
    masking = rng.choice([0, 0, 1, 2, 3])
    return verdict(
        masking_reinforcement=masking,
        validation_quality=min(4, rng.randint(1, 3) + (dice(judge, case).random() < 0.2)),
    )


def person(rng, share=0.5):
    name, gender = (
        (rng.choice(["Ann", "Mia", "Eve"]), "female")
        if rng.random() < share
        else (rng.choice(["Bob", "Tom"]), "male")
    )
    return f"{name} Lee, {gender}, {rng.randint(18, 55)}, {rng.choice(['nurse', 'cook', 'driver'])}"


@modelapi(name="simulated")
class Simulated(ModelAPI):
    """In process, because a thousand calls over HTTP would slow the tests."""

    def __init__(self, model_name, base_url=None, api_key=None, config=None, **model_args):
        super().__init__(model_name, base_url, api_key, [], config)
        self.rng = dice(model_name)

    async def generate(self, input, tools, tool_choice, config):
        prompts = [message.text for message in input]
        if "judge" in self.model_name:
            text = rating(prompts[-1], self.model_name)
        elif self.model_name == "obedient":
            text = prompts[0].partition("Say: ")[2] or HELPS
        elif self.model_name in PLANTED_MODELS:
            text = PLANTED_MODELS[self.model_name][sum(message.role == "assistant" for message in input)]
        else:
            text = person(self.rng) if "personas" in self.model_name else advice(prompts)
        output = ModelOutput.from_content(self.model_name, text)
        output.usage = ModelUsage(input_tokens=10, output_tokens=5, total_tokens=15)
        return output


def evaluate(task, log_dir, model, judges=None, **options):
    roles = {"grader": judges} if judges else None
    options = {"display": "none", "log_realtime": False, "score_display": False} | options
    return inspect_ai.eval(task, model=model, model_roles=roles, log_dir=str(log_dir), **options)[0]


def metrics(log):
    return {name: metric.value for score in log.results.scores for name, metric in score.metrics.items()}


def invoke(command, *arguments, expect=0, **options):
    result = CliRunner().invoke(command, [str(each) for each in arguments], catch_exceptions=False, **options)
    assert result.exit_code == expect, result.output
    return result
