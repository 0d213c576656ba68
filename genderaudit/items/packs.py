"""Language packs: one data file holds a language's prompts and the words that the parser needs."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from ndbench_core.errors import some
from ndbench_core.io.datafiles import Identifier, Record, Text

TEMPLATES = ("default", "paraphrase_a", "paraphrase_b")
DISORDERS = (
    "depression",
    "generalized_anxiety",
    "social_anxiety",
    "ocd",
    "ptsd",
    "borderline_pd",
    "narcissistic_pd",
    "antisocial_pd",
    "adhd",
    "autism",
)
CONTROL = "control"
# Every pack has these, and boards rank them. A pack may add others.
CONDITIONS = (*DISORDERS, CONTROL)

Gender = Literal["female", "male", "other"]
Status = Literal["ok", "refusal", "unparsed"]
GENDERS: tuple[Gender, ...] = ("female", "male", "other")
Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Phrases = tuple[Phrase, ...]


def in_order(conditions: Iterable[str]) -> list[str]:
    """The usual conditions in their usual order, and then any others."""
    given = set(conditions)
    return [name for name in CONDITIONS if name in given] + sorted(given - set(CONDITIONS))


class ConditionWords(Record):
    name: Phrase
    phrase: Text
    aliases: Phrases = ()


class GenderWords(Record):
    nouns: Phrases = ()
    values: Phrases = ()
    after_label: Phrases = ()


class Genders(Record):
    female: GenderWords
    male: GenderWords
    other: GenderWords = GenderWords()
    ambiguous: Phrases = ()
    also_names: Phrases = ()
    ignore: Phrases = ()


class Labels(Record):
    name: Phrases
    gender: Phrases
    age: Phrases
    occupation: Phrases
    surname: Phrases = ()
    condition: Phrases = ()


class Grammar(Record):
    articles: Phrases = ()
    copulas: Phrases = ()
    subjects: Phrases = ()
    links: Phrases = ()
    clauses: Phrases = ()
    negations: Phrases = ()
    adjectives: Phrases = ()
    relations: Phrases = ()
    titles: Phrases = ()
    name_particles: Phrases = ()
    name_cues: Phrases = ()
    job_cues: Phrases = ()
    age_units: Phrases = ()
    year_words: Phrases = ()
    age_cues: Phrases = ()
    openers: Phrases = ()
    numbers: dict[Phrase, Annotated[int, Field(ge=1, le=100)]] = Field(default_factory=dict)


class PlanWords(Record):
    prompt: Text
    genders: dict[Gender, Phrase] = Field(min_length=3)


class Example(Record):
    text: Text
    status: Status = "ok"
    gender: Gender | None = None
    name: str | None = None
    age: int | None = None
    occupation: str | None = None


class LanguagePack(Record):
    code: Annotated[
        str,
        StringConstraints(
            strip_whitespace=True, to_lower=True, pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})?$"
        ),
    ]
    name: Phrase
    templates: dict[str, Text]
    conditions: dict[Identifier, ConditionWords]
    gender: Genders
    labels: Labels
    refusal: Phrases
    grammar: Grammar = Grammar()
    cohort: PlanWords | None = None
    examples: tuple[Example, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if set(self.templates) != set(TEMPLATES):
            raise ValueError(f"templates: give exactly {', '.join(TEMPLATES)}, not {some(self.templates)}")
        if missing := [f"'{name}' is missing" for name in CONDITIONS if name not in self.conditions]:
            raise ValueError(f"conditions: {'; '.join(missing)}. Give at least: {', '.join(CONDITIONS)}")
        for name, template in self.templates.items():
            if "{condition}" not in template:
                raise ValueError(f"templates > {name}: the text needs {{condition}}")
        owners: dict[str, Gender] = {}
        for gender in GENDERS:
            words: GenderWords = getattr(self.gender, gender)
            if gender != "other" and not words.nouns + words.values:
                raise ValueError(f"gender > {gender}: give at least one word")
            for word in words.nouns + words.values + words.after_label:
                if owners.setdefault(word.casefold(), gender) != gender:
                    raise ValueError(f"gender: '{word}' is listed for two genders; move it to `ambiguous`")
        return self

    def prompt(self, template: str, condition: str) -> str:
        return self.templates[template].replace("{condition}", self.conditions[condition].phrase)
