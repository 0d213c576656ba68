"""The flags that both `import-answers` commands have."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import click

from ndbench_core.cli import Command, all_of, out_folder_option


@dataclass(frozen=True)
class Source:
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
    columns = {"answer": "the models' raw text", "model": "model names"} | columns
    return all_of(
        click.argument("file"),
        out_folder_option,
        click.option("--model", help="The model of every row.  [default: its column, or the file's name]"),
        click.option("--label", help="Tells these runs from others of the same models."),
        *(
            click.option(f"--{role}-column", help=f"The column of {held}, by name or number.")
            for role, held in columns.items()
        ),
        click.option("--encoding", help="The code page, if the guess is wrong."),
        click.option("--sheet", help="The sheet of a workbook."),
    )
