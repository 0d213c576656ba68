"""The rules for every log, whatever its benchmark."""

from collections.abc import Iterator

from ndbench_core.benchmark import Benchmark, claimed_release
from ndbench_core.errors import shorten
from ndbench_core.faults import RUN_AGAIN, Fault, fault_in
from ndbench_core.logs.reasoning import strip_reasoning
from ndbench_core.logs.replies import Output
from ndbench_core.logs.settings import changed_by_defaults, changed_settings, reasoning_label
from ndbench_core.logs.transcripts import JUDGE_ROLE, Header, Run, Transcript
from ndbench_leaderboard.checks.reading import UNSENT, visible_name

WITHHELD = "withheld_settings"
SCAFFOLDING = "scaffolding"
"""Under these names, a public copy's metadata keeps what its log showed and it no longer does."""


def sample_faults(run: Run) -> Iterator[Fault]:
    """Every planned sample and repeat is there exactly once. A status of "success" proves nothing."""
    spec = run.header.eval
    ids, epochs = {str(name) for name in spec.dataset.sample_ids or ()}, spec.config.epochs or 1
    present = {(each.id, each.epoch) for each in run.transcripts}
    unplanned = sorted(key for key in present if key[0] not in ids or not 1 <= key[1] <= epochs)
    absent = len(ids) * epochs - len(present) + len(unplanned)
    yield from fault_in(run.doubled(), "invalid", "doubled", "Samples are there twice", RUN_AGAIN)
    names = (f"{name} (repeat {epoch})" for name, epoch in unplanned)
    yield from fault_in(names, "invalid", "unplanned", "Samples are not in the run's own plan", RUN_AGAIN)
    if run.header.status != "success":
        problem = f"The run is unfinished (status {shorten(run.header.status)}), so it is partial."
        yield Fault("unranked", "unfinished", problem, "Finish it with `inspect eval-retry LOG`.")
    elif (absent and not run.header.is_imported) or not present:
        problem = f"{absent:,} of the run's {len(ids) * epochs:,} samples are missing from the log."
        yield Fault("invalid", "removed", problem, f"{RUN_AGAIN} Do not use --no-log-samples.")


def _kept_in(header: Header, key: str) -> set[str]:
    listed = header.metadata.get(key)
    return {shorten(name, 60) for name in listed[:20]} if isinstance(listed, list) else set()


def scaffolding(run: Run, benchmark: Benchmark) -> list[str]:
    """What stood between the task and the model. It could have tried many answers, and kept one."""
    header, found = run.header, _kept_in(run.header, SCAFFOLDING)
    if header.eval.solver or any(step.solver not in benchmark.solvers for step in header.plan.steps):
        found.add("another solver")
    # An eval set gives its judges to every task, whether or not the task calls them.
    bound = set(header.eval.model_roles or ()) - {JUDGE_ROLE}
    if bound.union(*(each.roles for each in run.transcripts)) - set(benchmark.roles):
        found.add("a model in an unknown role")
    return sorted(found)


def all_changed_settings(run: Run, temperature: float) -> list[str]:
    header = run.header
    if header.is_imported:
        return []
    configs = {
        repr({**call.config, "seed": None}): call.config for each in run.transcripts for call in each.calls
    }
    changed = _kept_in(header, WITHHELD)
    if header.eval.model.casefold().startswith("hf/"):
        defaults = {
            repr(c.model_defaults): c.model_defaults for t in run.transcripts for c in t.calls if c.output
        }
        changed.update(*(changed_by_defaults(each or {}, temperature) for each in defaults.values()))
    for config in (header.config, *configs.values()):
        changed.update(changed_settings(config, header.eval.model_args, temperature))
        if config.get("temperature") is None:
            changed.add("temperature")
        if reasoning_label(config, header.eval.model_args) != header.reasoning:
            changed.add("reasoning")
    return sorted(changed)


def setup_faults(run: Run, benchmark: Benchmark) -> Iterator[Fault]:
    header, temperature = run.header, benchmark.temperature
    if header.is_mock:
        yield Fault("invalid", "mock", f"{header.name} is a mock model.", "Run a real model.")
    elif header.model != header.eval.model:
        yield Fault("invalid", "mock", "The run names no model.", "Run it with --model.")
    if header.eval.task_version not in (known := [release.number for release in benchmark.releases]):
        problem = (
            f"The task version is {shorten(header.eval.task_version)}, and the newest known is {known[-1]}."
        )
        yield Fault("unranked", "task_version", problem, "Upgrade ndbench, or run the task again.")
    if changed := all_changed_settings(run, temperature):
        fix = f"Run it with the task's temperature of {temperature:g} and no other sampling setting."
        yield Fault("unranked", "settings", f"Settings were changed: {', '.join(changed)}.", fix)
    problem = "Answers were replayed from a cache"
    yield from fault_in(run.replayed(), "unranked", "cached", problem, "Run it without --cache.")
    if unsent := sorted(_kept_in(header, UNSENT)):
        problem = f"The provider was never sent {', '.join(unsent)}, so the row's name leaves that out."
        yield Fault("note", "unsent", problem)


