"""What is known of each panel's judges, from the logs of their checks."""

from collections.abc import Mapping, Sequence
from typing import Any

from ndbench_core.benchmark import JudgeCheckResult
from ndbench_core.errors import InputError, shorten
from ndbench_leaderboard.benchmarks import BENCHMARKS, JUDGING
from ndbench_leaderboard.boards.assembly import Leaderboard
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.site.layout import JUDGES, SitePage, new_page

JudgeChecks = Mapping[tuple[str, int], JudgeCheckResult]

_OUTCOMES = {True: "passed the judge check", False: "failed the judge check", None: "is unchecked"}


def read_judge_checks(policy: Policy) -> JudgeChecks:
    judge_checks, judges = {}, {judge for panel in policy.panels for judge in panel.judge_ids}
    for log in policy.check_logs:
        check = JUDGING.read_check(str(log))
        if check.id not in judges:
            raise InputError(f"{log}: it is a check of {shorten(check.id)}, which is on no panel.")
        judge_checks[check.id, check.release] = check
    return judge_checks


def panel_summary(judges: Sequence[str], release: int, judge_checks: JudgeChecks) -> str:
    passed = {
        judge: check.passed if (check := judge_checks.get((judge, release))) else None for judge in judges
    }
    if set(passed.values()) == {None}:
        summary = "This panel is unchecked: nothing here shows that its judges read the rubric rightly."
    else:
        summary = " ".join(f"The judge {judge} {_OUTCOMES[each]}." for judge, each in passed.items())
    return f"Judges: {' and '.join(judges)}. {summary}"


def judge_checks_data(judge_checks: JudgeChecks) -> list[dict[str, Any]]:
    return [
        {"judge": each.id, "release": each.release} | each.metrics | {"passed": each.passed}
        for each in judge_checks.values()
    ]


def judges_page(leaderboard: Leaderboard, judge_checks: JudgeChecks) -> SitePage:
    page, policy = new_page(leaderboard, "Judges", JUDGES), leaderboard.policy
    release = next(each.releases[-1].number for each in BENCHMARKS if each.judging)
    page.text(
        "Judges are language models that rate each answer. Runs are ranked together under one panel of them."
    )
    for limit in {each.limit for each in judge_checks.values()}:
        page.text(limit)
    for panel in policy.panels:
        page.heading("The official panel" if panel is policy.official else f"The {panel.id} panel")
        page.text(panel_summary(panel.judge_ids, release, judge_checks))
        for check in (each for each in judge_checks.values() if each.id in panel.judge_ids):
            page.heading(f"{check.id}, on release {check.release}", 3)
            page.text(check.summary)
            *figures, failures = check.tables
            for table in figures:
                page.show(table)
            if failures.rows:
                with page.folded(failures.caption):
                    page.show(failures)
    return page
