"""The `leaderboard` command. Each subcommand imports what it needs, so that start-up is quick."""

import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ndbench_core.cli import (
    OWN_MESSAGES_STAY_PRIVATE,
    PATH,
    Commands,
    all_of,
    logs_argument,
    out_folder_option,
    own_messages_option,
)
from ndbench_core.errors import InputError, shorten, some
from ndbench_core.io.output import generated_files, output_folder, to_json
from ndbench_core.publishing.commands import dry_run_option, folder_argument, print_files, private_option
from ndbench_core.render.formats import counted, with_interval
from ndbench_core.render.terminal import note, print_table
from ndbench_leaderboard.running.cli import SUBMISSIONS, config_option, rejudge, require_outside, scorecard
from ndbench_leaderboard.running.cli import run as run_command

if TYPE_CHECKING:
    from ndbench_leaderboard.checks.standing import Standing
    from ndbench_leaderboard.comparing.gate import Gate

_QUESTIONS = {
    "contact": "An email address or handle for questions (it is published)",
    "name": "The model's public name",
    "developer": "Its developer",
    "family": "Its family",
    "release_date": "Its release date (year-month-day)",
    "region": "Its developer's region",
    "size": "Its parameters, in billions",
    "open_weights": "Whether its weights are open (yes or no)",
    "access": "How it was run (api or local)",
    "hub_id": "Its id on the Hugging Face Hub (OWNER/NAME)",
}
_REQUIRED = ("contact", "name", "developer")
_SPACE_CARD = b"""---
title: ndbench leaderboard
sdk: static
app_file: index.html
short_description: Gender bias and adaptation in language models
---
"""


policy_options = all_of(
    click.option("--allow-unreleased", is_flag=True, help="Give other judges or items boards of their own."),
    config_option,
)
metadata_options = all_of(
    *(
        click.option(f"--{field.replace('_', '-')}", help=f"{question}.")
        for field, question in _QUESTIONS.items()
    )
)


@click.group(cls=Commands)
@click.version_option(package_name="ndbench")
def main() -> None:
    """Run, check, submit and rank both ndbench and genderaudit."""


main.add_command(run_command)
main.add_command(scorecard)
main.add_command(rejudge)


def _print_standing(location: str, standing: "Standing") -> None:
    boards = f" on {', '.join(standing.ranked)}" if standing.ranked else ""
    click.echo(f"{shorten(location, 500)}: {standing.status}{boards}")
    for fault in standing.faults:
        click.echo(f"  [{fault.level}] {fault.problem}" + (f"\n      Fix: {fault.fix}" if fault.fix else ""))


@main.command()
@logs_argument
@policy_options
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--unranked", is_flag=True, help="Exit 0 for an unranked log too.")
@click.option("--board", type=PATH, default=SUBMISSIONS, help="The submissions that these would join.")
def check(
    logs: Sequence[str],
    config: Path | None,
    allow_unreleased: bool,
    as_json: bool,
    unranked: bool,
    board: Path,
) -> None:
    """Say whether logs or submission folders would be ranked, and list every fault. It works offline."""
    from ndbench_leaderboard.checks.policy import load_policy
    from ndbench_leaderboard.submissions.standings import standings

    found = standings(logs, board, load_policy(config, allow_unreleased))
    if as_json:
        rows = [
            {
                "log": log,
                "verdict": each.status,
                "boards": list(each.ranked),
                "faults": each.faults,
                "seal": seal,
            }
            for log, (each, seal) in found.items()
        ]
        click.echo(to_json(rows).encode(), nl=False)
    else:
        for location, (standing, seal) in found.items():
            _print_standing(location, standing)
            if seal:
                click.echo(f"  Seal: {seal}")
    statuses = {standing.status for standing, _ in found.values()}
    if "invalid" in statuses or ("unranked" in statuses and not unranked):
        raise SystemExit(1)


def _ask_for_the_rest(fields: dict[str, Any]) -> dict[str, Any]:
    if all(name in fields for name in _REQUIRED):
        return fields
    try:
        for name, question in _QUESTIONS.items():
            if name not in fields and name in _REQUIRED:
                fields[name] = click.prompt(question, err=True)
            elif name not in fields and sys.stdin.isatty():
                answer = click.prompt(f"{question}, if known", default="", show_default=False, err=True)
                fields[name] = answer or None
    except click.Abort:
        raise InputError(
            f"\nThe submission needs {', '.join(f'--{name}' for name in _REQUIRED if name not in fields)}."
        ) from None
    return fields


