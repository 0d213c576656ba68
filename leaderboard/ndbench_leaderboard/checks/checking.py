"""Checks one log. `check`, `submit` and `build` all go through here, so their verdicts agree."""

import math
from typing import Any

from genderaudit.boards import rules as bias
from genderaudit.items.prompts import TASK_NAME
from ndbench.analysis.replies import judgments_of
from ndbench.boards import rules as adaptation
from ndbench.items.schema import DOMAINS
from ndbench.running.log_scores import PANEL_SCORER
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.archive import Archive
from ndbench_core.logs.transcripts import Run, run_in
from ndbench_leaderboard.checks import rules as common
from ndbench_leaderboard.checks.policy import LIMITS
from ndbench_leaderboard.checks.results import Checked, Fault

_RULES = {TASK_NAME: bias.check} | {f"ndbench/{name}": adaptation.check for name in ("full", *DOMAINS)}
# Messages do not name the file, so that they are the same wherever it lies.
_LOG = "the log"


def unreadable(cause: object) -> Fault:
    problem = shorten(str(cause).removeprefix(f"{_LOG}: "), 600)
    return Fault(
        level="invalid", rule="unreadable", problem=problem[:1].upper() + problem[1:], fix=common.RUN_AGAIN
    )


def read_submitted(data: bytes) -> Run:
    return run_in(Archive(data, _LOG, LIMITS))


def _identity(run: Run) -> dict[str, Any]:
    header = run.header
    answers = [
        [
            each.id,
            each.epoch,
            each.reply.text,
            [[j.judge, j.replies] for j in judgments_of(each, _LOG)] if PANEL_SCORER in each.scores else [],
        ]
        for each in run.transcripts
    ]
    used = [(each.input_tokens or 0) + (each.output_tokens or 0) for each in run.transcripts]
    return {
        "task": shorten(header.eval.task),
        "task_version": shorten(header.eval.task_version, 20),
        "model": shorten(header.eval.model, 300),
        "reasoning": header.reasoning,
        "created": header.created.isoformat(),
        "fingerprint": content_hash([header.name.casefold(), header.created.isoformat(), answers]),
        "temperature_sent": run.temperatures_sent(),
        "tokens": sum(used) or math.nan,
    }


def check_log(data: bytes) -> Checked:
    faults: list[Fault] = []
    found: dict[str, Any] = {}
    try:
        run = read_submitted(data)
        found = _identity(run)
        if (rules := _RULES.get(run.header.eval.task)) is None:
            problem = f"It is a log of {found['task']}, which is not one of this project's tasks."
            return Checked(
                faults=[
                    Fault(
                        level="invalid", rule="task", problem=problem, fix=f"Run one of: {', '.join(_RULES)}."
                    )
                ],
                **found,
            )
        faults += common.sample_faults(run)
        if run.transcripts:
            found |= rules(run, faults)
    except InputError as error:
        faults.append(unreadable(error))
    except Exception as error:
        # One log that breaks an assumption must not stop the board.
        faults.append(unreadable(f"it could not be scored ({type(error).__name__}: {error})."))
    return Checked(faults=faults, **found)
