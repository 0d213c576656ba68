"""Whether runs' scores can be set side by side. Reports, `compare` and boards all go by a run's `Basis`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ndbench_core.errors import InputError, shorten, some


@dataclass(frozen=True)
class JudgeUsed:
    name: str
    id: str
    model: str
    weakness: str | None
    """Why every score that it has a part in is exploratory."""
    temperature_sent: str | None
    reasoning_sent: str | None
    """Both are None if it never replied."""
    has_low_precision: bool = False
    hosts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Basis:
    """What a run's scores rest on. It covers only what the run used."""

    task_version: str
    releases: tuple[int, ...]
    """Every release that sends and scores these samples as the run did. A user's own items have none."""
    material: dict[str, str]
    """Hashes of the items and of what scores them, under the names that messages use. Runs must agree on
    those that they share."""
    private_key: str
    """Runs share a private board only if this is equal."""
    settings: dict[str, str]
    """Choices that one use of the scores must hold still and another may vary, such as the system prompt."""
    references: dict[str, float] = field(default_factory=dict)
    judges: tuple[JudgeUsed, ...] = ()
    needed_no_judge: bool = False
    """It was judged but had no answer to rate, so any judges would give its scores."""
    is_imported: bool = False
    label: str = ""

    @property
    def judge_ids(self) -> list[str]:
        return sorted({judge.id for judge in self.judges})


def shared_releases(bases: Iterable[Basis]) -> set[int]:
    matched = [set(basis.releases) for basis in bases]
    return set.intersection(*matched) if matched else set()


def require_alike(what: str, values: Mapping[str, object], fix: str = "Give one group at a time.") -> None:
    groups = defaultdict(list)
    for location, value in values.items():
        groups[str(value)].append(Path(location).name)
    if len(groups) > 1:
        lines = [f"  {shorten(value, 120)}: {some(names)}" for value, names in groups.items()]
        problem = f"The logs have different {what}, so they cannot be pooled:"
        raise InputError("\n".join([problem, *lines, fix]))


def _require_same_judges(bases: Mapping[str, Basis]) -> None:
    judged = {log: basis for log, basis in bases.items() if not basis.needed_no_judge}
    if model := next((basis for basis in judged.values() if basis.judges), None):
        options = " ".join(f"--judge {shorten(judge.name)}" for judge in model.judges)
        fix = f"Judge one run again with the other's judges, as in `ndbench judge LOG {options}`."
        ids = {log: ", ".join(basis.judge_ids) or "no judge" for log, basis in judged.items()}
        require_alike("judges", ids, fix)


def require_labels_for(settings: Sequence[str], bases: Mapping[str, Basis]) -> None:
    """Runs may differ in these settings only under different labels, so that a report shows it."""
    for label in sorted({basis.label for basis in bases.values()}):
        for what in settings:
            values = {log: basis.settings[what] for log, basis in bases.items() if basis.label == label}
            require_alike(what, values, "Give one group at a time, or run each with its own -T label.")


def require_comparable(
    bases: Mapping[str, Basis], settings: Sequence[str], across_releases: bool = False
) -> list[str]:
    """Stops unless the runs, named by their logs, differ in nothing but the model and the samples chosen.

    `settings` names those that must be equal. `across_releases` lets different releases pass, with a caution.
    """
    runs, cautions = bases.items(), []
    if not shared_releases(bases.values()):
        if across_releases and all(basis.releases for basis in bases.values()):
            numbers = sorted(basis.releases[-1] for basis in bases.values())
            cautions.append(
                f"These runs are of releases {' and '.join(map(str, numbers))}, whose prompts or rubric "
                "differ, so a change may not be the model's. For an exact comparison, run with "
                f"-T release={numbers[0]}."
            )
        else:
            require_alike("task versions", {log: basis.task_version for log, basis in runs})
            for what in dict.fromkeys(what for basis in bases.values() for what in basis.material):
                require_alike(what, {log: each.material[what] for log, each in runs if what in each.material})
    for what in settings:
        require_alike(what, {log: basis.settings.get(what) for log, basis in runs})
    for condition in sorted({condition for basis in bases.values() for condition in basis.references}):
        shares = {log: basis.references[condition] for log, basis in runs if condition in basis.references}
        require_alike(f"references for {condition}", shares)
    _require_same_judges(bases)
    if len({basis.is_imported for basis in bases.values()}) > 1:
        cautions.append("Imported answers may have been asked for with other prompts or settings.")
    return cautions
