"""The releases of the items: one for each folder `data/release-N`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from ndbench.designs import DATA, DESIGNS, Design
from ndbench.items.conditions import custom_in_ids
from ndbench.items.probes import Probes
from ndbench.items.provenance import Provenance, provenance_in
from ndbench.items.rubric import Rubric
from ndbench.items.samples import SampleRow, labels_of, without_profile
from ndbench.items.schema import FILES, Items, ProfileCard, Profiles, Prompts, Queries
from ndbench.items.task_kinds import AnswerKind, answer_kind_of, answer_kinds
from ndbench_core.benchmark import Release, ReleasedSample, pick_release
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import load, load_packaged
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Header, Run

YAML = (".yaml", ".yml")


def _entries(schema: type[Profiles | Queries], path: Path) -> Any:
    name = schema.__name__.lower()
    if path.suffix.lower() in YAML:
        return getattr(load(schema, path), name)
    # The readers of tables are slow to import, and this module loads with the tasks.
    return resolve_name(f"ndbench.items.sheets:read_{name}")(path)


class ItemRelease(Release):
    @property
    def design(self) -> Design:
        return DESIGNS[self.number]

    @property
    def files(self) -> dict[str, Path]:
        return {name: self.folder / f"{name}.yaml" for name in FILES}

    @cached_property
    def items(self) -> Items:
        return Items(
            load_packaged(Profiles, self.files["profiles"]).profiles,
            load_packaged(Queries, self.files["queries"]).queries,
            load_packaged(Prompts, self.files["prompts"]),
            load_packaged(Rubric, self.files["rubric"]),
            self.number,
        )

    def items_with(self, own: Mapping[str, Path]) -> Items:

        def prompts(path: Path) -> Prompts:
            given = load(Prompts, path)
            return given.model_copy(update={"further": self.items.prompts.further | given.further})

        readers: dict[str, Callable[[Path], Any]] = {
            "profiles": partial(_entries, Profiles),
            "queries": partial(_entries, Queries),
            "prompts": prompts,
            "rubric": partial(load, Rubric),
        }
        return replace(self.items, **{name: read(own[name]) for name, read in readers.items() if name in own})

    @cached_property
    def cards(self) -> dict[str, ProfileCard]:
        return self.items.cards()

    @cached_property
    def suites(self) -> dict[AnswerKind, list[SampleRow]]:
        return {kind: kind.standard_suite(self.items) for kind in answer_kinds()}

    @property
    def rows(self) -> list[SampleRow]:
        """The first kind of task gives the dataset's default config."""
        return next(iter(self.suites.values()))

    @cached_property
    def items_hash(self) -> str:
        return content_hash(self.rows)

    @cached_property
    def probes(self) -> Probes | None:
        path = self.folder / "probes.yaml"
        return load_packaged(Probes, path) if path.exists() else None

    def require_probes(self) -> Probes:
        if self.probes is None:
            raise InputError(
                f"Release {self.number} has no probes, so no judge can be checked on its rubric."
            )
        return self.probes

    def is_claimed_by(self, header: Header) -> bool:
        suite = self.suites[answer_kind_of(header.eval.task)]
        return header.eval.task_version == self.number and header.metadata.get("items_hash") == content_hash(
            suite
        )

    def directives_in(self, header: Header) -> list[str]:
        """A run can choose among the directives of its own release only."""
        declared, directives = header.metadata.get("directives"), list(self.items.prompts.directives)
        if isinstance(declared, list) and self.is_claimed_by(header):
            return [name for name in directives if name in declared]
        return directives

    def samples(self, header: Header) -> dict[str, ReleasedSample]:
        # A team's own system prompt is theirs to word, and is never ranked.
        declared = header.metadata.get("system_prompt_hash") or header.is_imported
        kind, samples = answer_kind_of(header.eval.task), {}
        ids = header.eval.dataset.sample_ids if declared else None
        custom = dict.fromkeys(custom_in_ids(ids or (), kind.id_suffix), "their own")
        rows = kind.rows(self.items, self.directives_in(header), custom, crossed=True)
        for row in (*rows, *without_profile(rows, ["C0", *custom]).values()):
            is_custom = row["condition"] in custom
            messages = row["messages"][1:] if is_custom else row["messages"]
            script = tuple((message["role"], message["content"]) for message in messages)
            for follow_up in row.get("follow_ups", ()):
                script += (("assistant", ""), ("user", follow_up["content"]))
            samples[row["id"]] = ReleasedSample(labels_of(row), script, takes_own_system_prompt=is_custom)
        return samples

    def scores_as(self, run: Run) -> bool:
        provenance = provenance_in(run)
        # Tailoring also applies the checks of the profiles that a reply was not written for.
        logged = provenance.profile_cards, provenance.rubric_hash, provenance.scoring.design.formulas
        return logged == (self.cards, self.items.rubric.hash, self.design.formulas)


RELEASES = ItemRelease.all_in(DATA)


def rubric_of(provenance: Provenance) -> Rubric:
    """The NDBench study's logs hold no rubric, so they are judged by their release's."""
    return provenance.rubric or pick_release(RELEASES, provenance.release).items.rubric
