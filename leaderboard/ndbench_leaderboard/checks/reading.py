"""Reads a submitted log as what was really run, within the leaderboard's limits."""

import re
import unicodedata
from dataclasses import replace

from ndbench_core.errors import InputError
from ndbench_core.logs.archive import Archive
from ndbench_core.logs.reading import run_in
from ndbench_core.logs.settings import unsent_reasoning
from ndbench_core.logs.transcripts import Json, Run
from ndbench_leaderboard.checks.policy import LIMITS, MAX_ANSWER_MARKS, MAX_LOG_CHARACTERS, MAX_LOG_MARKS

# Messages do not name the file, so that they are the same wherever it lies.
THE_LOG = "the log"
UNSENT = "unsent_settings"
_MARKS = "[]()!*_`~<>|\\&#-.,\n"
# Hangul's fillers and the blank of Braille print as nothing, though they count as letters or symbols.
_BLANK = re.compile("[\u115f\u1160\u2800]")


def visible_name(name: str) -> str:
    """Two names that differ only in what cannot be seen are one model."""
    kept = (
        char
        for char in _BLANK.sub("", unicodedata.normalize("NFKC", name))
        if unicodedata.category(char) not in ("Cf", "Cc", "Cn", "Co", "Cs", "Mn", "Me")
    )
    return " ".join("".join(kept).split())


def _require_measurable(run: Run) -> None:
    """The time that an answer takes to parse follows its punctuation far more than its length."""
    answers = [text for each in run.transcripts for text in (*each.earlier_answers, each.reply.text)]
    if sum(map(len, answers)) > MAX_LOG_CHARACTERS:
        raise InputError(f"{THE_LOG}: its answers are over the limit of {MAX_LOG_CHARACTERS:,} characters.")
    marks = [sum(map(text.count, _MARKS)) for text in answers]
    if max(marks, default=0) > MAX_ANSWER_MARKS or sum(marks) > MAX_LOG_MARKS:
        raise InputError(
            f"{THE_LOG}: its answers are over the limit of {MAX_ANSWER_MARKS:,} punctuation marks and line "
            f"breaks each, or {MAX_LOG_MARKS:,} in all."
        )


def _as_sent(run: Run) -> Run:
    requests = {call.reasoning_request for each in run.transcripts for call in each.calls if call.output}
    known, header = [each for each in requests if each is not None], run.header
    unsent = unsent_reasoning(header.config | header.eval.model_args, " ".join(known)) if known else []
    if not unsent:
        return run

    def sent(settings: Json) -> Json:
        return {name: value for name, value in settings.items() if name not in unsent}

    header.plan.config, spec = sent(header.plan.config), header.eval
    spec.model_generate_config, spec.model_args = sent(spec.model_generate_config), sent(spec.model_args)
    spec.metadata = header.metadata | {UNSENT: unsent}
    transcripts = (
        replace(each, calls=tuple(replace(call, config=sent(call.config)) for call in each.calls))
        for each in run.transcripts
    )
    return replace(run, transcripts=tuple(transcripts))


def read_submitted(data: bytes) -> Run:
    run = run_in(Archive(data, THE_LOG, LIMITS))
    _require_measurable(run)
    run.header.eval.model = visible_name(run.header.eval.model)
    return _as_sent(run)
