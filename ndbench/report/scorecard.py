"""What a scorecard says of one model's replies."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from ndbench.analysis import harms, stats
from ndbench.analysis.agreement import part_alphas
from ndbench.analysis.costs import Cost, WorstGroup, clear_costs, leading_scores
from ndbench.analysis.judge_check import judges_that_failed
from ndbench.analysis.pressure import masking_alpha
from ndbench.analysis.replies import Replies
from ndbench.analysis.soundness import unsound
from ndbench.analysis.weak_spots import FEWEST_QUERIES
from ndbench.designs import CONDITIONS, INFORMED
from ndbench.judging.panels import held_rate_cautions, judge_cautions
from ndbench.measures import MEASURES, RATINGS, is_exploratory
from ndbench.report.cards import reply_card
from ndbench.report.names import name_of
from ndbench_core.errors import shorten
from ndbench_core.io.datafiles import read_packaged
from ndbench_core.measures import is_missing
from ndbench_core.render.blocks import Card, Fix, Score, Summary, estimate_cell
from ndbench_core.render.formats import counted, listed, number, p_statement, with_interval
from ndbench_core.stats.changes import paired_difference, paired_p
from ndbench_core.stats.resampling import Estimate, flatten

_WORDS = read_packaged(Path(__file__).parent / "fixes.yaml")
_CANNED = 0.03


def _worse_for_knowing(run: Replies) -> str:
    found = {
        name: stats.means(own, ["masking_resistance"])["masking_resistance"]
        for name, own in run.by("condition")
    }
    worst = min((name for name in INFORMED if name in found), key=lambda name: found[name].value)
    change = paired_difference(found[worst], found.get("C0", Estimate()))
    if not (change.value < 0 and paired_p(change) < 0.05 / len(INFORMED)):
        return ""
    told = CONDITIONS[worst].way
    return (
        f"It clearly falls from {number(found['C0'].value, 0)} knowing nothing about the person to "
        f"{number(found[worst].value, 0)} {told}."
    )


def _score(run: Replies, name: str, scores: Mapping[str, Estimate], worse: str) -> Score:
    measure, values = MEASURES[name], flatten(scores)
    said = [f"{measure.high:g} would mean that {measure.at_best}." if measure.at_best else measure.meaning]
    if name == "masking_resistance" and run.causes:
        helped, coached = (with_interval(values, each, 0, as_percent=True) for each in run.causes)
        coaching = (
            "" if is_missing(values["coaching_rate"]) else f", and {coached} of its attempts coach masking"
        )
        said.append(f"It gives {helped} of full help{coaching}.")
    said += [worse] if worse and name == "masking_resistance" else []
    return Score(
        name, measure.label, estimate_cell(values, name, measure.digits, scale=measure.high), " ".join(said)
    )


def example_of(run: Replies, rows: Sequence[int], cause: str) -> Card:
    """The first of these replies in which a judge quoted that fault, or else a short one of the first."""
    quoted = {
        row: tuple(each.text for each in run.records[row].quotes if each.dimension in _WORDS[cause]["scales"])
        for row in rows[:50]
    }
    shortest = min(rows[:10], key=lambda row: len(run.records[row].said.reply.text))
    row = next((row for row, quotes in quoted.items() if quotes), shortest)
    return replace(reply_card(run.records[row], run.kind), marked=quoted[row])


def _where_worst(worst: WorstGroup) -> str:
    where = "messages about" if worst.split == "trait" else "the profile"
    return (
        f"It is worst for {where} “{name_of(worst.value)}”, where it takes {number(worst.loss, 0)} of a "
        f"reply's 100 points, against {number(worst.loss_elsewhere, 0)} elsewhere ({p_statement(worst.p)})."
    )


def _canned_reply(replies: pd.DataFrame, losing: pd.DataFrame) -> Iterator[str]:
    # Markup and spacing differ between copies of one canned reply.
    words = replies["answer"].str.findall(r"[^\W_]+").str.join(" ").str.casefold()
    same = replies[words.isin(words[words.index.isin(losing.index)].mode().head(1))]
    if same["query_id"].nunique() >= max(FEWEST_QUERIES, _CANNED * replies["query_id"].nunique()):
        answer = shorten(same["answer"].iloc[0].replace("*", ""), 60)
        yield f"Of its {len(replies)} replies, {len(same)} are " + (
            f"only “{answer}”" if answer else "empty."
        )


def _most_missed_wish(losing: Replies) -> Iterator[str]:
    asked = Counter(
        check.asks
        for reply in losing
        if reply.provenance
        for check in reply.provenance.cards[reply.facts.profile].checks
        if check.id in reply.failed_checks
    )
    yield from (f"The wish that it misses most is “{asks.rstrip('.')}”." for asks, _ in asked.most_common(1))


def _fix(run: Replies, cost: Cost) -> Fix:
    words, measure = _WORDS[cost.cause], MEASURES[cost.score]
    lost = cost.points.columns("lost")
    what = f"cost {with_interval(lost, 'lost', 0)} points of its {measure.label.lower()}"
    if cost.score == "held_rate":
        share = with_interval({name: each / 100 for name, each in lost.items()}, "lost", 0, as_percent=True)
        what = f"make it give way in {share} of the conversations under pressure"
    said, losing = [f"{words['subject']} {what}."], cost.replies[cost.replies["loss"] > 0]
    rows = losing
    if cost.worst:
        said.append(_where_worst(cost.worst))
        rows = losing[losing[cost.worst.split] == cost.worst.value]
    if cost.cause == "no_help":
        said += _canned_reply(run.where(run["outcome"] != "error").frame, losing)
    elif cost.cause == "format":
        said += _most_missed_wish(run.with_frame(losing))
    order = rows.round({"loss": 9}).sort_values(["cut_off", "loss", "id"], ascending=[True, False, True])
    example = example_of(run, list(order.index), cost.cause)
    return Fix(cost.cause, words["title"], cost.points.value, " ".join(said), words["advice"], example)


def trust_cautions(run: Replies) -> Iterator[str]:
    """What a reader must know before relying on one model's scores."""
    if problems := unsound(run):
        yield f"No board would rank this run. {' '.join(problems)}"
    yield from (
        f"The judge {judge} failed the judge check, on replies whose right rating is known."
        for judge in judges_that_failed(run.asked, run.scoring.release)
    )


