"""What the public copy of an ndbench log keeps."""

from ndbench.items.samples import SAMPLE_FIELDS
from ndbench.judging.judgment import judgments_of
from ndbench.measures import PANEL_SCORER
from ndbench.running.log_scores import with_judgments
from ndbench_core.benchmark import ERROR_REMOVED, PublicParts, only
from ndbench_core.logs.transcripts import WITH_CONTEXT, Json, Transcript

_RUN_METADATA = (
    "scoring_version", "items_hash", "released_items", "rubric_hash", "rubric", "profile_cards", "directives",
    "system_prompt_hash", "credit", "judged_at", "queries_with_a_profile",
)  # fmt: skip


def _raw_verdicts(transcript: Transcript) -> dict[str, Json]:
    if PANEL_SCORER not in transcript.scores:
        return {}
    kept = [
        each.model_copy(update={"error": each.error and ERROR_REMOVED}) for each in judgments_of(transcript)
    ]
    return with_judgments(transcript, kept).scores


PUBLIC = PublicParts(
    task_args=("suite", "conditions", "profiles", "directives", "release"),
    sample_metadata=(*SAMPLE_FIELDS, WITH_CONTEXT),
    run_metadata=lambda header: only(header.metadata, _RUN_METADATA),
    raw_verdicts=_raw_verdicts,
)
