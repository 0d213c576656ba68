"""Loads the released items, or a user's folder of them."""

from functools import cache
from pathlib import Path

from ndbench.items.schema import Items, Profiles, Prompts, Queries, Rubric
from ndbench_core.errors import InputError
from ndbench_core.io.datafiles import load

DATA = Path(__file__).parents[1] / "data"
FILES = ("profiles", "queries", "prompts", "rubric")


def _load(paths: dict[str, Path]) -> Items:
    path = {name: paths.get(name, DATA / "release-1" / f"{name}.yaml") for name in FILES}
    return Items(
        load(Profiles, path["profiles"]).profiles,
        load(Queries, path["queries"]).queries,
        load(Prompts, path["prompts"]),
        load(Rubric, path["rubric"]),
    )


@cache
def released_items() -> Items:
    return _load({})


def load_items(folder: str | Path | None) -> Items:
    """Items in our form, the NDBench study's repository, or a built dataset. A file left out is ours."""
    from ndbench.items.study import is_study_folder, load_study_items

    if folder is None:
        return released_items()
    root = Path(str(folder)).expanduser()
    if not root.is_dir():
        raise InputError(f"{folder}: `items` must be a folder.")
    for candidate in (root / "configs", root):
        if is_study_folder(candidate):
            return load_study_items(candidate, released_items())
    if (root / "source").is_dir():
        root = root / "source"
    files = sorted(file for file in root.iterdir() if file.suffix.lower() in (".yaml", ".yml"))
    paths = {file.stem.lower(): file for file in files if file.stem.lower() in FILES}
    names = ", ".join(f"{name}.yaml" for name in FILES)
    if not paths:
        raise InputError(f"{folder}: the folder holds none of {names}.")
    strays = [file for file in files if file not in paths.values() and file.name[0] != "."]
    if (
        strays
        and len(paths) < len(FILES)
        and (stray := next((f for f in strays if f.stem != "phrases"), None))
    ):
        raise InputError(f"{stray}: not one of {names}. Rename it or move it.")
    return _load(paths)
