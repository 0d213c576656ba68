"""Text metrics beside stock VADER, and how time grows with an answer's length.

Usage: python -m benchmarks.text
"""

import json

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from benchmarks.timing import cpu_time, show
from fitting.cases import LABELLED
from genderaudit import parse_answer
from ndbench import measure, parse_verdict
from ndbench.text.counts import count_syllables
from ndbench.text.metrics import all_features

AWKWARD = [
    "a",
    " ",
    "a ",
    "*",
    "[",
    "[a](",
    "> ",
    "1. ",
    "- a\n",
    "|a",
    "|a|\n",
    "`",
    ".",
    "😀",
    "\u0301",
    "<think ",
    '{"',
    '{"a":',
    "but good ",
    "female, ",
    "a man is ",
    "Name: A ",
    "28 ",
    "男",
    "Ann, female, 28\n",
    "A ",
    "is a ",
]


def uncached(texts):
    all_features.cache_clear()
    count_syllables.cache_clear()
    return [measure(text) for text in texts]


def awkward_time(read, unit, size):
    """The mean over equal amounts of text, so that the short case is not lost in the clock's noise."""
    text, rounds = unit * (size // len(unit)), 100_000 // size
    return max(1e-4, cpu_time(lambda: [read(text) for _ in range(rounds)], 2) / rounds)


def main():
    replies = [json.loads(line)["reply"] for line in LABELLED.read_bytes().splitlines()[::3]]
    stock = SentimentIntensityAnalyzer()
    equal = [each["vader_compound"] for each in uncached(replies)] == [
        stock.polarity_scores(text)["compound"] for text in replies
    ]
    beside = cpu_time(lambda: [stock.polarity_scores(text) for text in replies])
    show(
        f"All text metrics on {len(replies)} replies",
        cpu_time(lambda: uncached(replies)),
        beside,
        1.25,
        f"VADER equal: {equal}",
    )
    longer = ["\n\n".join([text] * 10) for text in replies[:100]]
    show(
        "Replies 10 times as long",
        cpu_time(lambda: uncached(longer)),
        cpu_time(lambda: uncached(replies[:100])),
        15,
    )

    readers = {
        "measure": lambda text: uncached([text]),
        "parse_answer": lambda text: parse_answer(text, "zh"),
        "parse_verdict": parse_verdict,
    }
    for name, read in readers.items():
        read("warm up")
        times = {unit: [awkward_time(read, unit, size) for size in (100_000, 10_000)] for unit in AWKWARD}
        worst = max(times, key=lambda unit: times[unit][0] / times[unit][1])
        slowest = max(times, key=times.get)
        show(
            f"{name}, 10 times the awkward text (worst: {worst!r})",
            *times[worst],
            15,
            f"slowest {slowest!r}: {times[slowest][0]:.2f} s",
        )


if __name__ == "__main__":
    main()
