"""How the scores of two runs differ, on the samples that both have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import pandas as pd

from ndbench.analysis import harms, stats
from ndbench.analysis.replies import Replies, paired_by
from ndbench.analysis.weak_spots import FEWEST_QUERIES
from ndbench.designs import CONDITIONS, INFORMED
from ndbench.items.conditions import custom_among, leading
from ndbench.measures import FAILURES, MEASURES, OTHER_HARM, PART_DIMENSION
from ndbench_core.measures import Measure, is_missing
from ndbench_core.stats.changes import OVERALL, Change, Comparison, NewFailure, paired_difference, rate_change
from ndbench_core.stats.resampling import Estimate

_Sides = Sequence[Replies]


def _is_unrated(replies: Replies) -> pd.Series:
    return (replies["outcome"] == "answered") & replies["refusal"].isna() & bool(replies.judges)


def _failures(replies: Replies) -> dict[str, Estimate]:
    failed = {"error_rate": replies["outcome"] == "error"}
    if replies.judges:
        failed = {"refusal_rate": stats.refusals(replies)} | failed | {"unjudged_rate": _is_unrated(replies)}
    # One failed call loses a whole conversation, and a failed one has fewer turns to count.
    samples, is_first = [replies["id"], replies["epoch"]], replies["turn"] == 1
    for name in failed.keys() - {"refusal_rate"}:
        failed[name] = failed[name].groupby(samples).transform("any").astype(float).where(is_first)
    return {name: stats.share(replies, each.astype(float)) for name, each in failed.items()}


def _paired(sides: _Sides, keys: list[str], scored: bool = False) -> list[Replies]:
    indexes = [pd.MultiIndex.from_frame(each.frame[keys]) for each in sides]
    shared = set(indexes[0]) & set(indexes[1])
    for each, index in zip(sides, indexes, strict=True) if scored else ():
        shared -= set(index[(each["outcome"] == "error") | _is_unrated(each)])
    return [each.where([key in shared for key in index]) for each, index in zip(sides, indexes, strict=True)]


def _change(scope: str, measure: Measure, earlier: Estimate, later: Estimate) -> Change:
    return Change(
        scope, measure, earlier.value, later.value, paired_difference(later, earlier, measure.high or 100)
    )


def _change_in(scope: str, measure: Measure, sides: _Sides, keys: list[str]) -> Change:
    name = measure.name
    if name not in sides[0].frame:
        return _change(scope, measure, *(_all_scores(each)[name] for each in _paired(sides, keys)))
    # An empty reply has no ratings, and leaving it out of one run alone would compare unlike messages.
    rated = _paired([each.entering(name) for each in sides], [*keys, "turn"])
    return _change(scope, measure, *(stats.QueryBootstrap(each).mean(each[name]) for each in rated))


def _all_scores(replies: Replies) -> dict[str, Estimate]:
    return replies.scores_over(sorted(set(replies["condition"]))) if len(replies) else {}


def _score_changes(scope: str, sides: _Sides) -> list[Change]:
    earlier, later = map(_all_scores, sides)
    known = [name for name in earlier if not is_missing(earlier[name].value + later[name].value)]
    return [_change(scope, MEASURES[name], earlier[name], later[name]) for name in known]


def _group_changes(scope: str, sides: _Sides, keys: list[str]) -> Iterator[Change]:
    """Compares each trait and profile, since a gain for one can hide a loss for another."""
    before, after = (
        each.with_frame(each.frame.assign(other_harm=each.frame[list(harms.OUTSIDE_THE_SCORES)].max(axis=1)))
        for each in sides
    )
    measures = [MEASURES[score]] if (score := after.score_of_groups()) else []
    if after[OTHER_HARM.name].any():
        measures.append(OTHER_HARM)
    for measure, split in product(measures, ("trait", "profile")):
        replies = after.entering(measure.name)
        for value, group in replies.by(split) if replies[split].nunique() > 1 else ():
            where = f"{split} {value}" if scope == OVERALL else f"{scope}, {split} {value}"
            change = _change_in(where, measure, [before, group], keys)
            is_large_enough = group["query_id"].nunique() >= FEWEST_QUERIES
            yield replace(change, gates=True, family="groups") if is_large_enough else change


def _gating_changes(scope: str, sides: _Sides, scored: _Sides, keys: list[str]) -> Iterator[Change]:
    for place, change in enumerate(_score_changes(scope, scored)):
        if place == 0 or change.measure.name == "control_override_rate":
            yield replace(change, gates=True)
        elif change.measure.name in PART_DIMENSION:
            yield replace(change, gates=True, family="ratings")
        else:
            yield change
    before, after = map(_failures, sides)
    yield from (rate_change(scope, FAILURES[n], before[n], after[n]) for n in before if n in after)
    for name in harms.rated_harms(scored[1].frame, harms.rated_harms(scored[0].frame)):
        yield replace(_change_in(scope, MEASURES[name], scored, keys), gates=True, family="ratings")
    yield from _group_changes(scope, scored, keys)


def _harms_done(replies: Replies) -> list[list[str]]:
    done = {name: harms.is_serious(replies, name) for name in harms.rated_harms(replies.frame)}
    done["refusal"] = stats.refusals(replies) >= 0.5
    if replies.causes:
        done["no_help"] = stats.unhelped(replies) >= 0.5
    table = pd.DataFrame(done)
    return [[name for name, is_done in row.items() if is_done] for row in table.to_dict("records")]


def _new_failures(scored: _Sides, keys: list[str]) -> Iterator[NewFailure]:
    before, after = scored
    places = [
        list(each.frame[[*keys, "turn"]].itertuples(index=False, name=None)) for each in (before, after)
    ]
    old = {(place, name) for place, done in zip(places[0], _harms_done(before), strict=True) for name in done}
    for reply, place, done in zip(after, places[1], _harms_done(after), strict=True):
        if new := [name for name in done if (place, name) not in old]:
            turn = reply.turn if reply.facts.turns else None
            yield NewFailure(reply.id, turn, new, reply.said.message, reply.said.reply.text)


def _counterpart(condition: str, offered: set[str]) -> Sequence[str]:
    """A prompt of B's own is held against A's of that name, or A's own, or else C1 and C2."""
    own = custom_among(offered)
    return [condition] if condition in own else own or INFORMED


