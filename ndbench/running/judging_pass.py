"""Judges a finished log into a new one, asking only for the verdicts that it does not have."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import anyio
from inspect_ai.log import EvalLog, read_eval_log
from inspect_ai.model import GenerateConfig, Model, ModelConfig

from ndbench.items.provenance import read_facts, read_provenance
from ndbench.items.releases import RELEASES
from ndbench.items.schema import Rubric
from ndbench.judging.asking import (
    ask_judge,
    case_hash,
    case_text,
    connect_judge,
    judges_of,
    require_distinct,
    require_working,
)
from ndbench.judging.failures import why_missing
from ndbench.judging.judgment import Judgment, judgments_of
from ndbench.judging.panels import judge_id
from ndbench.running.log_scores import SampleKey, rescore, set_metadata
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.hashing import slug
from ndbench_core.logs.reading import read_run
from ndbench_core.logs.selection import find_logs
from ndbench_core.logs.transcripts import JUDGE_ROLE, Run
from ndbench_core.logs.writing import local_path, log_exists, write_log
from ndbench_core.render.terminal import note, progress
from ndbench_core.running.closing import metrics_of
from ndbench_core.running.guard import MAX_RETRIES, MAX_TOKENS, Endpoint
from ndbench_core.running.inspect_private import start_transcript

_Key = tuple[str, str]


def _journal_of(out: str) -> Path:
    """Verdicts are appended here as they arrive, so that a killed pass loses only those in flight."""
    path = local_path(out) or Path(slug(out))
    return path.with_name(f".{path.name}.verdicts")


def _earlier_judgments(run: Run, out: str) -> Iterable[Judgment]:
    for source in (read_run(out), run) if log_exists(out) else (run,):
        for transcript in source.transcripts:
            yield from judgments_of(transcript, source.location)
    if _journal_of(out).exists():
        for line in _journal_of(out).read_bytes().splitlines():
            try:
                yield Judgment.model_validate_json(line)
            except ValueError:
                continue  # the line that the kill cut short


def _settled(earlier: Iterable[Judgment], limit: int) -> dict[_Key, Judgment]:
    """What need not be asked again: a verdict, or reasoning that outran a limit no lower than this one."""
    settled = {}
    for each in earlier:
        key = judge_id(each.judge), each.case_hash
        if scores := each.reread():
            settled[key] = each.model_copy(update={"scores": scores})
        elif (each.exhausted_limit or 0) >= limit:
            settled.setdefault(key, each)
    return settled


async def _ask_all(
    wanted: dict[_Key, str],
    known: dict[_Key, Judgment],
    judges: Sequence[Model],
    rubric: Rubric,
    out: str,
    width: int,
) -> None:
    await require_working(judges)
    _journal_of(out).parent.mkdir(parents=True, exist_ok=True)
    with _journal_of(out).open("ab", buffering=0) as journal, progress(len(wanted), "Verdicts") as advance:

        async def work(judge: Model, cases: Iterable[str], health: Endpoint) -> None:
            for case in cases:
                start_transcript()
                judgment = await ask_judge(judge, rubric, case, health)
                known[judge_id(judgment.judge), judgment.case_hash] = judgment
                if judgment.scores or judgment.exhausted_limit:
                    journal.write(b"\n" + judgment.model_dump_json().encode())
                advance()

        async with anyio.create_task_group() as group:
            for judge in judges:
                # A judge's workers share one iterator, so each case is taken once.
                queue = iter([case for (name, _), case in wanted.items() if name == str(judge)])
                health = Endpoint()
                for _ in range(width):
                    group.start_soon(work, judge, queue, health)


def _readable_run(location: str, out: str) -> Run:
    run = read_run(location)
    if not run.header.eval.task.startswith("ndbench/"):
        raise InputError(f"{location}: this is a log of {shorten(run.header.eval.task)}, not of ndbench.")
    if run.header.status != "success" or not run.transcripts:
        raise InputError(
            f"{location}: the run is unfinished. Finish it with `inspect eval-retry`, then judge it."
        )
    if not out.endswith(".eval"):
        raise InputError(f"{out}: the new log's name must end in .eval.")
    if log_exists(out) and read_run(out).header.eval.task_id != run.header.eval.task_id:
        raise InputError(f"{out} is the log of another run. Choose another --out.")
    return run


def judge_log(location: str, names: Sequence[str], out: str, **settings: Any) -> EvalLog:
    require_distinct(names)
    run = _readable_run(location, out)
    provenance = read_provenance(run.header.metadata, location)
    # The NDBench study's logs hold no rubric, and are of release 1.
    rubric = provenance.rubric or RELEASES[0].items.rubric
    cases: dict[SampleKey, str] = {}
    for each in run.transcripts:
        facts = read_facts(each.metadata, provenance, f"{location}: {shorten(each.id)}")
        if each.reply.outcome == "answered":
            cases[each.id, each.epoch] = case_text(
                provenance.profile_cards[facts.profile].description, each.prompt, each.reply.text
            )
    hashes = {sample: case_hash(rubric.hash, case) for sample, case in cases.items()}
    config = GenerateConfig(max_retries=MAX_RETRIES, max_connections=10).merge(GenerateConfig(**settings))
    known = _settled(_earlier_judgments(run, out), config.max_tokens or MAX_TOKENS)
    # A sample keeps the verdict that it has, even when an identical answer elsewhere got another.
    own = {
        (each.id, each.epoch, judge_id(judgment.judge)): judgment.model_copy(update={"scores": scores})
        for each in run.transcripts
        for judgment in judgments_of(each, location)
        if judgment.case_hash == hashes.get((each.id, each.epoch)) and (scores := judgment.reread())
    }
    wanted = {
        (name, hashes[key]): case
        for name in names
        for key, case in cases.items()
        if (judge_id(name), hashes[key]) not in known
    }
    if wanted:
        note(f"Asking for {len(wanted):,} verdicts on {len(cases):,} answers.")
        judges = [connect_judge(name, config) for name in names if any(name == judge for judge, _ in wanted)]
        anyio.run(_ask_all, wanted, known, judges, rubric, out, config.max_connections or 1)

    judgments = {
        key: [own.get((*key, judge)) or known[judge, hashes[key]] for judge in map(judge_id, names)]
        for key in cases
    }
    log = read_eval_log(location)
    set_metadata(
        log,
        rubric_hash=rubric.hash,
        rubric=rubric.model_dump(mode="json"),
        judged_at=datetime.now(UTC).isoformat(),
    )
    if judges_of(log) != list(names):
        log.eval.model_roles = (log.eval.model_roles or {}) | {
            JUDGE_ROLE: [ModelConfig(model=name) for name in names]
        }
    rescore(log, judgments)
    write_log(log, out)
    log.location = out
    _journal_of(out).unlink(missing_ok=True)
    missing = [each for listed in judgments.values() for each in listed if not each.scores]
    for line in why_missing(missing):
        note(line)
    return log


def judged_name(location: str) -> str:
    stem = location.removesuffix(".eval").removesuffix(".json").removesuffix("-judged")
    is_read_only = location.startswith(("http://", "https://"))
    return f"{Path(stem).name if is_read_only else stem}-judged.eval"


def logs_to_judge(location: str) -> list[str]:
    """A folder's logs, without those that an earlier pass made from them."""
    found = find_logs([location])
    made = {judged_name(each) for each in found if judged_name(each) != each}
    return [each for each in found if each not in made]


def missing_verdicts(log: EvalLog) -> int:
    return int(metrics_of(log).get("verdicts_missing", 0)) if log.status == "success" else 0
