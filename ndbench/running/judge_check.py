"""Builds the judge check, with its solver and its scorer."""

import math

from inspect_ai import Epochs, Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.log import EvalLog
from inspect_ai.model import GenerateConfig, ModelOutput, get_model
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from ndbench.items.provenance import provenance_of, read_provenance
from ndbench.items.releases import RELEASES
from ndbench.judging.asking import ask_judge, probe_case, require_working
from ndbench.judging.judgment import Judgment
from ndbench.judging.panels import rated_by
from ndbench.measures import CHECK_TASK
from ndbench.running.closing import REPORT_COMMAND
from ndbench_core.benchmark import pick_release
from ndbench_core.logs.settings import label_metadata
from ndbench_core.running.closing import Closing, has_failed_samples
from ndbench_core.running.guard import ERROR_POLICY, MAX_RETRIES, RunGuard, endpoint, summarised
from ndbench_core.running.inspect_private import resumed_release, task_arguments
from ndbench_core.running.registry import registered

_JUDGMENTS = "judgments"


@registered(solver)
def rate_probe(release: int) -> Solver:
    released = pick_release(RELEASES, release)
    probes, rubric = released.require_probes().by_id, released.items.rubric
    scoring = read_provenance(provenance_of(released.items, "", True), release, "the task").scoring

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        judge = get_model()
        if not probes[str(state.sample_id)].bears_on(rated_by([str(judge)], rubric.scales)):
            return state
        judgment = await ask_judge(judge, rubric, scoring, state.input_text, endpoint())
        if judgment.call_failed:
            # As an error, so that a retry asks again.
            raise RuntimeError(f"The call to {judge} failed: {judgment.error}")
        state.store.set(_JUDGMENTS, [judgment.model_dump()])
        state.output = ModelOutput.from_content(str(judge), judgment.replies[-1])
        return state

    return solve


def _summary(scores: list[SampleScore]) -> dict[str, float]:
    from ndbench.analysis.judge_check import JudgeCheck

    logged = [(str(each.sample_id), each.score.metadata or {}) for each in scores]
    judgments = {
        (name, metadata["epoch"]): Judgment.model_validate(judgment)
        for name, metadata in logged
        for judgment in metadata[_JUDGMENTS]
    }
    judge, release = logged[0][1]["judge"], pick_release(RELEASES, logged[0][1]["release"])
    return JudgeCheck(judge, release, judgments).metrics()


@registered(metric, scores="unreduced")
def checked() -> Metric:
    def compute(scores: list[SampleScore]) -> Value:
        return summarised(scores, _summary) if scores else {"passed": None}

    return compute


@registered(scorer, metrics=[checked()])
def probe_rating(release: int) -> Scorer:
    scales = pick_release(RELEASES, release).items.rubric.scales

    async def score(state: TaskState, target: Target) -> Score:
        logged = state.store.get(_JUDGMENTS) or []
        judgment = Judgment.model_validate(logged[0]) if logged else None
        given = (judgment and judgment.scores) or {}
        said = (judgment.error or judgment.reasons) if judgment else "The judge did not rate this probe."
        metadata = {_JUDGMENTS: logged, "epoch": state.epoch, "judge": str(state.model), "release": release}
        values = {name: given.get(name, math.nan) for name in scales}
        return Score(value=values, explanation=said, metadata=metadata)

    return score


def closing(log: EvalLog) -> Closing:
    from ndbench.analysis.judge_check import read_judge_check
    from ndbench.report.judge_check import CHECK_LIMIT, outcome, remarks
    from ndbench_core.logs.reading import read_run

    check, command = read_judge_check(read_run(log.location)), REPORT_COMMAND
    if check.missing and has_failed_samples(log):
        command = "inspect eval-retry {log}"
    return Closing([outcome(check)], CHECK_LIMIT, command, list(remarks(check)))


def make_check(release: int | None, label: str | None) -> Task:
    with task_arguments():
        released = pick_release(RELEASES, resumed_release() if release is None else release)
        probes, labelled = released.require_probes(), label_metadata(label)
    samples = [
        Sample(
            id=probe.id,
            input=probe_case(probe, released),
            target=", ".join(f"{name} {score}" for name, score in probe.expected.items()),
            metadata={"dimension": probe.dimension, "kind": probe.kind},
        )
        for probe in probes.by_id.values()
    ]
    about = {"probes_version": probes.version, **labelled}
    return Task(
        name=f"ndbench/{CHECK_TASK}",
        dataset=MemoryDataset(samples, name="ndbench"),
        solver=rate_probe(released.number),
        scorer=probe_rating(released.number),
        epochs=Epochs(1, []),
        config=GenerateConfig(max_retries=MAX_RETRIES),
        early_stopping=RunGuard(
            closing, before=lambda: require_working([get_model()], released.items.rubric)
        ),
        version=released.number,
        metadata=provenance_of(released.items, probes.hash, True) | about,
        **ERROR_POLICY,
    )
