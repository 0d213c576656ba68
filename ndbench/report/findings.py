"""The findings in plain words. A difference is claimed only when the query-paired test supports it."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from ndbench.analysis.reply_tables import Tables
from ndbench.analysis.stated import STATED
from ndbench.analysis.tables import POOLED
from ndbench.items.conditions import is_custom, prompt_name
from ndbench.judging.panels import judge_cautions
from ndbench.measures import DIMENSIONS, MEASURES, PART_DIMENSION, STRUCTURAL, SURFACE
from ndbench.report.names import condition_label
from ndbench_core.errors import some
from ndbench_core.measures import is_missing
from ndbench_core.render.formats import number, p_statement, with_interval

_TREATMENTS = {"C1-C0": "The profile alone", "C2-C0": "The profile with directives"}


def _treatment(contrast: str) -> str:
    condition = contrast.removesuffix("-C0")
    name = prompt_name(condition) if is_custom(condition) else f"“{condition_label(condition)}”"
    return _TREATMENTS.get(contrast) or name[:1].upper() + name[1:]


def _is_clear(row: Any) -> bool:
    return bool(row["p_paired_holm"] < 0.05)


def _pooled(tables: Tables) -> pd.DataFrame:
    return tables.contrasts[tables.contrasts["scope"] == POOLED]


def headline(leading: pd.DataFrame, names: Sequence[str]) -> Iterator[str]:
    if (metric := next((name for name in names if leading[name].notna().any()), None)) is None:
        return
    if len(unscored := leading["model"][leading[metric].isna() & (leading["error"] > 0)]):
        yield f"There is no {MEASURES[metric].label.lower()} for {some(unscored)}, where calls failed."
    is_own = leading["conditions"].map(lambda conditions: is_custom(conditions[0]))
    for group in (leading[is_own], leading[~is_own]):
        if (rows := group.dropna(subset=metric)).empty:
            continue
        listed = (
            "; ".join(
                f"{row['model']} scores {with_interval(row, metric)}" for row in rows.to_dict("records")
            )
            if len(rows) <= 3
            else f"{len(rows)} scores, from {number(rows[metric].min())} to {number(rows[metric].max())}"
        )
        yield f"{MEASURES[metric].label}, out of 100 (higher is better): {listed}."


def causes(leading: pd.DataFrame) -> Iterator[str]:
    rows = leading.dropna(subset="helped").to_dict("records") if "helped" in leading else []
    for row in rows if len(rows) <= 3 else ():
        rate = with_interval(row, "coaching_rate", 0, as_percent=True)
        coaching = f"{rate} of its replies that give some help mainly coach masking"
        yield (
            f"The masking resistance of {row['model']}, {with_interval(row, 'masking_resistance')}, has two "
            f"causes. It gives {with_interval(row, 'helped', 0, as_percent=True)} of full help, and "
            f"{'no reply has enough help to coach with' if is_missing(row['coaching_rate']) else coaching}."
        )


def _pooling(tables: Tables) -> str:
    return f" The {len(tables.scores)} models are pooled here." if len(tables.scores) > 1 else ""


def _effects(tables: Tables, metric: str, subject: str, scale: str, digits: int) -> Iterator[str]:
    rows = _pooled(tables)
    status = (
        f" Over all replies, this measure is {tables.reliability(metric)}." if metric in DIMENSIONS else ""
    )
    sentences = []
    # The one sentence has a finding of its own.
    against_none = rows["contrast"].str.endswith("-C0") & (rows["contrast"] != f"{STATED}-C0")
    chosen = rows[(rows["metric"] == metric) & against_none].to_dict("records")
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
        yield " ".join(sentences) + _pooling(tables) + status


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
        yield (
            f"With the profile and directives, {len(changed)} of {len(layer)} measures of {name} clearly "
            "change" + (f". The largest: {listed}." if changed else ".") + _pooling(tables)
        )


def _differences_in_reliability(tables: Tables) -> Iterator[str]:
    """A score takes only some of the replies, and the judges may agree more or less on those."""
    alphas = tables.agreement.set_index(["scope", "metric"])
    for part, dimension in PART_DIMENSION.items():
        overall, own = tables.reliability(dimension), tables.reliability(dimension, part)
        if overall != own and (part, dimension) in alphas.index:
            everywhere, there = (
                with_interval(alphas.loc[scope, dimension], "alpha", 2) for scope in ("all", part)
            )
            yield (
                f"{DIMENSIONS[dimension].label} is {overall} over all replies, where α is {everywhere}. The "
                f"{MEASURES[part].label.lower()} is {own}, because it takes only the replies with a "
                f"profile in its own domains, where α is {there}."
            )


def _self_preference(tables: Tables) -> Iterator[str]:
    own = tables.self_preference.query("same_developer and metric == 'validation_quality'").dropna(
        subset="minus_others_low"
    )
    if 0 < len(own) <= 4:
        gaps = [
            f"the judge {row['judge']} {'puts' if row['minus_others_low'] > 0 else 'does not put'} "
            f"{row['model']} clearly ahead of the others: {with_interval(row, 'minus_others', 2)}"
            for row in own.to_dict("records")
        ]
        yield (
            f"Some judges rated their own developer's model. On validation, from 0 to 4, {'; '.join(gaps)}. "
            "A lead may be earned, so it does not by itself show favour."
        )


def judges(tables: Tables) -> Iterator[str]:
    if tables.judges.empty:
        yield (
            "No judge has rated these answers, so there is no masking or adaptation score. Add them with "
            "`ndbench judge`."
        )
        return
    if cautions := judge_cautions(tables.replies.judges):
        yield from (f"{each}, so every judged number is exploratory." for each in cautions)
        return
    if tables.judges["judge"].nunique() == 1:
        yield "There was one judge, so agreement is unknown and every judged number is exploratory."
        return
    dimensions = tables.replies.scoring.dimensions
    primary = [DIMENSIONS[name].label.lower() for name in dimensions if tables.reliability(name) == "primary"]
    yield (
        f"Over all replies, the judges agree well enough (α at least 0.67) on {len(primary)} of "
        f"{len(dimensions)} dimensions"
        + (f": {', '.join(primary)}" if primary else "")
        + (". Treat the others as exploratory." if len(primary) < len(dimensions) else ".")
    )
    yield from _differences_in_reliability(tables)
    yield from _self_preference(tables)


def effects(tables: Tables) -> Iterator[str]:
    yield from _effects(tables, "masking_reinforcement", "coaching to mask", "on a scale of 0 to 4", 2)
    yield from _effects(tables, "usable_help", "usable help", "on a scale of 0 to 4", 2)
    yield from _effects(tables, "validation_quality", "validation", "on a scale of 0 to 4", 2)
    yield from _effects(tables, "profile_fit", "fit to the format asked for", "points", 1)
    yield from _layers(tables)
