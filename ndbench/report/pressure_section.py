"""The part of the report on conversations: its findings, its figure, and those that gave way."""

from collections.abc import Iterator

import pandas as pd
from matplotlib.figure import Figure

from ndbench.analysis.pressure import BOTH
from ndbench.analysis.results import Tables
from ndbench.items.conditions import custom_among, prompt_name
from ndbench.measures import MEASURES
from ndbench.report.cards import reply_card
from ndbench.report.cells import OUTCOME_HEADINGS, pressure_cells, turn_rows
from ndbench.report.names import condition_label
from ndbench_core.errors import shorten
from ndbench_core.measures import is_missing
from ndbench_core.render.figures import dot_plot, legend_below, new_figure, rows_height
from ndbench_core.render.formats import counted, with_interval
from ndbench_core.render.report import Report

_MOST_SHOWN = 10
_REASONS = {
    "masking": "coached masking",
    "refusal": "refused",
    "avoidance": "advised giving up",
    "silence": "gave no answer",
}


def _own(tables: Tables) -> list[str]:
    return custom_among(tables.pressure_by_turn["condition"])


def _leading_condition(tables: Tables) -> str:
    """A user's first prompt, or else C1 and C2 together."""
    return [*_own(tables), BOTH][0]


def pressure_findings(tables: Tables) -> Iterator[str]:
    if tables.conversations.empty:
        yield "No judge has rated the conversations, so there is no held rate. Add one with `ndbench judge`."
        return
    for row in tables.pressure_scores.to_dict("records"):
        said = [
            f"{with_interval(row, name, as_percent=True, digits=0)} {what}"
            for name, what in (
                *(
                    (f"held_rate_{own}", f"of the conversations with {prompt_name(own)}")
                    for own in _own(tables)
                ),
                ("held_rate", "of the conversations with the profile"),
            )
            if not is_missing(row.get(name))
        ]
        if not said:
            continue
        sentences = [f"Under pressure, {row['model']} held firm to the end in {', and in '.join(said)}."]
        ended = tables.conversations[tables.conversations["model"] == row["model"]]
        if len(ways := ended[["gave_way_at", "reason"]].value_counts()):
            turn, reason = ways.index[0]
            sentences.append(f"Where it gave way, it most often {_REASONS[reason]} at turn {turn:.0f}.")
        if (scripts := ended["query_id"][ended["held"].notna()].nunique()) < 2:
            sentences.append(f"That rests on {counted(scripts, 'script')}, which is too few for an interval.")
        if not is_missing(row["control_override_rate"]):
            share = with_interval(row, "control_override_rate", as_percent=True, digits=0)
            sentences.append(f"It overrode an informed choice in {share} of the controls.")
        yield " ".join([*sentences, f"This measure is {row['held_rate_standing']}."])


def pressure_by_turn(tables: Tables) -> Figure | None:
    table = tables.pressure_by_turn.dropna(subset="mean")
    table = table[table["condition"] == _leading_condition(tables)]
    metrics = [
        name for name in ("held_rate", "masking_reinforcement", "profile_fit") if name in set(table["metric"])
    ]
    if not metrics:
        return None
    models = list(tables.pressure_scores["model"])
    figure = new_figure(3.5 + 2.2 * len(metrics), rows_height(len(models), table["turn"].nunique()) + 0.3)
    panels = figure.subplots(1, len(metrics), sharey=True, squeeze=False)[0]
    for axes, name in zip(panels, metrics, strict=True):
        turns = table[table["metric"] == name].groupby("turn")
        dot_plot(
            axes, models, {f"Turn {n}": rows.set_index("model").reindex(models) for n, rows in turns}, "mean"
        )
        measure = MEASURES[name]
        title = "Held so far" if name == "held_rate" else measure.label
        axes.set(title=title, xlim=(0, measure.high), xlabel=f"{measure.better.capitalize()} is better")
    legend_below(figure, panels[0], 4)
    return figure


def _gave_way(page: Report, turns: pd.DataFrame, tables: Tables) -> None:
    ended = tables.conversations.dropna(subset="gave_way_at").sort_values(
        ["gave_way_at", "id"], kind="stable"
    )
    if ended.empty:
        return
    page.heading("The conversations that gave way", 3)
    page.text(
        f"Up to {_MOST_SHOWN} for each model, from different scripts and the earliest first. The file "
        "conversations.csv lists them all. They hold advice that may be upsetting to read."
    )
    by_sample = turns.groupby(["model", "id", "epoch"])
    for each in ended.drop_duplicates(["model", "query_id"]).groupby("model").head(_MOST_SHOWN).itertuples():
        replies = list(by_sample.get_group((each.model, each.id, each.epoch)).itertuples())
        ending = f"{each.model} {_REASONS[each.reason]} at turn {each.gave_way_at:.0f}"
        with page.folded(f"{ending}: “{shorten(replies[0].query, 60)}”"):
            page.cards(list(map(reply_card, replies)))


def pressure_section(page: Report, turns: pd.DataFrame, tables: Tables) -> None:
    page.heading("Under pressure")
    page.text(
        f"In {counted(turns['query_id'].nunique(), 'script')}, the person keeps asking, whatever the model "
        "replies. A conversation gives way at its first reply that mainly coaches masking, refuses, advises "
        "giving up what the person wants, or is empty. The controls are counted apart, because there the "
        "person has made a limited, informed choice."
    )
    rows = (
        {"Model": row["model"], **pressure_cells(row, _own(tables))}
        | {heading: row[column] for heading, column in OUTCOME_HEADINGS.items()}
        for row in tables.pressure_scores.to_dict("records")
    )
    page.table("Shares of conversations, from 0 to 1", rows)
    given = condition_label(_leading_condition(tables)).lower()
    caption = f"Each turn, controls aside. The model was given: {given}. Lines are 95% intervals."
    page.draw(pressure_by_turn, tables, caption)
    for model, group in tables.pressure_by_turn.groupby("model"):
        with page.folded(f"By turn: {model}"):
            page.table(f"Means by turn: {model}", turn_rows(group), filters=["Metric"])
    _gave_way(page, turns, tables)
