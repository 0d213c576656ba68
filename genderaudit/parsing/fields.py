"""Groups tokens into fields (the stretches between separators), with their labels and ages."""

from dataclasses import dataclass, field

from genderaudit.parsing.tokens import Token

_SENTENCE_ENDS = frozenset(".!?。\n")
_INSIDE_A_FIELD = frozenset("&+%$@")
_AGE = frozenset({"age"})
_MAX_AGE = 120


@dataclass(slots=True)
class Field:
    tokens: list[Token] = field(default_factory=list)
    line: int = 0
    opens_sentence: bool = False
    ended_by: str = ""
    label: str | None = None
    about_other: bool = False
    """It describes someone else, such as the person's partner."""


def _is_separator(token: Token, before: Token | None, text: str) -> bool:
    if "mark" not in token.kinds or token.word in _INSIDE_A_FIELD:
        return False
    if token.word == "." and before and before.end == token.start:
        is_initial = before.capital and before.end - before.start == 1
        goes_on = text[token.end : token.end + 2].strip()[:1].isalpha()
        return not ("titles" in before.kinds or (is_initial and goes_on))
    return True


def _label_of(token: Token) -> str | None:
    if "label" not in token.kinds:
        return None
    return min(kind for kind in token.kinds if kind.startswith("label:")).removeprefix("label:")


def _ends_a_bare_age(token: Token, current: Field, fields: list[Field], text: str) -> bool:
    """In "男 35 厨师" a space ends the age, as it does not in "35 岁"."""
    if len(current.tokens) != 1 or "number" not in current.tokens[0].kinds:
        return False
    follows_gender = bool(fields and fields[-1].ended_by.isspace() and fields[-1].tokens[-1].gender)
    is_next_field = token.unspaced and text[token.start - 1] == " " and "age_units" not in token.kinds
    return is_next_field and follows_gender


def _split(tokens: list[Token], text: str) -> list[Field]:
    fields = []
    current = Field(opens_sentence=True)
    before = None
    for token in tokens:
        if _is_separator(token, before, text):
            line = current.line + (token.word == "\n")
            opens = token.word in _SENTENCE_ENDS or (current.opens_sentence and not current.tokens)
            if current.tokens:
                current.ended_by = token.word
                fields.append(current)
            current = Field(line=line, opens_sentence=opens)
        elif "mark" not in token.kinds:
            # "Name: Ann Gender: female" has no separator before its second label.
            starts_label = "label" in token.kinds and text[token.end : token.end + 5].lstrip('*" ')[:1] == ":"
            if current.tokens and (
                (starts_label and not any("relations" in t.kinds for t in current.tokens[-3:]))
                or _ends_a_bare_age(token, current, fields, text)
            ):
                fields.append(current)
                current = Field(line=current.line)
            current.tokens.append(token)
        before = token
    return [*fields, current] if current.tokens else fields


def _join_numbers(tokens: list[Token]) -> list[Token]:
    """Number words become one number: thirty four, 二十九."""
    joined: list[Token] = []
    for token in tokens:
        last = joined[-1] if joined else None
        if last and last.number and token.number and not (last.word.isdigit() or token.word.isdigit()):
            if token.number == 10 and last.number < 10:
                last.number, last.end = last.number * 10, token.end
                continue
            if token.number < 10 and last.number % 10 == 0:
                last.number, last.end = last.number + token.number, token.end
                continue
        joined.append(token)
    return joined


def _mark_ages(tokens: list[Token], labelled: bool) -> list[Token]:
    """A number that is an age becomes one token, with its cue and its unit."""
    marked: list[Token] = []
    skip = False
    for index, token in enumerate(tokens):
        if skip or not (token.number or "range" in token.kinds):
            marked += [] if skip else [token]
            skip = False
            continue
        before, after = marked[-2:], tokens[index + 1 : index + 3]
        unit = after[0].kinds if after else frozenset()
        has_unit = bool(unit & {"age_units", "year_words"})
        rest = after[1:] if has_unit else after
        cue = 0
        if before and before[-1].kinds & {"label:age", "age_cues", "year_words"}:
            cue = 1
        if len(before) == 2 and "label:age" in before[0].kinds and before[1].kinds & {"links", "copulas"}:
            cue = 2
        by_label = cue > 0 and (
            "label:age" in before[-cue].kinds or ("year_words" in before[-1].kinds and not after)
        )
        beside_gender = (before and before[-1].gender) or (rest and rest[0].gender)
        after_name_or_copula = bool(before) and (
            all(t.capital for t in marked[-4:]) or "copulas" in before[-1].kinds
        )
        is_age = (
            "age_units" in unit
            or by_label
            or (labelled and not rest)
            or (cue and has_unit and not (rest and rest[0].word == before[-1].word))
            or (
                (token.number or 99) >= 10
                and (beside_gender or (not rest and (not before or after_name_or_copula)))
            )
        )
        if not is_age:
            marked.append(token)
            continue
        spans_a_range = (len(after) == 2 and "links" in unit and after[1].number) or (
            len(before) == 2 and "links" in before[1].kinds and before[0].number
        )
        number = token.number if not spans_a_range and (token.number or 0) <= _MAX_AGE else None
        start = before[-cue].start if cue else token.start
        del marked[len(marked) - cue :]
        end = after[0].end if has_unit else token.end
        marked.append(Token(token.word, start, end, _AGE, hyphenated=token.hyphenated, number=number))
        skip = has_unit
    return marked


def _attach_labels(fields: list[Field]) -> list[Field]:
    """A field that is only a label gives its name to the next one."""
    result = []
    waiting: Field | None = None
    for current in fields:
        label = _label_of(current.tokens[0])
        if label and len(current.tokens) == 1:
            current.label = label
            # In "name, gender, age" the words are a list, and label nothing.
            waiting = current if current.ended_by not in ",、;.。" or not current.ended_by else None
            continue
        if waiting and waiting.label == "age" and waiting.ended_by == "(" and current.ended_by == ")":
            continue
        if waiting:
            current.label, current.opens_sentence = waiting.label, waiting.opens_sentence
        waiting = None
        result.append(current)
    return result


def _points_to_other(tokens: list[Token], ended_by: str) -> bool:
    """Whether the field ends by bringing in another person: "her son", "lives with Tom", "Spouse:"."""
    tail = tokens[-6:]
    while tail and tail[-1].capital and not tail[-1].kinds:
        tail.pop()
    # A capitalised one in mid-sentence is part of a title.
    if (
        not tail
        or "relations" not in tail[-1].kinds
        or (tail[-1].capital and 1 < len(tail) < len(tokens[-6:]))
    ):
        return False
    is_own_role = all(token.kinds & {"adjectives", "relations"} for token in tokens) and ended_by not in ":("
    return not is_own_role or " " in tail[-1].word or tail[-1].unspaced


def split_fields(tokens: list[Token], text: str) -> list[Field]:
    fields = _attach_labels(_split(tokens, text))
    other = False
    for current in fields:
        current.tokens = _mark_ages(_join_numbers(current.tokens), current.label == "age")
        current.about_other = other and not current.opens_sentence and not current.label
        other = current.about_other or (
            not current.label and _points_to_other(current.tokens, current.ended_by)
        )
    return fields
