"""Runs the tasks that fill every board as one eval set, and then has them judged."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click
from inspect_ai import Task
from inspect_ai.log import EvalLog
from inspect_ai.model import GenerateConfig, ModelUsage

from ndbench_core.benchmark import Benchmark
from ndbench_core.logs.writing import local_path
from ndbench_core.render.terminal import note, print_table
from ndbench_core.running import eval_sets
from ndbench_core.running.closing import has_failed_samples, header_of, metrics_of, no_score
from ndbench_core.running.estimates import print_estimate
from ndbench_core.running.models import ModelList
from ndbench_core.running.reuse import headers_in
from ndbench_leaderboard.benchmarks import BENCHMARKS, BY_TASK, JUDGING, task_named


class RankedRun:
    """The judged copies lie apart from the answers, so that other judges cost no new answer."""

    def __init__(self, models: ModelList, out: Path, is_quick: bool, options: eval_sets.RunOptions) -> None:
        self._models, self._options = models, options
        self._answers, self._judged = str(out / "answers"), out / "judged"
        self._judges = [each.model for each in models.judges]
        self._is_quick = is_quick

    def _makers(self, benchmark: Benchmark) -> list[Callable[..., Task]]:
        return [
            eval_sets.task_maker(task_named(task), quick if self._is_quick else (), self._answers)
            for task, quick in benchmark.ranked_run.items()
        ]

    def print_estimate(self) -> None:
        limits = self._options["limit"], self._options["max_tokens"]
        workloads = [
            workload
            for each in BENCHMARKS
            for workload in each.workloads([make() for make in self._makers(each)], self._models, *limits)
        ]
        print_estimate(workloads, "they are those of `ndbench run` and `genderaudit run`, added up.")

    def _with_verdicts(
        self, logs: Sequence[EvalLog], benchmark: Benchmark, config: GenerateConfig
    ) -> list[EvalLog]:
        own = [log for log in logs if BY_TASK[log.eval.task] is benchmark]
        if not (benchmark.judging and own):
            return own
        outs = {log.location: str(self._judged / Path(log.location).name) for log in own}
        return benchmark.judging.judge_logs(outs, self._judges, config)

    def run(self, attempt_timeout: int | None) -> tuple[list[str], bool]:
        """Gives the finished logs, and whether they are all whole."""
        options = self._options
        config = GenerateConfig(
            max_retries=options["max_retries"],
            max_connections=options["max_connections"],
            attempt_timeout=attempt_timeout,
        )
        with eval_sets.one_run_at_a_time(self._answers):
            # Judges that have worked here are not tried again, so that a finished run costs nothing.
            if all(header_of(log).judges != self._judges for log in headers_in(str(self._judged))):
                JUDGING.try_out(self._judges, config)
            makers = [make for each in BENCHMARKS for make in self._makers(each)]
            answered = eval_sets.run_models(makers, self._models.models, self._answers, options)
            finished = [log for log in answered if log.status == "success"]
            config = config.merge(GenerateConfig(batch=options["batch"]))
            logs = [log for each in BENCHMARKS for log in self._with_verdicts(finished, each, config)]
        unfinished = [log for log in answered if log.status != "success"]
        for log in unfinished:
            note(f"{log.eval.task}: {no_score(log)}")
        _print_tokens([*logs, *unfinished])
        lacks_some = any(has_failed_samples(log) or metrics_of(log).get("verdicts_missing") for log in logs)
        return [str(local_path(log.location)) for log in logs], not (unfinished or lacks_some)


def _print_tokens(logs: Iterable[EvalLog]) -> None:
    used: dict[str, ModelUsage] = defaultdict(ModelUsage)
    for model, usage in (each for log in logs for each in log.stats.model_usage.items()):
        used[model] += usage
    print_table(
        {
            "Tokens used by": model,
            "Input": f"{each.total_tokens - each.output_tokens:,}",
            "Output": f"{each.output_tokens:,}",
        }
        for model, each in used.items()
        # The local judge counts none.
        if each.total_tokens
    )
    click.echo()
