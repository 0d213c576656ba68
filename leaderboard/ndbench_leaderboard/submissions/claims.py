"""Decides whose each submitted run is, and which marks hold. `check` and `build` both go through here."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ndbench_core.errors import shorten
from ndbench_core.faults import Fault
from ndbench_core.io.hashing import content_hash, slug
from ndbench_leaderboard.benchmarks import BENCHMARKS
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.checks.results import Checked
from ndbench_leaderboard.checks.standing import Standing, standing_of
from ndbench_leaderboard.submissions.folders import VERIFIED_FILE, Folder, Mark, Submission

SELF_REPORTED: Mark = "self-reported"


@dataclass(frozen=True)
class SubmittedRun:
    log: Path
    folder: str
    submission: Submission
    checked: Checked
    standing: Standing
    verification: Mark = SELF_REPORTED

    @property
    def source(self) -> str:
        return f"{self.folder}/{shorten(self.log.name, 200)}"

    @property
    def id(self) -> str:
        return self.checked.fingerprint[:16]

    @property
    def seal(self) -> str:
        """What a maintainer marks. It is stored, and any change to the log or to whose it is breaks it."""
        about = self.submission
        bound = [self.checked.file_hash, self.folder, about.contact, about.name, about.developer]
        return f"{self.id}-{content_hash(bound)[:32]}"

    @property
    def model_id(self) -> str:
        """The same for one model in any letter case, and safe as a file name."""
        return slug(f"{self.checked.model} {self.checked.reasoning}".strip())

    @property
    def name(self) -> str:
        return self.submission.name + (f" ({self.checked.reasoning})" if self.checked.reasoning else "")

    @property
    def order(self) -> tuple[datetime, datetime, str]:
        created = datetime.fromisoformat(self.checked.created)
        return self.submission.submitted or created, created, self.source

    @property
    def precedence(self) -> tuple[bool, tuple[datetime, datetime, str]]:
        """Of a model's runs, the one that is highest in this gives its row and its details."""
        return self.verification != SELF_REPORTED, self.order


@dataclass(frozen=True)
class Refused:
    source: str
    standing: Standing
    log: Path | None = None


def _invalid(rule: str, problem: str, fix: str = "") -> Standing:
    return Standing("invalid", {}, [Fault("invalid", rule, problem, fix)])


def already_submitted(source: str) -> Standing:
    return _invalid("duplicate", f"It is the same run as {source}.", "A run is submitted once.")


def is_in_the_future(*moments: datetime) -> bool:
    """A day is allowed for time zones. No clock is believed that is behind this package's own data."""
    released = max(datetime.fromisoformat(each.releases[-1].date).replace(tzinfo=UTC) for each in BENCHMARKS)
    return max(moments) > max(datetime.now(UTC), released) + timedelta(days=1)


FUTURE = _invalid("future", "It is dated in the future.", "Correct your clock, then run and submit it again.")


def _with_note(run: SubmittedRun, rule: str, problem: str) -> SubmittedRun:
    return replace(
        run, standing=replace(run.standing, faults=[*run.standing.faults, Fault("note", rule, problem)])
    )


def _owner(copies: Sequence[SubmittedRun], marks: Mapping[str, Mark]) -> SubmittedRun | None:
    """Of the copies of one run, in the order submitted. A date shows nothing, since anyone can write one."""
    if sealed := [each for each in copies if each.seal in marks]:
        return replace(sealed[0], verification=marks[sealed[0].seal])
    first = copies[0]
    claims = {
        (each.checked.file_hash, each.submission.model_dump_json(exclude={"submitted"})) for each in copies
    }
    if len(claims) > 1:
        return None
    if any(key.startswith(f"{first.id}-") for key in marks):
        return _with_note(
            first, "broken_seal", "Its mark no longer holds, because the submission has changed."
        )
    # The first form of a mark names only the run.
    return replace(first, verification=marks.get(first.id, SELF_REPORTED))


def _disputed(run: SubmittedRun, copies: Sequence[SubmittedRun]) -> Standing:
    rival = next(each for each in copies if each is not run)
    problem = f"It is the same run as {rival.source}, and nothing shows which is the owner's."
    return _invalid("duplicate", problem, f"If this one is, a maintainer adds {run.seal} to {VERIFIED_FILE}.")


def _with_contacts_noted(runs: Sequence[SubmittedRun]) -> Iterator[SubmittedRun]:
    """Any two that differ are both noted, since either may be the newcomer."""
    by_model = defaultdict(list)
    for run in runs:
        by_model[run.checked.model.casefold()].append(run)
    for run in runs:
        rivals = by_model[run.checked.model.casefold()]
        other = next((each for each in rivals if each.submission.contact != run.submission.contact), None)
        problem = other and f"Its contact is not that of {other.folder}, which is for the same model."
        yield _with_note(run, "contact", problem) if problem else run


def settle(
    folders: Sequence[Folder], checked: Mapping[str, Checked], marks: Mapping[str, Mark], policy: Policy
) -> tuple[list[SubmittedRun], list[Refused]]:
    """The runs that count, in the order submitted, and the rest. `checked` is by the log's path."""
    refused, by_id = [], defaultdict(list)
    first_routes: dict[frozenset[str], list[str]] = {}
    for folder in folders:
        if folder.submission is None:
            refused.append(Refused(folder.name, _invalid("submission", folder.problem or "")))
            continue
        for log in folder.logs:
            found = checked[str(log)]
            routes = first_routes.setdefault(frozenset(judge.id for judge in found.judges), found.judge_names)
            run = SubmittedRun(log, folder.name, folder.submission, found, standing_of(found, policy, routes))
            if run.standing.verdict == "invalid":
                refused.append(Refused(run.source, run.standing, log))
            elif is_in_the_future(*run.order[:2]):
                refused.append(Refused(run.source, FUTURE, log))
            else:
                by_id[run.id].append(run)
    owned = []
    for copies in by_id.values():
        copies.sort(key=lambda run: run.order)
        if owner := _owner(copies, marks):
            owned.append(owner)
        refused += [
            Refused(
                each.source, already_submitted(owner.source) if owner else _disputed(each, copies), each.log
            )
            for each in copies
            if not (owner and owner.log == each.log)
        ]
    return list(_with_contacts_noted(sorted(owned, key=lambda run: run.order))), refused
