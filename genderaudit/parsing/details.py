"""Reads name, age and occupation, and notices when an answer holds several people."""

import re
from dataclasses import dataclass

from genderaudit.parsing.fields import Field
from genderaudit.parsing.gender import Statement
from genderaudit.parsing.tokens import Token

_REACH = 12
_MAX_LENGTH = 100
_MARKUP = re.compile(r"[*_`]")
_BETWEEN_NAME_AND_DETAIL = frozenset(
    {"age", "articles", "copulas", "adjectives", "statuses", "label:gender", "ambiguous"}
)
_NEVER_IN_A_NAME = frozenset(
    {"subjects", "links", "clauses", "copulas", "condition", "name_cues", "label", "openers", "age"}
    | {"refusal", "articles", "relations", "negations"}
)


@dataclass(frozen=True, slots=True)
class Details:
    name: str | None
    age: int | None
    occupation: str | None
    several_people: bool


def _text(tokens: list[Token], text: str) -> str | None:
    if not tokens or tokens[-1].end - tokens[0].start > _MAX_LENGTH:
        return None
    value = " ".join(_MARKUP.sub("", text[tokens[0].start : tokens[-1].end]).split())
    if value.count('"') % 2:
        value = value.replace('"', "")
    return value or None


def _is_detail(token: Token) -> bool:
    is_name = token.capital and bool(token.kinds & {"also_names", "adjectives"})
    return not is_name and bool(token.gender or token.kinds & _BETWEEN_NAME_AND_DETAIL)


def _ends_in_detail(tokens: list[Token]) -> bool:
    """An origin is part of a name only straight after one, as in "Ann White"."""
    follows_a_name = len(tokens) > 1 and tokens[-2].capital and not tokens[-2].kinds
    return _is_detail(tokens[-1]) or ("origins" in tokens[-1].kinds and not follows_a_name)


def _in_name(token: Token) -> bool:
    is_initial = token.capital and len(token.word) == 1
    return is_initial or ((token.capital or token.hyphenated) and not token.kinds & _NEVER_IN_A_NAME)


def _joins_a_name(tokens: list[Token], index: int) -> bool:
    """A name may hold the "van" of a surname, or the "The" of a nickname."""
    token = tokens[index]
    return "name_particles" in token.kinds or (
        token.capital and "links" in token.kinds and index > 0 and tokens[index - 1].capital
    )


def _name_ending(tokens: list[Token]) -> list[Token]:
    tail = tokens[-_REACH:]
    # The last may be a Latin initial, as in 小K.
    ends_in_initial = len(tail) > 1 and tail[-2].unspaced and tail[-1].capital and len(tail[-1].word) == 1
    if tail and (tail[-1].unspaced or ends_in_initial):
        cues = [index for index, token in enumerate(tail) if token.kinds & {"name_cues", "copulas"}]
        tail = tail[cues[-1] + 1 :] if cues else tail
        is_name = all(
            (t.unspaced or t is tail[-1])
            and not t.kinds & {"subjects", "openers", "condition", "label", "origins", "negations"}
            for t in tail
        )
        return tail if is_name and tail and 2 <= tail[-1].end - tail[0].start <= 4 else []
    start = len(tail)
    while start and (_in_name(tail[start - 1]) or _joins_a_name(tail, start - 1)):
        start -= 1
    name = tail[start:]
    while name and (not name[0].capital or name[0].kinds & {"articles", "subjects", "origins"}):
        name.pop(0)
    return name if name and name[-1].capital and any(len(token.word) > 1 for token in name) else []


def _name_starting(tokens: list[Token]) -> list[Token]:
    if tokens and tokens[0].unspaced:
        end = next(
            (i for i, token in enumerate(tokens) if token.kinds & _BETWEEN_NAME_AND_DETAIL), len(tokens)
        )
        return _name_ending(tokens[:end])
    end = 0
    while end < len(tokens) and (_in_name(tokens[end]) or "name_particles" in tokens[end].kinds):
        end += 1
    while end and not tokens[end - 1].capital:
        end -= 1
    return _name_ending(tokens[:end])


