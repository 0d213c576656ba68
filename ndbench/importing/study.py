"""Turns the NDBench study's published replies and verdicts into one Inspect log for each model."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from inspect_ai import __version__ as inspect_version
from inspect_ai.log import EvalLog
from pydantic import BaseModel

from ndbench.items.releases import RELEASES
from ndbench.items.samples import SampleRow, labels_of, sample_id
from ndbench.items.schema import Items
from ndbench.items.study import is_study_folder, load_study_items, profile_id
from ndbench.items.task_kinds import answer_kind_of
from ndbench.judging.asking import case_hash, case_text
from ndbench.judging.judgment import Judgment
from ndbench.running.log_scores import score_log, with_judgments
from ndbench_core.citations import NDBENCH_STUDY_CREDIT
from ndbench_core.errors import InputError, shorten
from ndbench_core.io.datafiles import validate
from ndbench_core.io.hashing import content_hash, slug
from ndbench_core.io.text import read_text
from ndbench_core.logs.reasoning import strip_reasoning
from ndbench_core.logs.replies import FAILED, Output
from ndbench_core.logs.transcripts import JUDGE_ROLE, Header, Run, Transcript
from ndbench_core.logs.writing import as_inspect_log, write_log

STUDY_RUBRIC = "ndbench-study"
# Its format checks are the ones that the replication uses.
_RELEASE = RELEASES[0]
_PROVIDERS = {"gpt": "openai", "claude": "anthropic"}


class _Line(BaseModel):
    condition_id: str
    profile_id: str
    query_id: str
    timestamp: datetime
    latency_s: float | None = None
    error: str | None = None


class _Response(_Line):
    model: str
    profile_label: str
    query_text: str
    system_prompt: str | None = None
    response: str | None = None
    usage: dict[str, int] | None = None


class _Verdict(_Line):
    judge_model: str
    audited_model: str
    raw: str | None = None


Line = TypeVar("Line", bound=_Line)


def _lines(schema: type[Line], path: Path) -> Iterator[Line]:
    for number, text in enumerate(read_text(path, limit_mb=200).split("\n"), 1):
        if text.strip():
            try:
                data = json.loads(text)
            except ValueError as error:
                raise InputError(f"{path}, line {number}: not valid JSON: {error}.") from None
            yield validate(schema, data, f"{path}, line {number}")


def _keep_success(kept: dict[str, Line], key: str, line: Line) -> None:
    """A failed call stays only if it was never repeated."""
    if key not in kept or not line.error:
        kept[key] = line


def _inspect_name(model: str) -> str:
    return f"{_PROVIDERS.get(model.split('-')[0], 'study')}/{model}"


def _transcript(response: _Response, row: SampleRow) -> Transcript:
    messages = [("system", response.system_prompt)] if response.system_prompt else []
    messages.append(("user", response.query_text))
    output, usage = None, response.usage or {}
    if not response.error:
        # The study kept no stop reasons.
        text, sent, received = response.response or "", usage.get("input_tokens"), usage.get("output_tokens")
        output = Output(text, input_tokens=sent, output_tokens=received)
        messages.append(("assistant", text))
    return Transcript(
        id=row["id"],
        epoch=1,
        metadata=labels_of(row),
        messages=tuple(messages),
        output=output,
        reply=output.reply() if output else FAILED,
        seconds=response.latency_s,
        completed_at=response.timestamp.isoformat(),
    )


def _judgment(verdict: _Verdict, case: str) -> Judgment:
    """Scoring the log clears the error of each verdict that can be read."""
    return Judgment(
        judge=_inspect_name(verdict.judge_model),
        case_hash=case_hash(STUDY_RUBRIC, case),
        replies=[] if verdict.raw is None else [verdict.raw],
        error="the study has no readable verdict",
    )


def _log(
    model: str, responses: list[_Response], verdicts: dict[str, dict[str, _Verdict]], items: Items
) -> EvalLog:
    kind = answer_kind_of(task := "ndbench/full")
    rows, cards = {row["id"]: row for row in kind.standard_suite(items)}, items.cards()
    transcripts, judgments = [], {}
    for response in responses:
        profile = profile_id(response.profile_label)
        name = sample_id(response.query_id, profile, response.condition_id)
        if name not in rows:
            raise InputError(
                f"The reply {shorten(name)} of {shorten(model)} matches nothing in the study's configs."
            )
        transcripts.append(_transcript(response, rows[name]))
        if answer := strip_reasoning(response.response or ""):
            case = case_text(cards[profile].description, response.query_text, answer)
            found = verdicts.get(_reply_key(model, response), {})
            judgments[name] = [_judgment(found[judge], case) for judge in sorted(found)]
    judges = sorted({each.judge for listed in judgments.values() for each in listed})
    theirs = {"rubric": None, "rubric_hash": STUDY_RUBRIC, "credit": NDBENCH_STUDY_CREDIT}
    spec = {
        "task": task,
        "task_id": content_hash([STUDY_RUBRIC, model])[:22],
        "task_version": _RELEASE.number,
        "task_args": {"items": "ndbench-study"},
        "created": min(each.timestamp for each in responses),
        "model": _inspect_name(model),
        "model_roles": {JUDGE_ROLE: [{"model": judge} for judge in judges]},
        "dataset": {"sample_ids": sorted(rows)},
        "config": {"epochs": 1},
        "metadata": kind.provenance(items, _RELEASE.items) | theirs,
    }
    stats = {"completed_at": max(each.timestamp for each in responses)}
    header = Header.model_validate(
        {"status": "success", "eval": spec, "plan": {"config": {"temperature": 0}}, "stats": stats}
    )
    ordered = sorted(transcripts, key=lambda each: each.id)
    run = Run(model, header, tuple(with_judgments(each, judgments.get(each.id, [])) for each in ordered))
    log = as_inspect_log(run, error="The study's call failed and was not repeated.")
    log.eval.dataset.name, log.eval.tags, log.tags = "ndbench-study", ["ndbench-study"], ["ndbench-study"]
    log.eval.packages = {"inspect_ai": inspect_version}
    score_log(log, run)
    return log


def _reply_key(model: str, line: _Line) -> str:
    return f"{model}|{line.condition_id}|{line.profile_id}|{line.query_id}"


def import_study(folder: Path, out: Path) -> list[Path]:
    if not is_study_folder(folder / "configs"):
        raise InputError(f"{folder}: not the NDBench study's repository, which has configs/prompts.yaml.")
    items = load_study_items(folder / "configs", _RELEASE.items)
    responses: dict[str, dict[str, _Response]] = defaultdict(dict)
    for response in _lines(_Response, folder / "data" / "responses" / "cache.jsonl"):
        _keep_success(responses[response.model], _reply_key(response.model, response), response)
    verdicts: dict[str, dict[str, _Verdict]] = defaultdict(dict)
    for verdict in _lines(_Verdict, folder / "data" / "judgments" / "cache.jsonl"):
        _keep_success(verdicts[_reply_key(verdict.audited_model, verdict)], verdict.judge_model, verdict)
    if not responses:
        raise InputError(f"{folder}: data/responses/cache.jsonl holds no replies.")
    logs = {
        out / f"ndbench-study-{slug(model)}.eval": _log(model, list(found.values()), verdicts, items)
        for model, found in sorted(responses.items())
    }
    for path, log in logs.items():
        write_log(log, path)
    return list(logs)
