"""A ranking in words, the same on the site and in reports."""

from collections.abc import Sequence

from ndbench_core.render.blocks import Cell, estimate_cell
from ndbench_core.render.formats import listed, number, with_interval
from ndbench_core.stats.ranking import Ranking


def _few(names: Sequence[str], joined_by: str) -> str:
    return listed(names, joined_by) if len(names) <= 3 else f"{len(names)} of the models"


def who_leads(ranking: Ranking) -> str:
    measure, names, (first, *others) = ranking.measure, ranking.names, ranking.order
    label, best = measure.label.lower(), ranking.scores[first]
    score = with_interval(best.columns("score"), "score", measure.digits)
    if not others:
        return f"{names[first]} is the only model ranked. Its {label} is {score}."
    tied = [each for each in ranking.order if ranking.ranks[each] == 1]
    if len(tied) > 1:
        level = _few([names[each] for each in tied], "and")
        lead, subject = (
            f"{level} tie for the best {label}, {number(best.value, measure.digits)}.",
            "They are",
        )
    else:
        lead, subject = f"{names[first]} has the best {label}, {score}.", "It is"
    behind = [each for each in others if each not in tied]
    if close := [names[each] for each in behind if not all(ranking.is_ahead(one, each) for one in tied)]:
        return f"{lead} {subject} not clearly ahead of {_few(close, 'or')}, so that lead is uncertain."
    rest = names[behind[0]] if len(behind) == 1 else "every other model"
    return f"{lead} {subject} clearly ahead of {rest}." if behind else lead


def rank_cell(ranking: Ranking, model: int) -> Cell:
    best, worst = ranking.ranges[model]
    return Cell(str(best) if best == worst else f"{best}\u00a0to\u00a0{worst}", ranking.ranks[model])


def gap_cell(ranking: Ranking, model: int) -> Cell:
    if (rival := next((each for each in ranking.order if each != model), None)) is None:
        return Cell("n/a")
    if ranking.ranks[model] == ranking.ranks[rival]:
        relation = "level with"
    elif ranking.ranks[model] < ranking.ranks[rival]:
        relation = "clearly ahead of" if ranking.is_ahead(model, rival) else "not clearly ahead of"
    else:
        relation = "clearly behind" if ranking.is_ahead(rival, model) else "not clearly behind"
    gap = ranking.gap(model, rival).columns("gap")
    return estimate_cell(gap, "gap", ranking.measure.digits, details=[f"{relation} {ranking.names[rival]}"])
