"""The models and judges that a command's flags name, with their prices."""

import re
from collections.abc import Sequence

from ndbench.judging.panels import judge_kind, name_to_ask
from ndbench_core.errors import InputError, shorten, some, split_at_commas
from ndbench_core.io.datafiles import validate
from ndbench_core.logs.transcripts import Json
from ndbench_core.running.models import ModelEntry, ModelList, load_models
from ndbench_leaderboard.checks.policy import Policy

_PRICE = re.compile(r"(.+)=([\d.]+),([\d.]+)")


def _set_prices(entries: Sequence[Json], prices: Sequence[str]) -> None:
    for text in prices:
        if not (found := _PRICE.fullmatch(text.replace(" ", ""))):
            raise InputError(
                f"--price '{shorten(text)}': write it as MODEL=INPUT,OUTPUT, like openai/gpt-6-luna=0.1,0.5."
            )
        if not (priced := [each for each in entries if each["model"] == found[1]]):
            raise InputError(
                f"--price '{shorten(text)}': the models are {some(each['model'] for each in entries)}."
            )
        for each in priced:
            each["price"] = {"input": found[2], "output": found[3]}


def _panel(judges: Sequence[str], listed: Sequence[Json], policy: Policy) -> list[Json]:
    """Judges that are named come first, then those that are listed, and then the official panel."""
    return (
        [{"model": name} for name in split_at_commas("--judge", judges)]
        or list(listed)
        or [{"model": name} for name in policy.official.examples]
    )


def _as_asked(judge: Json) -> Json:
    name = name_to_ask(judge["model"])
    free = {"price": {"input": 0, "output": 0}} if judge_kind(name).is_in_process else {}
    return judge | {"model": name} | free


def judge_list(judges: Sequence[str], prices: Sequence[str], policy: Policy) -> list[ModelEntry]:
    _set_prices(panel := _panel(judges, (), policy), prices)
    return [validate(ModelEntry, _as_asked(each), "The judges") for each in panel]


def model_list(
    file: str | None, names: Sequence[str], judges: Sequence[str], prices: Sequence[str], policy: Policy
) -> ModelList:
    if not (file or names):
        raise InputError("Give --model MODEL, or a list of models with --models FILE.")
    listed = load_models(file).model_dump() if file else {"models": (), "judges": ()}
    models: list[Json] = [*listed["models"], *({"model": name} for name in names)]
    panel = _panel(judges, listed["judges"], policy)
    _set_prices([*models, *panel], prices)
    return validate(ModelList, {"models": models, "judges": list(map(_as_asked, panel))}, "The models")
