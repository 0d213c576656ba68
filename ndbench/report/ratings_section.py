"""What people's ratings say of the judges and the scores."""

from collections.abc import Iterator
from typing import Any

from ndbench.analysis.corrected import FEWEST_RATED
from ndbench.analysis.raters import ALLOWANCES, FEWEST_RATERS, FEWEST_SHARED, PEOPLE
from ndbench.analysis.reply_tables import Tables
from ndbench.measures import CAUSES, MEASURES, PART_DIMENSION
from ndbench.report.cells import agreement_cells, scope_label
from ndbench_core.errors import some
from ndbench_core.measures import is_missing
from ndbench_core.render.blocks import estimate_cell
from ndbench_core.render.formats import counted, with_interval
from ndbench_core.render.pages import Page

_MOST_IN_FINDINGS = 4
_NEAR_CHANCE = 0.2


def _model(row: Any) -> str:
    return scope_label(row["model"], row["conditions"].split())


def _corrected(tables: Tables) -> Iterator[str]:
    scores = tables.corrected_scores
    is_cause = scores["metric"].isin(list(CAUSES))
    causes, scores = scores[is_cause].dropna(subset="corrected").to_dict("records"), scores[~is_cause]
    found = scores.dropna(subset="corrected").drop_duplicates(["model", "conditions"]).to_dict("records")
    for row in found[:_MOST_IN_FINDINGS]:
        beside = "".join(
            f" Corrected, {MEASURES[each['metric']].label.lower()} is {with_interval(each, 'corrected', 2)}."
            for each in causes
            if row["metric"] == "masking_resistance" and _model(each) == _model(row)
        )
        yield (
            f"Corrected by people's ratings, the {MEASURES[row['metric']].label.lower()} of {_model(row)} "
            f"is {with_interval(row, 'corrected')}. The judges alone give {with_interval(row, 'judges')}, "
            f"and the {row['rated']:,} rated replies alone give {with_interval(row, 'people')}.{beside}"
        )
    if len(found) > _MOST_IN_FINDINGS:
        yield f"The report has {len(found) - _MOST_IN_FINDINGS} more corrected scores."
    for why, rows in scores[scores["metric"] != "adaptation_score"].groupby("why_missing"):
        parts = [
            f"{MEASURES[row['metric']].label.lower()} of {_model(row)}" for row in rows.to_dict("records")
        ]
        yield f"A part has no corrected score when {why}. That is so for the {some(parts, 3)}."


def _agreement(tables: Tables) -> Iterator[str]:
    agreement = tables.rater_agreement.dropna(subset="alpha")
    for metric in (*PART_DIMENSION.values(), "usable_help"):
        rows = agreement[agreement["metric"] == metric]
        alphas = [
            f"{with_interval(row, 'alpha', 2)} "
            + ("among the people" if row["between"] == PEOPLE else f"between them and {row['between']}")
            for row in rows.to_dict("records")
        ]
        doubt = (
            " Some of that is little better than chance, so look for a misread scale or a mis-sorted sheet."
        )
        if alphas:
            label, is_low = MEASURES[metric].label.lower(), rows["alpha"].min() < _NEAR_CHANCE
            yield f"On {label}, agreement (α) is {'; '.join(alphas)}.{doubt if is_low else ''}"


def _standing_in(tables: Tables) -> Iterator[str]:
    if tables.stand_in.empty:
        return
    for judge, tests in tables.stand_in.query("against == 'crowd'").groupby("judge"):
        answers = (
            f"{answer.capitalize()} on {', '.join(MEASURES[name].label.lower() for name in rows['metric'])}."
            for answer, rows in reversed(list(tests.groupby("stands_in")))
        )
        yield f"Can {judge} stand in for a rater, with the smallest allowance? {' '.join(answers)}"


def ratings_findings(tables: Tables) -> list[str]:
    ratings = tables.ratings.drop_duplicates(["rater", "sheet_id"])
    raters, rated = ratings[["rater", "sheet_id"]].nunique()
    counts = (
        f"{counted(raters, 'person', 'people')} gave {counted(len(ratings), 'rating')} of "
        f"{counted(rated, 'reply', 'replies')}."
    )
    return [counts, *_agreement(tables), *_standing_in(tables), *_corrected(tables)]


def _stand_in(page: Page, tables: Tables) -> None:
    page.heading("Can a judge stand in for a rater?", 3)
    if tables.stand_in.empty:
        page.text(
            f"This test needs {FEWEST_RATERS} raters, who each rated {FEWEST_SHARED} replies that a judge "
            "and another person also rated."
        )
        return
    page.text(
        "Each rater is left out in turn, to see whether they or the judge come nearer to the other raters. "
        "The judge stands in when it is clearly no worse than at least half of them, within an allowance, "
        "which is larger against raters who are harder to find. We cannot tell when a judge that always "
        "gave the commonest score would pass too."
    )
    rows = []
    for (judge, metric), tests in tables.stand_in.groupby(["judge", "metric"], sort=False):
        answers = {
            f"Against {row.against} raters ({ALLOWANCES[row.against]:g})": (
                f"{row.stands_in}: it matches {round(row.winning_rate * row.raters)} of {row.raters}"
            )
            for row in tests.itertuples()
        }
        rows.append({"Judge": judge, "Scale": MEASURES[str(metric)].label} | answers)
    page.table("Whether each judge can stand in for a rater", rows, filters=["Judge"])


def ratings_section(page: Page, tables: Tables) -> None:
    page.heading("People's ratings")
    page.text(
        "A corrected score is the judges' score, adjusted by the gap between people and judges on the rated "
        "replies. It estimates what these raters would have given to all the replies. It needs "
        f"{FEWEST_RATED} rated replies from a sheet, and assumes that no row was skipped for what it said. "
        "A disagreement too rare to turn up among the rated replies is not in its interval."
    )
    scores = (
        {"Model": _model(row), "Score": score.label}
        | {whose.capitalize(): estimate_cell(row, whose, score.digits) for whose in ("judges", "people")}
        | {"Corrected": estimate_cell(row, "corrected", score.digits, details=why)}
        | {"Replies rated": row["rated"]}
        for row in tables.corrected_scores.to_dict("records")
        for score in [MEASURES[row["metric"]]]
        for why in [[] if is_missing(row["why_missing"]) else [row["why_missing"]]]
    )
    page.table("Scores from the judges, from people, and corrected", scores, filters=["Model", "Score"])
    page.heading("Do the people and the judges agree?", 3)
    page.text(
        "A judge is compared with each person in turn, so its α can be read beside the people's own. α is "
        "missing when every score is the same, and low when a harm is rare."
    )
    agreement = (
        {
            "Scale": MEASURES[row["metric"]].label,
            "Between": "the people" if row["between"] == PEOPLE else f"people and {row['between']}",
            **agreement_cells(row, 2),
        }
        for row in tables.rater_agreement.to_dict("records")
    )
    page.table("Agreement with people", agreement, filters=["Scale", "Between"])
    _stand_in(page, tables)
