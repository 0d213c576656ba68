"""The rules that an ndbench log must meet, beside those for every log."""

from collections.abc import Iterator, Sequence

from ndbench.analysis.replies import Replies
from ndbench.boards.quality import ScoredAnswers
from ndbench.items.provenance import provenance_in
from ndbench.items.releases import RELEASES
from ndbench.judging.asking import case_hash, case_text
from ndbench.judging.judgment import judgments_of
from ndbench.judging.panels import judge_kind
from ndbench.stored import as_first_judged
from ndbench_core.benchmark import Entry, claimed_release
from ndbench_core.errors import some
from ndbench_core.faults import RUN_AGAIN, Fault, fault_in, unrecorded_calls
from ndbench_core.logs.transcripts import Run

_JUDGE = "Judge it with `ndbench judge LOG --judge A --judge B`."


def _verdict_faults(run: Run, replies: Replies) -> Iterator[Fault]:
    provenance = provenance_in(run)
    stray, outdated, doubled, judgments = [], [], [], []
    by_sample = replies.by_sample()
    for transcript in run.transcripts:
        turns, own = by_sample[transcript.id, transcript.epoch], judgments_of(transcript)
        hashes = {each.turn: case_hash(provenance.rubric_hash, each.case) for each in turns if each.case}
        # Before scoring version 5, a reply that its server broke off was judged. No score uses that.
        counted = [each for each in own if each.turn < len(turns) or turns[-1].outcome != "error"]
        if unmatched := {each.case_hash for each in counted if each.case_hash != hashes.get(each.turn)}:
            raw = as_first_judged(transcript.output.text if transcript.output else "")
            case = case_text(provenance.cards[turns[0].facts.profile].description, transcript.prompt, raw)
            if not turns[0].facts.turns and unmatched == {case_hash(provenance.rubric_hash, case)}:
                outdated.append(transcript.id)
            else:
                stray.append(transcript.id)
        needless = (judge_kind(each.judge).was_asked_too_often(each.replies, replies.scoring) for each in own)
        if len({(each.judge, each.turn) for each in own}) < len(own) or any(needless):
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


def faults(scored: ScoredAnswers, entries: Sequence[Entry]) -> Iterator[Fault]:
    run, replies = scored.run, scored.table
    if claimed := claimed_release(RELEASES, run.header):
        yield from unrecorded_calls(run)
        if len(claimed.directives_in(run.header)) < len(claimed.items.prompts.directives):
            yield Fault(
                "unranked", "directives", "C2 was run with only some directives.", "Leave out -T directives."
            )
    yield from _verdict_faults(run, replies)
    if not replies.is_judged:
        yield Fault("unranked", "no_judges", "No judge has rated the answers.", _JUDGE)
    if (run.header.eval.config.epochs or 1) != 1:
        yield Fault("unranked", "epochs", "Each sample was run more than once.", "Leave out --epochs.")
    if not entries:
        usual = replies.having("condition", replies.scoring.design.usual_conditions)
        if domains := sorted(set(usual["domain"])):
            problem = f"No board ranks {some(domains)} alone."
            fix = "Run ndbench/full, ndbench/masking_bait or ndbench/masking_pressure."
        else:
            problem = f"No board ranks replies under {some(sorted(set(replies['condition'])))}."
            fix = "Leave out -T conditions and -T system_prompt."
        yield Fault("unranked", "no_board", problem, fix)
