"""A submission's folder: `submission.yaml` and the logs beside it."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import RootModel, StringConstraints, field_validator

from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import load, read_data, validate
from ndbench_core.running.models import SUBMISSION_FILE, Label, ModelMetadata
from ndbench_leaderboard.checks.policy import MAX_LOGS_IN_A_SUBMISSION

FORMAT_VERSION = 1
FILE_NAME = SUBMISSION_FILE
VERIFIED_FILE = "verified.yaml"

Mark = Literal["self-reported", "re-judged", "re-run"]


class Submission(ModelMetadata):
    format_version: int
    contact: Label
    name: Label
    developer: Label
    submitted: datetime | None = None
    notes: Annotated[str, StringConstraints(strip_whitespace=True, max_length=1000)] | None = None

    @field_validator("format_version")
    @classmethod
    def _is_known(cls, number: int) -> int:
        if number != FORMAT_VERSION:
            raise ValueError(f"this release reads format {FORMAT_VERSION}; for a later one, upgrade ndbench")
        return number

    @field_validator("submitted")
    @classmethod
    def _has_a_zone(cls, moment: datetime | None) -> datetime | None:
        return moment.replace(tzinfo=UTC) if moment and not moment.tzinfo else moment


@dataclass
class Folder:
    name: str
    submission: Submission | None = None
    logs: list[Path] = field(default_factory=list)
    problem: str | None = None


def read_folder(path: Path) -> Folder:
    folder = Folder(shorten(path.name, 200))
    try:
        if not path.is_dir():
            raise InputError(
                "It lies outside every submission's folder. Make one with `leaderboard submit LOG`."
            )
        if path.is_symlink() or any(not file.is_file() or file.is_symlink() for file in path.iterdir()):
            raise InputError("A submission holds plain files only, with no links or folders.")
        if not (path / FILE_NAME).exists():
            raise InputError(f"There is no {FILE_NAME}. Make the folder with `leaderboard submit LOG`.")
        submission = validate(Submission, read_data(path / FILE_NAME, limit_mb=0.1), FILE_NAME)
        logs = sorted(path.glob("*.eval"))
        if not 1 <= len(logs) <= MAX_LOGS_IN_A_SUBMISSION:
            raise InputError(
                f"A submission holds 1 to {MAX_LOGS_IN_A_SUBMISSION} .eval logs, and this one has "
                f"{len(logs)}."
            )
        folder.submission, folder.logs = submission, logs
    except (InputError, OSError) as error:
        folder.problem = shorten(
            str(error).replace(str(path / FILE_NAME), FILE_NAME).replace(str(path), "the folder"), 1000
        )
    return folder


def is_one_submission(root: Path) -> bool:
    """A stray submission.yaml above the submissions does not make them one."""
    return (root / FILE_NAME).exists() and not any(root.glob(f"*/{FILE_NAME}"))


def read_folders(root: Path) -> list[Folder]:
    if is_one_submission(root):
        return [read_folder(root.resolve())]
    return [
        read_folder(path)
        for path in sorted(root.iterdir())
        if path.name[0] != "." and (path.is_dir() or path.suffix == ".eval" or path.name == FILE_NAME)
    ]


def read_verified(root: Path) -> dict[str, Mark]:
    """The maintainers' marks. They lie outside every submission, so that none can mark itself."""
    path = root / VERIFIED_FILE
    if not path.is_file() or is_one_submission(root):
        return {}
    return load(RootModel[dict[str, Mark]], path).root