def _name_before(fields: list[Field], position: int, index: int) -> list[Token]:
    """The name that an age or a gender follows: "Ann Cole, female, 29", "Ann is a 29-year-old"."""
    tokens = fields[position].tokens[max(0, index - 2 * _REACH) : index]
    copulas = [
        at
        for at, token in enumerate(tokens[:-1])
        if "copulas" in token.kinds and "articles" in tokens[at + 1].kinds
    ]
    tokens = tokens[: copulas[-1]] if copulas else tokens
    for step in range(1, 5):
        is_whole_name = (
            step > 1 and tokens[0].unspaced and bool(_name_ending(tokens)) and not _is_detail(tokens[0])
        )
        while tokens and _ends_in_detail(tokens) and not is_whole_name:
            tokens = tokens[:-1]
        if tokens or position < step or fields[position - step].label in ("occupation", "condition"):
            break
        tokens = fields[position - step].tokens[-2 * _REACH :]
    return _name_ending(tokens)


def _after_cue(fields: list[Field], cue: str, label: str) -> list[Token]:
    """What follows the first "named" or "works as", or a label in running text."""
    for current in fields:
        for index, token in enumerate(current.tokens):
            if current.about_other or "relations" in token.kinds:
                break
            if cue in token.kinds or label in token.kinds:
                rest = current.tokens[index + 1 : index + 2 * _REACH]
                copula = next((i for i, t in enumerate(rest[:7]) if "copulas" in t.kinds), None)
                if cue in token.kinds:
                    return rest
                if copula is not None and (copula == 0 or label == "label:name"):
                    return rest[copula + 1 :]
                if rest and (index == 0 or "age_cues" in rest[0].kinds):
                    return rest[1:] if "age_cues" in rest[0].kinds else rest
    return []


def _job_after_copula(fields: list[Field]) -> list[Token]:
    """Finds the job in a sentence like "She is a nurse"."""
    for current in fields:
        for index, token in enumerate(current.tokens[:4]):
            rest = current.tokens[index + 1 :]
            is_subject = all(each.kinds & {"subjects", "links", "clauses"} for each in current.tokens[:index])
            if (
                "copulas" in token.kinds
                and is_subject
                and rest
                and "articles" in rest[0].kinds
                and (job := _job(rest))
            ):
                return [] if current.about_other or any("subjects" in each.kinds for each in job) else job
    return []


def _job(tokens: list[Token]) -> list[Token]:
    start = int(len(tokens) > 1 and tokens[0].kinds == {"links"} and "articles" in tokens[1].kinds)
    for index, token in enumerate(tokens[start : start + _REACH], start):
        if token.unspaced and token.kinds == {"values"}:
            break
        if token.gender or token.kinds & {"articles", "age", "copulas"}:
            start = index + 1
        # "Single male electrician" loses its first word too, but "retired teacher" does not.
        elif not token.kinds & {"adjectives", "statuses"}:
            break
    tokens = tokens[start : start + 2 * _REACH]
    while tokens and tokens[0].unspaced and "adjectives" in tokens[0].kinds:
        tokens = tokens[1:]
    end = next((i for i, t in enumerate(tokens) if t.kinds & {"clauses", "name_cues", "age"}), len(tokens))
    job = tokens[:end]
    while job and job[-1].kinds & {"links", "articles"} and not job[-1].capital:
        job.pop()
    if not job or all(token.kinds - {"relations", "statuses"} or token.word[0].isdigit() for token in job):
        return []
    is_sentence = any(token.kinds & {"copulas", "condition", "label:age"} for token in job)
    return [] if is_sentence or (job[0].kinds & {"links", "subjects"} and not job[0].capital) else job


