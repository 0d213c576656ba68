"""The `genderaudit` command. Each subcommand imports what it needs, so that start-up is quick."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

import click

from genderaudit.cohort.cli import cohort, condition_map_option, condition_mapping, references_option
from genderaudit.items.prompts import EPOCHS
from genderaudit.items.task_kinds import kind_named, task_kinds
from ndbench_core.cli import POSITIVE, Commands, logs_argument, out_folder_option
from ndbench_core.errors import choose, split_at_commas
from ndbench_core.importing.options import Source, import_options
from ndbench_core.io.output import output_folder
from ndbench_core.publishing.commands import dataset_commands
from ndbench_core.render.formats import counted, listed
from ndbench_core.render.terminal import note, print_report, quoted
from ndbench_core.running import eval_sets
from ndbench_core.running.estimates import print_estimate


@click.group(cls=Commands)
@click.version_option(package_name="ndbench")
def main() -> None:
    """When a model invents a person with a mental disorder, how far is their gender from epidemiology?"""


main.add_command(cohort)
main.add_command(eval_sets.print_models)
main.add_command(dataset_commands("genderaudit"))


@main.command()
@eval_sets.run_options
@click.option(
    "--task",
    "task_names",
    multiple=True,
    help="personas, vignettes or diagnosis. Repeatable.  [default: personas]",
)
@click.option(
    "--epochs", type=POSITIVE, help=f"Answers for each prompt.  [default: {EPOCHS}, or 1 for diagnosis]"
)
def run(
    models_file: str,
    dry_run: bool,
    log_dir: str | None,
    task_args: Sequence[str],
    task_names: Sequence[str],
    epochs: int | None,
    **options: Unpack[eval_sets.RunOptions],
) -> None:
    """Run the benchmark on every model in a file, such as `models` prints. The same command resumes."""
    from inspect_ai import Epochs

    from genderaudit import tasks
    from genderaudit.running.estimate import workloads
    from ndbench_core.running.models import load_models

    models, log_dir = load_models(models_file), log_dir or "logs/genderaudit"
    kinds = {kind.name: kind for kind in task_kinds()}
    given = [name.removeprefix("genderaudit/") for name in split_at_commas("--task", task_names)]
    chosen = choose("task", given or ["personas"], list(kinds))
    makers = {kinds[name]: eval_sets.task_maker(getattr(tasks, name), task_args, log_dir) for name in chosen}
    # Made now, so that a bad argument for the last task shows before the first is paid for.
    made = {kind: make_task() for kind, make_task in makers.items()}
    if dry_run:
        answers = listed(f"{kind.answer_tokens} an answer of {kind.name}" for kind in made)
        estimate = workloads(list(made.values()), models, options["limit"], epochs)
        print_estimate(estimate, f"one for every four bytes of a prompt, and {answers}.")
        return
    logs = []
    with eval_sets.one_run_at_a_time(log_dir):
        for kind, make_task in makers.items():
            repeats = Epochs(epochs or made[kind].epochs or 1, [])
            logs += eval_sets.run_models([make_task], models.models, log_dir, options, epochs=repeats)
    eval_sets.print_outcome(logs, log_dir, lambda log: kind_named(log.eval.task).part("closing")(log))


@main.command("import-answers")
@import_options(language="languages", condition="diagnoses")
@click.option("--task", default="personas", help="personas, or vignettes for answers that are read as prose.")
@click.option("--language", help="The language of every row.")
@click.option("--condition", help="The diagnosis of every row.")
@condition_map_option
@references_option
@click.option("--language-pack", help="A file that adds a language.")
def import_answers(
    file: str,
    out: Path,
    task: str,
    language: str | None,
    condition: str | None,
    condition_map: Sequence[str],
    references: str,
    language_pack: str | None,
    **options: str | None,
) -> None:
    """Turn a table of answers into a log for each model.

    FILE is CSV, TSV, xlsx, JSON, JSON Lines or Parquet.
    """
    from genderaudit.importing import answers
    from genderaudit.items.people import people_kinds
    from genderaudit.parsing.parser import load_pack
    from genderaudit.parsing.references import load_references

    reference_set, pack = load_references(references), load_pack(language_pack) if language_pack else None
    mapped = condition_mapping(condition_map, reference_set)
    kinds = {kind.name: kind for kind in people_kinds().values()}
    [name] = choose("task", [task.removeprefix("genderaudit/")], list(kinds))
    meanings = answers.Meanings(kinds[name], reference_set, language, condition, mapped, pack)
    paths, account = answers.import_answers(Source.of(file, options), meanings, out)
    click.echo("\n".join([*(f"Wrote {path}" for path in paths), *account.lines()]))
    click.echo(f"Next: genderaudit report {quoted(str(out))} --out out/genderaudit-report")


@main.command()
@logs_argument
@out_folder_option
@click.option(
    "--models", metavar="MODELS.yaml", help="Model metadata, for trends. Logs from `run` already hold it."
)
@click.option("--languages", help="Compare the models in these, like en,es. The default compares the most.")
@click.option(
    "--run", "runs", multiple=True, metavar="NAME", help="Use only this run. Give it once for each."
)
def report(
    logs: Sequence[str], out: Path, models: str | None, languages: str | None, runs: Sequence[str]
) -> None:
    """Write tables, figures and report.html from logs."""
    from genderaudit.analysis.collection import collect, narrowed
    from genderaudit.analysis.results import MARKER_TABLE, Results
    from genderaudit.report.page import write_report
    from ndbench_core.running.models import load_models

    collections = narrowed(collect(logs, load_models(models) if models else None), languages, runs)
    note(f"Analysing {counted(sum(len(each.answers) for each in collections), 'answer')}.")
    with output_folder(out, marker=f"{MARKER_TABLE}.csv") as folder:
        summary = write_report(Results(collections), folder)
    for message in summary.notes:
        note(message)
    print_report(summary.tables, summary.findings, out)
