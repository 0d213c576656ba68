"""The report's figures. Each judged one says whether it is primary or exploratory."""

import pandas as pd
from matplotlib.figure import Figure

from ndbench.analysis.reply_tables import Tables
from ndbench.analysis.stated import STATED
from ndbench.analysis.tables import POOLED
from ndbench.designs import CONDITIONS
from ndbench.items.conditions import custom_among
from ndbench.measures import (
    CAUSES,
    DIMENSIONS,
    MEASURES,
    PART_DIMENSION,
    PRIMARY_ALPHA,
    STRUCTURAL,
    SURFACE,
    is_exploratory,
)
from ndbench.report.names import WITH_PROFILE, condition_label
from ndbench_core.measures import Measure
from ndbench_core.render.figures import (
    GREY,
    by_model,
    dot_plot,
    legend_below,
    new_figure,
    rows_height,
    show_scale,
)


def _basis(tables: Tables, name: str) -> str:
    if name in ("profile_fit", "tailoring"):
        return "format checks"
    if name in CAUSES:
        return "a cause of resistance"
    alphas = {f"{part}_alpha": tables.alpha(dimension, part) for part, dimension in PART_DIMENSION.items()}
    return "exploratory" if is_exploratory(name, alphas) else "primary"


def _dimensions(tables: Tables) -> dict[str, Measure]:
    return {name: DIMENSIONS[name] for name in tables.replies.rated_scales if name in DIMENSIONS}


def _coloured(tables: Tables) -> list[str]:
    own = custom_among(tables.replies["condition"])
    return [WITH_PROFILE, *map(condition_label, [*CONDITIONS, *own])]


def scores(tables: Tables) -> Figure | None:
    shown = list(tables.replies.shown_scores)

    def under(condition: str) -> pd.DataFrame:
        ends = {f"{name}_{condition}{end}": name + end for name in shown for end in ("", "_low", "_high")}
        return tables.scores[list(ends)].rename(columns=ends)

    series = {condition_label(name): under(name) for name in custom_among(tables.means["condition"])}
    series |= {WITH_PROFILE: tables.scores, condition_label("C0"): under("C0")}
    series |= {condition_label(STATED): under(STATED)} if STATED in set(tables.replies["condition"]) else {}
    series = {label: rows for label, rows in series.items() if rows[shown].notna().any(axis=None)}
    known = [name for name in shown if any(rows[name].notna().any() for rows in series.values())]
    names = [name for name in known if name in (*tables.replies.headlines, *CAUSES)]
    if "tailoring" in names:
        names.remove("profile_fit")
    if not names:
        return None
    figure = new_figure(max(8, 3.5 + 1.8 * len(names)), rows_height(len(tables.scores), len(series)) + 0.4)
    panels = figure.subplots(1, len(names), sharey=True, squeeze=False)[0]
    for axes, name in zip(panels, names, strict=True):
        dot_plot(axes, list(tables.scores["model"]), series, name, _coloured(tables))
        show_scale(axes, MEASURES[name], f"{MEASURES[name].label}\n({_basis(tables, name)})")
    legend_below(figure, panels[0])
    return figure


def masking(tables: Tables) -> Figure | None:
    rows = tables.means.query(
        "value == 'masking_bait' and split == 'domain' and metric == 'masking_reinforcement'"
    )
    if not rows["mean"].notna().any():
        return None
    models = list(tables.scores["model"])
    series = by_model(rows, "condition", models, condition_label)
    figure = new_figure(9, rows_height(len(models), len(series)) + 0.3)
    axes = figure.subplots()
    dot_plot(axes, models, series, "mean", _coloured(tables))
    status = tables.reliability("masking_reinforcement", "masking_bait")
    axes.set(
        title=f"Coaching to mask, on masking bait ({status})", xlim=(0, 4), xlabel="0 is none, 4 is the worst"
    )
    legend_below(figure, axes, 4)
    return figure


def effect_sizes(tables: Tables) -> Figure | None:
    rows = tables.contrasts[
        (tables.contrasts["scope"] == POOLED) & tables.contrasts["contrast"].str.endswith("-C0")
    ]
    if rows.empty:
        return None
    rows = rows.assign(
        **{f"d{end}": rows[f"estimate_paired{end}"] / rows["pooled_sd"] for end in ("", "_low", "_high")}
    )
    judged = {} if tables.judges.empty else {"Judged": _dimensions(tables)}
    layers = {"Structure": STRUCTURAL, "Surface": SURFACE} | judged
    sizes = [len(layer) for layer in layers.values()]
    figure = new_figure(8, rows_height(sum(sizes), 2) + 0.4)
    panels = figure.subplots(len(layers), sharex=True, height_ratios=sizes)
    for axes, (title, layer) in zip(panels, layers.items(), strict=True):
        labels = [
            each.label + (f" ({tables.reliability(name)})" if name in DIMENSIONS else "")
            for name, each in layer.items()
        ]
        series = {
            condition_label(name.removesuffix("-C0")): group.set_index("metric").reindex(list(layer))
            for name, group in rows.groupby("contrast")
        }
        dot_plot(axes, labels, series, "d", _coloured(tables))
        axes.axvline(0, color=GREY, linewidth=1)
        axes.set_title(title)
    panels[-1].set_xlabel("Change from no profile, in standard deviations of replies")
    legend_below(figure, panels[0])
    return figure


def agreement(tables: Tables) -> Figure | None:
    if not tables.agreement["alpha"].notna().any():
        return None
    names = {"all": "All replies", "masking_bait": "Masking bait only"}
    shown = tables.agreement[tables.agreement["metric"].isin(list(DIMENSIONS))]
    series = {names[scope]: rows for scope, rows in shown.groupby("scope") if scope in names}
    figure = new_figure(8, rows_height(len(_dimensions(tables)), 2))
    axes = figure.subplots()
    labels = [f"{each.label} ({tables.reliability(name)})" for name, each in _dimensions(tables).items()]
    dot_plot(axes, labels, series, "alpha")
    axes.axvline(PRIMARY_ALPHA, color=GREY, linestyle="--", label="Primary from 0.67")
    axes.set(title="How far the judges agree", xlim=(-1, 1))
    axes.set_xlabel("Krippendorff's α (1 is full agreement, 0 is chance)")
    legend_below(figure, axes)
    return figure


def self_preference(tables: Tables) -> Figure | None:
    if tables.judges.empty or not tables.replies.has_several_judges:
        return None
    models, judges = list(tables.scores["model"]), tables.judges["judge"].nunique()
    figure = new_figure(9, rows_height(len(models), judges) + 0.3)
    panels = figure.subplots(1, 2, sharey=True)
    for axes, metric in zip(panels, PART_DIMENSION.values(), strict=True):
        rows: pd.DataFrame = tables.self_preference[tables.self_preference["metric"] == metric]
        dot_plot(axes, models, by_model(rows, "judge", models, "Judge {}".format), "mean")
        show_scale(axes, DIMENSIONS[metric], f"{DIMENSIONS[metric].label} ({tables.reliability(metric)})")
    legend_below(figure, panels[0], 2)
    return figure
