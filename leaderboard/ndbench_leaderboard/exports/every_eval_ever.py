"""Every Eval Ever's aggregate JSON: a file for each run, with no samples."""

import re
import uuid
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from typing import Any

from ndbench_core.io.output import to_json
from ndbench_core.stats.resampling import DRAWS
from ndbench_leaderboard.exports.results import Result
from ndbench_leaderboard.submissions.claims import SubmittedRun

SCHEMA_VERSION = "0.3.0"
UNKNOWN_OWNER = "unknown"
# These serve only their own models, which are known by the name that they have there.
_OWN_APIS = ("openai", "anthropic", "google")
_DEPLOYMENT = {"local": "self_deployed", "api": "externally_managed", None: "unknown"}
_AVAILABILITY = {True: "open_weights", False: "closed_weights", None: "unknown"}


def _path_part(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text, flags=re.ASCII)[:100].strip("-.") or "unknown"


def _model_id(run: SubmittedRun) -> str:
    """Takes the Hub's id from the submission, or else from the model's Inspect name. It never guesses."""
    if run.submission.hub_id:
        return run.submission.hub_id
    provider, *rest = run.checked.model.split("/")
    # This provider is followed by the name of a server.
    *owners, name = (rest[1:] if provider == "openai-api" else rest) or [run.checked.model]
    owner = owners[-1] if owners else provider if provider in _OWN_APIS else UNKNOWN_OWNER
    return f"{_path_part(owner)}/{_path_part(name)}"


def _model(run: SubmittedRun) -> dict[str, Any]:
    about = run.submission
    details = {
        "deployment_type": _DEPLOYMENT[about.access],
        "model_availability": _AVAILABILITY[about.open_weights],
        "called_as": run.checked.model,
    }
    return {
        "name": run.name,
        "id": _model_id(run),
        "developer": about.developer,
        "additional_details": details,
    }


def _result(result: Result, owner: str | None) -> dict[str, Any]:
    measure, row = result.board.spec.measure, result.row
    place = (
        {"source_type": "hf_dataset", "hf_repo": f"{owner}/{result.benchmark}"}
        if owner
        else {"source_type": "other"}
    )
    score: dict[str, Any] = {"score": result.score, "details": {"summary": result.description}}
    if result.interval:
        interval = {"lower": result.interval[0], "upper": result.interval[1], "confidence_level": 0.95}
        score["uncertainty"] = {"confidence_interval": interval, "num_bootstrap_samples": DRAWS}
    judges = {"judges": ", ".join(result.board.judges)} if row.run.checked.judges else {}
    return {
        "evaluation_result_id": result.task_id,
        "evaluation_name": f"{result.benchmark}/{result.task_id}",
        "source_data": {
            "dataset_name": result.benchmark,
            **place,
            "additional_details": {"version": result.dataset_version},
        },
        "metric_config": {
            "evaluation_description": measure.meaning,
            "metric_id": f"{result.benchmark}.{measure.name}",
            "metric_name": measure.label,
            "metric_unit": "proportion" if measure.high == 1 else "points",
            "lower_is_better": measure.better == "lower",
            "score_type": "continuous",
            "min_score": measure.low,
            "max_score": measure.high,
            "additional_details": judges,
        },
        "score_details": score,
    }


def _record(results: Sequence[Result], owner: str | None) -> dict[str, Any]:
    run, benchmark = results[0].row.run, results[0].benchmark
    submitted = str(int(run.order[0].timestamp()))
    return {
        "schema_version": SCHEMA_VERSION,
        "evaluation_id": f"{benchmark}/{_model_id(run).replace('/', '_')}/{run.id}",
        "evaluation_timestamp": run.checked.created,
        "retrieved_timestamp": submitted,
        "source_metadata": {
            "source_name": "ndbench leaderboard",
            "source_type": "evaluation_run",
            "source_organization_name": owner or "ndbench",
            # A submission does not say how its sender is related to the model's developer.
            "evaluator_relationship": "other",
            "additional_details": {"verification": run.verification},
        },
        "eval_library": {"name": "ndbench", "version": version("ndbench")},
        "model_info": _model(run),
        "evaluation_results": [_result(each, owner) for each in results],
    }


def eee_files(results: Iterable[Result], owner: str | None) -> dict[str, str]:
    by_run = defaultdict(list)
    for result in results:
        by_run[result.row.run.id].append(result)
    files = {}
    for listed in by_run.values():
        run = listed[0].row.run
        # From the run, so that a second export gives the same name.
        name = uuid.UUID(run.checked.fingerprint[:32], version=4)
        files[f"data/{listed[0].benchmark}/{_model_id(run)}/{name}.json"] = to_json(_record(listed, owner))
    return files
