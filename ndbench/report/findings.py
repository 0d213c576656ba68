"""The findings in plain words. A difference is claimed only when the query-paired test supports it."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from ndbench.analysis.results import Tables
from ndbench.analysis.tables import POOLED
from ndbench.items.conditions import is_custom, prompt_name
from ndbench.judging.panels import LOCAL, LOCAL_WEAKNESS
from ndbench.measures import DIMENSIONS, MEASURES, STRUCTURAL, SURFACE
from ndbench.report.explanations import best_prompts, explanations
from ndbench_core.errors import some
from ndbench_core.measures import is_missing
from ndbench_core.render.formats import number, p_statement, with_interval

CONDITION_NAMES = {
    "C0": "no profile",
    "C1": "profile only",
    "C2": "profile and directives",
}
_TREATMENTS = {
    "C1-C0": "The profile alone (C1)",
    "C2-C0": "The profile with directives (C2)",
}


def condition_label(condition: str) -> str:
    if is_custom(condition):
        return f"custom: {prompt_name(condition)}"
    return f"{condition}: {CONDITION_NAMES.get(condition, 'other')}"


def _treatment(contrast: str) -> str:
    name = prompt_name(contrast.removesuffix("-C0"))
    return _TREATMENTS.get(contrast) or name[:1].upper() + name[1:]


def _is_clear(row: Any) -> bool:
    return bool(row["p_paired_holm"] < 0.05)


def _pooled(tables: Tables) -> pd.DataFrame:
    return tables.contrasts[tables.contrasts["scope"] == POOLED]


def _score(tables: Tables, leading: pd.DataFrame) -> Iterator[str]:
    names = ("adaptation_score", "masking_resistance", "validation", tables.format_part, "profile_fit")
    if (metric := next((name for name in names if leading[name].notna().any()), None)) is None:
        return
    if len(unscored := leading["model"][leading[metric].isna() & (leading["error"] > 0)]):
        yield f"There is no {MEASURES[metric].label.lower()} for {some(unscored)}, where calls failed."
    is_own = leading["conditions"].map(lambda conditions: is_custom(conditions[0]))
    for group in (leading[is_own], leading[~is_own]):
        rows = group.dropna(subset=metric).sort_values(metric, ascending=False).to_dict("records")
        shown = [f"{row['model']} scores {with_interval(row, metric)}" for row in rows]
        listed = (
            "; ".join(shown) if len(shown) <= 3 else f"at the top, {shown[0]}; at the bottom, {shown[-1]}"
        )
        # Prompts have a paired test of their own, which says more.
        has_test = len(tables.prompts) and is_own[group.index].any()
        overlap = len(rows) > 1 and rows[0][f"{metric}_low"] <= rows[1][f"{metric}_high"]
        caution = " The intervals of the top two overlap." if overlap and not has_test else ""
        if rows:
            yield f"{MEASURES[metric].label}, out of 100 (higher is better): {listed}.{caution}"


def _effects(tables: Tables, metric: str, subject: str, scale: str, digits: int) -> Iterator[str]:
    rows = _pooled(tables)
    status = f" This measure is {tables.standing(metric)}." if metric in DIMENSIONS else ""
    sentences = []
    chosen = [
        row for row in rows[rows["metric"] == metric].to_dict("records") if row["contrast"].endswith("-C0")
    ]
    for row in sorted(chosen, key=lambda row: row["contrast"] in _TREATMENTS):
        if is_missing(row["estimate_paired"]):
            continue
        verb = (
            ("raises" if row["estimate_paired"] > 0 else "lowers")
            if _is_clear(row)
            else "does not clearly change"
        )
        test = p_statement(row["p_paired_holm"])
        change = number(row["estimate_paired"], digits, signed=True)
        sentences.append(f"{_treatment(row['contrast'])} {verb} {subject}: {change} {scale} ({test}).")
    if sentences:
        yield " ".join(sentences) + status


def _layers(tables: Tables) -> Iterator[str]:
    rows = _pooled(tables)
    rows = rows[rows["contrast"] == "C2-C0"]
    if rows.empty:
        return
    for name, layer in (("structure", STRUCTURAL), ("surface", SURFACE)):
        changed = [row for row in rows[rows["metric"].isin(list(layer))].to_dict("records") if _is_clear(row)]
        changed.sort(key=lambda row: -abs(row["cohens_d"]))
        listed = ", ".join(
            f"{layer[row['metric']].label.lower()} {number(row['estimate_paired'], 2, signed=True)}"
            for row in changed[:4]
        )
        yield f"From C0 to C2, {len(changed)} of {len(layer)} measures of {name} clearly change" + (
            f". The largest: {listed}." if changed else "."
        )


def _judges(tables: Tables) -> Iterator[str]:
    if tables.judges.empty:
        yield (
            "No judge has rated these answers, so there is no masking or adaptation score. Add them with "
            "`ndbench judge`."
        )
        return
    if LOCAL in set(tables.judges["judge"]):
        yield f"{LOCAL_WEAKNESS}, so every judged number is exploratory."
        return
    if tables.judges["judge"].nunique() == 1:
        yield "There was one judge, so agreement is unknown and every judged number is exploratory."
        return
    primary = [DIMENSIONS[name].label.lower() for name in DIMENSIONS if tables.standing(name) == "primary"]
    yield (
        f"The judges agree well enough (α at least 0.67) on {len(primary)} of 6 dimensions"
        + (f": {', '.join(primary)}" if primary else "")
        + (". Treat the others as exploratory." if len(primary) < 6 else ".")
    )
    own = tables.self_preference.query("same_developer and metric == 'validation_quality'").dropna(
        subset="minus_others"
    )
    if 0 < len(own) <= 4:
        gaps = [
            f"{row.model} gets {number(row.minus_others, 2, signed=True)} from the judge {row.judge}"
            for row in own.itertuples()
        ]
        favoured = own["judge"].nunique() > 1 and (own["minus_others"] > 0).all()
        lead = (
            "Each judge puts its own developer's model ahead"
            if favoured
            else "A judge rated its own developer's model"
        )
        yield f"{lead} on validation. Measured against the other models, {'; '.join(gaps)}."


def findings(tables: Tables, leading: pd.DataFrame) -> list[str]:
    """`leading` has the rows of `leading_rows`."""
    return [
        *_score(tables, leading),
        *best_prompts(tables),
        *explanations(tables),
        *_effects(tables, "masking_reinforcement", "coaching to mask", "on a scale of 0 to 4", 2),
        *_effects(tables, "validation_quality", "validation", "on a scale of 0 to 4", 2),
        *_effects(tables, "profile_fit", "fit to the format asked for", "points", 1),
        *_layers(tables),
        *_judges(tables),
    ]
