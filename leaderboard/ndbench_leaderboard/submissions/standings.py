"""The verdicts that `check` prints: of logs, and of the submission folders among its arguments."""

from collections.abc import Sequence
from pathlib import Path

from ndbench_core.faults import Fault
from ndbench_core.logs.selection import find_logs
from ndbench_leaderboard.checks.checking import check_file
from ndbench_leaderboard.checks.parallel import for_each_log
from ndbench_leaderboard.checks.policy import Policy
from ndbench_leaderboard.checks.standing import Standing, standing_of
from ndbench_leaderboard.submissions.folders import FILE_NAME, read_folders


def standings(locations: Sequence[str], policy: Policy) -> dict[str, Standing]:
    logs, found = [], {}
    for location in locations:
        path = Path(location)
        if not (path.is_dir() and (any(path.glob(FILE_NAME)) or any(path.glob(f"*/{FILE_NAME}")))):
            logs += find_logs([location])
            continue
        for folder in read_folders(path):
            logs += map(str, folder.logs)
            if folder.problem:
                found[folder.name] = Standing("invalid", {}, [Fault("invalid", "submission", folder.problem)])
    return found | {
        log: standing_of(checked, policy) for log, checked in for_each_log(check_file, logs).items()
    }
