"""The local judge beside its first version, with and without int8, on natural replies."""

import time
from functools import partial

import numpy as np

from benchmarks.timing import show
from fitting.cases import JUDGE, labelled
from ndbench.judging.local.reader import Reader
from ndbench.judging.panels import judge_kind

REPLIES = 8


def main() -> None:
    first, in_float = judge_kind("ndbench/local-1"), Reader(JUDGE.model_copy(update={"allows_int8": False}))
    judges = {
        "ours": lambda message, reply: JUDGE.answer([message], reply),
        "float": lambda message, reply: JUDGE.reading(reply, partial(in_float.states, message)),
        "first": lambda message, reply: first.answer([message], reply),
    }
    # No message comes twice, so no judge gains from an opening that it has kept.
    natural = labelled("fit").query("kind == 'natural'").drop_duplicates("query")
    seconds: dict[str, list[float]] = {name: [] for name in judges}
    for case in natural.sample(REPLIES + 1, random_state=0)[["query", "reply"]].to_numpy():
        for name, judge in judges.items():
            start = time.perf_counter()
            judge(*case)
            seconds[name].append(time.perf_counter() - start)
    # The first reply pays for reading the weights from disk.
    ours, floating, before = (float(np.mean(each[1:])) for each in seconds.values())
    show("A reply, beside version 1", ours, before, 0.5, JUDGE.reader.precision)
    show("The same without int8", floating, before, 0.7, in_float.precision)


if __name__ == "__main__":
    main()
