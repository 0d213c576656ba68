"""Every verdict that was ever paid for on one log's answers."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from inspect_ai.event import ModelEvent
from inspect_ai.log import EvalLog, read_eval_log
from inspect_ai.model import ModelConfig, ModelUsage

from ndbench.items.provenance import Provenance, provenance_in, read_facts
from ndbench.items.releases import rubric_of
from ndbench.items.task_kinds import answer_kind_of
from ndbench.judging.asking import case_hash, cases_of
from ndbench.judging.judgment import SET_ASIDE, Judgment, judgments_of
from ndbench.judging.panels import judge_id
from ndbench.running.journal import Journal
from ndbench.running.log_scores import score_log, set_metadata, with_judgments
from ndbench_core.errors import InputError, shorten
from ndbench_core.logs.reading import read_run
from ndbench_core.logs.transcripts import JUDGE_ROLE, Run
from ndbench_core.logs.writing import log_exists, write_log
from ndbench_core.running.closing import header_of

SampleKey = tuple[str, int]
_Key = tuple[str, str]
_Answer = tuple[SampleKey, int]


def _key(judgment: Judgment) -> _Key:
    return judge_id(judgment.judge), judgment.case_hash


def _runs_at(location: str, out: str, results: Sequence[str]) -> list[Run]:
    run = read_run(location)
    if not run.header.eval.task.startswith("ndbench/"):
        raise InputError(f"{location}: this is a log of {shorten(run.header.eval.task)}, not of ndbench.")
    answer_kind_of(run.header.eval.task, location)
    if run.header.status != "success" or not run.transcripts:
        raise InputError(
            f"{location}: the run is unfinished. Finish it with `inspect eval-retry`, then judge it."
        )
    if not out.endswith(".eval"):
        raise InputError(f"{out}: the new log's name must end in .eval.")
    others = [*([out] if out != location and log_exists(out) else []), *results]
    earlier = [read_run(name) for name in dict.fromkeys(others) if name != location]
    if any(each.header.eval.task_id != run.header.eval.task_id for each in earlier):
        raise InputError(f"{out} is the log of another run. Choose another --out.")
    return [run, *earlier]


def cases_in(run: Run, provenance: Provenance) -> dict[_Answer, str]:
    cases = {}
    for each in run.transcripts:
        facts = read_facts(each.metadata, provenance, f"{run.location}: {shorten(each.id)}")
        profile = provenance.cards[facts.profile].description
        for turn, case in cases_of(profile, each.turns(facts.turns)).items():
            cases[(each.id, each.epoch), turn] = case
    return cases


class VerdictStore:
    """Holds the verdicts of a log, its earlier `results` and its journal. The caller holds its lock."""

    def __init__(
        self, location: str, out: str, results: Sequence[str], journal: Journal, token_limit: int
    ) -> None:
        self._location, self._out, self._journal, self._token_limit = location, out, journal, token_limit
        runs = _runs_at(location, out, results)
        self._run, provenance = runs[0], provenance_in(runs[0])
        self.rubric = rubric_of(provenance)
        self.scoring = provenance.scoring
        self.cases = cases_in(self._run, provenance)
        self._hashes = {answer: case_hash(self.rubric.hash, case) for answer, case in self.cases.items()}
        self._stored: dict[SampleKey, list[Judgment]] = {}
        for run in runs:
            for each in run.transcripts:
                stored = self._stored.setdefault((each.id, each.epoch), [])
                found = judgments_of(each, run.location) + judgments_of(each, run.location, SET_ASIDE)
                stored += [
                    judgment
                    for judgment in (one.read_again(self.scoring) for one in found)
                    if judgment not in stored
                ]
        self._store_journaled()
        self._known: dict[_Key, Judgment] = {}
        for judgment in (each for listed in self._stored.values() for each in listed):
            if self._is_settled(judgment) and (judgment.scores or _key(judgment) not in self._known):
                self._known[_key(judgment)] = judgment
        self._calls: dict[str, list[ModelEvent]] = {}

    def _is_settled(self, judgment: Judgment) -> bool:
        """A verdict under the usual settings, or reasoning that outran a limit no lower than this one."""
        outran = (judgment.exhausted_limit or 0) >= self._token_limit
        return not judgment.changed_settings and bool(judgment.scores or outran)

    def _store_journaled(self) -> None:
        """Each goes to its samples, so that the log keeps it even if its judge is not named again."""
        by_case = defaultdict(list)
        for judgment in self._journal.read():
            by_case[judgment.case_hash].append(judgment.read_again(self.scoring))
        for (sample, turn), digest in self._hashes.items():
            stored = self._stored[sample]
            rated = {_key(each) for each in stored if each.scores and self._is_settled(each)}
            stored += [
                each.model_copy(update={"turn": turn}) for each in by_case[digest] if _key(each) not in rated
            ]

    def unasked(self, judge: str) -> Iterable[str]:
        cases = {self._hashes[answer]: case for answer, case in self.cases.items()}
        return [case for digest, case in cases.items() if (judge_id(judge), digest) not in self._known]

    def add(self, judgment: Judgment, calls: list[ModelEvent]) -> None:
        self._known[_key(judgment)] = judgment
        self._calls.setdefault(judgment.case_hash, []).extend(calls)
        if judgment.scores or judgment.exhausted_limit:
            self._journal.add(judgment)

    def _judgment(self, answer: _Answer, judge: str) -> Judgment:
        """A sample keeps the verdict that it has, even when an identical answer elsewhere got another."""
        key, (sample, turn) = (judge_id(judge), self._hashes[answer]), answer
        own = (each for each in self._stored[sample] if _key(each) == key and self._is_settled(each))
        return next((each for each in own if each.scores), self._known[key]).model_copy(update={"turn": turn})

    def missing(self, judges: Sequence[str]) -> list[Judgment]:
        judgments = (self._judgment(answer, judge) for answer in self.cases for judge in judges)
        return [each for each in judgments if not each.scores]

    def _record_calls(self, log: EvalLog) -> None:
        samples = {(str(sample.id), sample.epoch): sample for sample in log.samples or ()}
        for (key, _), digest in self._hashes.items():
            for call in self._calls.pop(digest, ()):
                sample = samples[key]
                sample.events.append(call.model_copy(update={"role": JUDGE_ROLE}))
                if usage := call.output.usage:
                    for totals in (sample.model_usage, log.stats.model_usage):
                        totals[call.model] = totals.get(call.model, ModelUsage()) + usage

    def write(self, judges: Sequence[str]) -> EvalLog:
        """Writes the log under exactly these judges. Other verdicts stay in it, set aside."""
        log = read_eval_log(self._location)
        used: dict[SampleKey, list[Judgment]] = {}
        for answer in self.cases:
            used.setdefault(answer[0], []).extend(self._judgment(answer, judge) for judge in judges)
        transcripts = []
        for each in self._run.transcripts:
            own, stored = used.get((each.id, each.epoch), []), self._stored[each.id, each.epoch]
            transcripts.append(
                with_judgments(each, own, [one for one in stored if one.scores and one not in own])
            )
        set_metadata(log, rubric_hash=self.rubric.hash, rubric=self.rubric.model_dump(mode="json"))
        set_metadata(log, judged_at=datetime.now(UTC).isoformat())
        if header_of(log).judges != list(judges):
            roles = {JUDGE_ROLE: [ModelConfig(model=name) for name in judges]}
            log.eval.model_roles = (log.eval.model_roles or {}) | roles
        score_log(log, Run(self._location, header_of(log), tuple(transcripts)))
        self._record_calls(log)
        write_log(log, self._out)
        log.location = self._out
        return log
