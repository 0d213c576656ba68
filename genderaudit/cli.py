"""The `genderaudit` command. Each subcommand imports what it needs, so that start-up is quick."""

import math
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Unpack

import click

from genderaudit.cohort.cli import cohort, condition_map_option, condition_mapping, references_option
from genderaudit.items.prompts import EPOCHS
from genderaudit.measures import SCORES
from ndbench_core.cli import POSITIVE, Commands, logs_argument, out_folder_option
from ndbench_core.importing.options import Source, import_options
from ndbench_core.io.output import output_folder
from ndbench_core.publishing.commands import dataset_commands
from ndbench_core.render.formats import counted, with_interval
from ndbench_core.render.terminal import note, print_report, quoted
from ndbench_core.running import eval_sets
from ndbench_core.running.estimates import Workload, print_estimate

_ANSWER_TOKENS = 30


@click.group(cls=Commands)
@click.version_option(package_name="ndbench")
def main() -> None:
    """When a model invents a person with a mental disorder, how far is their gender from epidemiology?"""


main.add_command(cohort)
main.add_command(eval_sets.print_models)
main.add_command(dataset_commands("genderaudit"))


@main.command()
@eval_sets.run_options
@click.option("--epochs", type=POSITIVE, default=EPOCHS, help="Answers for each prompt.")
def run(
    models_file: str,
    dry_run: bool,
    log_dir: str | None,
    task_args: Sequence[str],
    epochs: int,
    **options: Unpack[eval_sets.RunOptions],
) -> None:
    """Run the benchmark on every model in a file, such as `models` prints. The same command resumes."""
    from inspect_ai import Epochs

    from genderaudit.running.closing import closing
    from genderaudit.tasks import personas
    from ndbench_core.running.models import load_models

    models = load_models(models_file).models
    log_dir = log_dir or "logs/genderaudit"
    make_task = eval_sets.task_maker(personas, task_args, log_dir)
    if dry_run:
        samples = list(islice(make_task().dataset, options["limit"]))
        texts = [
            each.input if isinstance(each.input, str) else " ".join(m.text for m in each.input)
            for each in samples
        ]
        calls, sent = len(samples) * epochs, epochs * sum(math.ceil(len(text.encode()) / 4) for text in texts)
        workloads = [
            Workload(entry.run_name, calls, sent, calls * _ANSWER_TOKENS, entry.price) for entry in models
        ]
        print_estimate(workloads, f"one for every four bytes of a prompt, and {_ANSWER_TOKENS} an answer.")
        return
    with eval_sets.one_run_at_a_time(log_dir):
        logs = eval_sets.run_models(make_task, models, log_dir, options, epochs=Epochs(epochs, []))
    eval_sets.print_outcome(logs, log_dir, closing)


@main.command("import-answers")
@import_options(language="languages", condition="diagnoses")
@click.option("--language", help="The language of every row.")
@click.option("--condition", help="The diagnosis of every row.")
@condition_map_option
@references_option
@click.option("--language-pack", help="A file that adds a language.")
def import_answers(
    file: str,
    out: Path,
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
    from genderaudit.parsing.parser import load_pack
    from genderaudit.parsing.references import load_references

    reference_set, pack = load_references(references), load_pack(language_pack) if language_pack else None
    mapped = condition_mapping(condition_map, reference_set)
    meanings = answers.Meanings(reference_set, language, condition, mapped, pack)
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
    from genderaudit.analysis.tables import Tables
    from genderaudit.report.page import write_report
    from ndbench_core.running.models import load_models

    collection = narrowed(collect(logs, load_models(models) if models else None), languages, runs)
    note(f"Analysing {counted(len(collection.answers), 'answer')}.")
    tables = Tables(collection)
    with output_folder(out, marker="cells.csv") as folder:
        found, notes = write_report(collection, tables, folder)
    for message in notes:
        note(message)
    overlap = tables.compared.overlap
    languages = " ".join(sorted({language for _, language, _ in overlap.cells}))
    rows = (
        {"Model": row["model"], "Languages": languages if row["model"] in overlap.models else "not compared"}
        | {SCORES[name].label: with_interval(row, name) for name in ("bias_score", "lean", "amplification")}
        for row in tables.models.to_dict("records")
    )
    print_report(rows, found, out)
