"""YAML and JSON data files, validated with messages that name the file, the entry and the field."""

import json
import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from ndbench_core.errors import InputError, shorten
from ndbench_core.io.text import read_text, without_fence

_MAX_VALUES = 500_000
_LINE_CONTENT = re.compile(r"\S(?:.*\S)?")
_TYPED = re.compile(r"(?P<bool>[Tt]rue|[Ff]alse)|(?P<int>-?(?:0|[1-9]\d*))|(?P<float>-?(?:0|[1-9]\d*)\.\d+)")

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Identifier = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[A-Za-z0-9][\w-]{0,63}$")]
Model = TypeVar("Model", bound=BaseModel)


PLACEHOLDER = re.compile(r"\{(\w+)\}")


def fill(template: str, values: Mapping[str, str]) -> str:
    """Fills in one pass, so that braces in the values, and unknown ones in the template, stay as text."""
    return PLACEHOLDER.sub(lambda match: values.get(match.group(1), match.group()), template)


class Record(BaseModel):
    """Part of a data file. An unknown field is an error, since it is usually a typo."""

    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


def added(default: Any, **rules: Any) -> Any:
    """A field that is written only when it is used, so that older material keeps its hashes."""
    return Field(default=default, exclude_if=lambda value: value == default, **rules)


class _TextLoader(yaml.SafeLoader):
    """Leaves scalars as text for the schema to convert: YAML would read `no` as False and `4.10` as 4.1."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"'{shorten(key.value)}' is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _PackagedLoader(yaml.CSafeLoader):
    """Reads the same values from our own files, which need none of the care that users' do."""


_TextLoader.yaml_implicit_resolvers = _PackagedLoader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
    for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


def _expanded_size(node: yaml.Node, sizes: dict[int, int]) -> int:
    if id(node) not in sizes:
        children = node.value if isinstance(node, yaml.SequenceNode) else []
        if isinstance(node, yaml.MappingNode):
            children = [child for pair in node.value for child in pair]
        sizes[id(node)] = 1 + sum(_expanded_size(child, sizes) for child in children)
    return sizes[id(node)]


def _with_plain_spaces(text: str) -> str:
    """Text copied from a web page has no-break spaces, which YAML does not take for indentation or gaps.

    They become plain spaces, except inside a value.
    """
    if "\xa0" not in text:
        return text
    spaced = text.replace("\xa0", " ")
    characters = list(spaced)
    for token in yaml.scan(spaced):
        if isinstance(token, yaml.ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in ("|", ">"):
                start = spaced.find("\n", start)
            for line in _LINE_CONTENT.finditer(spaced, start, end):
                characters[line.start() : line.end()] = text[line.start() : line.end()]
    return "".join(characters)


def _give_types(node: yaml.Node, keys: Collection[str], is_under_one: bool = False) -> None:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            _give_types(value, keys, is_under_one or str(key.value) in keys)
    elif isinstance(node, yaml.SequenceNode):
        for value in node.value:
            _give_types(value, keys, is_under_one)
    elif isinstance(node, yaml.ScalarNode) and is_under_one:
        typed = _TYPED.fullmatch(node.value)
        if typed and not node.style:
            node.tag = f"tag:yaml.org,2002:{typed.lastgroup}"


def read_data(path: str | Path, limit_mb: float = 2, typed_under: Collection[str] = ()) -> Any:
    """Every value is text, except unquoted numbers and booleans under the keys in `typed_under`."""
    text = without_fence(read_text(path, limit_mb))
    try:
        if str(path).lower().endswith(".json"):
            # JSON may be indented with tabs, which YAML refuses.
            text = text.replace("\t", " ")
        loader = _TextLoader(_with_plain_spaces(text))
        node = loader.get_single_node()
        if node is None:
            raise InputError(f"{path}: the file is empty.")
        if _expanded_size(node, {}) > _MAX_VALUES:
            raise InputError(f"{path}: the file expands to over {_MAX_VALUES:,} values.")
        if typed_under:
            _give_types(node, typed_under)
        data = loader.construct_document(node)
        # The round trip joins the surrogate pairs that JSON escapes leave behind.
        return json.loads(json.dumps(data, default=str))
    except InputError:
        raise
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML: {shorten(error.problem, 200)}.") from None
    except (yaml.YAMLError, RecursionError, TypeError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML: {shorten(error, 200)}.") from None


def _place(data: Any, location: tuple[int | str, ...]) -> str:
    steps = []
    for step in location:
        try:
            data = data[step]
        except (KeyError, IndexError, TypeError):
            data = None
        if isinstance(step, int):
            name = next(
                (data[key] for key in ("id", "model") if isinstance(data, dict) and key in data), None
            )
            steps.append(f"entry {step + 1}" + (f" ({shorten(name)})" if name else ""))
        else:
            steps.append(shorten(step))
    return " > ".join(steps) or "top level"


_NAMED_FIELDS = "expected named fields, written as `field: value`"
_LIST = "expected a list, written as `[first, second]` or with a dash before each entry"
# In place of pydantic's, which speak of Python's types.
_PLAIN_MESSAGES = {
    "extra_forbidden": "unknown field; check its spelling",
    "model_type": _NAMED_FIELDS,
    "dict_type": _NAMED_FIELDS,
    "tuple_type": _LIST,
    "list_type": _LIST,
    "too_short": "it has {actual_length} entries; give at least {min_length}",
    "too_long": "it has too many entries; the limit is {max_length}",
    "string_too_short": "it is empty",
}
_ABOUT_THE_FIELD = ("extra_forbidden", "model_type", "string_too_short")


def validate(schema: type[Model], data: Any, source: str | Path) -> Model:
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        lines = []
        for fault in error.errors()[:20]:
            # A list whose entries are all faulty would also be called too short.
            if fault["type"] == "too_short" and fault["input"] and not fault["ctx"]["actual_length"]:
                continue
            message = fault["msg"].removeprefix("Value error, ")
            if plain := _PLAIN_MESSAGES.get(fault["type"]):
                message = plain.format_map(fault.get("ctx", {}))
            if isinstance(fault["input"], str | int | float) and fault["type"] not in _ABOUT_THE_FIELD:
                message += f" (found '{shorten(fault['input'], 40)}')"
            lines.append(f"{source}: {_place(data, fault['loc'])}: {message}")
        raise InputError("\n".join(lines)) from None


def load(schema: type[Model], path: str | Path) -> Model:
    return validate(schema, read_data(path), path)


def read_packaged(path: Path) -> Any:
    return yaml.load(path.read_bytes(), _PackagedLoader)


def load_packaged(schema: type[Model], path: Path) -> Model:
    return validate(schema, read_packaged(path), path)


def load_designs(schema: type[Model], data: Path) -> dict[int, Model]:
    files = {
        int(each.parent.name.removeprefix("release-")): each for each in data.glob("release-*/design.yaml")
    }
    return {number: load_packaged(schema, files[number]) for number in sorted(files)}