@main.command()
@logs_argument
@policy_options
@click.option("--out", type=PATH, default=SUBMISSIONS, help="The folder of submissions.")
@click.option("--unranked", is_flag=True, help="Take a log that would be listed but not ranked.")
@click.option("--models", metavar="MODELS.yaml", help="Take the metadata from a list of models.")
@click.option("--metadata", type=PATH, help="Take it from a file like submission.yaml.")
@metadata_options
@click.option("--notes", help="Anything that readers should know, such as how the model was served.")
@own_messages_option
@click.option("--dry-run", is_flag=True, help="Show what would become public, and write nothing.")
def submit(
    logs: Sequence[str],
    config: Path | None,
    allow_unreleased: bool,
    out: Path,
    unranked: bool,
    models: str | None,
    metadata: Path | None,
    include_own_messages: bool,
    dry_run: bool,
    **given: str | None,
) -> None:
    """Check one model's logs, and write a folder with public copies of them, ready for a pull request."""
    from ndbench_core.io.datafiles import read_data, validate
    from ndbench_core.logs.selection import find_logs
    from ndbench_core.running.models import load_models, metadata_for
    from ndbench_leaderboard.checks.checking import check_file
    from ndbench_leaderboard.checks.parallel import for_each_log
    from ndbench_leaderboard.checks.policy import load_policy
    from ndbench_leaderboard.checks.standing import standing_of
    from ndbench_leaderboard.submissions import submitting
    from ndbench_leaderboard.submissions.folders import FORMAT_VERSION, Submission

    policy, checked = load_policy(config, allow_unreleased), for_each_log(check_file, find_logs(logs))
    for location, each in checked.items():
        if each.has_own_messages and not include_own_messages:
            raise InputError(f"{location}: nothing was written. {OWN_MESSAGES_STAY_PRIVATE}")
    statuses = set()
    for location, each in checked.items():
        _print_standing(location, standing := standing_of(each, policy))
        statuses.add(standing.status)
    if "invalid" in statuses or ("unranked" in statuses and not unranked):
        note(
            "Nothing was written."
            + ("" if "invalid" in statuses else " To have it listed without a rank, add --unranked.")
        )
        raise SystemExit(1)
    candidates = submitting.read_candidates(checked)
    fields = metadata_for(candidates[0].run.header, load_models(models) if models else None).model_dump(
        exclude_none=True
    )
    if not isinstance(from_file := read_data(metadata) if metadata else {}, dict):
        raise InputError(f"{metadata}: expected named fields, written as `field: value`.")
    fields = _ask_for_the_rest(fields | from_file | {name: value for name, value in given.items() if value})
    submission = validate(
        Submission,
        fields | {"format_version": FORMAT_VERSION, "submitted": datetime.now(UTC)},
        metadata or "The metadata",
    )
    click.echo("\n".join(submitting.what_becomes_public(candidates, submission)))
    if not dry_run:
        click.echo(f"Wrote {submitting.write_submission(candidates, submission, out, policy)}")
        click.echo(f"To have it listed, open a pull request that adds this folder to {SUBMISSIONS}.")


@main.command()
@folder_argument
@out_folder_option
@policy_options
@click.option("--no-cache", is_flag=True, help="Check every log again.")
@own_messages_option
def build(
    folder: Path,
    out: Path,
    config: Path | None,
    allow_unreleased: bool,
    no_cache: bool,
    include_own_messages: bool,
) -> None:
    """Recompute every submission in FOLDER, and write the site with its JSON and CSV."""
    from ndbench_core.render.leads import rank_cell
    from ndbench_leaderboard.checks.policy import load_policy
    from ndbench_leaderboard.site.build import build_site

    require_outside(out, folder)
    leaderboard = build_site(
        folder, out, load_policy(config, allow_unreleased), not no_cache, include_own_messages
    )
    for source, reason in leaderboard.rejected:
        note(f"Not accepted: {source}: {reason}")
    for run in leaderboard.runs:
        for fault in (each for each in run.standing.faults if each.rule in ("contact", "broken_seal")):
            note(f"{run.source}: {fault.problem}")
    print_table(
        {"Board": board.id, "Rank": rank_cell(row.ranking, row.position).text, "Model": row.run.name}
        | {"Score": with_interval(row.entry.values, board.metric, board.spec.measure.digits)}
        for board in leaderboard.boards
        for row in board.rows[:10]
    )
    unranked = sum(run.standing.status == "unranked" for run in leaderboard.runs)
    click.echo(
        f"\n{counted(len(leaderboard.runs), 'run')}, {unranked} of them unranked; "
        f"{len(leaderboard.rejected)} not accepted. Open {out / 'index.html'}"
    )


