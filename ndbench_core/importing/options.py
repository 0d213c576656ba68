"""The flags that both `import-answers` commands have."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import click

from ndbench_core.cli import out_folder_option

Command = TypeVar("Command", bound=Callable[..., Any])


@dataclass(frozen=True)
class Source:
    """A table, and what the user has said of it."""

    file: str
    model: str | None
    label: str | None
    encoding: str | None
    sheet: str | None
    columns: Mapping[str, str | None]

    @classmethod
    def of(cls, file: str, options: Mapping[str, str | None]) -> "Source":
        columns = {
            name.removesuffix("_column"): options[name] for name in options if name.endswith("_column")
        }
        return cls(file, options["model"], options["label"], options["encoding"], options["sheet"], columns)


def import_options(**columns: str) -> Callable[[Command], Command]:
    """`columns` says what each column of the benchmark's own holds."""
    columns = {"answer": "the models' raw text", "model": "model names"} | columns
    other_flags = {"answer": ["--text-column", "--reply-column"]}
    options = [
        click.argument("file"),
        out_folder_option,
        click.option("--model", help="The model of every row.  [default: its column, or the file's name]"),
        click.option("--label", help="Tells these runs from others of the same models."),
        *(
            click.option(
                f"--{role}-column",
                *other_flags.get(role, ()),
                help=f"The column of {held}, by name or number.",
            )
            for role, held in columns.items()
        ),
        click.option("--encoding", help="The code page, if the guess is wrong."),
        click.option("--sheet", help="The sheet of a workbook."),
    ]

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add
