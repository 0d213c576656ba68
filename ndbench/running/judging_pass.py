"""Judges finished logs, asking only for the verdicts that they do not have."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from pathlib import Path

import anyio
from inspect_ai.event import ModelEvent
from inspect_ai.log import EvalLog, transcript
from inspect_ai.model import GenerateConfig, Model

from ndbench.judging.asking import ask_judge, connect_judge, require_distinct, require_working
from ndbench.judging.failures import why_missing
from ndbench.measures import is_check
from ndbench.running.verdict_store import VerdictStore
from ndbench_core.logs.reading import open_archive, read_header
from ndbench_core.logs.selection import find_logs
from ndbench_core.render.terminal import note, progress
from ndbench_core.running.closing import metrics_of
from ndbench_core.running.guard import MAX_RETRIES, MAX_TOKENS, Endpoint
from ndbench_core.running.inspect_private import start_transcript

# Inspect adapts the number of connections, up to this.
_MOST_CONNECTIONS = 100

_Questions = list[tuple[VerdictStore, str]]


async def _ask_all(wanted: Mapping[Model, _Questions], config: GenerateConfig) -> None:
    with progress(sum(map(len, wanted.values())), "Verdicts") as advance:

        async def work(judge: Model, queue: Iterator[tuple[VerdictStore, str]], health: Endpoint) -> None:
            for store, case in queue:
                start_transcript()
                judgment = await ask_judge(judge, store.rubric, store.scoring, case, health)
                store.add(judgment, [each for each in transcript().events if isinstance(each, ModelEvent)])
                advance()

        async with anyio.create_task_group() as group:
            for judge, questions in wanted.items():
                # A judge's workers share one iterator, so each case is taken once.
                queue, health = iter(questions), Endpoint()
                # A batch is sent only once its calls are waiting.
                width = len(questions) if config.batch else config.max_connections or _MOST_CONNECTIONS
                for _ in range(width):
                    group.start_soon(work, judge, queue, health)


def judge_logs(
    outs: Mapping[str, str], names: Sequence[str], settings: GenerateConfig, try_first: bool = True
) -> list[EvalLog]:
    """`outs` gives the name to write each log under. `try_first` stops at once for a judge that is down."""
    require_distinct(names)
    config = GenerateConfig(max_retries=MAX_RETRIES).merge(settings)
    stores = [VerdictStore(location, out, config.max_tokens or MAX_TOKENS) for location, out in outs.items()]
    questions = {name: [(store, case) for store in stores for case in store.unasked(name)] for name in names}
    if total := sum(map(len, questions.values())):
        note(f"Asking for {total:,} verdicts on {sum(len(store.cases) for store in stores):,} answers.")

        async def ask() -> None:
            wanted = {connect_judge(name, config): asked for name, asked in questions.items() if asked}
            if try_first:
                await require_working(list(wanted))
            await _ask_all(wanted, config)

        # Inspect prints a batch's progress, and stdout is for results.
        with redirect_stdout(sys.stderr):
            anyio.run(ask)
    logs = [store.write(names) for store in stores]
    for line in why_missing([each for store in stores for each in store.missing(names)]):
        note(line)
    return logs


def judged_name(location: str) -> str:
    stem = location.removesuffix(".eval").removesuffix(".json").removesuffix("-judged")
    is_read_only = location.startswith(("http://", "https://"))
    return f"{Path(stem).name if is_read_only else stem}-judged.eval"


def logs_to_judge(location: str) -> list[str]:
    """A folder's logs, without those that an earlier pass made from them, and without checks of judges."""
    found = find_logs([location])
    made = {judged_name(each) for each in found if judged_name(each) != each}
    logs = [each for each in found if each not in made]
    answers = [
        each for each in logs if len(logs) > 1 and not is_check(read_header(open_archive(each)).eval.task)
    ]
    return answers or logs


def missing_verdicts(log: EvalLog) -> int:
    return int(metrics_of(log).get("verdicts_missing", 0)) if log.status == "success" else 0
