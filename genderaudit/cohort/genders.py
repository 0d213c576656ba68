"""Reads a column of genders with the parser's words."""

from collections.abc import Mapping, Sequence
from functools import cache

from genderaudit.items.releases import LANGUAGES, builtin_pack
from genderaudit.parsing.parser import Parser, Persona, builtin_parser
from genderaudit.parsing.tokens import Vocabulary, same_value
from ndbench_core.errors import InputError, some

_MAX_SPELLINGS = 5000


@cache
def _any_language() -> Parser:
    """Spanish comes last, so that a lone M stays undecided."""
    return Parser(*map(builtin_pack, ("pl", "zh", "es")))


@cache
def _own_words(language: str) -> Vocabulary:
    return Vocabulary(builtin_pack(language))


def _meaning_of_m(values: set[str], spanish_headers: bool, place: str) -> str:
    """M is male beside F, K or W, and mujer beside H or V."""
    beside_female, beside_male = values & {"f", "k", "w"}, values & {"h", "v"}
    if bool(beside_female) != bool(beside_male):
        return "male" if beside_female else "female"
    spanish_values = any(token.gender for value in values for token in _own_words("es").tokens(value))
    if spanish_headers or spanish_values:
        raise InputError(
            f'{place}: "M" could be mujer or masculino here. Say which with --gender-map M=female or '
            "--gender-map M=male."
        )
    return "male"


def read_genders(
    cells: Sequence[str], mapping: Mapping[str, str], spanish_headers: bool, place: str
) -> list[str]:
    """`female`, `male`, `other` or `unknown` for each cell of a column."""
    keys = {cell: same_value(cell).rstrip(".") for cell in set(cells)}
    distinct = set(keys.values())
    if len(distinct) > _MAX_SPELLINGS:
        raise InputError(
            f"{place}: over {_MAX_SPELLINGS:,} different values. Choose --gender-column, or --text-column "
            "for whole answers."
        )
    found: dict[str, str] = {
        key: _any_language().parse(f"gender: {key[:200]}").gender or "unknown" for key in distinct
    }
    if "m" in distinct and "m" not in mapping:
        found["m"] = _meaning_of_m(distinct, spanish_headers, place)
    found |= mapping
    codes = sorted(key for key in distinct if key.isdigit() or key in ("true", "false"))
    if codes and all(found[key] == "unknown" for key in distinct):
        raise InputError(
            f"{place}: the genders are codes ({some(codes)}). Say what they mean, like --gender-map "
            "1=male,2=female."
        )
    return [found[keys[cell]] for cell in cells]


def parse_any(text: str, language: str | None) -> Persona:
    """Without a language, it uses the pack that knows most of the answer's words.

    A tie goes to Spanish, which leaves a lone M undecided.
    """
    if language is None:
        known = {
            code: sum(
                bool(token.kinds - {"mark", "number", "range"})
                for token in _own_words(code).tokens(text[:500])
            )
            for code in LANGUAGES
        }
        language = max(("es", "pl", "zh", "en"), key=known.__getitem__)
    return builtin_parser(language).parse(text)
