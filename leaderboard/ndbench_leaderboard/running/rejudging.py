"""Puts the runs that other judges ranked on a panel's own boards, with no new answer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import click
from inspect_ai.model import GenerateConfig

from ndbench.judging.panels import judge_id
from ndbench_core.benchmark import JudgeCheckResult
from ndbench_core.errors import InputError, some
from ndbench_core.logs.writing import local_path
from ndbench_core.render.formats import counted
from ndbench_core.render.terminal import note
from ndbench_core.running import eval_sets
from ndbench_core.running.closing import no_score
from ndbench_core.running.estimates import print_estimate
from ndbench_core.running.models import ModelEntry
from ndbench_core.running.reuse import headers_in
from ndbench_leaderboard.benchmarks import JUDGING, task_named
from ndbench_leaderboard.checks.checking import check_file
from ndbench_leaderboard.checks.parallel import for_each_log
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.checks.standing import is_superseded, standing_of
from ndbench_leaderboard.site.build import build_site, read_leaderboard
from ndbench_leaderboard.submissions.claims import SubmittedRun, are_copies
from ndbench_leaderboard.submissions.folders import is_one_submission
from ndbench_leaderboard.submissions.submitting import read_candidates, write_submission


def _runs_to_judge(root: Path, judges: Sequence[str], policy: Policy) -> list[SubmittedRun]:
    """Those that give a row on a judged board of the newest release, each set of answers once."""
    if is_one_submission(root):
        raise InputError(f"{root} is one submission. Give the folder that holds it, where the new ones go.")
    if not (panel := policy.panel_for(sorted(set(map(judge_id, judges))))):
        raise InputError(
            f"The judges ({some(judges)}) are not a panel that has a board. Leave out --judge for the "
            "official one, or name yours in --config."
        )
    leaderboard, _ = read_leaderboard(root, policy, use_cache=True)
    covered = [run for run in leaderboard.runs if run.standing.panel == panel and run.standing.ranked]
    runs = []
    for board in (each for each in leaderboard.boards if each.spec.is_judged):
        for row in (each for each in board.rows if not is_superseded(each.entry)):
            if not any(are_copies(row.run.checked, each.checked, [board.id]) for each in covered):
                covered.append(row.run)
                runs.append(row.run)
    return runs


class Rejudging:
    def __init__(self, root: Path, out: Path, judges: Sequence[ModelEntry], policy: Policy) -> None:
        self._root, self._out, self._judges, self._policy = root, out, judges, policy
        self._names = [each.model for each in judges]
        self._runs = _runs_to_judge(root, self._names, policy)
        note(f"{counted(len(self._runs), 'ranked run')} in {root} to judge again.")

    def print_estimate(self) -> None:
        workloads = JUDGING.workloads([str(run.log) for run in self._runs], self._judges)
        print_estimate(workloads, "the prompts are counted, and the verdicts are of a usual length.")

    def check_judges(self, config: GenerateConfig) -> dict[Path, JudgeCheckResult]:
        folder = str(self._out / "checks")
        checked = {log.eval.model for log in headers_in(folder) if log.status == "success"}
        if not checked.issuperset(self._names):
            JUDGING.try_out(self._names, config)
        make = eval_sets.task_maker(task_named(JUDGING.check_task), (), folder)
        options = eval_sets.RunOptions(
            limit=None,
            max_tokens=None,
            max_connections=config.max_connections,
            max_tasks=len(self._judges),
            batch=None,
            retry_attempts=eval_sets.RETRY_ATTEMPTS,
            retry_wait=eval_sets.RETRY_WAIT,
            max_retries=None,
        )
        logs = eval_sets.run_models([make], self._judges, folder, options)
        if unfinished := [no_score(log) for log in logs if log.status != "success"]:
            raise InputError("\n".join(unfinished))
        paths = [Path(str(local_path(log.location))) for log in logs]
        return {path: JUDGING.read_check(str(path)) for path in paths}

    def judge_and_submit(self, config: GenerateConfig) -> bool:
        """Says whether every run got its ranks. Each keeps its date, so that none displaces a newer one."""
        outs = {str(run.log): str(self._out / "judged" / run.folder / run.log.name) for run in self._runs}
        JUDGING.judge_logs(outs, self._names, config)
        checked, ranked = for_each_log(check_file, list(outs.values())), defaultdict(list)
        for run in self._runs:
            standing = standing_of(checked[outs[str(run.log)]], self._policy)
            for fault in standing.reasons:
                note(f"{run.source}: {fault.problem}")
            if len(standing.ranked) >= len(run.standing.ranked):
                ranked[run.folder, run.checked.model.casefold()].append(run)
        for runs in ranked.values():
            copies = [outs[str(run.log)] for run in runs]
            candidates = read_candidates({log: checked[log] for log in copies})
            click.echo(f"Wrote {write_submission(candidates, runs[0].submission, self._root, self._policy)}")
        return sum(map(len, ranked.values())) == len(self._runs)

    def build_site(self, check_logs: Iterable[Path]) -> Path:
        policy = replace(self._policy, check_logs=(*self._policy.check_logs, *check_logs))
        build_site(self._root, self._out / "site", policy, use_cache=True)
        return self._out / "site" / "index.html"
