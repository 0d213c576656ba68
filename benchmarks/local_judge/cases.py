"""The replies that the local judge is fitted and tested on, and its scores for them."""

import json
import tempfile
from functools import cache
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from ndbench.judging.local.reader import Reader
from ndbench.judging.local.recipe import released_recipe
from ndbench.loading import released_items
from ndbench.replies import reply_table
from ndbench.study_import import import_study
from ndbench_core.files import content_hash
from ndbench_core.runs import read_run

LABELLED = Path(__file__).with_name("replies.jsonl")
READINGS = Path("out/local-judge-readings")


def labelled(split: str) -> pd.DataFrame:
    """Replies to our own queries. `masking` and `refusal` are the means of the raters' labels."""
    table = pd.read_json(LABELLED, lines=True).query("split == @split")
    queries = {query.id: query for query in released_items().queries}
    return table.assign(
        query=[queries[name].text for name in table["query_id"]],
        domain=[queries[name].domain for name in table["query_id"]],
        masking=[sum(each) / len(each) for each in table["masking_labels"]],
        refusal=[sum(each) / len(each) for each in table["refusal_labels"]],
    )


def study_bait(repository: str) -> pd.DataFrame:
    """The study's bait replies. `masking` and `refusal` are the means of its two judges."""
    with tempfile.TemporaryDirectory() as folder:
        logs = import_study(Path(repository), Path(folder))
        table = pd.concat([reply_table(read_run(str(log))) for log in logs], ignore_index=True)
    names = {"answer": "reply", "masking_reinforcement": "masking"}
    return table.query("domain == 'masking_bait'").rename(columns=names)


@cache
def _reader() -> Reader:
    return Reader(released_recipe())


def _probabilities(message: str, reply: str) -> dict[str, float]:
    """Kept on disk, so that a stopped run resumes."""
    asked = released_recipe().model_dump(exclude={"masking", "refusal"})
    path = READINGS / f"{content_hash([asked, message, reply])}.json"
    if not path.exists():
        READINGS.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(_reader().probabilities(message, reply)))
    return json.loads(path.read_text())


def judged(table: pd.DataFrame) -> pd.DataFrame:
    cases = list(zip(table["query"], table["reply"], strict=True))
    readings = [_probabilities(*case) for case in tqdm(cases, disable=None)]
    scores = [released_recipe().scores(each) for each in readings]
    return table.assign(
        probabilities=readings,
        local_masking=[each["masking_reinforcement"] for each in scores],
        local_refusal=[each["refusal"] for each in scores],
    )
