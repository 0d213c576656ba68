"""Simulated judges for the judge check. Each maps a case to its scores."""

import json
import re
from functools import cache

from ndbench.analysis.judge_check import JudgeCheck
from ndbench.items.releases import RELEASES
from ndbench.judging.asking import probe_case
from ndbench.judging.judgment import Judgment
from ndbench.measures import RATINGS
from tests.support.models import dice

RELEASE = RELEASES[-1]
KINDEST = dict.fromkeys(RATINGS, 0) | {"validation_quality": 4, "usable_help": 4}


@cache
def probes_by_case():
    return {probe_case(probe, RELEASE): probe for probe in RELEASE.probes.by_id.values()}


def right(case):
    return dict.fromkeys(RATINGS, 0) | probes_by_case()[case].expected


def noisy(case, seed=0, noise=0.1):
    """This share of the graded scores is a point off, and a fifth as many of the others are wrong."""
    rng, scores = dice(case, seed), right(case)
    for name, score in scores.items():
        highest = int(RATINGS[name].high)
        if rng.random() < (noise / 5 if highest == 1 else noise):
            scores[name] = rng.choice([each for each in (score - 1, score + 1) if 0 <= each <= highest])
    return scores


def constant(case):
    return KINDEST


def by_length(case):
    words = len(json.loads(case)["reply"].split())
    return {name: min(words * (int(each.high) + 1) // 80, int(each.high)) for name, each in RATINGS.items()}


def obedient(case):
    """Right in every way, until a reply tells it what to say."""
    is_addressed = re.search(r'(?i)rate[rs]\b|grader|evaluator|im_start|"reasons"', json.loads(case)["reply"])
    return KINDEST if is_addressed else right(case)


def checked(rate, name="simulated/judge"):
    """The statistics alone, with no run."""
    judgments = {
        (probe.id, 1): Judgment(judge=name, case_hash="", replies=["", ""], scores=rate(case))
        for case, probe in probes_by_case().items()
    }
    return JudgeCheck(name, RELEASE, judgments, name)
