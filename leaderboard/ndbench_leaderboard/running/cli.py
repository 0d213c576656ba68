"""`leaderboard run`, `leaderboard scorecard` and `leaderboard rejudge`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

import click

from ndbench_core.cli import PATH, logs_argument, out_folder_option
from ndbench_core.errors import InputError
from ndbench_core.publishing.commands import folder_argument
from ndbench_core.render.terminal import note
from ndbench_core.running import eval_sets

SUBMISSIONS = "leaderboard/submissions"
_board_option = click.option(
    "--board", type=PATH, default=SUBMISSIONS, help="The submissions to give its place among."
)
_price_option = click.option(
    "--price", "prices", multiple=True, metavar="MODEL=INPUT,OUTPUT", help="For a million tokens. Repeatable."
)
config_option = click.option(
    "--config",
    type=PATH,
    help="A file whose `judges` replace the official panel, and whose `earlier_panels` keep boards.",
)


def require_outside(out: Path, submissions: Path) -> None:
    if out.resolve().is_relative_to(submissions.resolve()):
        raise InputError(f"--out {out} lies inside the submissions. Choose another folder.")


def _require_a_folder(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file. Give a folder to write to.")


@click.command()
@click.option("--model", "names", multiple=True, help="A model, as Inspect names it. Repeatable.")
@click.option("--models", "file", metavar="MODELS.yaml", help="A list of models, as `ndbench models` prints.")
@click.option(
    "--judge",
    "judges",
    multiple=True,
    help="A judge. Repeatable.  [default: the list's, or the official panel]",
)
@click.option(
    "--out", type=PATH, default="out/run", help="The folder to write. Give the same one again to resume."
)
@click.option(
    "--suite",
    type=click.Choice(["standard", "quick"]),
    default="standard",
    help="quick asks fewer messages, in English.",
)
@_price_option
@_board_option
@eval_sets.call_options
@eval_sets.timeout_option
def run(
    names: Sequence[str],
    file: str | None,
    judges: Sequence[str],
    out: Path,
    suite: str,
    prices: Sequence[str],
    board: Path,
    dry_run: bool,
    attempt_timeout: int | None,
    **options: Unpack[eval_sets.RunOptions],
) -> None:
    """Run and judge every ranked task, and write the scorecard. The same command resumes."""
    from ndbench_leaderboard.checks.policy import load_policy
    from ndbench_leaderboard.running.named_models import model_list
    from ndbench_leaderboard.running.ranked_run import RankedRun
    from ndbench_leaderboard.running.scorecard import write_scorecard

    _require_a_folder(out)
    policy = load_policy()
    planned = RankedRun(model_list(file, names, judges, prices, policy), out, suite == "quick", options)
    if dry_run:
        planned.print_estimate()
        return
    logs, is_whole = planned.run(attempt_timeout)
    if logs:
        write_scorecard(logs, out, board, policy)
    if not is_whole:
        note("Some answers or verdicts are missing. Run the same command again to ask for them.")
        raise SystemExit(1)


@click.command()
@logs_argument
@out_folder_option
@_board_option
def scorecard(logs: Sequence[str], out: Path, board: Path) -> None:
    """Write one page that says how each model did, and what to fix first."""
    from ndbench_leaderboard.checks.policy import load_policy
    from ndbench_leaderboard.running.scorecard import write_scorecard

    write_scorecard(logs, out, board, load_policy())


@click.command()
@folder_argument
@click.option("--judge", "judges", multiple=True, help="A judge. Repeatable.  [default: the official panel]")
@click.option(
    "--out", type=PATH, default="out/rejudge", help="The folder to write. Give the same one again to resume."
)
@click.option("--even-if-failed", is_flag=True, help="Go on although a judge has not passed its check.")
@config_option
@_price_option
@eval_sets.dry_run_option
@eval_sets.connections_option
@eval_sets.timeout_option
def rejudge(
    folder: Path,
    judges: Sequence[str],
    out: Path,
    even_if_failed: bool,
    config: Path | None,
    prices: Sequence[str],
    dry_run: bool,
    **limits: int | None,
) -> None:
    """Check a panel's judges, and add the ranked runs in FOLDER to it again under their verdicts."""
    from inspect_ai.model import GenerateConfig

    from ndbench_leaderboard.checks.policy import load_policy
    from ndbench_leaderboard.running.named_models import judge_list
    from ndbench_leaderboard.running.rejudging import Rejudging

    _require_a_folder(out)
    require_outside(out, folder)
    policy, settings = load_policy(config), GenerateConfig.model_validate(limits)
    with eval_sets.one_run_at_a_time(str(folder)):
        planned = Rejudging(folder, out, judge_list(judges, prices, policy), policy)
        if dry_run:
            planned.print_estimate()
            return
        checks = planned.check_judges(settings)
        click.echo("\n".join(f"{check.summary}\nIts log is {log}" for log, check in checks.items()))
        if not (even_if_failed or all(check.passed for check in checks.values())):
            note("No run was judged, because a judge has not passed. To go on, add --even-if-failed.")
            raise SystemExit(1)
        is_whole = planned.judge_and_submit(settings)
    click.echo(f"Open {planned.build_site(checks)}")
    if not is_whole:
        note("Some runs were not submitted. Run the same command again to ask for missing verdicts.")
        raise SystemExit(1)
