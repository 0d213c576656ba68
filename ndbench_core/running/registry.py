"""Registers tasks, solvers, scorers and metrics under the same names in every kind of install."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from inspect_ai import task
from inspect_ai.util import registry_info

Factory = TypeVar("Factory", bound=Callable[..., Any])


def registered(decorator: Callable[..., Any], **options: Any) -> Callable[[Factory], Factory]:
    """Apply an Inspect decorator so that the name is always `package/function`.

    Inspect adds the package itself in a wheel, but in an editable install only for the package that
    shares the distribution's name.
    """

    def register(factory: Factory) -> Factory:
        full_name = f"{factory.__module__.split('.')[0]}/{factory.__name__}"
        result = decorator(name=factory.__name__, **options)(factory)
        if registry_info(result).name != full_name:
            result = decorator(name=full_name, **options)(factory)
            if decorator is task:
                # If Inspect can find the function's module, it logs the file's path, and a retry then fails.
                factory.__module__ = full_name
        return cast(Factory, result)

    return register
