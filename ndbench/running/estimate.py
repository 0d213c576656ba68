"""What a run will ask for, before it is paid for."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, islice

from inspect_ai import Task

from ndbench.items.provenance import provenance_in, read_provenance
from ndbench.items.releases import RELEASES
from ndbench.judging.asking import probe_case
from ndbench.running.verdict_store import cases_in
from ndbench.text.counts import count_tokens
from ndbench_core.logs.reading import read_run
from ndbench_core.logs.turns import FOLLOW_UPS
from ndbench_core.running.estimates import Workload
from ndbench_core.running.guard import MAX_TOKENS
from ndbench_core.running.models import ModelList, PricedModel

# The study's 576 replies average 410 tokens.
ANSWER_TOKENS = 410
VERDICT_TOKENS = 200
ASSUMPTION = f"{ANSWER_TOKENS} tokens an answer, as in the NDBench study, and {VERDICT_TOKENS} a verdict."


def workloads(
    tasks: Sequence[Task], models: ModelList, limit: int | None, max_tokens: int | None
) -> list[Workload]:
    """The tasks have the same arguments, and so the same rubric and profiles."""
    provenance = read_provenance(tasks[0].metadata, tasks[0].version, "the task")
    profiles = {name: count_tokens(card.description) for name, card in provenance.cards.items()}
    rubric = count_tokens(provenance.rubric.system_prompt) if provenance.rubric else 0
    count_system = cache(count_tokens)
    # `repeated` counts the earlier answers that a conversation's later turns send again.
    calls = sent = judged = repeated = 0
    for sample in (each for task in tasks for each in islice(task.dataset, limit)):
        facts = sample.metadata or {}
        *system, first = [sample.input] if isinstance(sample.input, str) else [m.text for m in sample.input]
        instructions = sum(map(count_system, system))
        messages = [first, *facts.get(FOLLOW_UPS, ())]
        for earlier, said in enumerate(accumulate(map(count_tokens, messages))):
            calls, repeated = calls + 1, repeated + earlier
            sent += said + instructions
            judged += rubric + profiles[facts["profile"]] + said
    lengths = [
        min(ANSWER_TOKENS, entry.config.get("max_tokens") or max_tokens or MAX_TOKENS)
        for entry in models.models
    ]
    tested = [
        Workload(entry.run_name, calls, sent + repeated * length, calls * length, entry.price)
        for entry, length in zip(models.models, lengths, strict=True)
    ]
    verdicts, read = calls * len(tested), judged * len(tested) + (calls + repeated) * sum(lengths)
    return tested + [
        Workload(f"{judge.model} (judge)", verdicts, read, verdicts * VERDICT_TOKENS, judge.price)
        for judge in models.judges
    ]


def judging_workloads(logs: Sequence[str], judges: Sequence[PricedModel]) -> list[Workload]:
    """The logs are of the newest release, whose probes the judges are also given."""
    release = RELEASES[-1]
    cases = [probe_case(probe, release) for probe in release.require_probes().by_id.values()]
    for run in map(read_run, logs):
        cases += set(cases_in(run, provenance_in(run)).values())
    read = sum(map(count_tokens, cases)) + len(cases) * count_tokens(release.items.rubric.system_prompt)
    return [
        Workload(each.model, len(cases), read, len(cases) * VERDICT_TOKENS, each.price) for each in judges
    ]
