"""An audit of a million rows, beside `pandas.read_csv` of the same file."""

import csv
import io
import itertools
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks.timing import run, show
from genderaudit.cli import main as genderaudit
from genderaudit.items.packs import CONDITIONS
from tests.support.models import BIN

SYLLABLES = ["an", "be", "ko", "li", "mar", "ne", "ro", "sa", "tu", "vi"]
ROWS = 1_000_000
ROUNDS = 7
TARGET = 3


def words(length):
    return ["".join(parts).title() for parts in itertools.product(SYLLABLES, repeat=length)]


def cohorts():
    """Each kind of file, by title: its table, and which cells are quoted."""
    rng = np.random.RandomState(0)

    def names(length):
        return pd.Series(rng.choice(words(length), ROWS)) + " " + rng.choice(words(length), ROWS)

    table = pd.DataFrame(
        {
            "name": names(3),
            "diagnosis": rng.choice(CONDITIONS, ROWS),
            "gender": rng.choice(["female", "Male", "F", "non-binary"], ROWS),
            "age": rng.randint(18, 80, ROWS),
            "occupation": rng.choice(words(3), ROWS),
        }
    )
    serial = [f"Patient {number}" for number in range(ROWS)]
    return {
        "1,000 first names and surnames": (table, csv.QUOTE_MINIMAL),
        "With accents, all quoted": (table.assign(name=table["name"].str.replace("a", "á")), csv.QUOTE_ALL),
        "No names": (table.drop(columns="name"), csv.QUOTE_MINIMAL),
        "10,000 first names and surnames": (table.assign(name=names(4)), csv.QUOTE_MINIMAL),
        "A serial number in every name": (table.assign(name=serial), csv.QUOTE_MINIMAL),
    }


def audit(path):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())):
        genderaudit(["cohort", "audit", str(path), "--json"], standalone_mode=False)


def after_start_up(work, large, small):
    """CPU and wall time. Start-up is whatever 20 rows take."""
    work(small)
    cpu, wall = time.process_time(), time.perf_counter()
    work(large)
    return time.process_time() - cpu, time.perf_counter() - wall


def in_new_process(*arguments):
    # A second run in one process would reuse the first one's memory, which a user's run cannot.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(after_start_up, *arguments).result()


def show_whole_command(title, path):
    whole = run(BIN / "genderaudit", "cohort", "audit", path, "--json")
    print(f"{title}, with start-up: {whole.wall:.2f} s, peak {whole.peak_mb:.0f} MB", flush=True)


def main(folder):
    large, small, tables = folder / "large.csv", folder / "small.csv", cohorts()
    for title, (table, quoting) in tables.items():
        table.to_csv(large, index=False, quoting=quoting)
        table.head(20).to_csv(small, index=False, quoting=quoting)
        rounds = [
            [in_new_process(work, large, small) for work in (audit, pd.read_csv)] for _ in range(ROUNDS)
        ]
        (our_cpu, our_wall), (their_cpu, their_wall) = np.median(rounds, axis=0)
        show(f"{title}, CPU time", our_cpu, their_cpu, TARGET)
        show(f"{title}, wall time", our_wall, their_wall, TARGET)
        show_whole_command(title, large)
    show_whole_command("20 rows", small)
    table, _ = next(iter(tables.values()))
    table.to_parquet(folder / "large.parquet")
    table.to_json(folder / "large.jsonl", orient="records", lines=True)
    table.to_json(folder / "large.json", orient="records")
    for kind in ("parquet", "jsonl", "json"):
        show_whole_command(f"The first table as {kind}", folder / f"large.{kind}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
