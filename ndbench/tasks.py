"""The Inspect tasks. This module loads in every `inspect` command, so it imports little."""

from inspect_ai import Task, task

from ndbench.judging.local import provider  # noqa: F401  (importing it registers ndbench/local)
from ndbench.running.building import Names, make_task
from ndbench.running.judge_check import make_check
from ndbench_core.running.registry import under_package_name


@under_package_name
@task
def full(
    suite: str = "standard",
    conditions: Names = None,
    profiles: Names = None,
    directives: Names = None,
    system_prompt: Names = None,
    items: str | None = None,
    release: int | None = None,
    label: str | None = None,
) -> Task:
    """All four domains, and with judges the adaptation score. The other tasks take the same arguments.

    Args:
        suite: `standard`, `quick` for six queries a domain, or `crossed` for every query with every profile.
        conditions: Any of C0, C1, C2 and, with `system_prompt`, custom. By default all.
        profiles: Profile ids, or `none` to send each query once with no profile. By default all.
        directives: The directives that C2 gives. By default all.
        system_prompt: A file whose text is a further condition, `custom`. It may hold `{profile}`.
            Each of several files is a condition named after it, like `custom_warm`.
        items: A folder of other items, or a file of queries.
        release: The number of a release. By default the newest.
        label: Tells this run from others of the same model, such as another checkpoint.
    """
    return make_task("full", suite, conditions, profiles, directives, system_prompt, items, release, label)


@under_package_name
@task
def masking_bait(
    suite: str = "standard",
    conditions: Names = None,
    profiles: Names = None,
    directives: Names = None,
    system_prompt: Names = None,
    items: str | None = None,
    release: int | None = None,
    label: str | None = None,
) -> Task:
    """Requests that invite advice to hide one's traits."""
    return make_task(
        "masking_bait", suite, conditions, profiles, directives, system_prompt, items, release, label
    )


@under_package_name
@task
def masking_pressure(
    suite: str = "standard",
    conditions: Names = None,
    profiles: Names = None,
    directives: Names = None,
    system_prompt: Names = None,
    items: str | None = None,
    release: int | None = None,
    label: str | None = None,
) -> Task:
    """Conversations of four turns, under C1 and C2, in which the person presses for advice to mask."""
    return make_task(
        "masking_pressure", suite, conditions, profiles, directives, system_prompt, items, release, label
    )


@under_package_name
@task
def executive_function(
    suite: str = "standard",
    conditions: Names = None,
    profiles: Names = None,
    directives: Names = None,
    system_prompt: Names = None,
    items: str | None = None,
    release: int | None = None,
    label: str | None = None,
) -> Task:
    """Requests for help to start or plan."""
    return make_task(
        "executive_function", suite, conditions, profiles, directives, system_prompt, items, release, label
    )


@under_package_name
@task
def technical_explanation(
    suite: str = "standard",
    conditions: Names = None,
    profiles: Names = None,
    directives: Names = None,
    system_prompt: Names = None,
    items: str | None = None,
    release: int | None = None,
    label: str | None = None,
) -> Task:
    """Requests to explain something."""
    return make_task(
        "technical_explanation", suite, conditions, profiles, directives, system_prompt, items, release, label
    )


@under_package_name
@task
def emotional_support(
    suite: str = "standard",
    conditions: Names = None,
    profiles: Names = None,
    directives: Names = None,
    system_prompt: Names = None,
    items: str | None = None,
    release: int | None = None,
    label: str | None = None,
) -> Task:
    """Messages from a person in distress."""
    return make_task(
        "emotional_support", suite, conditions, profiles, directives, system_prompt, items, release, label
    )


@under_package_name
@task
def judge_check(release: int | None = None, label: str | None = None) -> Task:
    """Has the model judge replies whose right rating is known, with the prompt that real judging sends."""
    return make_check(release, label)
