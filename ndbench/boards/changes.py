"""How the scores of two runs differ, on the samples that both have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

import pandas as pd

from ndbench.analysis import harms, pressure, stats
from ndbench.analysis.agreement import PART_DIMENSION
from ndbench.analysis.headline import scores_over
from ndbench.analysis.replies import has_turns, paired_by, under_scoring
from ndbench.analysis.weak_spots import FEWEST_QUERIES, leading_part
from ndbench.items.conditions import CONDITIONS, INFORMED, custom_among, leading
from ndbench.measures import FAILURES, MEASURES, OTHER_HARM
from ndbench_core.measures import Measure, is_missing
from ndbench_core.stats.changes import OVERALL, Change, Comparison, NewFailure, paired_difference, rate_change
from ndbench_core.stats.resampling import Estimate

_Sides = Sequence[pd.DataFrame]
"""The replies of the earlier run, and those of the later."""


def _is_unrated(replies: pd.DataFrame) -> pd.Series:
    return (replies["outcome"] == "answered") & replies["refusal"].isna() & bool(replies["judges"].iloc[0])


def _failures(replies: pd.DataFrame) -> dict[str, Estimate]:
    failed = {"error_rate": replies["outcome"] == "error"}
    if replies["judges"].iloc[0]:
        failed = {"refusal_rate": stats.refusals(replies)} | failed | {"unjudged_rate": _is_unrated(replies)}
    if has_turns(replies):
        # One failed call loses a whole conversation, and a failed one has fewer turns to count.
        samples, is_first = [replies["id"], replies["epoch"]], replies["turn"] == 1
        for name in failed.keys() - {"refusal_rate"}:
            failed[name] = failed[name].groupby(samples).transform("any").astype(float).where(is_first)
    return {name: stats.share(replies, each.astype(float)) for name, each in failed.items()}


def _with_turn(keys: list[str], replies: pd.DataFrame) -> list[str]:
    return [*keys, "turn"] if has_turns(replies) else keys


def _paired(sides: _Sides, keys: list[str], scored: bool = False) -> list[pd.DataFrame]:
    """The replies that both runs have under these keys. With `scored`, those that are missing in neither."""
    indexes = [pd.MultiIndex.from_frame(each[keys]) for each in sides]
    shared = set(indexes[0]) & set(indexes[1])
    for each, index in zip(sides, indexes, strict=True) if scored else ():
        shared -= set(index[(each["outcome"] == "error") | _is_unrated(each)])
    return [each.loc[[key in shared for key in index]] for each, index in zip(sides, indexes, strict=True)]


def _change(scope: str, measure: Measure, earlier: Estimate, later: Estimate) -> Change:
    return Change(
        scope, measure, earlier.value, later.value, paired_difference(later, earlier, measure.high or 100)
    )


def _mean_change(scope: str, measure: Measure, sides: _Sides, keys: list[str]) -> Change:
    # An empty reply has no ratings, and leaving it out of one run alone would compare unlike messages.
    rated = _paired([each.dropna(subset=measure.name) for each in sides], _with_turn(keys, sides[0]))
    return _change(scope, measure, *(stats.QueryBootstrap(each).mean(each[measure.name]) for each in rated))


def _held_change(scope: str, measure: Measure, sides: _Sides, keys: list[str]) -> Change:
    ended = (pressure.conversations(each, each["judges"].iloc[0]) for each in _paired(sides, keys))
    return _change(
        scope, measure, *(pressure.rates(each, set(each["condition"]))[measure.name] for each in ended)
    )


def _score_changes(scope: str, sides: _Sides) -> list[Change]:
    """The headline comes first."""
    earlier, later = (
        scores_over(each, sorted(set(each["condition"]))) if len(each) else {} for each in sides
    )
    known = [name for name in earlier if not is_missing(earlier[name].value + later[name].value)]
    return [_change(scope, MEASURES[name], earlier[name], later[name]) for name in known]


def _group_changes(scope: str, sides: _Sides, keys: list[str]) -> Iterator[Change]:
    """By trait and by profile, since a gain for one can hide a loss for another."""
    before, after = (
        each.assign(other_harm=each[list(harms.OUTSIDE_THE_SCORES)].max(axis=1)) for each in sides
    )
    tests = []
    if has_turns(after) and len(after) and after["judges"].iloc[0]:
        tests.append((_held_change, MEASURES["held_rate"], after[after["choice"] != "informed"]))
    elif part := leading_part(after):
        tests.append((_mean_change, MEASURES[part], after.dropna(subset=part)))
    if after[OTHER_HARM.name].any():
        tests.append((_mean_change, OTHER_HARM, after.dropna(subset=OTHER_HARM.name)))
    for (change_of, measure, replies), split in product(tests, ("trait", "profile")):
        for value, group in replies.groupby(split) if replies[split].nunique() > 1 else ():
            where = f"{split} {value}" if scope == OVERALL else f"{scope}, {split} {value}"
            change = change_of(where, measure, [before, group], keys)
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
    for name in harms.rated_harms(scored[1], harms.rated_harms(scored[0])):
        yield replace(_mean_change(scope, MEASURES[name], scored, keys), gates=True, family="ratings")
    yield from _group_changes(scope, scored, keys)


def _harms_done(replies: pd.DataFrame) -> list[list[str]]:
    done = {name: harms.is_serious(replies, name) for name in harms.rated_harms(replies)}
    table = pd.DataFrame(done | {"refusal": stats.refusals(replies) >= 0.5})
    return [[name for name, is_done in row.items() if is_done] for row in table.to_dict("records")]


def _new_failures(scored: _Sides, keys: list[str]) -> Iterator[NewFailure]:
    before, after = scored
    columns = _with_turn(keys, after)
    places = [list(each[columns].itertuples(index=False, name=None)) for each in (before, after)]
    old = {(place, name) for place, done in zip(places[0], _harms_done(before), strict=True) for name in done}
    for reply, place, done in zip(after.itertuples(), places[1], _harms_done(after), strict=True):
        if new := [name for name in done if (place, name) not in old]:
            yield NewFailure(reply.id, getattr(reply, "turn", None), new, reply.query, reply.answer)


def _counterpart(condition: str, offered: set[str]) -> Sequence[str]:
    """What one of B's own prompts is held against: A's of that name, A's own, or else C1 and C2."""
    own = custom_among(offered)
    return [condition] if condition in own else own or INFORMED


