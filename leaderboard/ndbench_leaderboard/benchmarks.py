"""The benchmarks that are ranked, in the order of the site's pages."""

from collections.abc import Callable
from pkgutil import resolve_name

from inspect_ai import Task

from genderaudit import benchmark as genderaudit
from ndbench import benchmark as ndbench
from ndbench_core.benchmark import Benchmark

BENCHMARKS = (genderaudit.BENCHMARK, ndbench.BENCHMARK)
BY_TASK = {task: benchmark for benchmark in BENCHMARKS for task in benchmark.tasks}
SPECS = {spec.id: spec for benchmark in BENCHMARKS for spec in benchmark.boards}
JUDGING = next(each.judging for each in BENCHMARKS if each.judging)


def benchmark_of(spec_id: str) -> Benchmark:
    return next(benchmark for benchmark in BENCHMARKS if SPECS[spec_id] in benchmark.boards)


def task_named(name: str) -> Callable[..., Task]:
    factory: Callable[..., Task] = resolve_name(name.replace("/", ".tasks:"))
    return factory
