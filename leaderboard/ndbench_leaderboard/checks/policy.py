"""The leaderboard's settings, and its limits on what it will read."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, HttpUrl

from ndbench.judging.panels import PATH, Panel, official_panel, panel_of, released_panels
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import Identifier, Record, load
from ndbench_core.logs.archive import Limits
from ndbench_core.running.models import ModelName

# A full run's log is under 30 MB, and unpacks to under 150 MB.
LIMITS = Limits(
    file_mb=100,
    unpacked_mb=500,
    sample_mb=8,
    samples=10_000,
    json_values=8_000_000,
    answer_characters=200_000,
)
MAX_LOG_CHARACTERS = 50_000_000
MAX_ANSWER_MARKS, MAX_LOG_MARKS = 50_000, 3_000_000
MAX_LOGS_IN_A_SUBMISSION = 20
_CONFIGURED = "configured"


_Judges = Annotated[tuple[ModelName, ...], Field(min_length=1)]


class _ConfigFile(Record):
    judges: _Judges | None = None
    earlier_panels: dict[Identifier, _Judges] = Field(default_factory=dict)
    check_logs: tuple[Path, ...] = ()
    repository: HttpUrl | None = None


@dataclass(frozen=True)
class Policy:
    panels: tuple[Panel, ...]
    allow_unreleased: bool = False
    check_logs: tuple[Path, ...] = ()
    """A later check replaces an earlier one of the same judge."""
    repository: str | None = None

    @property
    def official(self) -> Panel:
        return self.panels[0]

    def panel_for(self, judge_ids: Sequence[str]) -> Panel | None:
        """A log that names no judge has no verdict that could keep it off the official boards."""
        if not judge_ids:
            return self.official
        return next((panel for panel in self.panels if panel.judge_ids == list(judge_ids)), None)


def load_policy(config: Path | None = None, allow_unreleased: bool = False) -> Policy:
    released, official, earlier, repository = released_panels().panels, official_panel(), [], None
    check_logs = [PATH.parent / log for panel in released for log in panel.check_logs]
    if config:
        file = load(_ConfigFile, config)
        if taken := set(file.earlier_panels) & {_CONFIGURED, *(panel.id for panel in released)}:
            raise InputError(f"{config}: earlier_panels: the id '{min(taken)}' is taken. Choose another.")
        official = panel_of(_CONFIGURED, file.judges) if file.judges else official
        repository = str(file.repository) if file.repository else None
        earlier = [panel_of(name, judges) for name, judges in file.earlier_panels.items()]
        check_logs += [config.parent / log for log in file.check_logs]
    others = [panel for panel in (*earlier, *released) if panel.judge_ids != official.judge_ids]
    return Policy((official, *others), allow_unreleased, tuple(check_logs), repository)
