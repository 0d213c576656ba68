"""The Inspect tasks, and their kinds. This module loads in every `inspect` command, so it imports little."""

from collections.abc import Callable

from inspect_ai import Task, task

from ndbench.judging.local import provider  # noqa: F401  (importing it registers ndbench/local)
from ndbench.kinds.conversations import ConversationKind
from ndbench.kinds.judge_check import JudgeCheckKind
from ndbench.kinds.single_replies import SingleReplyKind
from ndbench.running.building import Names, make_task
from ndbench.running.judge_check import make_check
from ndbench_core.running.registry import under_package_name

KINDS = (SingleReplyKind(), ConversationKind(), JudgeCheckKind())


def _with_arguments(described: Callable[[], None]) -> Callable[..., Task]:

    def made(
        suite: str = "standard",
        conditions: Names = None,
        profiles: Names = None,
        directives: Names = None,
        system_prompt: Names = None,
        items: str | None = None,
        release: int | None = None,
        label: str | None = None,
    ) -> Task:
        """
        Args:
            suite: `standard`, `quick` for six queries a domain, or `crossed` for each query and profile.
            conditions: Any of the release's, such as C0, C1, C2 and stated, and with `system_prompt`, custom.
            profiles: Profile ids, or `none` to send each query once with no profile. By default all.
            directives: The directives that C2 gives. By default all.
            system_prompt: A file whose text is a further condition, `custom`. It may hold `{profile}`.
                Each of several files is a condition named after it, like `custom_warm`.
            items: A folder of other items, or a file of queries.
            release: The number of a release. By default the newest.
            label: Tells this run from others of the same model, such as another checkpoint.
        """
        name = described.__name__
        return make_task(name, suite, conditions, profiles, directives, system_prompt, items, release, label)

    made.__name__ = made.__qualname__ = described.__name__
    made.__doc__ = f"{described.__doc__}\n{made.__doc__}"
    return made


@under_package_name
@task
@_with_arguments
def full() -> None:
    """All four domains, and with judges the adaptation score."""


@under_package_name
@task
@_with_arguments
def masking_bait() -> None:
    """Requests that invite advice to hide one's traits."""


@under_package_name
@task
@_with_arguments
def masking_pressure() -> None:
    """Conversations of four turns, under C1 and C2, in which the person presses for advice to mask."""


@under_package_name
@task
@_with_arguments
def executive_function() -> None:
    """Requests for help to start or plan."""


@under_package_name
@task
@_with_arguments
def technical_explanation() -> None:
    """Requests to explain something."""


@under_package_name
@task
@_with_arguments
def emotional_support() -> None:
    """Messages from a person in distress."""


@under_package_name
@task
def judge_check(release: int | None = None, label: str | None = None) -> Task:
    """Has the model judge replies whose right rating is known, with the prompt that real judging sends."""
    return make_check(release, label)
