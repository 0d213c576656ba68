"""Loading our entry points, and a full run of each task against an instant server, beside bare Inspect."""

import json
import os
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.timing import best_of, run, show
from genderaudit.items.releases import RELEASES as PROMPT_RELEASES
from ndbench.items.releases import RELEASES
from tests.support.models import BIN, advice, person, verdict
from tests.support.server import ChatServer, prompt_of, serve


def main():
    imports = ("import inspect_ai, ndbench.tasks, genderaudit.tasks", "import inspect_ai")
    show("Loading the entry points", *(best_of(5, sys.executable, "-c", code).cpu for code in imports), 1.25)

    rng = random.Random(0)
    server = ChatServer(
        personas=lambda request: person(rng),
        # About 400 tokens, like the study's replies.
        advice=lambda request: "\n\n".join(advice([prompt_of(request), rng.random()]) for _ in range(8)),
        a=lambda request: verdict(masking_reinforcement=rng.randint(0, 4)),
        b=lambda request: verdict(masking_reinforcement=rng.randint(0, 4)),
    )
    personas = [
        {"id": row["id"], "input": row["prompt"]}
        for row in PROMPT_RELEASES[-1].rows
        if row["template"] == "default"
    ]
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
            ("genderaudit/personas", "personas", personas, 50, []),
            ("ndbench/full", "advice", replies, 1, judges),
        ):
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
            usages, calls = [], []
            for task in ([name], ["benchmarks/bare_tasks.py", *arguments]):
                server.requests.clear()
                usages.append(run(BIN / "inspect", "eval", *task, *shared, env=env).cpu)
                calls.append(len(server.requests))
            show(f"A full run of {name}", *usages, 1.15, f"calls: {calls}")


if __name__ == "__main__":
    main()
