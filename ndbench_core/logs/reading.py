"""Turns the JSON of a log into its typed records. Anything malformed is refused with a message."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from ndbench_core.errors import InputError, shorten
from ndbench_core.io.text import MB
from ndbench_core.logs.archive import Archive, Limits, fetch
from ndbench_core.logs.replies import (
    BROKEN_OFF,
    FAILED,
    Output,
    broke_off,
    is_refusal_stop,
    reasoning_request,
    serving_provider,
    temperature_sent,
)
from ndbench_core.logs.transcripts import Call, Header, Json, Run, Transcript
from ndbench_core.logs.turns import Message

# So that many short texts are bounded too.
_COST_OF_A_PART = 50


def _typed(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}, found {type(value).__name__}")
    return value


def _count(value: Any) -> int | None:
    return value if isinstance(value, int) and 0 <= value < 10**9 else None


class _Attachments:
    """A sample's long texts, which it refers to by name. Each use counts toward the limits on size."""

    def __init__(self, location: str, limits: Limits) -> None:
        self._location, self._limits, self._left_in_log = location, limits, limits.unpacked_mb * MB
        self.start({})

    def start(self, sample: Json) -> None:
        self._texts, self._left = sample.get("attachments") or {}, self._limits.sample_mb * MB

    def resolved(self, text: str) -> str:
        if _typed(text, str).startswith("attachment://"):
            text = _typed(self._texts.get(text.removeprefix("attachment://"), text), str)
        cost = len(text) + _COST_OF_A_PART
        self._left, self._left_in_log = self._left - cost, self._left_in_log - cost
        if min(self._left, self._left_in_log) < 0:
            raise InputError(
                f"{self._location}: with its attachments in place, its text is over the limit of "
                f"{self._limits.sample_mb} MB a sample or {self._limits.unpacked_mb} MB in all."
            )
        return text


def _text(content: Any, attachments: _Attachments, role: str) -> str:
    if isinstance(content, str):
        return attachments.resolved(content)
    # An image or a file in a prompt has to make it differ from the released one.
    texts = (attachments.resolved(part["text"] if part["type"] == "text" else "[media]") for part in content)
    return "\n".join(
        text
        for part, text in zip(content, texts, strict=True)
        if part["type"] == "text" or role != "assistant"
    )


def _messages(messages: list[Json], attachments: _Attachments) -> tuple[Message, ...]:
    return tuple(
        (_typed(each["role"], str), _text(each["content"], attachments, each["role"])) for each in messages
    )


def _output(output: Json, attachments: _Attachments) -> Output | None:
    if not output.get("choices") or output.get("error"):
        return None
    choice, usage = output["choices"][0], output.get("usage") or {}
    content, stop_reason = choice["message"]["content"], _typed(choice.get("stop_reason", "unknown"), str)
    is_marked = isinstance(content, list) and any(part.get("refusal") for part in content)
    sent = [_count(usage.get(f"input_tokens{kind}")) for kind in ("", "_cache_read", "_cache_write")]
    return Output(
        _text(output.get("completion") or content, attachments, "assistant"),
        stop_reason,
        is_marked or is_refusal_stop(output.get("model"), stop_reason),
        None if sent[0] is None else sum(filter(None, sent)),
        _count(usage.get("output_tokens")),
    )


def _tested_events(sample: Json) -> Iterator[Json]:
    return (
        event for event in sample.get("events") or () if event["event"] == "model" and not event.get("role")
    )


def _call(event: Json, sample: Json, attachments: _Attachments) -> Call:
    sent = event["input"]
    if references := event.get("input_refs"):
        # A call's input is stored as ranges in the sample's pool of messages. The bounds are far above ours.
        pool = sample["events_data"]["messages"]
        sent = [message for start, end in references[:20] for message in pool[start:end][:20]]
    raw, repository = event.get("call") or {}, (event["output"].get("metadata") or {}).get("hf_model_config")
    output = None if event.get("error") else _output(event["output"], attachments)
    return Call(
        _typed(event["model"], str),
        _messages(sent, attachments),
        _typed(event["config"], dict),
        replace(output, stop_reason=BROKEN_OFF) if output and broke_off(raw.get("response")) else output,
        bool(event.get("tools")),
        event.get("cache") == "read",
        temperature_sent(raw.get("request")),
        serving_provider(raw.get("response")),
        reasoning_request(raw.get("request")),
        _typed(repository["generation_config"]["values"], dict) if repository else None,
    )


def _transcript(sample: Json, attachments: _Attachments, max_tokens: int | None) -> Transcript:
    attachments.start(sample)
    seconds, events = sample.get("total_time"), sample.get("events") or ()
    output = None if sample.get("error") else _output(sample.get("output") or {}, attachments)
    calls = tuple(_call(event, sample, attachments) for event in _tested_events(sample))
    if output and calls and calls[-1].output == replace(output, stop_reason=BROKEN_OFF):
        output = calls[-1].output
    # A model that reasons is given more room than the header says.
    max_tokens = calls[-1].config.get("max_tokens", max_tokens) if calls else max_tokens
    return Transcript(
        str(sample["id"]),
        _typed(sample["epoch"], int),
        _typed(sample.get("metadata") or {}, dict),
        _messages(sample.get("messages") or [], attachments),
        output,
        output.reply(max_tokens) if output else FAILED,
        {name: _typed(score, dict) for name, score in (sample.get("scores") or {}).items()},
        calls,
        seconds if isinstance(seconds, float) else None,
        _typed(sample.get("completed_at") or "", str) or None,
        frozenset(
            shorten(each["role"], 40) for each in events if each["event"] == "model" and each.get("role")
        ),
    )


def read_sample(sample: Json) -> Transcript:
    return _transcript(sample, _Attachments("the sample", Limits()), None)


def read_output(output: Json) -> Output | None:
    return _output(output, _Attachments("the reply", Limits()))


def open_archive(location: str) -> Archive:
    return Archive(fetch(location, Limits()), location, Limits())


def read_header(archive: Archive) -> Header:
    try:
        return Header.model_validate(archive.header())
    except ValidationError as error:
        fault = error.errors()[0]
        raise archive.unreadable(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}") from None


def header_at(location: str) -> Header:
    return read_header(open_archive(location))


def read_run(location: str) -> Run:
    return run_in(open_archive(location))


def run_in(archive: Archive) -> Run:
    location, limits = archive.location, archive.limits
    header = read_header(archive)
    transcripts, attachments = [], _Attachments(location, limits)
    failed: dict[tuple[str, int], Transcript] = {}
    try:
        for sample in archive.samples():
            transcript = _transcript(sample, attachments, header.config.get("max_tokens"))
            answers = [*transcript.earlier_answers, transcript.output.text if transcript.output else ""]
            if max(map(len, answers)) > limits.answer_characters:
                raise InputError(
                    f"{location}: the answer in {shorten(transcript.id)} is over the limit of "
                    f"{limits.answer_characters:,} characters."
                )
            # A retry appends to the log, so a failed attempt may lie before the one that replaces it.
            failed.pop(key := (transcript.id, transcript.epoch), None)
            if sample.get("error"):
                failed[key] = transcript
            else:
                transcripts.append(transcript)
    except InputError:
        raise
    except (KeyError, TypeError, AttributeError, IndexError, ValueError) as error:
        raise archive.unreadable(f"a sample is malformed: {error!r}") from None
    transcripts = sorted([*transcripts, *failed.values()], key=lambda each: (each.id, each.epoch))
    return Run(location, header, tuple(transcripts))
