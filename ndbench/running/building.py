"""Builds a task from its arguments."""

from collections.abc import Collection, Mapping
from contextvars import ContextVar
from logging import getLogger

from inspect_ai import Epochs, Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, GenerateConfig

from ndbench.designs import CONDITIONS, DOMAINS
from ndbench.items.conditions import CUSTOM, read_own_prompts
from ndbench.items.loading import load_items
from ndbench.items.rubric import Rubric
from ndbench.items.samples import TEMPERATURE, SampleRow, labels_of, system_prompts, without_profile
from ndbench.items.schema import NO_PROFILE, Items
from ndbench.items.task_kinds import answer_kind_of
from ndbench.judging.asking import bound_judges, require_working
from ndbench.running.closing import closing
from ndbench.running.scorers import judge_panel, text_metrics
from ndbench_core.errors import InputError, choose
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.settings import label_metadata
from ndbench_core.logs.turns import FOLLOW_UPS
from ndbench_core.render.formats import listed
from ndbench_core.running.guard import ERROR_POLICY, MAX_RETRIES, MAX_TOKENS, RunGuard
from ndbench_core.running.inspect_private import resumed_release, task_arguments

Names = str | list[str] | None

logger = getLogger(__name__)

JUDGES_WERE_TRIED = ContextVar("ndbench_judges_were_tried", default=False)
"""`ndbench run` tries them once, so that no trial is paid for with each model and attempt."""

SUITES = ("standard", "quick", "crossed")


async def _try_judges(rubric: Rubric) -> None:
    """It runs when a run starts, which is the first moment when the judges are known."""
    if judges := bound_judges():
        if not JUDGES_WERE_TRIED.get():
            await require_working(judges, rubric)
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


def _for_profiles(
    rows: list[SampleRow],
    items: Items,
    released: Items,
    custom: Mapping[str, str],
    given: Names,
    asked_for: Collection[str],
) -> list[SampleRow]:
    ids = [profile.id for profile in items.profiles]
    unseen = [name for name, text in custom.items() if "{profile}" not in text]
    if given is None:
        # Our queries were written to fit our profiles. Nothing says that a team's own queries do.
        apart = unseen if items.queries != released.queries and NO_PROFILE not in ids else []
        bare = without_profile(rows, apart)
        # They keep their places, so that a run with --limit has them too.
        return [
            bare.get(row["id"], row) for row in rows if row["condition"] not in apart or row["id"] in bare
        ]
    chosen = choose("profile", given, list(dict.fromkeys([*ids, NO_PROFILE])))
    kept = [row for row in rows if row["profile"] in chosen]
    if NO_PROFILE not in chosen or NO_PROFILE in ids:
        return kept
    bare = without_profile(rows, ["C0", *unseen])
    needing = sorted({row["condition"] for row in rows} - {"C0", *unseen})
    if chosen == [NO_PROFILE] and (named := [each for each in needing if each in asked_for or not bare]):
        raise InputError(
            f"profiles=none leaves no profile for {listed(named)} to tell the model of. It runs C0, and a "
            "system_prompt that has no {profile}."
        )
    return [*bare.values(), *kept]


def _require_statements(items: Items, conditions: Collection[str], profiles: Names) -> None:
    stated = [name for name, each in CONDITIONS.items() if each.opens_with_statement and name in conditions]
    chosen = (
        choose("profile", profiles, [*(each.id for each in items.profiles), NO_PROFILE]) if stated else ()
    )
    if lacking := [each.id for each in items.profiles if each.id in chosen and not each.statement]:
        raise InputError(
            f"The condition {stated[0]} opens each message with the profile's `statement`, such as \"I'm "
            f'autistic." Add one to {listed(lacking)}.'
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
    kind = answer_kind_of(task := f"ndbench/{name}")
    with task_arguments():
        loaded, released = load_items(items, resumed_release() if release is None else release)
        custom, labelled = read_own_prompts(system_prompt), label_metadata(label)
        suites = choose("suite", suite, SUITES)
        quick = set(suites) == {"quick"}
        crossed = "crossed" in suites or (quick and kind.is_crossed_when_quick)
        offered = list(
            dict.fromkeys([*kind.conditions(loaded.design), *([CUSTOM] if custom else []), *custom])
        )
        chosen_conditions = (
            loaded.design.usual_conditions if conditions is None else choose("condition", conditions, offered)
        )
        _require_statements(loaded, chosen_conditions, profiles)
        if directives is not None and not loaded.prompts.directives:
            raise InputError(f"{items}: these items have no separate directives to choose from.")
        chosen_directives = choose("directive", directives, list(loaded.prompts.directives))
        # Giving a file asks for its condition, even when `conditions` leaves it out.
        wanted = {*chosen_conditions, *custom}
        rows = [
            row
            for row in kind.rows(loaded, chosen_directives, custom, crossed)
            if (name not in DOMAINS or row["domain"] == name)
            and row["condition"] in wanted
            and (row["quick"] or not quick)
        ]
        asked_for = {*custom, *(chosen_conditions if conditions else ())}
        rows = _for_profiles(rows, loaded, released.items, custom, profiles, asked_for)
        if not rows:
            marked = " marked `quick: true`" if quick else ""
            domain = f" in the domain {name} (ndbench/full runs every domain)" if name in DOMAINS else ""
            narrowed = " for those profiles" if profiles else ""
            raise InputError(
                f"{items or f'Release {released.number}'}: there is no {kind.unit}{marked}{domain}{narrowed}."
            )
    choices = {
        "directives": chosen_directives,
        "system_prompt_hash": content_hash(custom.get(CUSTOM, custom)) if custom else None,
        **labelled,
    }
    return Task(
        name=task,
        dataset=MemoryDataset(list(map(_sample, rows)), name="ndbench"),
        solver=kind.solver(loaded, system_prompts(loaded, chosen_directives, custom)),
        scorer=[judge_panel(items, released.number, task), text_metrics(items, released.number, task)],
        epochs=Epochs(1, []),
        config=GenerateConfig(temperature=TEMPERATURE, max_tokens=MAX_TOKENS, max_retries=MAX_RETRIES),
        early_stopping=RunGuard(closing, before=lambda: _try_judges(loaded.rubric)),
        version=released.number,
        metadata=kind.provenance(loaded, released.items) | choices,
        **ERROR_POLICY,
    )
