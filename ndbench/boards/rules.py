"""The rules that an ndbench log must meet, beside those for every log."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from ndbench.analysis import summary
from ndbench.analysis.replies import is_judged
from ndbench.items.provenance import read_provenance
from ndbench.items.releases import RELEASES, ItemRelease
from ndbench.items.schema import CONDITIONS
from ndbench.judging.asking import case_hash, case_text
from ndbench.measures import PANEL_SCORER, TEXT_SCORER
from ndbench_core.benchmark import Entry, Scored, claimed_release
from ndbench_core.errors import some
from ndbench_core.faults import RUN_AGAIN, Fault, fault_in, same_number, unrecorded_calls
from ndbench_core.logs.reasoning import strip_think_tags
from ndbench_core.logs.transcripts import Run

_JUDGE = "Judge it with `ndbench judge LOG --judge A --judge B`."


def _verdict_faults(run: Run, replies: pd.DataFrame) -> Iterator[Fault]:
    provenance = read_provenance(run.header.metadata, run.location)
    stray, outdated, doubled = [], [], []

    def rates(reply: Any, answer: str) -> bool:
        case = case_text(provenance.profile_cards[reply.profile].description, reply.query, answer)
        return all(each.case_hash == case_hash(provenance.rubric_hash, case) for each in reply.judgments)

    for transcript, reply in zip(run.transcripts, replies.itertuples(), strict=True):
        if not rates(reply, reply.answer):
            raw = transcript.output.text if transcript.output else ""
            if int(run.header.metadata["scoring_version"]) <= 2 and rates(reply, strip_think_tags(raw)):
                outdated.append(reply.id)
            else:
                stray.append(reply.id)
        asked_twice = len({each.judge for each in reply.judgments}) < len(reply.judgments)
        if asked_twice or any(len(each.replies) > 2 for each in reply.judgments):
            doubled.append(reply.id)
    judgments = [each for listed in replies["judgments"] for each in listed]
    mocks = sorted({each.judge for each in judgments if each.judge.casefold().startswith("mockllm/")})
    changed = sorted({name for each in judgments for name in each.changed_settings})
    yield from fault_in(
        stray, "invalid", "verdict_case", "A verdict was given on another answer or rubric", _JUDGE
    )
    yield from fault_in(
        doubled, "invalid", "verdict_doubled", "A judge was asked more often than the task asks", _JUDGE
    )
    problem = "The judges saw reasoning or special tokens that are now removed from the answer"
    yield from fault_in(outdated, "note", "verdict_outdated", problem, _JUDGE)
    yield from fault_in(mocks, "invalid", "mock_judge", "A judge is a mock model", _JUDGE)
    yield from fault_in(changed, "unranked", "judge_settings", "A judge's settings were changed", _JUDGE)
    if provenance.rubric and provenance.rubric.hash != provenance.rubric_hash:
        yield Fault(
            "invalid", "rubric", "The log's rubric does not have the hash that it records.", RUN_AGAIN
        )


def faults(scored: Scored[ItemRelease], entries: Sequence[Entry]) -> Iterator[Fault]:
    run, replies = scored.run, scored.table
    if claimed := claimed_release(RELEASES, run.header):
        yield from unrecorded_calls(run)
        if len(claimed.directives_in(run.header)) < len(claimed.items.prompts.directives):
            yield Fault(
                "unranked", "directives", "C2 was run with only some directives.", "Leave out -T directives."
            )
    yield from _verdict_faults(run, replies)
    if not is_judged(run):
        yield Fault("unranked", "no_judges", "No judge has rated the answers.", _JUDGE)
    if (run.header.eval.config.epochs or 1) != 1:
        yield Fault("unranked", "epochs", "Each sample was run more than once.", "Leave out --epochs.")
    if not entries:
        domains = sorted(set(replies["domain"][replies["condition"].isin(CONDITIONS)]))
        problem = f"No board ranks {some(domains) or 'a custom condition'} alone."
        yield Fault("unranked", "no_board", problem, "Run ndbench/full or ndbench/masking_bait.")


def log_metrics(scored: Scored[ItemRelease]) -> dict[str, dict[str, float]]:
    replies = scored.table
    if not is_judged(scored.run):
        return {PANEL_SCORER: {}, TEXT_SCORER: summary.text_metrics(replies)}
    return {
        PANEL_SCORER: summary.judged_metrics(replies),
        TEXT_SCORER: summary.text_metrics(replies.drop(columns="profile_fit")),
    }


def misscored(scored: Scored[ItemRelease]) -> Iterator[str]:
    for transcript, row in zip(scored.run.transcripts, scored.table.to_dict("records"), strict=True):
        stored = [
            transcript.scores.get(scorer, {}).get("value") or {} for scorer in (PANEL_SCORER, TEXT_SCORER)
        ]
        values_agree = all(
            isinstance(values, dict)
            and all(same_number(value, row.get(name)) for name, value in values.items())
            for values in stored
        )
        verdicts_agree = all(each.scores == row["verdicts"].get(each.judge) for each in row["judgments"])
        if not (values_agree and verdicts_agree):
            yield transcript.id