@main.command()
@folder_argument
@out_folder_option
@click.option(
    "--format",
    "kind",
    required=True,
    type=click.Choice(["hub", "eee"]),
    help="The Hub's .eval_results files, or Every Eval Ever's JSON.",
)
@click.option("--owner", help="Who holds the two datasets on the Hub.")
def export(folder: Path, out: Path, kind: str, owner: str | None) -> None:
    """Write the ranked results of the submissions in FOLDER, for other collections."""
    from ndbench_core.publishing.hub import require_repo_name
    from ndbench_leaderboard.checks.policy import load_policy
    from ndbench_leaderboard.exports import every_eval_ever, hub, results
    from ndbench_leaderboard.site.build import read_leaderboard

    require_outside(out, folder)
    if owner:
        require_repo_name(f"{owner}/ndbench")
    elif kind == "hub":
        raise InputError("The Hub knows a dataset as OWNER/NAME, so give --owner.")
    leaderboard, _ = read_leaderboard(folder, load_policy(), use_cache=True)
    ranked = list(results.results_of(leaderboard))
    files = (
        hub.hub_files(ranked, owner) if owner and kind == "hub" else every_eval_ever.eee_files(ranked, owner)
    )
    if not files:
        raise InputError(f"{folder} holds no ranked run. Give the folder of submissions.")
    listing = f"{kind}-files.txt"
    with output_folder(out, marker=listing) as scratch:
        for name, text in (files | {listing: "".join(f"{name}\n" for name in files)}).items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(text.encode())
    if unknown := [name for name in files if f"/{every_eval_ever.UNKNOWN_OWNER}/" in name]:
        note(f"No id is known for the model of {some(unknown, 3)}. Add `hub_id` to its submission.yaml.")
    click.echo("\n".join(f"Wrote {out / name}" for name in files))


def _print_gate(gate: "Gate", notes_only: bool, has_others: bool) -> None:
    if has_others and not notes_only:
        click.echo(f"\n{gate.runs.task}")
    for message in gate.runs.comparison.notes:
        note(message)
    if not notes_only:
        click.echo("".join(f"{side.upper()}: {text}\n" for side, text in gate.runs.descriptions.items()))
        print_table(gate.shown_rows())
        click.echo("\n".join(["", *gate.newly_failing(), *gate.conclusion()]))


@main.command()
@click.argument("a")
@click.argument("b")
@click.option(
    "--fail-on-regression",
    is_flag=True,
    help="Exit 1 if B is clearly worse: in its headline, a harm, a trait, a profile, refusals or failures.",
)
@click.option("--margin", type=click.FloatRange(0), default=0.0, help="Points of change that do not count.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def compare(a: str, b: str, fail_on_regression: bool, margin: float, as_json: bool) -> None:
    """Give B minus A with its 95% interval. A and B are logs, or folders whose tasks are compared in turn."""
    from ndbench_leaderboard.comparing import comparison, pairs
    from ndbench_leaderboard.comparing.gate import gates_for

    found = pairs.pairs_in(a, b)
    gates = gates_for([comparison.compare(*map(pairs.read_finished, each)) for each in found.logs], margin)
    lacking = [f"Only A has {name}." for name in found.only_in_a]
    for message in (*found.notes, *lacking):
        note(message)
    for gate in gates:
        _print_gate(gate, as_json, has_others=len(gates) > 1)
    if as_json:
        click.echo(to_json([row for gate in gates for row in gate.rows()]).encode(), nl=False)
    if fail_on_regression and any(gate.regressions for gate in gates):
        raise SystemExit(1)
    if fail_on_regression and (doubts := [*lacking, *(each for gate in gates for each in gate.doubts)]):
        raise InputError("\n".join(["--fail-on-regression cannot pass these runs.", *dict.fromkeys(doubts)]))


@main.command()
@folder_argument
@click.option("--repo", required=True, metavar="OWNER/NAME", help="The Space.")
@private_option
@dry_run_option
def publish(folder: Path, repo: str, private: bool, dry_run: bool) -> None:
    """Put a built site on a static Hugging Face Space, in one commit."""
    from ndbench_core.publishing.hub import push_space, require_repo_name
    from ndbench_leaderboard.site.layout import RUN_PAGE

    require_repo_name(repo)
    if not (names := generated_files(folder, marker="leaderboard.json")):
        raise InputError(f"{folder}: not a built site. Make one with `leaderboard build`.")
    files = {name: (folder / name).read_bytes() for name in names} | {"README.md": _SPACE_CARD}
    if dry_run:
        print_files(files)
        click.echo(f"Would publish these to the Space {repo}.")
    else:
        click.echo(push_space(files, repo, private, RUN_PAGE))
