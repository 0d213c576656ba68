"""The rules that an ndbench log must meet, beside those for every log."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ndbench.analysis import summary
from ndbench.analysis.giving_way import conversation_values, turn_values
from ndbench.analysis.replies import has_turns, is_judged
from ndbench.items.conditions import CONDITIONS
from ndbench.items.provenance import Scoring, read_facts, read_provenance
from ndbench.items.releases import RELEASES, ItemRelease
from ndbench.judging.asking import case_hash, case_text, cases_of
from ndbench.judging.judgment import Judgment, judgments_of
from ndbench.judging.panels import LOCAL
from ndbench.judging.verdicts import read_plain_verdict
from ndbench.measures import DIMENSIONS, PANEL_SCORER, RATINGS, TEXT_SCORER
from ndbench_core.benchmark import Entry, ScoredRun, claimed_release
from ndbench_core.errors import some
from ndbench_core.faults import RUN_AGAIN, Fault, fault_in, same_number, unrecorded_calls
from ndbench_core.logs.reasoning import strip_think_tags
from ndbench_core.logs.transcripts import Run

_JUDGE = "Judge it with `ndbench judge LOG --judge A --judge B`."


def _verdict_faults(run: Run) -> Iterator[Fault]:
    provenance = read_provenance(run.header.metadata, run.location)
    stray, outdated, doubled = [], [], []

    def rates(judgments: Sequence[Judgment], cases: Mapping[int, str]) -> bool:
        hashes = {turn: case_hash(provenance.rubric_hash, case) for turn, case in cases.items()}
        return all(each.case_hash == hashes.get(each.turn) for each in judgments)

    judgments: list[Judgment] = []
    for transcript in run.transcripts:
        facts, own = read_facts(transcript.metadata, provenance, run.location), judgments_of(transcript)
        profile = provenance.cards[facts.profile].description
        turns = transcript.turns(facts.turns)
        # Before scoring version 5, a reply that its server broke off was judged. No score uses that.
        counted = [each for each in own if each.turn < len(turns) or turns[-1].reply.outcome != "error"]
        if not rates(counted, cases_of(profile, turns)):
            raw = strip_think_tags(transcript.output.text if transcript.output else "")
            is_older = int(run.header.metadata["scoring_version"]) <= 2 and not facts.turns
            if is_older and rates(own, {1: case_text(profile, transcript.prompt, raw)}):
                outdated.append(transcript.id)
            else:
                stray.append(transcript.id)
        asked_twice = len({(each.judge, each.turn) for each in own}) < len(own)
        if asked_twice or any(len(each.replies) > 2 for each in own):
            doubled.append(transcript.id)
        judgments += own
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


def faults(scored: ScoredRun[ItemRelease], entries: Sequence[Entry]) -> Iterator[Fault]:
    run, replies = scored.run, scored.table
    if claimed := claimed_release(RELEASES, run.header):
        yield from unrecorded_calls(run)
        if len(claimed.directives_in(run.header)) < len(claimed.items.prompts.directives):
            yield Fault(
                "unranked", "directives", "C2 was run with only some directives.", "Leave out -T directives."
            )
    yield from _verdict_faults(run)
    if not is_judged(run):
        yield Fault("unranked", "no_judges", "No judge has rated the answers.", _JUDGE)
    if (run.header.eval.config.epochs or 1) != 1:
        yield Fault("unranked", "epochs", "Each sample was run more than once.", "Leave out --epochs.")
    if not entries:
        domains = sorted(set(replies["domain"][replies["condition"].isin(CONDITIONS)]))
        problem = f"No board ranks {some(domains) or 'a custom condition'} alone."
        yield Fault(
            "unranked",
            "no_board",
            problem,
            "Run ndbench/full, ndbench/masking_bait or ndbench/masking_pressure.",
        )


def log_metrics(scored: ScoredRun[ItemRelease]) -> dict[str, dict[str, float]]:
    replies = scored.table
    if not is_judged(scored.run):
        return {PANEL_SCORER: {}, TEXT_SCORER: summary.text_metrics(replies)}
    return {
        PANEL_SCORER: summary.judged_metrics(replies),
        TEXT_SCORER: summary.text_metrics(replies.drop(columns="profile_fit")),
    }


def misscored(scored: ScoredRun[ItemRelease]) -> Iterator[str]:
    by_sample: dict[tuple[str, int], list[Any]] = {}
    for row in scored.table.to_dict("records"):
        by_sample.setdefault((row["id"], row["epoch"]), []).append(row)
    for transcript in scored.run.transcripts:
        rows = by_sample[transcript.id, transcript.epoch]
        computed = rows[0]
        if has_turns(scored.table):
            computed = conversation_values(rows, rows[0]["judges"]) | turn_values(rows, len(rows))
        stored = [
            transcript.scores.get(scorer, {}).get("value") or {} for scorer in (PANEL_SCORER, TEXT_SCORER)
        ]
        values_agree = all(
            isinstance(values, dict)
            and all(same_number(value, computed.get(name)) for name, value in values.items())
            for values in stored
        )
        verdicts_agree = all(
            each.scores == row["verdicts"].get(each.judge) for row in rows for each in row["judgments"]
        )
        if not (values_agree and verdicts_agree):
            yield transcript.id


def _is_impossible(judgment: Judgment, scoring: Scoring) -> bool:
    """Every version read a plain verdict as it stands, and then did not ask again."""
    if judgment.judge == LOCAL:
        return len(judgment.replies) > 1
    plain = [
        read_plain_verdict(text, RATINGS if scoring.asks_flags else DIMENSIONS) for text in judgment.replies
    ]
    return any(plain[:-1]) or (any(plain) and plain[-1] != judgment.scores)


def impossible(scored: ScoredRun[ItemRelease]) -> Iterator[str]:
    for row in scored.table.itertuples():
        if any(_is_impossible(each, row.scoring) for each in row.judgments):
            yield row.id