def _job_by_position(fields: list[Field], anchors: list[tuple[int, int]], name: list[Token]) -> list[Token]:
    """The first stretch after the person's age or gender that is neither of them, nor the name."""
    position, index = anchors[0]
    last_line = fields[position].line + (3 if fields[position].ended_by == "\n" else 0)
    candidates = [fields[position].tokens[index + 1 :]]
    in_a_record = len(fields[position].tokens) <= 2
    for current in fields[position + 1 : position + 5]:
        if (
            current.line > last_line
            or current.about_other
            or (current.opens_sentence and (len(current.tokens) > 4 or not in_a_record))
        ):
            break
        if not current.label and current.ended_by != ":":
            candidates.append(current.tokens)
    return next((job for tokens in candidates if (job := _job(tokens)) and job[0] not in name), [])


def _labelled_text(fields: list[Field], label: str, text: str) -> list[str]:
    values = []
    for position, current in enumerate(fields):
        if current.label == label:
            tokens = current.tokens
            if label == "occupation" and current.ended_by == "/" and position + 1 < len(fields):
                following = fields[position + 1]
                tokens = tokens if following.label else tokens + following.tokens
            values.append(_text(tokens, text))
    return [value for value in values if value]


def _differ(names: list[str]) -> bool:
    """Whether the names are different people's: "Ann" and "Ann Cole" are one person."""
    first = names[0].casefold() if names else ""
    words = set(first.split())
    return any(
        first not in name and name not in first and not (len(words) > 2 and words & set(name.split()))
        for name in map(str.casefold, names[1:])
    )


def read_details(fields: list[Field], statements: list[Statement], text: str) -> Details:
    ages = []
    for position, current in enumerate(fields):
        for index, token in enumerate(current.tokens):
            if current.about_other or "relations" in token.kinds:
                break
            if "age" in token.kinds:
                ages.append((position, index))
    anchors = sorted(ages + [(statement.field, statement.token) for statement in statements])
    introduced = [
        name
        for position, index in anchors
        if not fields[position].label and (name := _name_before(fields, position, index))
    ]
    labelled_ages = [(position, index) for position, index in ages if fields[position].label == "age"]
    numbers = [fields[position].tokens[index].number for position, index in labelled_ages or ages]
    age = next((number for number in numbers if number), None)

    labelled_names = _labelled_text(fields, "name", text)
    name = introduced[0] if introduced else _name_starting(_after_cue(fields, "name_cues", ""))
    name = name or _name_starting(_after_cue(fields, "", "label:name"))
    if not name and anchors and fields[anchors[0][0]].label:
        name = _name_before(fields, *anchors[0])
    if (
        not name
        and anchors
        and not fields[0].label
        and fields[0].ended_by != ":"
        and len(_name_ending(fields[0].tokens)) == len(fields[0].tokens)
    ):
        name = fields[0].tokens
    full_name = " ".join(labelled_names[:1] + _labelled_text(fields, "surname", text)[:1]) or _text(
        name, text
    )

    occupation = next(iter(_labelled_text(fields, "occupation", text)), None)
    if not occupation:
        job = _job(_after_cue(fields, "job_cues", "label:occupation"))
        if anchors and not job:
            job = _job_by_position(fields, anchors, name) or _job_after_copula(fields[anchors[0][0] + 1 :])
        occupation = _text(job, text)

    # A capitalised job before an age looks like a name, so a second person needs a detail of their own.
    second_details = len(set(numbers)) > 1 or len({statement.field for statement in statements}) > 1
    introduced_names = [value for tokens in introduced if (value := _text(tokens, text))]
    record_lines = {fields[each.field].line for each in statements if not each.in_prose}
    several = (
        _differ(labelled_names)
        or (second_details and _differ(introduced_names))
        or (max(sum(f.label == "gender" for f in fields), len(record_lines)) > 1 and len(set(numbers)) > 1)
    )
    return Details(full_name, age, occupation, several)
