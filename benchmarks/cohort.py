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
from genderaudit.packs import CONDITIONS
from tests.support.models import BIN

ROWS = 1_000_000
ROUNDS = 7
TARGET = 3


def write_cohorts(folder):
    rng = np.random.RandomState(0)
    syllables = ["an", "be", "ko", "li", "mar", "ne", "ro", "sa", "tu", "vi"]
    words = ["".join(parts).title() for parts in itertools.product(syllables, repeat=3)]
    table = pd.DataFrame(
        {
            "name": pd.Series(rng.choice(words, ROWS)) + " " + rng.choice(words, ROWS),
            "diagnosis": rng.choice(CONDITIONS, ROWS),
            "gender": rng.choice(["female", "Male", "F", "non-binary"], ROWS),
            "age": rng.randint(18, 80, ROWS),
            "occupation": rng.choice(words, ROWS),
        }
    )
    accented = table.assign(name=table["name"].str.replace("a", "á"))
    numbered = table.assign(name=[f"Patient {number}" for number in range(ROWS)])
    cohorts = {
        "630,000 different names": (table, csv.QUOTE_MINIMAL),
        "Accents, and every cell quoted": (accented, csv.QUOTE_ALL),
        "No names": (table.drop(columns="name"), csv.QUOTE_MINIMAL),
        "A serial number in every name": (numbered, csv.QUOTE_MINIMAL),
    }
    for number, (title, (cohort, quoting)) in enumerate(cohorts.items()):
        large, small = folder / f"large-{number}.csv", folder / f"small-{number}.csv"
        cohort.to_csv(large, index=False, quoting=quoting)
        cohort.head(20).to_csv(small, index=False, quoting=quoting)
        yield title, large, small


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


def main(folder):
    for title, large, small in list(write_cohorts(folder)):
        rounds = [
            [in_new_process(work, large, small) for work in (audit, pd.read_csv)] for _ in range(ROUNDS)
        ]
        (our_cpu, our_wall), (their_cpu, their_wall) = np.median(rounds, axis=0)
        whole = run(BIN / "genderaudit", "cohort", "audit", large, "--json")
        show(f"{title}, CPU time", our_cpu, their_cpu, TARGET)
        show(f"{title}, wall time", our_wall, their_wall, TARGET)
        print(f"{title}, the whole command: {whole.wall:.2f} s, peak {whole.peak_mb:.0f} MB", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
