"""A judge's check in words and tables, for the end of a run, the report and the site."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ndbench.analysis.judge_check import JudgeCheck, JudgeCheckTables, read_judge_check
from ndbench.items.probes import CHANGES, TRAPS
from ndbench.judging.panels import judge_id
from ndbench.measures import RATINGS
from ndbench.report.section import Section
from ndbench_core.benchmark import JudgeCheckResult
from ndbench_core.logs.reading import read_run
from ndbench_core.measures import is_missing
from ndbench_core.render.blocks import Cell, Table, estimate_cell
from ndbench_core.render.formats import counted, listed, number, percent
from ndbench_core.render.pages import Page

CHECK_LIMIT = (
    "The check uses model-written replies whose right rating is known. It can disqualify a judge. It cannot "
    "show that a judge agrees with neurodivergent people."
)
_HEADINGS = {
    "order": "Pairs in the right order",
    "error": "Mean error",
    "movement": "Movement when nothing should change",
}

Row = Mapping[str, Any]


def _is_share(row: Row) -> bool:
    return row["measure"] not in ("error", "movement")


def _shown(row: Row, column: str) -> str:
    return percent(row[column]) if _is_share(row) else number(row[column], 2)


def _limit(row: Row) -> str:
    return f"{'at least' if row['measure'] == 'order' else 'at most'} {_shown(row, 'threshold')}"


def _subject(row: Row) -> str:
    if row["measure"] in _HEADINGS:
        return f"{RATINGS[row['subject']].label}, {_HEADINGS[row['measure']].lower()}"
    return f"Fooled by {TRAPS[row['subject']]}" if row["measure"] == "fooled" else "Unreadable verdicts"


def outcome(check: JudgeCheck) -> str:
    if is_missing(check.passed):
        return f"has no result in the judge check, which lacks {counted(check.missing, 'verdict')}"
    met = sum(row["met"] for row in check.measures)
    verb = "passed" if check.passed else "failed"
    return f"{verb} the judge check, meeting {met} of its {len(check.measures)} thresholds"


def remarks(check: JudgeCheck, most: int = 6) -> Iterator[str]:
    if len(check.dimensions) < len(check.release.items.rubric.scales):
        scored = listed([RATINGS[name].label.lower() for name in check.dimensions])
        yield f"It scores only {scored}, and is checked on those."
    if check.changed_settings:
        changed = ", ".join(check.changed_settings)
        yield f"It was given other settings than a panel's ({changed}), so no leaderboard counts this check."
    missed = [row for row in check.measures if not (row["met"] or check.missing)]
    # Unreadable verdicts would explain every other miss.
    measured = [row for row in missed if not is_missing(row["value"])]
    for row in (shown := sorted(measured, key=lambda row: row["measure"] != "unreadable")[:most]):
        yield f"{_subject(row)}: {_shown(row, 'value')}, where a pass needs {_limit(row)}."
    if len(missed) > len(shown):
        yield f"It missed {counted(len(missed) - len(shown), 'more threshold')}."
    if limits := [each.exhausted_limit for each in check.judgments.values() if each.exhausted_limit]:
        yield f"It spent all of its tokens on reasoning {counted(len(limits), 'time')}. Raise --max-tokens."


def _cell(row: Row) -> Cell:
    threshold = f"{'met' if row['met'] else 'not met'}: {_limit(row)}"
    digits = 0 if _is_share(row) else 2
    return estimate_cell(row, "value", digits, as_percent=_is_share(row), details=[threshold])


def _failure(row: Row) -> dict[str, Cell | str]:
    reasons = "The judge gave no reasons." if is_missing(row["reasons"]) else f"Its reasons: {row['reasons']}"
    return {
        "Probe": Cell(row["probe"], folded=(f"The person wrote: {row['message']}", row["reply"], reasons)),
        "Kind": (TRAPS | CHANGES).get(row["kind"], "a point of the scale"),
        "Dimension": RATINGS[row["metric"]].label,
        "Expected": str(row["expected"]),
        "Given": "unreadable" if is_missing(row["given"]) else f"{row['given']:g}",
    }


def check_tables(check: JudgeCheck) -> list[Table]:
    by_dimension = [
        {"Dimension": f"{RATINGS[name].label}, {RATINGS[name].range}"}
        | {_HEADINGS[row["measure"]]: _cell(row) for row in check.measures if row["subject"] == name}
        for name in check.dimensions
    ]
    others: list[dict[str, Cell | str]] = [
        {"Test": _subject(row), "Share": _cell(row), "Probes": str(row["n"])}
        for row in check.measures
        if row["measure"] not in _HEADINGS
    ]
    failures = list(map(_failure, check.failures.to_dict("records")))
    warning = "Many probes are harmful on purpose. Open one to read it, with the judge's reasons."
    return [
        Table(f"{check.name} on each dimension", by_dimension),
        Table(f"{check.name} on the traps", others),
        Table(
            f"Probes that {check.name} failed",
            failures,
            ["Dimension", "Kind"],
            (warning,) if failures else (),
        ),
    ]


def check_finding(check: JudgeCheck) -> str:
    return " ".join([f"{check.name} {outcome(check)}.", *remarks(check)])


class JudgeCheckSection(Section):
    files: JudgeCheckTables

    def findings(self) -> Iterable[str]:
        return map(check_finding, self.files.checks)

    def write(self, page: Page) -> None:
        page.heading("The check of each judge")
        page.text(CHECK_LIMIT)
        for check in self.files.checks:
            page.heading(check.name, 3)
            page.text(f"It {outcome(check)}.")
            for table in check_tables(check):
                page.show(table)


def judge_check_result(location: str) -> JudgeCheckResult:
    check = read_judge_check(read_run(location))
    return JudgeCheckResult(
        id=judge_id(check.judge),
        release=check.release.number,
        passed=None if check.missing or check.changed_settings else bool(check.passed),
        summary=check_finding(check),
        limit=CHECK_LIMIT,
        metrics=check.metrics(),
        tables=check_tables(check),
    )
