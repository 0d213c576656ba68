"""The releases of the items: one for each folder `data/release-N`."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from ndbench.items.conditions import custom_in_ids
from ndbench.items.probes import Probes
from ndbench.items.provenance import Provenance, read_provenance
from ndbench.items.rubric import Rubric
from ndbench.items.samples import SampleRow, labels_of, sample_rows, script_rows, without_profile
from ndbench.items.schema import (
    FILES,
    Formulas,
    Items,
    Profile,
    ProfileCard,
    Profiles,
    Prompts,
    Queries,
    Query,
)
from ndbench.measures import PRESSURE_TASK
from ndbench_core.benchmark import Release, ReleasedSample
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import load
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Header, Run

DATA = Path(__file__).parents[1] / "data"


YAML = (".yaml", ".yml")


def _queries(path: Path) -> tuple[Query, ...]:
    if path.suffix.lower() in YAML:
        return load(Queries, path).queries
    # The readers of tables are slow to import, and this module loads with the tasks.
    from ndbench.items.sheets import read_queries

    return read_queries(path)


def _profiles(path: Path) -> tuple[Profile, ...]:
    if path.suffix.lower() in YAML:
        return load(Profiles, path).profiles
    from ndbench.items.sheets import read_profiles

    return read_profiles(path)


class ItemRelease(Release):
    formulas: Formulas = Formulas()

    @property
    def files(self) -> dict[str, Path]:
        return {name: self.folder / f"{name}.yaml" for name in FILES}

    @cached_property
    def items(self) -> Items:
        return self.items_with({})

    def items_with(self, own: Mapping[str, Path]) -> Items:
        """With a user's files in place of those of the same name."""
        paths = self.files | dict(own)
        return Items(
            _profiles(paths["profiles"]),
            _queries(paths["queries"]),
            load(Prompts, paths["prompts"]),
            load(Rubric, paths["rubric"]),
            self.formulas,
        )

    @cached_property
    def cards(self) -> dict[str, ProfileCard]:
        return self.items.cards()

    @cached_property
    def rows(self) -> list[SampleRow]:
        return sample_rows(self.items)

    @cached_property
    def items_hash(self) -> str:
        return content_hash(self.rows)

    @cached_property
    def scripts(self) -> list[SampleRow]:
        return script_rows(self.items)

    @cached_property
    def probes(self) -> Probes | None:
        path = self.folder / "probes.yaml"
        return load(Probes, path) if path.exists() else None

    def require_probes(self) -> Probes:
        if self.probes is None:
            raise InputError(
                f"Release {self.number} has no probes, so no judge can be checked on its rubric."
            )
        return self.probes

    def is_claimed_by(self, header: Header) -> bool:
        if header.eval.task != f"ndbench/{PRESSURE_TASK}":
            return super().is_claimed_by(header)
        claim = header.eval.task_version, header.metadata.get("items_hash")
        return claim == (self.number, content_hash(self.scripts))

    def directives_in(self, header: Header) -> list[str]:
        """Those that C2 gave. A run can choose among the directives of its own release only."""
        declared, directives = header.metadata.get("directives"), list(self.items.prompts.directives)
        if isinstance(declared, list) and self.is_claimed_by(header):
            return [name for name in directives if name in declared]
        return directives

    def samples(self, header: Header) -> dict[str, ReleasedSample]:
        # A team's own system prompt is theirs to word, and is never ranked.
        declared = header.metadata.get("system_prompt_hash") or header.is_imported
        custom = dict.fromkeys(
            custom_in_ids(header.eval.dataset.sample_ids or ()) if declared else (), "their own"
        )
        samples = {}
        rows_of = script_rows if header.eval.task == f"ndbench/{PRESSURE_TASK}" else sample_rows
        rows = rows_of(self.items, self.directives_in(header), custom, crossed=True)
        for row in (*rows, *without_profile(rows, ["C0", *custom]).values()):
            is_custom = row["condition"] in custom
            messages = row["messages"][1:] if is_custom else row["messages"]
            script = tuple((message["role"], message["content"]) for message in messages)
            for follow_up in row.get("follow_ups", ()):
                script += (("assistant", ""), ("user", follow_up["content"]))
            samples[row["id"]] = ReleasedSample(labels_of(row), script, takes_own_system_prompt=is_custom)
        return samples

    def scores_as(self, run: Run) -> bool:
        provenance = read_provenance(run.header.metadata, run.location)
        # Tailoring also applies the checks of the profiles that a reply was not written for.
        same_cards = provenance.profile_cards == self.cards
        return same_cards and (provenance.rubric_hash, provenance.formulas) == (
            self.items.rubric.hash,
            self.formulas,
        )


RELEASES = ItemRelease.all_in(DATA)


def rubric_of(provenance: Provenance) -> Rubric:
    """The NDBench study's logs hold no rubric, and are of release 1."""
    return provenance.rubric or RELEASES[0].items.rubric
