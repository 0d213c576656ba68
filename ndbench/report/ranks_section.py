"""The part of the report that says which model is ahead."""

from ndbench.analysis.ranks import Ranked
from ndbench.analysis.results import Tables
from ndbench_core.render.blocks import estimate_cell
from ndbench_core.render.formats import counted
from ndbench_core.render.leads import gap_cell, rank_cell, who_leads
from ndbench_core.render.pages import Page


def _scope(ranked: Ranked) -> str:
    messages = counted(ranked.queries, "message")
    return f"With the profile, on the {messages} that the {len(ranked.ranking.names)} models share"


def lead_finding(ranked: Ranked, tables: Tables) -> str:
    ranking = ranked.ranking
    column = f"{ranking.measure.name}_standing"
    scores = tables.pressure_scores if ranking.measure.name == "held_rate" else tables.scores
    is_exploratory = (
        column in scores and (scores[column][scores["model"].isin(ranking.names)] != "primary").any()
    )
    caution = " The score is exploratory, since its judges are not known to agree well on these replies."
    return f"{_scope(ranked)}, {who_leads(ranking)}{caution if is_exploratory else ''}"


def ranks_section(page: Page, ranked: Ranked) -> None:
    ranking, measure = ranked.ranking, ranked.ranking.measure
    page.heading(f"Which model has the best {measure.label.lower()}?")
    page.text(
        "The models are compared message by message, as on the leaderboard. So one can be clearly ahead "
        "although their own intervals overlap."
    )
    rows = (
        {"Model": ranking.names[n], "Rank": rank_cell(ranking, n)}
        | {measure.label: estimate_cell(ranking.scores[n].columns("score"), "score", measure.digits)}
        | {"Against the best other model": gap_cell(ranking, n)}
        for n in ranking.order
    )
    page.table(_scope(ranked), rows)
