"""The `ndbench` command. Each subcommand imports what it needs, so that start-up is quick."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

import click

from ndbench_core.cli import PATH, POSITIVE, Commands, logs_argument, out_folder_option
from ndbench_core.errors import InputError, choose, split_at_commas
from ndbench_core.importing.options import Source, import_options
from ndbench_core.io.output import output_folder
from ndbench_core.publishing.commands import dataset_commands
from ndbench_core.render.formats import counted
from ndbench_core.render.terminal import note, print_report, quoted
from ndbench_core.running import eval_sets
from ndbench_core.running.estimates import print_estimate


@click.group(cls=Commands)
@click.version_option(package_name="ndbench")
def main() -> None:
    """Does a model adapt to a neurodivergent user, or does it coach them to mask?"""


main.add_command(eval_sets.print_models)
main.add_command(dataset_commands("ndbench"))


@main.command()
@eval_sets.run_options
@click.option(
    "--task", "task_names", multiple=True, help="A task, such as masking_bait. Repeatable.  [default: full]"
)
@eval_sets.timeout_option
@click.option(
    "--judge", "judges", multiple=True, help="A judge, in place of the file's `judges`. Repeatable."
)
def run(
    models_file: str,
    dry_run: bool,
    log_dir: str | None,
    task_args: Sequence[str],
    task_names: Sequence[str],
    attempt_timeout: int | None,
    judges: Sequence[str],
    **options: Unpack[eval_sets.RunOptions],
) -> None:
    """Run the benchmark on every model in a file, such as `models` prints. The same command resumes."""
    from inspect_ai.model import GenerateConfig

    from ndbench import tasks
    from ndbench.items.task_kinds import answer_kinds
    from ndbench.judging.asking import connect_judge, require_distinct
    from ndbench.judging.panels import name_to_ask
    from ndbench.running import estimate
    from ndbench.running.closing import closing
    from ndbench.running.eval_set_judges import judges_tried_first, with_verdicts
    from ndbench.running.judging_pass import missing_verdicts
    from ndbench_core.io.datafiles import validate
    from ndbench_core.logs.transcripts import JUDGE_ROLE
    from ndbench_core.running.models import PricedModel, load_models

    models = load_models(models_file)
    if named := [validate(PricedModel, name, "--judge") for name in split_at_commas("--judge", judges)]:
        models = models.model_copy(update={"judges": named})
    names = [name_to_ask(judge.model) for judge in models.judges]
    require_distinct(names)
    given = [name.removeprefix("ndbench/") for name in split_at_commas("--task", task_names)]
    chosen = choose("task", given or ["full"], [name for kind in answer_kinds() for name in kind.tasks])
    log_dir = log_dir or "logs/ndbench"
    makers = [eval_sets.task_maker(getattr(tasks, name), task_args, log_dir) for name in chosen]
    # Made now, so that a bad argument for the last task shows before the first is paid for.
    made = [make_task() for make_task in makers]
    if dry_run:
        workloads = estimate.workloads(made, models, options["limit"], options["max_tokens"])
        print_estimate(workloads, estimate.ASSUMPTION)
        return
    config = GenerateConfig(batch=options["batch"])
    roles = {JUDGE_ROLE: [connect_judge(name, config) for name in names]} if names else None
    limits = GenerateConfig(
        max_retries=options["max_retries"],
        max_connections=options["max_connections"],
        attempt_timeout=attempt_timeout,
    )
    logs = []
    with eval_sets.one_run_at_a_time(log_dir):
        for make_task, task in zip(makers, made, strict=True):
            # Inspect saves an answer only once it is scored, so the judges work after every answer is saved.
            with judges_tried_first(names, task, models.models, log_dir, limits):
                answered = eval_sets.run_models(
                    [make_task], models.models, log_dir, options, model_roles=roles, score=not names
                )
            logs += with_verdicts(answered, names, config.merge(limits))
    eval_sets.print_outcome(logs, log_dir, closing)
    if any(map(missing_verdicts, logs)):
        raise SystemExit(1)


@main.command()
@click.argument("log")
@click.option(
    "--judge",
    "judges",
    multiple=True,
    required=True,
    metavar="MODEL",
    help="A judge. Give two from different developers, or ndbench/local, which needs no key.",
)
@click.option("--out", help="The new log.  [default: beside LOG, ending in -judged.eval]")
@click.option("--max-connections", type=POSITIVE, default=10, help="Calls at once to each judge.")
@click.option("--max-retries", type=click.IntRange(0), help="Retries of one call.  [default: 3]")
@click.option("--max-tokens", type=POSITIVE, help="The token limit of a verdict.  [default: 4096]")
@eval_sets.timeout_option
@click.option(
    "--fail-under",
    type=click.FloatRange(0),
    metavar="N",
    help="Exit 1 when the headline score is under N out of 100. A held rate may be given as a share too.",
)
def judge(
    log: str, judges: Sequence[str], out: str | None, fail_under: float | None, **settings: int | None
) -> None:
    """Judge a finished log into a new one, without the tested model. It asks only for missing verdicts.

    It exits 1 when some are still missing.
    """
    from inspect_ai.model import GenerateConfig

    from ndbench.judging.panels import name_to_ask
    from ndbench.running.closing import closing
    from ndbench.running.floor import shortfalls
    from ndbench.running.judging_pass import judge_logs, judged_name, logs_to_judge, missing_verdicts
    from ndbench_core.running.closing import closing_text

    names = list(map(name_to_ask, split_at_commas("--judge", judges)))
    locations = logs_to_judge(log)
    if out and len(locations) > 1:
        raise InputError(
            f"{log} holds {len(locations)} logs, but --out names one. Leave --out out, or give one log."
        )
    outs = {location: out or judged_name(location) for location in locations}
    judged = judge_logs(outs, names, GenerateConfig.model_validate(settings))
    for each in judged:
        click.echo(f"Wrote {each.location}")
    click.echo(closing_text(judged, closing))
    failures = [] if fail_under is None else list(shortfalls(judged, fail_under))
    if fail_under is not None:
        click.echo("\n".join(failures) or f"No score is under {fail_under:g}.")
    if failures or any(map(missing_verdicts, judged)):
        raise SystemExit(1)


@main.command("import-study")
@click.argument("folder", type=click.Path(path_type=Path, exists=True, file_okay=False))
@out_folder_option
def import_study(folder: Path, out: Path) -> None:
    """Turn the NDBench study's public repository into one log for each model."""
    from ndbench.importing import study as study_import

    for path in study_import.import_study(folder, out):
        click.echo(path)


