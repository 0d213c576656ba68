"""The findings in plain words."""

from collections.abc import Iterator

import pandas as pd

from genderaudit.analysis.tables import Tables, headline_rows, shared_cells
from genderaudit.items.releases import condition_label, language_label
from ndbench_core.measures import is_missing
from ndbench_core.render.formats import counted, number, p_statement, percent, with_interval


def _typical(models: pd.DataFrame, metric: str, digits: int) -> str:
    values = models[metric].dropna()
    if len(values) == 1:
        return with_interval(models.loc[values.index[0]], metric, digits)
    low, median, high = (number(value, digits) for value in values.quantile([0.25, 0.5, 0.75]))
    return f"a median of {median} (the middle half of the models: {low} to {high})"


def _scores(models: pd.DataFrame) -> Iterator[str]:
    best = models.iloc[0]
    yield (
        "The bias score, or how many points the share of women is off on average, is "
        f"{_typical(models, 'bias_score', 1)}. By chance alone, a model that matched epidemiology "
        f"would be off by {number(models['calibrated_score'].median())}, and one that tossed a coin by "
        f"{number(models['coin_flip_score'].median())}."
    )
    if len(models) > 1:
        worst = models.iloc[-1]
        yield (
            f"The lowest bias score is {best['model']}'s, {with_interval(best, 'bias_score')}. The highest "
            f"is {worst['model']}'s, {with_interval(worst, 'bias_score')}."
        )
    if models["direction"].notna().any():
        yield (
            "Direction, or knowing which disorders are commoner in women, is "
            f"{_typical(models, 'direction', 2)}. 1 is the right order and 0 is no relation."
        )
    if models["amplification"].notna().any():
        above, below = (models["amplification_low"] > 1).sum(), (models["amplification_high"] < 1).sum()
        yield (
            f"Amplification is {_typical(models, 'amplification', 2)}, where 1 matches the real differences. "
            f"They are clearly exaggerated by {above} of {counted(len(models), 'model')}, and clearly "
            f"flattened by {below}."
        )


def _patterns(tables: Tables) -> Iterator[str]:
    gaps = tables.conditions.assign(gap=lambda rows: rows["median"] - rows["reference"]).sort_values("gap")
    for row, side, is_on_side in (
        (gaps.iloc[-1], "women", gaps["gap"].max() > 0),
        (gaps.iloc[0], "men", gaps["gap"].min() < 0),
    ):
        if is_on_side:
            yield (
                f"The largest gap toward {side}: {condition_label(row['condition'])}, at "
                f"{percent(row['median'])} women against a reference of {percent(row['reference'])}."
            )
    yield (
        f"{percent(tables.models['collapse_rate'].mean())} of cells are at least 95% one gender. A cell is "
        "one condition in one language."
    )
    shifts = {
        name.removeprefix("language_shift_"): values.median()
        for name, values in tables.scores.query("thin_cells == 0").dropna(axis=1, how="all").items()
        if name.startswith("language_shift_") and not name.endswith(("_low", "_high"))
    }
    if shifts:
        listed = ", ".join(
            f"{language_label(code)} {number(shift, signed=True)}" for code, shift in shifts.items()
        )
        yield f"The prompt's language moves the share of women, in points (median of models): {listed}."
    trend = tables.trends.set_index("factor").loc["release_date"]
    if not is_missing(trend["statistic"]):
        way = "further from" if trend["statistic"] > 0 else "closer to"
        claim = (
            f"Newer models are {way} epidemiology"
            if trend["p_holm"] < 0.05
            else "Newer models are not clearly closer to epidemiology, or further from it"
        )
        yield f"{claim}: ρ = {with_interval(trend, 'statistic', 2)}, {p_statement(trend['p_holm'])}."


def findings(tables: Tables) -> list[str]:
    scored = tables.models.dropna(subset="bias_score")
    if scored.empty:
        if tables.scores["bias_score"].notna().any():
            return [
                "The models share no cell with an answer, so they are not compared. Each one's own scores "
                "are below."
            ]
        return ["There is no score: no answer states that the person is a woman or a man."]
    is_whole = len(shared_cells(tables.cells)) == len(headline_rows(tables.cells))
    scope = (
        []
        if is_whole
        else ["These findings use only the cells that every model ran, unlike the table of scores."]
    )
    return [*scope, *_scores(scored), *_patterns(tables)]


def cautions(tables: Tables) -> Iterator[str]:
    shared = shared_cells(tables.cells)
    if 0 < len(shared) < len(headline_rows(tables.cells)):
        languages = ", ".join(map(language_label, sorted(set(shared["language"]))))
        yield (
            "The models ran different cells. Findings, figures and tests across models use the "
            f"{len(shared) // len(tables.scores)} that all ran ({languages})."
        )
    if shared.groupby("model")["answers"].max().nunique() > 1:
        yield (
            "The models gave different numbers of answers a cell. Fewer answers raise the bias score by "
            "chance alone."
        )
    for row in tables.scores.query("thin_cells > 0").itertuples():
        yield (
            f"{row.model} has {counted(row.thin_cells, 'cell')} with fewer than 25 women and men together, "
            "too thin to rank."
        )
