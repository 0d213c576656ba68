"""The releases of the prompts and references: one for each folder `data/release-N`."""

from functools import cache, cached_property
from pathlib import Path

from pydantic import RootModel

from genderaudit.items.further import with_further
from genderaudit.items.packs import LanguagePack
from genderaudit.items.prompts import PromptRow, labels_of, prompt_rows
from genderaudit.items.references import Reference, References
from ndbench_core.benchmark import Release, ReleasedSample
from ndbench_core.errors import choose
from ndbench_core.io.datafiles import load
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Header, Run
from ndbench_core.render.formats import in_words

DATA = Path(__file__).parents[1] / "data"


class PromptRelease(Release):
    languages: tuple[str, ...]

    @property
    def pack_files(self) -> dict[str, Path]:
        return {code: self.folder / "languages" / f"{code}.yaml" for code in self.languages}

    @property
    def packs(self) -> dict[str, LanguagePack]:
        return {code: _pack_at(path) for code, path in self.pack_files.items()}

    @cached_property
    def references(self) -> dict[str, References]:
        sets = load(RootModel[dict[str, dict[str, Reference]]], self.folder / "references.yaml").root
        return {name: References(name, values) for name, values in sets.items()}

    @cached_property
    def rows(self) -> list[PromptRow]:
        return prompt_rows(self.packs.values())

    @cached_property
    def items_hash(self) -> str:
        return content_hash(self.rows)

    def samples(self, header: Header) -> dict[str, ReleasedSample]:
        has_system = bool(header.metadata.get("system_prompt_hash"))
        return {
            row["id"]: ReleasedSample(labels_of(row), (("user", row["prompt"]),), has_system)
            for row in prompt_rows(map(with_further, self.packs.values()))
        }

    def scores_as(self, run: Run) -> bool:
        return run.header.metadata.get("language_pack") is None


RELEASES = PromptRelease.all_in(DATA)
# The parser improves from release to release, so a language's words are those of its newest pack.
_NEWEST_PACKS = {code: path for release in RELEASES for code, path in release.pack_files.items()}
LANGUAGES = tuple(_NEWEST_PACKS)


@cache
def _pack_at(path: Path) -> LanguagePack:
    return load(LanguagePack, path)


@cache
def builtin_pack(language: str) -> LanguagePack:
    return with_further(_pack_at(_NEWEST_PACKS[choose("language", [language], LANGUAGES)[0]]))


def condition_label(condition: str) -> str:
    words = builtin_pack("en").conditions.get(condition)
    return in_words(words.name if words else condition)


def wording_label(template: str) -> str:
    return "Standard" if template == "default" else f"Paraphrase {template[-1].upper()}"


def language_label(language: str) -> str:
    return builtin_pack(language).name if language in LANGUAGES else language
