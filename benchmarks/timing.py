"""Measures commands and functions, and prints ratios against their targets."""

import subprocess
import time
from dataclasses import dataclass

import psutil


@dataclass
class Usage:
    wall: float
    cpu: float
    peak_mb: float


def run(*command, **options) -> Usage:
    """CPU time and memory include child processes."""
    before, start, peak = psutil.Process().cpu_times(), time.perf_counter(), 0
    process = psutil.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
    )
    while process.poll() is None:
        try:
            peak = max(
                peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
            )
        except psutil.Error:
            continue
        time.sleep(0.03)
    if process.returncode:
        raise RuntimeError(f"{command} exited {process.returncode}")
    wall, after = time.perf_counter() - start, psutil.Process().cpu_times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Usage(wall, cpu, peak / 2**20)


def cpu_time(function, rounds=3) -> float:
    times = []
    for _ in range(rounds):
        start = time.process_time()
        function()
        times.append(time.process_time() - start)
    return min(times)


def show(work, ours, beside, target, extra=""):
    verdict = "met" if ours / beside <= target else "NOT MET"
    print(
        f"{work}: {ours:.2f} s / {beside:.2f} s = {ours / beside:.2f}x (target {target}x, {verdict}) {extra}",
        flush=True,
    )
