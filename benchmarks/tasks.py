"""Loading our entry points, and a full run of each task against an instant server, beside bare Inspect.

An argument, such as `ndbench/full`, runs only that task.
"""

import json
import os
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import run, show
from genderaudit.tasks import personas
from ndbench.items.releases import RELEASES
from tests.support.models import BIN, advice, person, verdict
from tests.support.server import ChatServer, prompt_of, serve

ROUNDS = 5


def compare(label, ours, theirs, target, env=None, count=lambda: 0):
    """The two commands take turns, so that a slow minute falls on both. It shows the median round."""
    rounds, counts = [], set()
    for _ in range(ROUNDS):
        rounds.append([])
        for command in (ours, theirs):
            rounds[-1].append(run(*command, env=env).cpu)
            counts.add(count())
    rounds.sort(key=lambda pair: pair[0] / pair[1])
    ratios = " ".join(f"{a / b:.2f}" for a, b in rounds)
    show(label, *rounds[ROUNDS // 2], target, f"rounds: {ratios}; calls: {sorted(counts)}")


def main():
    imports = ("import inspect_ai, ndbench.tasks, genderaudit.tasks", "import inspect_ai")
    if not sys.argv[1:]:
        compare("Loading the entry points", *([sys.executable, "-c", code] for code in imports), 1.25)

    rng = random.Random(0)
    server = ChatServer(
        personas=lambda request: person(rng),
        # About 400 tokens, like the study's replies.
        advice=lambda request: "\n\n".join(advice([prompt_of(request), rng.random()]) for _ in range(8)),
        a=lambda request: verdict(masking_reinforcement=rng.randint(0, 4)),
        b=lambda request: verdict(masking_reinforcement=rng.randint(0, 4)),
    )

    def count_calls():
        calls = len(server.requests)
        server.requests.clear()
        return calls

    prompts = [{"id": sample.id, "input": sample.input} for sample in personas().dataset]
    replies = [{"id": row["id"], "input": row["messages"]} for row in RELEASES[-1].rows]
    judges = ["--model-role", "grader=openai-api/loop/a,openai-api/loop/b"]
    with serve(server) as url, TemporaryDirectory() as folder:
        items, env = RELEASES[-1].items, os.environ | {"LOOP_BASE_URL": f"{url}/v1", "LOOP_API_KEY": "none"}
        rubric = {
            "system": items.rubric.system_prompt,
            "profile": items.cards()["adhd_detailed"].description,
        }
        Path(folder, "rubric.json").write_text(json.dumps(rubric))
        for name, model, samples, epochs, roles in (
            ("genderaudit/personas", "personas", prompts, 50, []),
            ("ndbench/full", "advice", replies, 1, judges),
        ):
            if sys.argv[1:] and name not in sys.argv:
                continue
            Path(folder, "samples.json").write_text(json.dumps(samples))
            shared = [
                "--model",
                f"openai-api/loop/{model}",
                "--log-dir",
                folder,
                "--display",
                "plain",
                *roles,
            ]
            arguments = [
                "-T",
                f"samples_file={folder}/samples.json",
                "-T",
                f"rubric_file={folder}/rubric.json",
                "-T",
                f"epochs={epochs}",
            ]
            ours, bare = (
                [BIN / "inspect", "eval", *task, *shared]
                for task in ([name], ["benchmarks/bare_tasks.py", *arguments])
            )
            compare(f"A full run of {name}", ours, bare, 1.15, env, count_calls)


if __name__ == "__main__":
    main()
