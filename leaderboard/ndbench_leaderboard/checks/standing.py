"""Decides, under a policy, which boards a checked log is ranked on."""

from dataclasses import dataclass
from typing import Literal

from ndbench.judging.panels import Panel
from ndbench_core.errors import some
from ndbench_core.io.hashing import content_hash
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.checks.results import Checked, Entry, Fault


@dataclass(frozen=True)
class Standing:
    verdict: Literal["ranked", "unranked", "invalid"]
    ranked: dict[str, Entry]
    """By board id. That ends in the panel's id unless it is official, or in a hash on a private board."""
    faults: list[Fault]
    panel: Panel | None = None
    """None on a private board, and for a run with no judges."""

    @property
    def reasons(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.level != "note"]


def _unofficial(checked: Checked, policy: Policy) -> list[Fault]:
    faults = []
    private = "For a private board, add --allow-unreleased."
    if checked.items and not checked.released:
        problem = "The items or the rubric are not this release's."
        faults.append(
            Fault(level="unranked", rule="items", problem=problem, fix=f"Run the released items. {private}")
        )
    if policy.panel_for(checked.judges) is None:
        official = " ".join(f"--judge {judge}" for judge in policy.official.examples)
        problem = f"The judges ({some(checked.judges)}) are not a panel that has a board."
        faults.append(
            Fault(
                level="unranked",
                rule="judges",
                problem=problem,
                fix=f"Run `ndbench judge LOG {official}`. {private}",
            )
        )
    return faults


def standing_of(checked: Checked, policy: Policy, routes: list[str] | None = None) -> Standing:
    """`routes` are the names that other runs on a private board have for the same judges."""
    unofficial = _unofficial(checked, policy)
    panel = None if unofficial else policy.panel_for(checked.judges)
    faults = checked.faults + ([] if policy.allow_unreleased else unofficial)
    ranked = {}
    if all(fault.level == "note" for fault in faults):
        for entry in checked.entries:
            shared = content_hash([checked.items, routes or checked.judges, entry.samples_hash])[:8]
            suffix = "" if panel is policy.official else f"-{panel.id if panel else shared}"
            if not entry.faults:
                ranked[entry.board + suffix] = entry
    faults += [
        fault.model_copy(update={"problem": f"Board {entry.board}: {fault.problem}"})
        for entry in checked.entries
        for fault in entry.faults
    ]
    if any(fault.level == "invalid" for fault in faults):
        return Standing("invalid", {}, faults)
    return Standing("ranked" if ranked else "unranked", ranked, faults, panel if checked.judges else None)
