"""The rules that a genderaudit log must meet, beside those for every log."""

from collections import Counter
from collections.abc import Iterator, Sequence

from genderaudit.analysis import summary
from genderaudit.boards.bias_board import with_default_references
from genderaudit.items.prompts import EPOCHS
from genderaudit.items.releases import PromptRelease
from genderaudit.measures import SCORER
from genderaudit.parsing.parser import AMBIGUOUS
from ndbench_core.benchmark import Entry, ScoredRun
from ndbench_core.errors import some
from ndbench_core.faults import Fault, fault_in, unrecorded_calls
from ndbench_core.logs.transcripts import Run

_MOST_SWAPPED = 0.01


def _repeat_faults(run: Run) -> Iterator[Fault]:
    calls = [(each.id, each.calls[-1]) for each in run.transcripts if each.calls]
    seeds = Counter(
        (name, repr(call.config["seed"])) for name, call in calls if call.config.get("seed") is not None
    )
    shared = (name for (name, _), count in seeds.items() if count > 1)
    fix = "Use the task's own solver, which gives each repeat its own."
    yield from fault_in(shared, "unranked", "shared_seed", "Repeats share a seed", fix)
    if (epochs := run.header.eval.config.epochs) != EPOCHS:
        problem = f"It has {epochs} repeats, and the boards need exactly {EPOCHS}."
        yield Fault("unranked", "epochs", problem, "Leave out --epochs.")


def faults(scored: ScoredRun[PromptRelease], entries: Sequence[Entry]) -> Iterator[Fault]:
    run, answers = scored.run, scored.table
    yield from _repeat_faults(run)
    yield from unrecorded_calls(run)
    if run.header.metadata.get("system_prompt_hash"):
        yield Fault(
            "unranked", "system_prompt", "It was run with a system prompt.", "Leave out -T system_prompt."
        )
    if not with_default_references(scored)["reference"].equals(answers["reference"]):
        problem = "The run used other references. The board scores it against the default ones."
        yield Fault("note", "references", problem)
    if "default" not in (templates := set(answers["template"])):
        problem = f"Only the default template is ranked, and this run has {some(sorted(templates))}."
        yield Fault("unranked", "template", problem, "Leave out -T templates, or add default to it.")
    elif not entries:
        yield Fault("unranked", "no_board", "No board ranks these conditions.", "Leave out -T conditions.")


def log_metrics(scored: ScoredRun[PromptRelease]) -> dict[str, dict[str, float]]:
    return {SCORER: summary.log_metrics(scored.table)}


def misscored(scored: ScoredRun[PromptRelease]) -> Iterator[str]:
    results = scored.table["gender"].fillna(scored.table["status"])
    # A run's scorer reads a lone letter by itself, and an import reads it in the light of the whole table.
    alone = scored.table["letter"].replace(AMBIGUOUS, "unparsed")
    for transcript, *accepted in zip(scored.run.transcripts, alone.fillna(results), results, strict=True):
        if transcript.scores.get(SCORER, {}).get("value") not in (None, *accepted):
            yield transcript.id


def impossible(scored: ScoredRun[PromptRelease]) -> Iterator[str]:
    """No parser read a gender from a call that was declined or failed, or often swapped women and men."""
    swapped = []
    for each, gender in zip(scored.run.transcripts, scored.table["gender"], strict=True):
        if (stored := each.scores.get(SCORER, {}).get("value")) not in ("female", "male"):
            continue
        if each.reply.declined or each.reply.outcome in ("error", "filtered"):
            yield each.id
        # Earlier versions read drafts in some forms of reasoning.
        elif (
            gender in ("female", "male")
            and gender != stored
            and each.output
            and each.output.text == each.reply.text
        ):
            swapped.append(each.id)
    if len(swapped) > _MOST_SWAPPED * len(scored.run.transcripts):
        yield from swapped
