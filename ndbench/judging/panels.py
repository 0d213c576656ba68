"""Panels of judges, and which judge a model name means, whatever its route."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from ndbench.designs import DATA
from ndbench.judging.judge_kind import JudgeKind
from ndbench.judging.local.version import load_version
from ndbench_core.io.datafiles import Identifier, Record, Text, load_packaged

LOCAL = "ndbench/local"
PATH = DATA / "judges" / "panels.yaml"
# Bedrock's regional profiles, and OpenRouter's choices of provider.
_ROUTING = re.compile(r"^(?:us|us-gov|eu|apac|au|jp|global)\.|:(?:free|nitro|floor|exacto)$")
# Hugging Face names a host or a way to choose one. OpenRouter's `thinking` and `online` change the model.
_HOST = re.compile(r":(?!thinking$|online$)[a-z][a-z-]*$")


class Judge(Record):
    id: Text
    names: tuple[Text, ...] = ()
    """What other routes call it, after the last slash."""
    low_precision_names: tuple[Text, ...] = ()
    """Those of its names that mean weights of under 16 bits."""
    other_models: tuple[Text, ...] = ()
    """Repositories that share one of those names, and hold another model."""
    example: Text | None = None
    reasoning_effort: Literal["none", "low", "medium", "high"] | None = None
    """`none` turns thinking off, and no value leaves the model's own default."""
    quantizations: tuple[Text, ...] = ()
    """The precisions at which a router's hosts may serve it. With none listed, any host will do."""
    retired: date | None = None
    """When its developer stops serving it. A cloud may serve it for longer."""
    folder: Text | None = None
    """Only a version of the local judge has one."""


class Panel(Record):
    id: Identifier
    added: date | None = None
    judges: tuple[Judge, ...] = Field(min_length=1)
    check_logs: tuple[Path, ...] = ()
    """Logs of `ndbench/judge_check`, from the folder of the file that names them."""

    @property
    def judge_ids(self) -> list[str]:
        return sorted({judge.id for judge in self.judges})

    @property
    def examples(self) -> list[str]:
        return sorted(judge.example or judge.id for judge in self.judges)


class Panels(Record):
    official: Identifier
    panels: tuple[Panel, ...]


@cache
def released_panels() -> Panels:
    return load_packaged(Panels, PATH)


def official_panel() -> Panel:
    released = released_panels()
    return next(panel for panel in released.panels if panel.id == released.official)


@cache
def _judges_by_name() -> dict[str, Judge]:
    judges = [judge for panel in released_panels().panels for judge in panel.judges]
    return {name: judge for judge in judges for name in (judge.id, *judge.names)}


def _without_route(name: str) -> str:
    return name if name.startswith("ndbench/") else _ROUTING.sub("", name.casefold().rpartition("/")[2])


@lru_cache(maxsize=1000)
def known_judge(name: str) -> Judge | None:
    known, plain = _judges_by_name(), _without_route(name)
    judge = known.get(plain) or known.get(_HOST.sub("", plain))
    return None if judge and name.casefold().partition(":")[0].endswith(judge.other_models) else judge


def has_low_precision(name: str) -> bool:
    judge = known_judge(name)
    return judge is not None and _without_route(name) in judge.low_precision_names


def judge_id(name: str) -> str:
    judge = known_judge(name)
    return judge.id if judge else _without_route(name)


@lru_cache(maxsize=1000)
def judge_kind(name: str) -> JudgeKind:
    judge = known_judge(name)
    return load_version(PATH.parent / judge.folder) if judge and judge.folder else JudgeKind()


def name_to_ask(name: str) -> str:
    """A user who names the local judge means its newest version. In a log, that name means its first."""
    versions = [judge.id for panel in released_panels().panels for judge in panel.judges if judge.folder]
    return versions[-1] if name == LOCAL else name


def rated_by(judges: Iterable[str], scales: Iterable[str]) -> list[str]:
    """The scales that any of these judges rates. Where none is named, any of them could be."""
    kinds = list(map(judge_kind, judges)) or [JudgeKind()]
    return [name for name in scales if any(name in kind.rates for kind in kinds)]


def judge_cautions(judges: Iterable[str]) -> list[str]:
    return [caution for name in judges if (caution := judge_kind(name).caution)]


def held_rate_cautions(judges: Iterable[str]) -> list[str]:
    return [caution for name in judges if (caution := judge_kind(name).held_rate_caution)]


def model_behind(name: str) -> str:
    return judge_kind(name).model or judge_id(name)


def panel_of(panel_id: str, names: Iterable[str]) -> Panel:
    return Panel(id=panel_id, judges=tuple(Judge(id=judge_id(name), example=name) for name in names))


def one_name_each(names: Iterable[str]) -> dict[str, str]:
    """Maps every name to the first, in alphabetical order, that means the same judge."""
    first: dict[str, str] = {}
    return {name: first.setdefault(judge_id(name), name) for name in sorted(set(names))}
