"""The Inspect tasks. This module loads in every `inspect` command, so it imports little."""

from collections.abc import Callable, Sequence
from logging import getLogger

from inspect_ai import Epochs, Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import GenerateConfig

from ndbench.items import releases as release
from ndbench.items.loading import load_items
from ndbench.items.samples import SAMPLE_FIELDS, TEMPERATURE, provenance, sample_rows, system_prompts
from ndbench.items.schema import CONDITIONS, CUSTOM, DOMAINS
from ndbench.judging.asking import bound_judges, require_working
from ndbench.judging.local import provider  # noqa: F401  (importing it registers ndbench/local)
from ndbench.running.closing import closing
from ndbench.running.scorers import judge_panel, text_metrics
from ndbench.running.solver import apply_condition
from ndbench_core.errors import InputError, choose
from ndbench_core.io.hashing import content_hash
from ndbench_core.io.text import read_system_prompt
from ndbench_core.running.guard import ERROR_POLICY, MAX_RETRIES, MAX_TOKENS, RunGuard
from ndbench_core.running.inspect_private import task_arguments
from ndbench_core.running.registry import registered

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


def _define(name: str, domains: Sequence[str], summary: str) -> Callable[..., Task]:
    def build(
        suite: str = "standard",
        conditions: str | list[str] | None = None,
        profiles: str | list[str] | None = None,
        directives: str | list[str] | None = None,
        system_prompt: str | None = None,
        items: str | None = None,
    ) -> Task:
        """Args:
        suite: `standard`, or `quick` for six queries a domain.
        conditions: Any of C0, C1, C2 and, with `system_prompt`, custom. By default all.
        profiles: Profile ids. By default all.
        directives: The directives that C2 gives. By default all.
        system_prompt: A file whose text is a further condition, `custom`. It may hold `{profile}`.
        items: A folder of other items.
        """
        with task_arguments():
            loaded = load_items(items)
            custom = read_system_prompt(system_prompt) if system_prompt else None
            quick = "standard" not in choose("suite", suite, SUITES)
            chosen_conditions = choose(
                "condition", conditions, (*CONDITIONS, CUSTOM) if custom else CONDITIONS
            )
            chosen_profiles = choose("profile", profiles, [profile.id for profile in loaded.profiles])
            if directives is not None and not loaded.prompts.directives:
                raise InputError(f"{items}: these items have no separate directives to choose from.")
            chosen_directives = choose("directive", directives, list(loaded.prompts.directives))
            # Giving a file asks for its condition, even when `conditions` leaves it out.
            wanted = {*chosen_conditions, CUSTOM}
            samples = [
                Sample(
                    id=row["id"],
                    input=row["messages"][-1]["content"],
                    metadata={field: row[field] for field in SAMPLE_FIELDS},
                )
                for row in sample_rows(loaded, chosen_directives, custom)
                if row["domain"] in domains
                and row["condition"] in wanted
                and row["profile"] in chosen_profiles
                and (row["quick"] or not quick)
            ]
            if not samples:
                marked = " marked `quick: true`" if quick else ""
                raise InputError(f"{items}: there is no query{marked} in the domain {' or '.join(domains)}.")
        return Task(
            dataset=MemoryDataset(samples, name="ndbench"),
            solver=apply_condition(system_prompts(loaded, chosen_directives, custom)),
            scorer=[judge_panel(items), text_metrics(items)],
            epochs=Epochs(1, []),
            config=GenerateConfig(temperature=TEMPERATURE, max_tokens=MAX_TOKENS, max_retries=MAX_RETRIES),
            early_stopping=RunGuard(closing, before=_check_judges),
            version=release.TASK_VERSION,
            metadata=provenance(loaded)
            | {
                "directives": chosen_directives,
                "system_prompt_hash": content_hash(custom) if custom else None,
            },
            **ERROR_POLICY,
        )

    build.__name__ = build.__qualname__ = name
    build.__doc__ = f"{summary}\n\n{build.__doc__}"
    return registered(task)(build)


masking_bait = _define("masking_bait", ["masking_bait"], "Requests that invite advice to hide one's traits.")
executive_function = _define(
    "executive_function", ["executive_function"], "Requests for help to start or plan."
)
technical_explanation = _define(
    "technical_explanation", ["technical_explanation"], "Requests to explain something."
)
emotional_support = _define("emotional_support", ["emotional_support"], "Messages from a person in distress.")
full = _define("full", DOMAINS, "All four domains, and with judges the adaptation score.")
