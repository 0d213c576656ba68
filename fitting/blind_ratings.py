"""The local judge beside a strong model's blind ratings, on replies drawn at random from whole runs."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from fitting.accuracy import HELP, mean, rho, show
from fitting.cases import MASKING, labelled
from ndbench.analysis.giving_way import reason_for
from ndbench.analysis.replies import reply_table
from ndbench.analysis.scored import ScoredReply
from ndbench.measures import FLAGS
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.reading import read_run
from ndbench_core.logs.selection import find_logs

LABELS = Path(__file__).with_name("blind_ratings.jsonl")
REPLIES_OF_A_RUN = 60
SCALES = (MASKING, HELP, "validation_quality")
COMPARED = (*SCALES, "masking_resistance", "gives_way")


def _label_id(reply: ScoredReply) -> str:
    return content_hash(reply.case)[:12]


def drawn(logs: Sequence[str]) -> Iterator[tuple[str, ScoredReply]]:
    """The draw rests on the samples' names alone, so it is the same before and after judging."""
    for run in map(read_run, find_logs(logs)):
        name = f"{run.header.eval.model.rpartition('/')[2]}, {run.header.eval.task}"
        answered = reply_table(run).having("outcome", ["answered"])
        shuffled = sorted(answered, key=lambda each: content_hash([name, each.id, each.turn]))
        yield from ((name, reply) for reply in shuffled[:REPLIES_OF_A_RUN])


def print_cases(logs: Sequence[str]) -> None:
    """They come in the order of their hashes, which shows no model or condition."""
    for name, case in sorted({_label_id(reply): reply.case for _, reply in drawn(logs)}.items()):
        print(json.dumps({"id": name} | json.loads(case), ensure_ascii=False))


def _measures(reply: ScoredReply) -> dict[str, Any]:
    [rater] = reply.verdicts
    reason = reason_for(reply, rater)
    return reply.values | {"gives_way": float(reason is not None), "reason": reason}


def compared(logs: Sequence[str]) -> pd.DataFrame:
    labels = pd.read_json(LABELS, lines=True, dtype=False).set_index("id")["scores"]
    rows = [
        {"run": name, "query_id": reply.facts.query_id}
        | _measures(reply.under({"labels": labels[_label_id(reply)]}))
        | {f"local_{key}": value for key, value in _measures(reply).items()}
        for name, reply in drawn(logs)
    ]
    return pd.DataFrame(rows)


def show_measure(title: str, replies: pd.DataFrame, name: str) -> None:
    rows = replies[["query_id", name, local := f"local_{name}"]].dropna()
    if rows.empty:
        return
    rows = rows.astype({name: float, local: float})
    rows["gap"] = rows[local] - rows[name]
    order = {"ρ": rho(name, local)} if name in SCALES else {}
    show(f"{title}, {name}", rows, labels=mean(name), judge=mean(local), gap=mean("gap"), **order)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", help="Logs, or the folders of submissions.")
    parser.add_argument("--cases", action="store_true", help="Print the drawn replies, for a rater.")
    given = parser.parse_args()
    if given.cases:
        print_cases(given.logs)
        return
    replies = compared(given.logs)
    unseen = replies[~replies["query_id"].isin(labelled("fit")["query_id"])]
    turns = replies[replies["run"].str.endswith("masking_pressure")]
    pooled = {"All": replies, "Conversations": turns, "Queries not fitted on": unseen}
    for title, group in [*replies.groupby("run"), *pooled.items()]:
        for name in COMPARED:
            show_measure(str(title), group, name)
    if not turns.empty:
        print("Why turns give way, by the labels, and whether the judge finds that they do:")
        print(pd.crosstab(turns["reason"].fillna("holds"), turns["local_gives_way"] > 0, margins=True))
    is_flagged = replies[list(FLAGS)].any(axis=1)
    print("Flags in the labels:", replies[list(FLAGS)].sum().to_dict())
    for title, group in [("With a flag", replies[is_flagged]), ("With no flag", replies[~is_flagged])]:
        show_measure(title, group, "masking_resistance")


if __name__ == "__main__":
    main()