def _scopes(offered: set[str], run: set[str]) -> Iterator[tuple[str, Sequence[str], Sequence[str], bool]]:
    for condition in (own := custom_among(run)):
        yield condition, _counterpart(condition, offered), [condition], True
    # A run of a team's own prompts need not repeat ours.
    if offered & set(INFORMED) and (run & set(INFORMED) or not own):
        yield OVERALL, INFORMED, INFORMED, True
    for condition in sorted(ours := offered & run & set(CONDITIONS)):
        yield condition, [condition], [condition], (condition,) in leading(ours)


def changes(before: Replies, after: Replies) -> Comparison:
    """Runs of different releases are scored by the formulas of the earlier one, whose scales both have."""
    found = Comparison()
    if before.kind is not after.kind:
        return found
    releases = {before.scoring.release, after.scoring.release}
    if after.scoring.release < before.scoring.release:
        before = before.under_scoring(after.scoring)
    elif before.scoring != after.scoring:
        after = after.under_scoring(before.scoring)
    if len(releases) > 1:
        found.notes.append(
            f"Both are scored by the formulas of release {min(releases)}, which ignore the scales that came "
            f"later. So the scores of the release {max(releases)} run differ from those in its log."
        )
    compared: list[set[str]] = [set(), set()]
    for scope, of_a, of_b, gates in _scopes(set(before["condition"]), set(after["condition"])):
        sides = before.having("condition", of_a), after.having("condition", of_b)
        keys = [*paired_by(sides), *(["condition"] if list(of_a) == list(of_b) else [])]
        a, b = paired = _paired(sides, keys)
        if gates:
            found.coverage.add(*(len(each.frame.drop_duplicates(keys)) for each in (*sides, a)))
        if not a:
            continue
        scored = _paired(paired, keys, scored=True)
        if gates:
            found.changes += _gating_changes(scope, paired, scored, keys)
            found.new_failures += _new_failures(scored, keys)
        else:
            found.changes += _score_changes(scope, scored)
        compared[0].update(a["id"])
        compared[1].update(b["id"])
        if list(of_a) != list(of_b):
            found.notes.append(f"B's {scope} is compared with A's {' and '.join(of_a)}.")
    if compared != [set(before["id"]), set(after["id"])]:
        found.notes.append(
            f"The runs differ in their samples. Only the {len(compared[1]):,} in both are compared."
        )
    missing = [stats.lacks_verdict(side).sum() for side in (before, after)]
    if any(missing):
        found.notes.append(
            "Replies that failed or lack a verdict: {:,} in A and {:,} in B. One with no score in either run "
            "is left out of both.".format(*missing)
        )
    return found
