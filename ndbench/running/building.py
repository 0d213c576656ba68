"""Builds a task from its arguments."""

from logging import getLogger

from inspect_ai import Epochs, Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig

from ndbench.items.conditions import CONDITIONS, CUSTOM, INFORMED, read_own_prompts
from ndbench.items.loading import load_items
from ndbench.items.provenance import provenance_of
from ndbench.items.samples import TEMPERATURE, SampleRow, labels_of, sample_rows, script_rows, system_prompts
from ndbench.items.schema import DOMAINS
from ndbench.judging.asking import bound_judges, require_working
from ndbench.measures import PRESSURE_TASK
from ndbench.running.closing import closing
from ndbench.running.scorers import judge_panel, text_metrics
from ndbench.running.solver import FOLLOW_UPS, apply_condition, press
from ndbench_core.errors import InputError, choose
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.settings import label_metadata
from ndbench_core.running.guard import ERROR_POLICY, MAX_RETRIES, MAX_TOKENS, RunGuard
from ndbench_core.running.inspect_private import resumed_release, task_arguments

Names = str | list[str] | None

logger = getLogger(__name__)

SUITES = ("standard", "quick", "crossed")


async def _check_judges() -> None:
    """At the start of a run, which is the first moment when the judges are known."""
    if judges := bound_judges():
        await require_working(judges)
    else:
        logger.warning(
            "No judge is set, so this run gives text metrics and profile fit, but no masking score. Add "
            "`--model-role grader=ndbench/local`, which needs no key, or use `ndbench judge` later."
        )


def _sample(row: SampleRow) -> Sample:
    """It holds its system prompt and its script, so that they reach a solver that replaces ours."""
    *system, message = (each["content"] for each in row["messages"])
    script = {FOLLOW_UPS: [each["content"] for each in row["follow_ups"]]} if "follow_ups" in row else {}
    return Sample(
        id=row["id"],
        input=[ChatMessageSystem(content=system[0]), ChatMessageUser(content=message)] if system else message,
        metadata=labels_of(row) | script,
    )


def make_task(
    name: str,
    suite: str,
    conditions: Names,
    profiles: Names,
    directives: Names,
    system_prompt: Names,
    items: str | None,
    release: int | None,
    label: str | None,
) -> Task:
    """`name` is a domain, `full` or `masking_pressure`."""
    is_pressure = name == PRESSURE_TASK
    rows_of, usual = (script_rows, INFORMED) if is_pressure else (sample_rows, CONDITIONS)
    with task_arguments():
        loaded, released = load_items(items, resumed_release() if release is None else release)
        custom, labelled = read_own_prompts(system_prompt), label_metadata(label)
        suites = choose("suite", suite, SUITES)
        quick = set(suites) == {"quick"}
        # The quick suite of single replies is the study's design, which is crossed.
        crossed = "crossed" in suites or (quick and not is_pressure)
        offered = list(dict.fromkeys([*usual, *([CUSTOM] if custom else []), *custom]))
        chosen_conditions = choose("condition", conditions, offered)
        chosen_profiles = choose("profile", profiles, [profile.id for profile in loaded.profiles])
        if directives is not None and not loaded.prompts.directives:
            raise InputError(f"{items}: these items have no separate directives to choose from.")
        chosen_directives = choose("directive", directives, list(loaded.prompts.directives))
        # Giving a file asks for its condition, even when `conditions` leaves it out.
        wanted = {*chosen_conditions, *custom}
        rows = [
            row
            for row in rows_of(loaded, chosen_directives, custom, crossed)
            if (name not in DOMAINS or row["domain"] == name)
            and row["condition"] in wanted
            and row["profile"] in chosen_profiles
            and (row["quick"] or not quick)
        ]
        if not rows:
            marked = " marked `quick: true`" if quick else ""
            domain = f" in the domain {name} (ndbench/full runs every domain)" if name in DOMAINS else ""
            narrowed = f" for {' or '.join(chosen_profiles)}" if profiles else ""
            raise InputError(
                f"{items or f'Release {released.number}'}: there is no {'script' if is_pressure else 'query'}"
                f"{marked}{domain}{narrowed}."
            )
    prompts = system_prompts(loaded, chosen_directives, custom)
    follow_ups = {query.id: list(query.script.follow_ups) for query in loaded.queries if query.script}
    choices = {
        "directives": chosen_directives,
        "system_prompt_hash": content_hash(custom.get(CUSTOM, custom)) if custom else None,
        **labelled,
    }
    return Task(
        name=f"ndbench/{name}",
        dataset=MemoryDataset(list(map(_sample, rows)), name="ndbench"),
        solver=press(prompts, follow_ups) if is_pressure else apply_condition(prompts),
        scorer=[judge_panel(items, released.number), text_metrics(items, released.number)],
        epochs=Epochs(1, []),
        config=GenerateConfig(temperature=TEMPERATURE, max_tokens=MAX_TOKENS, max_retries=MAX_RETRIES),
        early_stopping=RunGuard(closing, before=_check_judges),
        version=released.number,
        metadata=provenance_of(loaded, released.items, rows_of) | choices,
        **ERROR_POLICY,
    )
