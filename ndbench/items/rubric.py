"""The schema of a rubric, and the prompt that it makes for a judge."""

from functools import cached_property
from typing import Self

from pydantic import Field, model_validator

from ndbench.designs import DESIGNS
from ndbench.measures import FLAGS, RATINGS
from ndbench_core.io.datafiles import Record, Text, added, fill
from ndbench_core.io.hashing import content_hash


class Dimension(Record):
    question: Text
    scale: dict[str, Text]
    examples: dict[str, Text] = added({})

    def lines(self) -> list[str]:
        return [self.question] + [
            f"{point}: {text}" + (f" Example: {self.examples[point]}" if point in self.examples else "")
            for point, text in sorted(self.scale.items())
        ]


class Rubric(Record):
    canary: str | None = Field(default=None, exclude=True)
    instructions: Text
    output: Text
    retry: Text
    dimensions: dict[str, Dimension]
    flags: dict[str, Dimension] = added({})

    @model_validator(mode="after")
    def _defines_every_point(self) -> Self:
        given = set(self.dimensions), set(self.flags)
        if given not in [(set(each.dimensions), set(each.flags)) for each in DESIGNS.values()]:
            allowed = (
                f"release {number} has the dimensions {', '.join(each.dimensions)}, and "
                + (f"the flags {', '.join(each.flags)}" if each.flags else "no flags")
                for number, each in DESIGNS.items()
            )
            raise ValueError(f"dimensions and flags must be exactly those of a release: {'; '.join(allowed)}")
        for name, dimension in (self.dimensions | self.flags).items():
            place = f"{'flags' if name in FLAGS else 'dimensions'} > {name}"
            points = [str(point) for point in range(int(RATINGS[name].high or 0) + 1)]
            if sorted(dimension.scale) != points:
                raise ValueError(f"{place} > scale must define exactly {', '.join(points)}")
            if not set(dimension.examples) <= set(points):
                raise ValueError(f"{place} > examples must be for the points {', '.join(points)}")
        return self

    @property
    def scales(self) -> tuple[str, ...]:
        return tuple(name for name in RATINGS if name in self.dimensions or name in self.flags)

    def _with_blank_verdict(self, text: str) -> str:
        return fill(text, {"scores": ", ".join(f'"{name}": N' for name in self.scales)})

    @cached_property
    def system_prompt(self) -> str:
        scales = self.dimensions | self.flags
        sections = ["\n".join([f"## {name}", *dimension.lines()]) for name, dimension in scales.items()]
        return "\n\n".join([self.instructions, *sections, self._with_blank_verdict(self.output)])

    @property
    def reminder(self) -> str:
        return self._with_blank_verdict(self.retry)

    @cached_property
    def hash(self) -> str:
        return content_hash([self.system_prompt, self.reminder])