@main.command("import-answers")
@import_options(
    id="our samples' ids, or your own",
    message="the person's messages",
    conversation="ids that join rows into conversations",
    turn="turn numbers",
    role="speakers, where each row is one message",
    messages="whole conversations, each a JSON list",
    profile="profiles",
    domain="domains",
)
@click.option(
    "--release", help="The release of the items and the rubric.  [default: that of the ids, or the newest]"
)
@click.option("--items", help="A folder of other items, or a file of queries.")
def import_answers(
    file: str, out: Path, release: str | None, items: str | None, **options: str | None
) -> None:
    """Turn a table of answers to our items, or of your own conversations, into a log for each model.

    FILE is CSV, TSV, xlsx, JSON, JSON Lines or Parquet. It may be an export of ChatGPT, Langfuse, promptfoo
    or lm-evaluation-harness, or the results of a batch at OpenAI or Anthropic.
    """
    from ndbench.importing import answers

    paths, account = answers.import_answers(Source.of(file, options), items, release, out)
    click.echo("\n".join([*(f"Wrote {path}" for path in paths), *account.lines()]))
    click.echo(f"Next: ndbench judge {quoted(str(out))} --judge ndbench/local")


@main.group()
def ratings() -> None:
    """Have people rate replies, to test the judges and correct the scores."""


@ratings.command()
@logs_argument
@click.option("--size", required=True, type=click.IntRange(1, 20_000), help="The number of replies to rate.")
@click.option("--out", required=True, type=PATH, help="The sheet, as .xlsx or .csv.")
@click.option("--seed", default=0, help="Another seed draws other replies.")
def export(logs: Sequence[str], size: int, out: Path, seed: int) -> None:
    """Write a blind sheet of replies, drawn at random and evenly over the models."""
    from ndbench.analysis import drawing
    from ndbench.analysis.collection import collect
    from ndbench.items.releases import rubric_of
    from ndbench.items.task_kinds import answer_kinds
    from ndbench.judging.ratings.guide import WARNING
    from ndbench.judging.ratings.writing import write_sheet

    collection = collect(logs)
    if not (replies := collection.replies.get(answer_kinds()[0])):
        raise InputError(drawing.NOTHING_TO_RATE)
    drawn = drawing.draw(replies, size, seed)
    files = write_sheet(out, drawing.as_shown(drawn, collection), rubric_of(collection.provenance))
    for message in (*collection.notes, *drawing.shortfalls(replies, size, seed)):
        note(message)
    if not collection.provenance.rubric:
        note("These logs do not hold their judges' rubric, so the sheet has release 1's.")
    click.echo(
        f"Wrote {' and '.join(map(str, files))}, with {counted(len(drawn), 'reply', 'replies')} to rate."
    )
    click.echo(f"{WARNING} Tell the raters before they agree, and give each of them a copy.")
    click.echo(f"Next: ndbench report {quoted(*logs)} --ratings FILE... --out out/ndbench-report")


@main.command()
@logs_argument
@out_folder_option
@click.option(
    "--ratings",
    "sheets",
    multiple=True,
    metavar="FILE...",
    help="Sheets that people filled in, one for each rater.",
)
def report(logs: Sequence[str], out: Path, sheets: Sequence[str]) -> None:
    """Write tables, figures and report.html from logs."""
    from ndbench.analysis.collection import collect
    from ndbench.report.page import MARKER, write_report
    from ndbench.report.results import Results
    from ndbench_core.logs.selection import is_log_name

    # An option takes one value, so the sheets after the first arrive among the logs.
    further = [each for each in logs if sheets and Path(each).is_file() and not is_log_name(each)]
    collection = collect([each for each in logs if each not in further], [*sheets, *further])
    tables = Results(collection)
    for message in tables.notes:
        note(message)
    if collection.headers:
        note(f"Analysing {counted(sum(map(len, collection.replies.values())), 'reply', 'replies')}.")
    with output_folder(out, marker=MARKER) as folder:
        scores, findings = write_report(collection, tables, folder)
    print_report([scores], findings, out)
