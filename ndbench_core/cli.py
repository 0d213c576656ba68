"""What every command shares: common options, exit codes, and messages without tracebacks."""

import io
import sys
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import click

from ndbench_core.errors import OUT_OF_SPACE, InputError, is_out_of_space

Command = TypeVar("Command", bound=Callable[..., Any])

PATH, POSITIVE = click.Path(path_type=Path), click.IntRange(1)
logs_argument = click.argument("logs", nargs=-1, required=True, metavar="LOG...")
out_folder_option = click.option("--out", required=True, type=PATH, help="The folder to write.")
own_messages_option = click.option(
    "--include-own-messages",
    is_flag=True,
    help="Let a team's imported conversations become public, with their profiles and ids.",
)
OWN_MESSAGES_STAY_PRIVATE = (
    "It holds a team's own conversations, with their profiles and ids, and those may be real people's. If "
    "all of that may become public, give --include-own-messages."
)


def all_of(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


class _BadInput(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    group_class = type

    def invoke(self, ctx: click.Context) -> Any:
        ctx.show_default = True
        for stream in (sys.stdout, sys.stderr):
            # A Windows pipe cannot hold Chinese names or Greek letters.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except InputError as error:
            raise _BadInput(str(error)) from None
        except Exception as error:
            if is_out_of_space(error):
                raise _BadInput(OUT_OF_SPACE) from None
            if isinstance(error, OSError) and error.filename is not None:
                raise _BadInput(f"{error.filename}: {error.strerror}.") from None
            raise