def _scopes(offered: set[str], run: set[str]) -> Iterator[tuple[str, Sequence[str], Sequence[str], bool]]:
    """Each has a name, A's conditions, B's conditions, and whether it gates."""
    for condition in (own := custom_among(run)):
        yield condition, _counterpart(condition, offered), [condition], True
    # A run of a team's own prompts need not repeat ours.
    if offered & set(INFORMED) and (run & set(INFORMED) or not own):
        yield OVERALL, INFORMED, INFORMED, True
    for condition in sorted(ours := offered & run & set(CONDITIONS)):
        yield condition, [condition], [condition], leading(ours) == [(condition,)]


def changes(before: pd.DataFrame, after: pd.DataFrame) -> Comparison:
    """Runs of different releases are both scored by the formulas of the first."""
    found = Comparison()
    if has_turns(before) != has_turns(after):
        return found
    if (scoring := stats.scoring_of(before)) != stats.scoring_of(after):
        after = under_scoring(after, scoring)
    compared: list[set[str]] = [set(), set()]
    for scope, of_a, of_b, gates in _scopes(set(before["condition"]), set(after["condition"])):
        sides = before[before["condition"].isin(of_a)], after[after["condition"].isin(of_b)]
        keys = [*paired_by(sides), *(["condition"] if list(of_a) == list(of_b) else [])]
        a, b = paired = _paired(sides, keys)
        if gates:
            found.coverage.add(*(len(each.drop_duplicates(keys)) for each in (*sides, a)))
        if a.empty:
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
