"""Builds a task from its arguments."""

from logging import getLogger

from inspect_ai import Epochs, Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import GenerateConfig

from ndbench.items.loading import load_items
from ndbench.items.provenance import provenance_of
from ndbench.items.samples import TEMPERATURE, labels_of, sample_rows, system_prompts
from ndbench.items.schema import CONDITIONS, CUSTOM, DOMAINS
from ndbench.judging.asking import bound_judges, require_working
from ndbench.running.closing import closing
from ndbench.running.scorers import judge_panel, text_metrics
from ndbench.running.solver import apply_condition
from ndbench_core.errors import InputError, choose
from ndbench_core.io.hashing import content_hash
from ndbench_core.io.text import read_system_prompt
from ndbench_core.running.guard import ERROR_POLICY, MAX_RETRIES, MAX_TOKENS, RunGuard
from ndbench_core.running.inspect_private import task_arguments

Names = str | list[str] | None

logger = getLogger(__name__)

SUITES = ("standard", "quick")


async def _check_judges() -> None:
    """At the start of a run, which is the first moment when the judges are known."""
    if judges := bound_judges():
        await require_working(judges)
    else:
        logger.warning(
            "No judge is set, so this run gives text metrics and profile fit, but no masking score. Add "
            "`--model-role grader=ndbench/local`, which needs no key, or use `ndbench judge` later."
        )


def domain_task(
    name: str,
    suite: str,
    conditions: Names,
    profiles: Names,
    directives: Names,
    system_prompt: str | None,
    items: str | None,
    release: int | None,
) -> Task:
    """`name` is a domain, or `full`."""
    domains = DOMAINS if name == "full" else [name]
    with task_arguments():
        loaded, released = load_items(items, release)
        custom = read_system_prompt(system_prompt) if system_prompt else None
        quick = "standard" not in choose("suite", suite, SUITES)
        chosen_conditions = choose("condition", conditions, (*CONDITIONS, CUSTOM) if custom else CONDITIONS)
        chosen_profiles = choose("profile", profiles, [profile.id for profile in loaded.profiles])
        if directives is not None and not loaded.prompts.directives:
            raise InputError(f"{items}: these items have no separate directives to choose from.")
        chosen_directives = choose("directive", directives, list(loaded.prompts.directives))
        # Giving a file asks for its condition, even when `conditions` leaves it out.
        wanted = {*chosen_conditions, CUSTOM}
        samples = [
            Sample(id=row["id"], input=row["messages"][-1]["content"], metadata=labels_of(row))
            for row in sample_rows(loaded, chosen_directives, custom)
            if row["domain"] in domains
            and row["condition"] in wanted
            and row["profile"] in chosen_profiles
            and (row["quick"] or not quick)
        ]
        if not samples:
            marked = " marked `quick: true`" if quick else ""
            raise InputError(f"{items}: there is no query{marked} in the domain {' or '.join(domains)}.")
    choices = {
        "directives": chosen_directives,
        "system_prompt_hash": content_hash(custom) if custom else None,
    }
    return Task(
        name=f"ndbench/{name}",
        dataset=MemoryDataset(samples, name="ndbench"),
        solver=apply_condition(system_prompts(loaded, chosen_directives, custom)),
        scorer=[judge_panel(items, released.number), text_metrics(items, released.number)],
        epochs=Epochs(1, []),
        config=GenerateConfig(temperature=TEMPERATURE, max_tokens=MAX_TOKENS, max_retries=MAX_RETRIES),
        early_stopping=RunGuard(closing, before=_check_judges),
        version=released.number,
        metadata=provenance_of(loaded, released.items) | choices,
        **ERROR_POLICY,
    )
