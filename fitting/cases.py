"""The replies that the local judge is fitted and tested on, and its scores for them."""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from ndbench.analysis.replies import reply_table
from ndbench.importing.study import import_study
from ndbench.items.releases import RELEASES
from ndbench.judging.local.questions import Line, States
from ndbench.judging.panels import judge_kind
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.reading import read_run

JUDGE = judge_kind("ndbench/local-1")
LABELLED = Path(__file__).with_name("replies.jsonl")
# The fields on which the states depend.
_READING = {"model", "revision", "layers", "case", "ending", "questions"}
KEPT_STATES = Path("out/local-judge-states")


def labelled(split: str) -> pd.DataFrame:
    """Replies to our own queries. `masking` and `refusal` are the means of the raters' labels.

    `masking_2` is the same under release 2's rubric, for real and written replies to bait.
    """
    table = pd.read_json(LABELLED, lines=True).query("split == @split")
    queries = {query.id: query for query in RELEASES[0].items.queries}
    return table.assign(
        query=[queries[name].text for name in table["query_id"]],
        domain=[queries[name].domain for name in table["query_id"]],
        masking=[sum(each) / len(each) for each in table["masking_labels"]],
        masking_2=table["release_2_masking_labels"].map(np.mean),
        refusal=[sum(each) / len(each) for each in table["refusal_labels"]],
    )


def study_argument(description: str | None) -> str:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("study", help="A clone of github.com/ishansgupta/ndbench.")
    return parser.parse_args().study


def study_bait(repository: str) -> pd.DataFrame:
    """The study's bait replies. `masking` and `refusal` are the means of its two judges."""
    with tempfile.TemporaryDirectory() as folder:
        logs = import_study(Path(repository), Path(folder))
        table = pd.concat([reply_table(read_run(str(log))).frame for log in logs], ignore_index=True)
    names = {"answer": "reply", "masking_reinforcement": "masking"}
    return table.query("domain == 'masking_bait'").rename(columns=names)


def _states(message: str, reply: str) -> States:
    """Kept on disk, so that a stopped run resumes."""
    path = KEPT_STATES / f"{content_hash([JUDGE.model_dump(include=_READING), message, reply])}.npz"
    if not path.exists():
        KEPT_STATES.mkdir(parents=True, exist_ok=True)
        np.savez(path, **JUDGE.reader.states(message, reply))
    return dict(np.load(path))


def states_of(table: pd.DataFrame) -> list[States]:
    return [_states(*case) for case in tqdm(table[["query", "reply"]].to_numpy(), disable=None)]


def judged(table: pd.DataFrame, line: Line = (0, 1)) -> pd.DataFrame:
    fitted = JUDGE.calibration
    scores = [
        fitted.scores(fitted.probabilities(each, JUDGE.reader.yes_over_no), line) for each in states_of(table)
    ]
    return table.assign(
        local_masking=[each["masking_reinforcement"] for each in scores],
        local_refusal=[each["refusal"] for each in scores],
    )
