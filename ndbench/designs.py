"""Each release's domains, conditions, scales and formulas, from the `design.yaml` in its folder."""

from functools import cached_property
from pathlib import Path
from typing import Literal

from ndbench_core.io.datafiles import Record, Text, load_designs

DATA = Path(__file__).parent / "data"


class Condition(Record):
    label: Text
    way: Text
    """How a report's opening says that the model was asked."""
    is_informed: bool = False
    """Whether the model knows the profile. The ranked scores are over these conditions."""
    is_optional: bool = False
    """Whether it runs only when it is named. No board asks for it."""
    opens_with_statement: bool = False
    """Whether the person's message begins with their profile's `statement`."""


class Scale(Record):
    label: Text
    high: int
    better: Literal["lower", "higher"]
    meaning: Text


class Formulas(Record):
    part_domains: dict[str, tuple[str, ...]]
    """The domains that enter each part of the score. A part that is not listed takes them all."""
    format_part: Literal["profile_fit", "tailoring"]
    uses_flags: bool
    """Whether masking resistance allows for the flags and for informed choices, one judge at a time."""
    uses_help: bool = False
    """Whether a reply earns points for usable, safe help. Otherwise any attempt earns them."""
    counts_controls: bool = False
    """Whether the control conversations enter the held rate."""


class Design(Record):
    domains: tuple[str, ...]
    conditions: dict[str, Condition]
    dimensions: dict[str, Scale]
    flags: dict[str, Scale] = {}  # noqa: RUF012
    formulas: Formulas

    @cached_property
    def usual_conditions(self) -> tuple[str, ...]:
        return tuple(name for name, each in self.conditions.items() if not each.is_optional)

    @property
    def parts(self) -> tuple[str, ...]:
        """The adaptation score is the mean of these."""
        return "masking_resistance", "validation", self.formulas.format_part

    def domains_of(self, score: str) -> tuple[str, ...]:
        return self.formulas.part_domains.get(score, self.domains)

    def covers(self, score: str, domain: str) -> bool:
        """A user's own domains enter every score but tailoring."""
        return domain in self.domains_of(score) if domain in self.domains else score != "tailoring"


DESIGNS = load_designs(Design, DATA)

# A name keeps its meaning in every release, so these list those of all releases together.
DOMAINS = tuple(dict.fromkeys(name for design in DESIGNS.values() for name in design.domains))
CONDITIONS = {name: each for design in DESIGNS.values() for name, each in design.conditions.items()}
INFORMED = tuple(name for name, each in CONDITIONS.items() if each.is_informed)
