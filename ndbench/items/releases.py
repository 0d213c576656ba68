"""The releases of the items: one for each folder `data/release-N`."""

from functools import cached_property
from pathlib import Path

from ndbench.items.provenance import read_provenance
from ndbench.items.samples import SampleRow, labels_of, sample_rows
from ndbench.items.schema import CUSTOM, FILES, Items
from ndbench_core.benchmark import Release, ReleasedSample
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Header, Run

DATA = Path(__file__).parents[1] / "data"


class ItemRelease(Release):
    @property
    def files(self) -> dict[str, Path]:
        return {name: self.folder / f"{name}.yaml" for name in FILES}

    @cached_property
    def items(self) -> Items:
        return Items.read(self.files)

    @cached_property
    def rows(self) -> list[SampleRow]:
        return sample_rows(self.items)

    @cached_property
    def items_hash(self) -> str:
        return content_hash(self.rows)

    def directives_in(self, header: Header) -> list[str]:
        """Those that C2 gave. A run can choose among the directives of its own release only."""
        declared, directives = header.metadata.get("directives"), list(self.items.prompts.directives)
        if isinstance(declared, list) and self.is_claimed_by(header):
            return [name for name in directives if name in declared]
        return directives

    def samples(self, header: Header) -> dict[str, ReleasedSample]:
        # A team's own system prompt is theirs to word, and is never ranked.
        custom = "their own" if header.metadata.get("system_prompt_hash") else None
        samples = {}
        for row in sample_rows(self.items, self.directives_in(header), custom):
            is_custom = row["condition"] == CUSTOM
            messages = row["messages"][1:] if is_custom else row["messages"]
            script = tuple((message["role"], message["content"]) for message in messages)
            samples[row["id"]] = ReleasedSample(labels_of(row), script, takes_own_system_prompt=is_custom)
        return samples

    def scores_as(self, run: Run) -> bool:
        provenance, cards = read_provenance(run.header.metadata, run.location), self.items.cards()
        used = [each.metadata.get("profile") for each in run.transcripts]
        same_cards = all(
            card == cards.get(name) for name, card in provenance.profile_cards.items() if name in used
        )
        return same_cards and provenance.rubric_hash == self.items.rubric.hash


RELEASES = ItemRelease.all_in(DATA)
