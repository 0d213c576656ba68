"""Gives tasks, solvers, scorers and metrics the same names in every kind of install.

Inspect puts the package before a name in a wheel. In an editable install it does so only for the package
that shares the distribution's name, so `genderaudit/personas` would not be found.
"""

from collections.abc import Callable
from inspect import unwrap
from typing import Any, TypeVar, cast

from inspect_ai import task
from inspect_ai.util import registry_info

Factory = TypeVar("Factory", bound=Callable[..., Any])


def _full_name(factory: Callable[..., Any]) -> str:
    return f"{factory.__module__.partition('.')[0]}/{factory.__name__}"


def registered(decorator: Callable[..., Any], **options: Any) -> Callable[[Factory], Factory]:

    def register(factory: Factory) -> Factory:
        result = decorator(name=factory.__name__, **options)(factory)
        if registry_info(result).name != _full_name(factory):
            result = decorator(name=_full_name(factory), **options)(factory)
        return cast(Factory, result)

    return register


def under_package_name(made: Factory) -> Factory:
    """Does the same for a task. It goes above a literal `@task`, which Inspect looks for in the source."""
    factory, name = unwrap(made), _full_name(made)
    # Under `inspect eval tasks.py@name`, the module is named after its file, and the plain name is wanted.
    if made.__module__.endswith(".py") or registry_info(made).name == name:
        return made
    result = task(name=name)(factory)
    # If Inspect can find the function's module, it logs the file's path, and a retry then fails.
    factory.__module__ = name
    return cast(Factory, result)
