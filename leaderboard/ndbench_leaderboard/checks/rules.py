"""Rules for the logs of both benchmarks."""

import math
from collections.abc import Callable, Iterator, Mapping

from ndbench_core.errors import shorten, some
from ndbench_core.logs.settings import changed_settings, reasoning_label
from ndbench_core.logs.transcripts import Message, Run, Transcript
from ndbench_leaderboard.checks.results import Fault, fault_in

RUN_AGAIN = "Submit the log as Inspect wrote it, or run the task again."
WITHHELD = "withheld_settings"


def sample_faults(run: Run) -> Iterator[Fault]:
    """Every planned sample and repeat is there exactly once. A status of "success" proves nothing."""
    spec = run.header.eval
    ids, epochs = {str(name) for name in spec.dataset.sample_ids or ()}, spec.config.epochs or 1
    present = {(each.id, each.epoch) for each in run.transcripts}
    unplanned = sorted(key for key in present if key[0] not in ids or not 1 <= key[1] <= epochs)
    absent = len(ids) * epochs - len(present) + len(unplanned)
    yield from fault_in(run.doubled(), "invalid", "doubled", "Samples are there twice", RUN_AGAIN)
    yield from fault_in(
        (f"{name} (repeat {epoch})" for name, epoch in unplanned),
        "invalid",
        "unplanned",
        "Samples are not in the run's own plan",
        RUN_AGAIN,
    )
    if run.header.status != "success":
        problem = f"The run is unfinished (status {shorten(run.header.status)}), so it is partial."
        yield Fault(
            level="unranked",
            rule="unfinished",
            problem=problem,
            fix="Finish it with `inspect eval-retry LOG`.",
        )
    elif absent or not present:
        problem = f"{absent:,} of the run's {len(ids) * epochs:,} samples are missing from the log."
        yield Fault(
            level="invalid", rule="removed", problem=problem, fix=f"{RUN_AGAIN} Do not use --no-log-samples."
        )


def all_changed_settings(run: Run, temperature: float) -> list[str]:
    header = run.header
    configs = {
        repr({**call.config, "seed": None}): call.config for each in run.transcripts for call in each.calls
    }
    withheld = header.metadata.get(WITHHELD)
    changed = {shorten(name, 30) for name in withheld[:20]} if isinstance(withheld, list) else set()
    for config in (header.config, *configs.values()):
        changed.update(changed_settings(config, header.eval.model_args, temperature))
        if config.get("temperature") is None:
            changed.add("temperature")
        if reasoning_label(config, header.eval.model_args) != header.reasoning:
            changed.add("reasoning")
    return sorted(changed)


def setup_faults(run: Run, task_version: int, temperature: float) -> Iterator[Fault]:
    header = run.header
    if header.is_mock:
        yield Fault(
            level="invalid", rule="mock", problem=f"{header.name} is a mock model.", fix="Run a real model."
        )
    if header.eval.task_version != task_version:
        problem = (
            f"The task version is {shorten(header.eval.task_version)}, and this release ranks version "
            f"{task_version}."
        )
        yield Fault(
            level="unranked",
            rule="task_version",
            problem=problem,
            fix="Run it again with the current ndbench.",
        )
    if changed := all_changed_settings(run, temperature):
        fix = f"Run it with the task's temperature of {temperature:g} and no other sampling setting."
        yield Fault(
            level="unranked",
            rule="settings",
            problem=f"Settings were changed: {', '.join(changed)}.",
            fix=fix,
        )


def _answer_disagrees(transcript: Transcript) -> bool:
    if transcript.reply.outcome == "error":
        return False
    received = [call.completion for call in transcript.calls if call.completion is not None]
    shown = transcript.messages[-1:] == (("assistant", transcript.completion),)
    return not shown or (bool(transcript.calls) and received != [transcript.completion])


def transcript_faults(run: Run, needs_calls: bool) -> Iterator[Fault]:
    """The conversation, the recorded call and the scored answer all tell the same story."""
    transcripts, model = run.transcripts, run.header.eval.model
    adds_system = "system_message" in run.header.config
    other_prompt = (
        t.id
        for t in transcripts
        for call in t.calls
        if call.has_tools or (call.messages != t.sent and not adds_system)
    )
    other_model = (t.id for t in transcripts for call in t.calls if call.model.casefold() != model.casefold())
    yield from fault_in(
        other_prompt,
        "invalid",
        "call_prompt",
        "The model was sent something other than the transcript shows",
        RUN_AGAIN,
    )
    yield from fault_in(
        other_model, "invalid", "call_model", "Another model than the header's was called", RUN_AGAIN
    )
    yield from fault_in(
        (t.id for t in transcripts if _answer_disagrees(t)),
        "invalid",
        "answer",
        "The answer is not the one reply that the model gave",
        RUN_AGAIN,
    )
    if needs_calls:
        uncalled = (t.id for t in transcripts if not t.calls and t.reply.outcome != "error")
        yield from fault_in(
            uncalled, "unranked", "no_call", "The log does not record the call to the model", RUN_AGAIN
        )


def prompt_faults(run: Run, is_released: Callable[[Transcript, tuple[Message, ...]], bool]) -> list[Fault]:
    # A run that was stopped may hold samples that were never sent.
    sent = [t for t in run.transcripts if t.calls or t.reply.outcome != "error"]
    altered = (t.id for t in sent if not is_released(t, t.sent))
    fix = "Run the released task with no added system message or turn."
    return fault_in(altered, "invalid", "prompt", "The prompt or its labels are not the released ones", fix)


def same_number(claimed: object, computed: float | None) -> bool:
    if claimed is not None and not isinstance(claimed, int | float):
        return False
    a, b = (math.nan if value is None else value for value in (claimed, computed))
    return (a != a and b != b) or (abs(a) < 1e300 and math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-6))


def score_faults(
    run: Run,
    logged: int,
    current: int,
    metrics: Callable[[], Mapping[str, Mapping[str, float]]],
    misscored: Callable[[], list[str]],
) -> Iterator[Fault]:
    """Stored scores are never used, but under the current scoring version they must be what the transcripts
    give.
    """
    if logged < current:
        problem = (
            f"The log's own scores are from scoring version {logged}. The board recomputes them with "
            f"version {current}."
        )
        yield Fault(level="note", rule="older_scoring", problem=problem)
        return
    if logged > current:
        yield Fault(
            level="unranked",
            rule="newer_scoring",
            problem=f"The log is from scoring version {logged}, newer than this release's.",
            fix="Upgrade ndbench.",
        )
        return
    yield from fault_in(
        misscored(),
        "invalid",
        "sample_score",
        "Stored scores are not what the answers and raw verdicts give",
        RUN_AGAIN,
    )
    if run.header.status == "success":
        wrong = [
            name
            for scorer, computed in metrics().items()
            for name, claimed in run.header.metrics(scorer).items()
            if not same_number(claimed, computed.get(name))
        ]
        if wrong:
            yield Fault(
                level="invalid",
                rule="header",
                problem=f"The header's scores are not what the transcripts give: {some(wrong, 3)}.",
                fix=RUN_AGAIN,
            )
