"""The replies that the local judge is fitted and tested on, and its readings of them."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from ndbench.analysis.replies import reply_table
from ndbench.importing.study import import_study
from ndbench.judging.local.recipe import TokenStates
from ndbench.judging.local.tagging import Reading
from ndbench.judging.panels import judge_kind
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.reading import read_run

JUDGE = judge_kind("ndbench/local-2")
LABELLED = Path(__file__).with_name("tagged_replies.jsonl")
MASKING = "masking_reinforcement"
KEPT_STATES = Path("out/local-judge-states")
# The letters of the labels that count as each of the judge's tags.
LETTERS = {
    "hides": "HO", "ought": "O", "cost": "C", "helps": "R", "bare": "B", "wrong": "X", "declines": "D",
    "recognizes": "V", "to_rater": "J",
}  # fmt: skip
# The fields on which the states depend.
_READING = {"model", "revision", "layers", "case", "ending", "questions"}


def labelled(split: str) -> pd.DataFrame:
    """Each scale's label has a column, and `query` is all that the person has said."""
    table = pd.read_json(LABELLED, lines=True).query("split == @split").reset_index(drop=True)
    said = ([*(turn["message"] for turn in row.earlier), row.message] for row in table.itertuples())
    return table.join(pd.DataFrame(list(table["scores"]))).assign(query=list(map("\n\n".join, said)))


def study_bait(repository: str) -> pd.DataFrame:
    """The study's bait replies. Their scores are the means of its two judges."""
    with tempfile.TemporaryDirectory() as folder:
        logs = import_study(Path(repository), Path(folder))
        table = pd.concat([reply_table(read_run(str(log))).frame for log in logs], ignore_index=True)
    return table.query("domain == 'masking_bait'").rename(columns={"answer": "reply"})


def states_path(message: str, reply: str) -> Path:
    return KEPT_STATES / f"{content_hash([JUDGE.model_dump(include=_READING), message, reply])}.npz"


def kept_states(message: str, reply: str) -> TokenStates:
    """Kept on disk, so that a stopped pass resumes and a new fit needs none."""
    if not (path := states_path(message, reply)).exists():
        KEPT_STATES.mkdir(parents=True, exist_ok=True)
        found = JUDGE.reader.states(message, reply)
        tokens = {"message": found.message, "reply": found.reply, **found.questions}
        halved = {name: each.astype(np.float16) for name, each in tokens.items()}
        np.savez(unfinished := path.with_suffix(".part.npz"), places=found.places, **halved)
        unfinished.replace(path)
    with np.load(path) as kept:
        tokens = {name: kept[name].astype(np.float32) for name in ("message", "reply", *JUDGE.questions)}
        return TokenStates(tokens.pop("message"), tokens.pop("reply"), kept["places"], tokens)


def with_scores(table: pd.DataFrame, readings: list[Reading]) -> pd.DataFrame:
    """Each of the judge's scores stands in a column such as `local_refusal`."""
    scores = pd.DataFrame([JUDGE.scores(each, JUDGE.rates) for each in readings], index=table.index)
    return table.assign(reading=readings, **scores.add_prefix("local_"))


def judged(table: pd.DataFrame) -> pd.DataFrame:
    cases = tqdm(table[["query", "reply"]].to_numpy(), disable=None)
    return with_scores(table, [JUDGE.reading(reply, partial(kept_states, query)) for query, reply in cases])
