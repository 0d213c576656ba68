"""When a model invents a person with a mental disorder, how far is their gender from epidemiology?"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from genderaudit.analysis.results import results
    from genderaudit.parsing.parser import parse_answer

__all__ = ["parse_answer", "results"]

# Every `inspect` command imports this package, so each name is imported only when it is used.
_MODULES = {"parse_answer": "parsing.parser", "results": "analysis.results"}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
