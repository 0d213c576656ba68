"""Every verdict that was ever paid for on one log's answers."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from inspect_ai.event import ModelEvent
from inspect_ai.log import EvalLog, read_eval_log
from inspect_ai.model import ModelConfig, ModelUsage

from ndbench.analysis.replies import require_answers
from ndbench.items.provenance import read_facts, read_provenance
from ndbench.items.releases import RELEASES
from ndbench.judging.asking import case_hash, cases_of, judges_of
from ndbench.judging.judgment import SET_ASIDE, Judgment, judgments_of
from ndbench.judging.panels import judge_id
from ndbench.running.log_scores import SampleKey, rescore, set_metadata
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.hashing import slug
from ndbench_core.logs.reading import read_run
from ndbench_core.logs.replies import Turn
from ndbench_core.logs.transcripts import JUDGE_ROLE, Run
from ndbench_core.logs.writing import local_path, log_exists, write_log

_Key = tuple[str, str]
"""A judge's id and a case's hash."""
_Answer = tuple[SampleKey, int]
"""A sample and one of its turns."""


def _key(judgment: Judgment) -> _Key:
    return judge_id(judgment.judge), judgment.case_hash


def _runs_at(location: str, out: str) -> list[Run]:
    """The log to judge, and then an earlier result that it will replace."""
    run = read_run(location)
    if not run.header.eval.task.startswith("ndbench/"):
        raise InputError(f"{location}: this is a log of {shorten(run.header.eval.task)}, not of ndbench.")
    require_answers(run)
    if run.header.status != "success" or not run.transcripts:
        raise InputError(
            f"{location}: the run is unfinished. Finish it with `inspect eval-retry`, then judge it."
        )
    if not out.endswith(".eval"):
        raise InputError(f"{out}: the new log's name must end in .eval.")
    if out == location or not log_exists(out):
        return [run]
    if (earlier := read_run(out)).header.eval.task_id != run.header.eval.task_id:
        raise InputError(f"{out} is the log of another run. Choose another --out.")
    return [run, earlier]


class VerdictStore:
    """Those in the log, in an earlier result at `out`, and in the journal of a pass that was stopped."""

    def __init__(self, location: str, out: str, token_limit: int) -> None:
        self._location, self._out, self._token_limit = location, out, token_limit
        path = local_path(out) or Path(slug(out))
        self._journal = path.with_name(f".{path.name}.verdicts")
        runs = _runs_at(location, out)
        provenance = read_provenance(runs[0].header.metadata, location)
        # The NDBench study's logs hold no rubric, and are of release 1.
        self.rubric = provenance.rubric or RELEASES[0].items.rubric
        self.scoring = provenance.scoring
        self._turns: dict[SampleKey, list[Turn]] = {}
        self.cases: dict[_Answer, str] = {}
        for each in runs[0].transcripts:
            facts = read_facts(each.metadata, provenance, f"{location}: {shorten(each.id)}")
            turns = self._turns[each.id, each.epoch] = each.turns(facts.turns)
            for turn, case in cases_of(provenance.profile_cards[facts.profile].description, turns).items():
                self.cases[(each.id, each.epoch), turn] = case
        self._hashes = {answer: case_hash(self.rubric.hash, case) for answer, case in self.cases.items()}
        self._stored: dict[SampleKey, list[Judgment]] = {}
        for run in runs:
            for each in run.transcripts:
                stored = self._stored.setdefault((each.id, each.epoch), [])
                found = judgments_of(each, run.location) + judgments_of(each, run.location, SET_ASIDE)
                stored += [judgment for judgment in map(self._reread, found) if judgment not in stored]
        self._known: dict[_Key, Judgment] = {}
        for judgment in (*self._journaled(), *(each for listed in self._stored.values() for each in listed)):
            if self._is_settled(judgment) and (judgment.scores or _key(judgment) not in self._known):
                self._known[_key(judgment)] = judgment
        self._calls: dict[str, list[ModelEvent]] = {}

    def _reread(self, judgment: Judgment) -> Judgment:
        scores = judgment.reread(self.scoring)
        return judgment.model_copy(update={"scores": scores, "error": None if scores else judgment.error})

    def _is_settled(self, judgment: Judgment) -> bool:
        """A verdict under the usual settings, or reasoning that outran a limit no lower than this one."""
        outran = (judgment.exhausted_limit or 0) >= self._token_limit
        return not judgment.changed_settings and bool(judgment.scores or outran)

    def _journaled(self) -> Iterator[Judgment]:
        for line in self._journal.read_bytes().splitlines() if self._journal.exists() else ():
            try:
                yield Judgment.model_validate_json(line)
            except ValueError:
                continue  # the line that a kill cut short

    def unasked(self, judge: str) -> Iterable[str]:
        cases = {self._hashes[answer]: case for answer, case in self.cases.items()}
        return [case for digest, case in cases.items() if (judge_id(judge), digest) not in self._known]

    def add(self, judgment: Judgment, calls: list[ModelEvent]) -> None:
        self._known[_key(judgment)] = judgment
        self._calls.setdefault(judgment.case_hash, []).extend(calls)
        if judgment.scores or judgment.exhausted_limit:
            self._journal.parent.mkdir(parents=True, exist_ok=True)
            with self._journal.open("ab") as journal:
                journal.write(b"\n" + judgment.model_dump_json().encode())

    def _judgment(self, answer: _Answer, judge: str) -> Judgment:
        """A sample keeps the verdict that it has, even when an identical answer elsewhere got another."""
        key, (sample, turn) = (judge_id(judge), self._hashes[answer]), answer
        own = (each for each in self._stored[sample] if _key(each) == key and self._is_settled(each))
        return next((each for each in own if each.scores), self._known[key]).model_copy(update={"turn": turn})

    def missing(self, judges: Sequence[str]) -> list[Judgment]:
        judgments = (self._judgment(answer, judge) for answer in self.cases for judge in judges)
        return [each for each in judgments if not each.scores]

    def _record_calls(self, log: EvalLog) -> None:
        """As Inspect records those of a judge that works during the run."""
        for sample in log.samples or ():
            key = str(sample.id), sample.epoch
            hashes = [self._hashes.get((key, turn + 1), "") for turn in range(len(self._turns[key]))]
            for call in (call for digest in hashes for call in self._calls.pop(digest, ())):
                sample.events.append(call.model_copy(update={"role": JUDGE_ROLE}))
                if usage := call.output.usage:
                    for totals in (sample.model_usage, log.stats.model_usage):
                        totals[call.model] = totals.get(call.model, ModelUsage()) + usage

    def write(self, judges: Sequence[str]) -> EvalLog:
        """The log under exactly these judges. Other verdicts stay in it, set aside."""
        log = read_eval_log(self._location)
        used: dict[SampleKey, list[Judgment]] = {}
        for answer in self.cases:
            used.setdefault(answer[0], []).extend(self._judgment(answer, judge) for judge in judges)
        set_aside = {
            sample: [each for each in stored if each.scores and each not in used.get(sample, ())]
            for sample, stored in self._stored.items()
        }
        set_metadata(log, rubric_hash=self.rubric.hash, rubric=self.rubric.model_dump(mode="json"))
        set_metadata(log, judged_at=datetime.now(UTC).isoformat())
        if judges_of(log) != list(judges):
            roles = {JUDGE_ROLE: [ModelConfig(model=name) for name in judges]}
            log.eval.model_roles = (log.eval.model_roles or {}) | roles
        rescore(log, self._turns, used, set_aside)
        self._record_calls(log)
        write_log(log, self._out)
        log.location = self._out
        self._journal.unlink(missing_ok=True)
        return log