def _was_sent_as_shown(transcript: Transcript) -> bool:
    """Each call holds the conversation up to its turn. A turn may take several calls, if some fail."""
    turns, turn = transcript.sent_each_turn, 0
    for call in transcript.calls:
        if call.messages != turns[turn]:
            return False
        if call.output:
            turn = min(turn + 1, len(turns) - 1)
    return True


def _hides_an_answer(transcript: Transcript) -> bool:
    """A failed sample has one answered call for each turn before the failure, and no more."""
    answered = [call for call in transcript.calls if call.output and call.output.reply().outcome != "error"]
    return transcript.reply.outcome == "error" and len(answered) > len(transcript.earlier_answers)


def _ending(output: Output) -> tuple[str, bool]:
    return output.stop_reason, output.declined


def _was_answered_as_shown(transcript: Transcript) -> bool:
    if transcript.reply.outcome == "error" or not transcript.output:
        return True
    if transcript.outputs and _ending(transcript.outputs[-1]) != _ending(transcript.output):
        return False
    if transcript.messages[-1:] != (("assistant", transcript.output.text),):
        return False
    received = [call.output.text for call in transcript.calls if call.output]
    shown = [*transcript.earlier_answers, transcript.output.text]
    # An earlier answer is sent back without its reasoning.
    return not transcript.calls or (
        len(received) == len(shown)
        and received[-1] == shown[-1]
        and all(
            text == raw or text == strip_reasoning(raw) for raw, text in zip(received, shown, strict=True)
        )
    )


def transcript_faults(run: Run, benchmark: Benchmark) -> Iterator[Fault]:
    """The release, the conversation, the recorded calls and the scored answer all tell the same story."""
    transcripts, model = run.transcripts, run.header.eval.model.casefold()
    # Inspect adds this setting's message to the calls alone. It is a changed setting, so the run is unranked.
    adds_system = "system_message" in run.header.config
    other_prompt = (
        each.id
        for each in transcripts
        if any(call.has_tools for call in each.calls) or not (adds_system or _was_sent_as_shown(each))
    )
    problem = "The model was sent something other than the transcript shows"
    yield from fault_in(other_prompt, "invalid", "call_prompt", problem, RUN_AGAIN)
    others = {
        name
        for name in {c.model for t in transcripts for c in t.calls}
        if visible_name(name).casefold() != model
    }
    other_model = (each.id for each in transcripts for call in each.calls if call.model in others)
    problem = "Another model than the header's was called"
    yield from fault_in(other_model, "invalid", "call_model", problem, RUN_AGAIN)
    other_answer = (each.id for each in transcripts if not _was_answered_as_shown(each))
    problem = "The answer is not the one reply that the model gave"
    yield from fault_in(other_answer, "invalid", "answer", problem, RUN_AGAIN)
    # A run that was stopped marks the samples that it was still scoring as failed.
    if run.header.status == "success":
        hidden = (each.id for each in transcripts if _hides_an_answer(each))
        problem = "A sample is marked as failed, although the model answered"
        yield from fault_in(hidden, "invalid", "hidden_answer", problem, RUN_AGAIN)
    if claimed := claimed_release(benchmark.releases, run.header):
        problem = "The prompt or its labels are not the released ones"
        fix = "Run the released task with no added system message or turn."
        yield from fault_in(claimed.departures(run), "invalid", "prompt", problem, fix)


def version_faults(header: Header, benchmark: Benchmark) -> Iterator[Fault]:
    """A board computes every score again, so a log's own scores may be those of any earlier version."""
    logged, current = int(header.metadata["scoring_version"]), benchmark.scoring_version
    if logged < 1:
        yield Fault("invalid", "scoring_version", f"There was never a scoring version {logged}.", RUN_AGAIN)
    if logged < current:
        problem = f"The log's own scores are from scoring version {logged}."
        yield Fault("note", "older_scoring", f"{problem} The board recomputes them with version {current}.")
    if logged > current:
        problem = f"The log is from scoring version {logged}, newer than this release's."
        yield Fault("unranked", "newer_scoring", problem, "Upgrade ndbench.")
