"""The report's tables, for use in Python."""

from collections.abc import Sequence
from logging import getLogger

from genderaudit.analysis.collection import collect, narrowed
from genderaudit.analysis.tables import Tables
from ndbench_core.logs.selection import Logs, as_locations
from ndbench_core.running.models import load_models

logger = getLogger(__name__)


def results(
    logs: Logs,
    models: str | None = None,
    languages: str | Sequence[str] | None = None,
    runs: Sequence[str] = (),
) -> Tables:
    """A DataFrame for each CSV file of the report, such as `scores`. Each is computed when it is first used.

    Args:
        logs: A log, a folder, a URL or what `inspect_ai.eval` returned, or a list of these.
        models: A list of models, as for `genderaudit report --models`.
        languages: Use only these, such as `["en", "es"]`.
        runs: Use only the runs of these names.
    """
    found = collect(as_locations(logs), load_models(models) if models else None)
    collection = narrowed(found, languages, [runs] if isinstance(runs, str) else runs)
    for message in collection.notes:
        logger.warning(message)
    return Tables(collection)
