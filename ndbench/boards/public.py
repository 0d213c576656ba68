"""What the public copy of an ndbench log keeps."""

from ndbench.items.samples import SAMPLE_FIELDS
from ndbench.judging.judgment import judgments_of
from ndbench.measures import MEASURES, PANEL_SCORER, TEXT_SCORER
from ndbench_core.benchmark import ERROR_REMOVED, PublicParts, only
from ndbench_core.logs.transcripts import WITH_CONTEXT, Json, Transcript

_RUN_METADATA = (
    "scoring_version", "items_hash", "released_items", "rubric_hash", "rubric", "profile_cards", "directives",
    "system_prompt_hash", "credit", "judged_at", "formulas", "queries_with_a_profile",
)  # fmt: skip


def _scores(transcript: Transcript) -> dict[str, Json]:
    scores: dict[str, Json] = {}
    for scorer, score in only(transcript.scores, (PANEL_SCORER, TEXT_SCORER)).items():
        values = only(score["value"], MEASURES) if isinstance(score.get("value"), dict) else {}
        scores[scorer] = {"value": {name: n for name, n in values.items() if isinstance(n, int | float)}}
    if PANEL_SCORER in scores:
        judgments = [
            each.model_dump() | {"error": ERROR_REMOVED if each.error else None}
            for each in judgments_of(transcript)
        ]
        scores[PANEL_SCORER]["metadata"] = {"judgments": judgments}
    return scores


PUBLIC = PublicParts(
    task_args=("suite", "conditions", "profiles", "directives", "release"),
    sample_metadata=(*SAMPLE_FIELDS, WITH_CONTEXT),
    run_metadata=lambda header: only(header.metadata, _RUN_METADATA),
    scores=_scores,
)
