"""Builds the copy of a log that is published. Only what is named here, or by its benchmark, goes in."""

import re
from dataclasses import replace

from inspect_ai.log import EvalLog

from ndbench_core.benchmark import ERROR_REMOVED, Benchmark, PublicParts, only
from ndbench_core.logs.replies import Output
from ndbench_core.logs.settings import REASONING, THINKING_ARGS
from ndbench_core.logs.transcripts import IMPORTED, JUDGE_ROLE, Header, Run, Transcript
from ndbench_core.logs.writing import as_inspect_log
from ndbench_leaderboard.benchmarks import BY_TASK
from ndbench_leaderboard.checks.rules import SCAFFOLDING, WITHHELD, all_changed_settings, scaffolding

_SETTINGS = ("temperature", "max_tokens", "seed", *REASONING)


def _output(output: Output | None) -> Output | None:
    """A filter's message is the server's text, and not the model's."""
    return replace(output, text="") if output and output.stop_reason == "content_filter" else output


def _transcript(transcript: Transcript, public: PublicParts) -> Transcript:
    """It keeps one call for each turn, and none of the failed attempts before it."""
    earlier = [call for call in transcript.calls if call.output][: len(transcript.earlier_answers)]
    filtered = {
        ("assistant", each.text) for each in transcript.outputs if each.stop_reason == "content_filter"
    }
    copy = Transcript(
        id=transcript.id,
        epoch=transcript.epoch,
        metadata=only(transcript.metadata, public.sample_metadata),
        messages=tuple(("assistant", "") if each in filtered else each for each in transcript.messages),
        output=None if transcript.reply.outcome == "error" else _output(transcript.output),
        reply=transcript.reply,
        scores=public.raw_verdicts(transcript),
        seconds=transcript.seconds,
    )
    last = [replace(call, output=copy.output) for call in transcript.calls[-1:]]
    calls = tuple(
        replace(
            call,
            messages=sent,
            config=only(call.config, _SETTINGS),
            output=_output(call.output),
            model_defaults=call.model_defaults and only(call.model_defaults, ["top_k"]),
        )
        for call, sent in zip([*earlier, *last], copy.sent_each_turn, strict=False)
    )
    return replace(copy, calls=calls)


def _header(run: Run, benchmark: Benchmark, judges: list[str]) -> Header:
    header, spec = run.header, run.header.eval
    metadata = benchmark.public.run_metadata(header)
    # The copy is scored by this version. A log of a newer one has to stay unranked.
    metadata["scoring_version"] = max(benchmark.scoring_version, int(metadata["scoring_version"]))
    if header.is_imported:
        metadata[IMPORTED] = True
    # The names of changed settings stay, so that the copy gets the same status. Their values do not.
    if changed := all_changed_settings(run, benchmark.temperature):
        metadata[WITHHELD] = changed
    if used := scaffolding(run, benchmark):
        metadata[SCAFFOLDING] = used
    public_spec = spec.model_dump(
        include={"task", "task_version", "created", "model", "dataset", "config"}
    ) | {
        "task_id": re.sub(r"\W", "", spec.task_id)[:40] or "unknown",
        "task_args": only(spec.task_args, benchmark.public.task_args),
        "model_args": only(spec.model_args, THINKING_ARGS),
        "model_roles": {JUDGE_ROLE: [{"model": judge} for judge in judges]},
        "metadata": metadata,
    }
    plan = {"config": only(header.config, _SETTINGS)}
    return Header.model_validate(
        {"status": header.status, "eval": public_spec, "plan": plan, "stats": header.stats}
    )


def public_copy(run: Run, judges: list[str]) -> EvalLog:
    benchmark = BY_TASK[run.header.eval.task]
    transcripts = tuple(_transcript(each, benchmark.public) for each in run.transcripts)
    copy = Run(run.location, _header(run, benchmark, judges), transcripts)
    log = as_inspect_log(copy, ERROR_REMOVED)
    if transcripts:
        benchmark.score_log(log, copy)
    return log