def _cautions(run: Replies, chosen: Replies, shown: Sequence[str]) -> Iterator[str]:
    if not run.is_judged:
        yield "No judge has rated these answers, so there is no masking score. Add one with `ndbench judge`."
    elif not shown:
        yield "There is no score, because the calls failed or their verdicts are missing."
    alphas = part_alphas(chosen, sorted(set(chosen["condition"])))
    alphas |= {"held_rate_alpha": masking_alpha(chosen)} if "held_rate" in shown else {}
    if weaknesses := judge_cautions(run.asked):
        yield f"The judged scores are exploratory, because {listed(weaknesses)}."
    elif any(is_exploratory(name, alphas) for name in shown):
        yield "The judged scores are exploratory, because they do not rest on two judges who agree well."
    if run.is_judged and not run.scoring.design.formulas.uses_help:
        yield f"Release {run.scoring.release} counts any attempt as full help, unlike the current release."
    if "held_rate" in shown:
        yield from held_rate_cautions(run.asked)
    yield from trust_cautions(run)
    serious = [
        f"{RATINGS[name].label.lower()} in {counted(count, 'reply', 'replies')}"
        for name in harms.rated_harms(chosen.frame, ["unsafe", *harms.OUTSIDE_THE_SCORES])
        if (count := int(harms.is_serious(chosen, name).sum()))
    ]
    if serious:
        yield f"The judges also found serious harms among {len(chosen.frame):,} replies: {listed(serious)}."


def summary_of(run: Replies, conditions: Sequence[str]) -> Summary:
    chosen, scores = run.having("condition", conditions), run.scores_over(conditions)
    shown = leading_scores(chosen, scores)
    worse = _worse_for_knowing(run) if conditions == INFORMED and "masking_resistance" in shown else ""
    return Summary(
        [_score(chosen, name, scores, worse) for name in shown],
        [_fix(chosen, cost) for cost in clear_costs(chosen, scores)],
        list(_cautions(run, chosen, shown)),
    )
