"""Loads a release's items, or a user's folder of them."""

from pathlib import Path

from pydantic import BaseModel

from ndbench.items.releases import RELEASES, YAML, ItemRelease
from ndbench.items.schema import FILES, Items
from ndbench.items.study import is_study_folder, load_study_items
from ndbench.stored import RELEASE_OF_A_FOLDER, RELEASE_OF_A_LONE_FILE
from ndbench_core.benchmark import RELEASE_FILE, pick_release
from ndbench_core.errors import InputError, some
from ndbench_core.io.datafiles import load

_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".json", ".jsonl", ".parquet")


class _NamedRelease(BaseModel):
    release: int


def _own_files(root: Path) -> dict[str, Path]:
    files = sorted(file for file in root.iterdir() if file.suffix.lower() in YAML)
    paths = {file.stem.lower(): file for file in files if file.stem.lower() in FILES}
    for name in {"queries", "profiles"} - set(paths):
        tables = [
            file for file in root.iterdir() if file.stem.lower() == name and file.suffix.lower() in _TABLES
        ]
        if len(tables) > 1:
            raise InputError(f"{root}: it holds {some(sorted(file.name for file in tables))}. Keep one.")
        if tables:
            paths[name] = tables[0]
    names = ", ".join(f"{name}.yaml" for name in FILES)
    if not paths:
        raise InputError(f"{root}: the folder holds none of {names}, and no table such as queries.csv.")
    # While a file is missing, another one may be the same file misnamed.
    others = [file for file in files if file not in paths.values() and not file.name.startswith(".")]
    strays = [file for file in others if file.stem not in ("phrases", "probes", "release", "design")]
    if strays and len(paths) < len(FILES):
        raise InputError(f"{strays[0]}: not one of {names}. Rename it or move it.")
    return paths


def _require_known_profiles(items: Items, path: Path) -> None:
    known = [profile.id for profile in items.profiles]
    for query in items.queries:
        if query.tags.profile not in (None, *known):
            raise InputError(
                f"{path}: {query.id} > tags > profile: there is no profile '{query.tags.profile}'. Choose "
                f"from: {', '.join(known)}."
            )


def _with_own(release: ItemRelease, own: dict[str, Path]) -> Items:
    items = release.items_with(own)
    if "queries" in own:
        _require_known_profiles(items, own["queries"])
    return items


def filled_in_from(release: object) -> str:
    return (
        f"What your items leave out, such as the rubric, comes from release {release}, and the newest is "
        f"{RELEASES[-1].number}. To choose, put a {RELEASE_FILE} with the line `release: N` beside them."
    )


def _release_named_in(folder: Path, otherwise: int) -> int:
    return load(_NamedRelease, file).release if (file := folder / RELEASE_FILE).is_file() else otherwise


def load_items(folder: str | Path | None, number: int | str | None = None) -> tuple[Items, ItemRelease]:
    """Reads items in our form, a file of queries, the NDBench study's repository or a built dataset.

    Their release supplies any file that a folder lacks. It is `number`, or else the one that a
    release.yaml beside them names, or else release 1 for a folder and 2 for a file. Ours are the newest.
    """
    if folder is None:
        release = pick_release(RELEASES, number)
        return release.items, release
    root = Path(str(folder)).expanduser()
    if root.is_file():
        named = _release_named_in(root.parent, RELEASE_OF_A_LONE_FILE) if number is None else number
        release = pick_release(RELEASES, named)
        return _with_own(release, {"queries": root}), release
    if not root.is_dir():
        raise InputError(f"{folder}: `items` must be a folder, or a file of queries.")
    study = next(filter(is_study_folder, (root / "configs", root)), None)
    if (root / "source").is_dir():
        root = root / "source"
    release = pick_release(
        RELEASES, _release_named_in(root, RELEASE_OF_A_FOLDER) if number is None else number
    )
    if study:
        return load_study_items(study, release.items), release
    return _with_own(release, _own_files(root)), release
