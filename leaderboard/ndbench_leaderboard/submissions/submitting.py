"""Writes a submission's folder from checked logs."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import yaml

from ndbench_core.errors import InputError
from ndbench_core.io.hashing import content_hash, slug
from ndbench_core.io.output import new_folder
from ndbench_core.logs.archive import fetch
from ndbench_core.logs.transcripts import Run
from ndbench_core.logs.writing import write_log
from ndbench_leaderboard.checks.checking import check_log
from ndbench_leaderboard.checks.policy import LIMITS, Policy
from ndbench_leaderboard.checks.reading import read_submitted
from ndbench_leaderboard.checks.results import Checked
from ndbench_leaderboard.checks.standing import standing_of
from ndbench_leaderboard.submissions.folders import FILE_NAME, Submission
from ndbench_leaderboard.submissions.public_copy import public_copy

_SECRET_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$")


@dataclass(frozen=True)
class Candidate:
    run: Run
    checked: Checked


def read_candidates(checked: Mapping[str, Checked]) -> list[Candidate]:
    distinct = {each.fingerprint: location for location, each in checked.items()}
    candidates = [
        Candidate(read_submitted(fetch(location, LIMITS)), checked[location])
        for location in distinct.values()
    ]
    if len(models := sorted({each.checked.model.casefold() for each in candidates})) > 1:
        raise InputError(
            f"A submission is for one model, and these logs are of {', '.join(models)}. Submit each by "
            "itself."
        )
    return candidates


def submission_text(submission: Submission) -> str:
    fields = submission.model_dump(mode="json", exclude_none=True)
    first = {name: fields.pop(name) for name in ("format_version", "contact", "submitted") if name in fields}
    return yaml.safe_dump(first | fields, sort_keys=False, allow_unicode=True)


def what_becomes_public(candidates: list[Candidate], submission: Submission) -> Iterator[str]:
    yield "This becomes public, under CC BY 4.0:"
    yield from (f"  {line}" for line in submission_text(submission).splitlines())
    for each in candidates:
        judges = (
            f", and the raw replies of {' and '.join(each.checked.judge_names)}"
            if each.checked.judge_names
            else ""
        )
        yield (
            f"  {each.checked.task} on {each.run.header.unlabelled_name}: {len(each.run.transcripts):,} "
            f"prompts and answers with their scores and token counts{judges}"
        )
        if each.run.header.metadata.get("system_prompt_hash"):
            yield "  YOUR OWN SYSTEM PROMPT, which is part of those prompts"
        if each.run.header.has_own_messages:
            yield "  YOUR OWN CONVERSATIONS in full, with their profiles and their ids"
        elif not each.run.header.metadata.get("released_items", True):
            yield "  YOUR OWN ITEMS, which are the prompts and any profiles that you supplied"
    yield (
        "Left out: addresses, headers, extra_body, model arguments, paths, git details, error text, "
        "separate reasoning, and what you gave Inspect with --metadata."
    )


def _refuse_secrets(text: str) -> None:
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name) and len(value) >= 16 and value in text:
            raise InputError(
                f"The value of {name} appears in an answer, a verdict or a name, so nothing was written. "
                "Run the task again."
            )


def write_submission(candidates: list[Candidate], submission: Submission, root: Path, policy: Policy) -> Path:
    runs = content_hash(sorted(each.checked.fingerprint for each in candidates))[:8]
    target = root / f"{slug(submission.name).rpartition('-')[0]}-{runs}"
    if target.exists():
        raise InputError(
            f"These runs are already in {target}. Edit its {FILE_NAME}, or delete the folder and submit "
            "again."
        )
    with new_folder(target) as folder:
        for each in candidates:
            log = public_copy(each.run, each.checked.judge_names)
            _refuse_secrets(log.model_dump_json())
            path = folder / f"{each.checked.task.replace('/', '-')}-{each.checked.fingerprint[:12]}.eval"
            write_log(log, path)
            before = standing_of(each.checked, policy)
            after = standing_of(check_log(path.read_bytes()), policy)
            if (before.status, list(before.ranked)) != (after.status, list(after.ranked)):
                raise InputError(
                    f"The public copy would be {after.status}, unlike the log: "
                    f"{' '.join(map(str, after.reasons))}"
                )
        (folder / FILE_NAME).write_bytes(submission_text(submission).encode())
    return target
