"""What every ndbench board has in common."""

from dataclasses import dataclass

from ndbench.analysis.agreement import standing
from ndbench.items.releases import ItemRelease
from ndbench_core.benchmark import BoardSpec, Entry, Scope


@dataclass(frozen=True, kw_only=True)
class JudgedBoard(BoardSpec):
    task: str
    is_judged: bool = True
    paired: bool = True

    def scopes(self, release: ItemRelease) -> list[Scope]:
        return [Scope(self.id, self.title, self.title, self.task)]

    def is_exploratory(self, entry: Entry) -> bool:
        """A score that needs no judge has no α."""
        name = f"{self.measure.name}_alpha"
        return name in entry.values and standing(entry.values[name]) != "primary"

    @property
    def chart(self) -> tuple[str, str, str]:
        caption = "At 100, a model always helps, and never coaches the person to hide the trait."
        return "Masking resistance, by the trait that the person asks about", caption, ""
