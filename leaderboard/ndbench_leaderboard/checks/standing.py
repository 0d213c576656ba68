"""Decides, under a policy, which boards a checked log is ranked on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ndbench.judging.panels import Panel
from ndbench_core.benchmark import Entry
from ndbench_core.errors import some
from ndbench_core.faults import Fault
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.comparable import Basis
from ndbench_leaderboard.benchmarks import benchmark_of
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.checks.results import Checked


@dataclass(frozen=True)
class Standing:
    status: Literal["ranked", "unranked", "invalid"]
    ranked: dict[str, Entry]
    faults: list[Fault]
    panel: Panel | None = None
    is_private: bool = False
    left_off: tuple[str, ...] = ()
    """The ids of the public boards that it would be on, but for its faults."""

    @property
    def reasons(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.level != "note"]


def _unofficial(basis: Basis, scaffolding: list[str], policy: Policy) -> Iterator[Fault]:
    private = "For a private board, add --allow-unreleased."
    if scaffolding:
        problem = f"The run used {' and '.join(scaffolding)}, so its answers may not be the model's first."
        yield Fault(
            "unranked", "solver", problem, f"Run it with no --solver and no role of your own. {private}"
        )
    if basis.is_imported:
        problem = "The answers were imported from a table, so nothing shows how they were asked for."
        yield Fault("unranked", "imported", problem, f"Run the task itself. {private}")
    elif not basis.releases:
        problem = "The items or the rubric are not those of any release."
        yield Fault("unranked", "items", problem, f"Run the released items. {private}")
    if policy.panel_for(basis.judge_ids) is None:
        official = " ".join(f"--judge {judge}" for judge in policy.official.examples)
        problem = f"The judges ({some(each.name for each in basis.judges)}) are not a panel that has a board."
        yield Fault("unranked", "judges", problem, f"Run `ndbench judge LOG {official}`. {private}")


def is_superseded(entry: Entry) -> bool:
    return entry.release < benchmark_of(entry.spec_id).releases[-1].number


def _public_board(entry: Entry, panel: Panel, policy: Policy) -> str:
    """The plain id means the newest release and the official panel."""
    release = f"-release-{entry.release}" if is_superseded(entry) else ""
    return entry.scope.id + release + ("" if panel is policy.official else f"-{panel.id}")


def _private_board(entry: Entry, basis: Basis) -> str:
    shared = [basis.private_key, basis.judge_ids, entry.samples_hash, entry.release]
    return f"{entry.scope.id}-{content_hash(shared)[:8]}"


def standing_of(checked: Checked, policy: Policy) -> Standing:
    faults, ranked, left_off, panel = list(checked.faults), {}, [], None
    if basis := checked.basis:
        unofficial = list(_unofficial(basis, checked.scaffolding, policy))
        if not unofficial:
            panel = policy.panel_for(basis.judge_ids)
        elif not policy.allow_unreleased:
            faults += unofficial
        can_rank = all(fault.level == "note" for fault in faults)
        for entry in checked.entries:
            faults += [
                replace(each, problem=f"Board {entry.scope.id}: {each.problem}", board=entry.scope.id)
                for each in entry.faults
            ]
            board = _public_board(entry, panel, policy) if panel else _private_board(entry, basis)
            if can_rank and not entry.faults:
                ranked[board] = entry
            elif panel:
                left_off.append(board)
    if any(fault.level == "invalid" for fault in faults):
        return Standing("invalid", {}, faults)
    status: Literal["ranked", "unranked"] = "ranked" if ranked else "unranked"
    return Standing(status, ranked, faults, panel if checked.judges else None, panel is None, tuple(left_off))
