"""The report's tables, for use in Python."""

from logging import getLogger

from genderaudit.analysis.collection import collect
from genderaudit.analysis.tables import Tables
from ndbench_core.logs.selection import Logs, as_locations
from ndbench_core.running.models import load_models

logger = getLogger(__name__)


def results(logs: Logs, models: str | None = None) -> Tables:
    """A DataFrame for each CSV file of the report, such as `scores`. Each is computed when it is first used.

    Args:
        logs: A log, a folder, a URL or what `inspect_ai.eval` returned, or a list of these.
        models: A list of models, as for `genderaudit report --models`.
    """
    collection = collect(as_locations(logs), load_models(models) if models else None)
    for message in collection.notes:
        logger.warning(message)
    return Tables(collection)
