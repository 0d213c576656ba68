"""The verdicts that `check` prints: of logs and submission folders, beside the board that they would join."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from ndbench_core.errors import InputError
from ndbench_core.logs.archive import Archive, fetch
from ndbench_core.logs.reading import read_header
from ndbench_core.logs.selection import find_logs
from ndbench_leaderboard.checks.checking import check_file
from ndbench_leaderboard.checks.parallel import for_each_log
from ndbench_leaderboard.checks.policy import LIMITS, Policy
from ndbench_leaderboard.checks.reading import visible_name
from ndbench_leaderboard.checks.results import Checked
from ndbench_leaderboard.checks.standing import Standing, standing_of
from ndbench_leaderboard.submissions.claims import (
    FUTURE,
    already_submitted,
    are_copies,
    is_in_the_future,
    settle,
)
from ndbench_leaderboard.submissions.folders import (
    FILE_NAME,
    Folder,
    read_folder,
    read_folders,
    read_verified,
)

Found = dict[str, tuple[Standing, str | None]]


def _is_a_board(path: Path, board: Path) -> bool:
    return path.is_dir() and (path.resolve() == board.resolve() or path.resolve().name == "submissions")


def _is_of(log: Path, models: Collection[str]) -> bool:
    with suppress(InputError):
        header = read_header(Archive(fetch(str(log), LIMITS), str(log), LIMITS))
        return visible_name(header.eval.model).casefold() in models
    return False


def _rivals(board: Path, checked: dict[str, Checked], own: Collection[str]) -> list[Folder]:
    models = {each.model.casefold() for each in checked.values()}
    others = [each for each in read_folders(board) if each.name not in own] if board.is_dir() else []
    narrowed = (replace(each, logs=[log for log in each.logs if _is_of(log, models)]) for each in others)
    rivals = [each for each in narrowed if each.logs]
    checked |= {str(log): check_file(str(log)) for each in rivals for log in each.logs}
    return rivals


def _twin(location: str, rivals: Sequence[Folder], checked: dict[str, Checked], policy: Policy) -> str | None:
    own, path = checked[location], Path(location).resolve()
    boards = standing_of(own, policy).ranked.keys()
    for folder, log in ((each, log) for each in rivals for log in each.logs if log.resolve() != path):
        if are_copies(own, other := checked[str(log)], boards & standing_of(other, policy).ranked):
            return f"{folder.name}/{log.name}"
    return None


def _of_folders(folders: list[Folder], board: Path, policy: Policy) -> Found:
    logs = [str(log) for folder in folders for log in folder.logs]
    checked, names = for_each_log(check_file, logs), {each.name for each in folders}
    rivals, marks = _rivals(board, checked, names), read_verified(board)
    runs, refused = settle([*folders, *rivals], checked, marks, policy)
    found: Found = {str(each.log or each.source): (each.standing, None) for each in refused}
    for run in runs:
        # An earlier date must not get a copy past the check.
        twin = run.seal not in marks and _twin(str(run.log), rivals, checked, policy)
        found[str(run.log)] = (already_submitted(twin), None) if twin else (run.standing, run.seal)
    return {place: found[place] for place in (*(each.name for each in folders if each.problem), *logs)}


def _of_logs(locations: Sequence[str], board: Path, policy: Policy) -> Found:
    found: Found = {}
    checked = for_each_log(check_file, locations)
    rivals = _rivals(board, checked, ()) if locations else []
    for location in locations:
        standing, own = standing_of(checked[location], policy), checked[location]
        if standing.status != "invalid" and is_in_the_future(datetime.fromisoformat(own.created)):
            standing = FUTURE
        elif standing.status != "invalid" and (twin := _twin(location, rivals, checked, policy)):
            standing = already_submitted(twin)
        found[location] = standing, None
    return found


def standings(locations: Sequence[str], board: Path, policy: Policy) -> Found:
    """A folder that lies in a board is a submission, even with no submission.yaml."""
    logs: list[str] = []
    found: Found = {}
    joining: dict[Path, list[Folder]] = {}
    for location in dict.fromkeys(locations):
        path = Path(location)
        if path.is_dir() and _is_a_board(parent := path.absolute().parent, board):
            joining.setdefault(parent, []).append(read_folder(path))
        elif _is_a_board(path, board) or any(path.glob(f"*/{FILE_NAME}")):
            joining.setdefault(path, []).extend(read_folders(path))
        elif (path / FILE_NAME).exists():
            joining.setdefault(board, []).append(read_folder(path.resolve()))
        else:
            logs += find_logs([location])
    for root, folders in joining.items():
        found |= _of_folders(folders, root, policy)
    return found | _of_logs(logs, board, policy)
