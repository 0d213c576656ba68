"""The findings in plain words. A difference is claimed only when the query-paired test supports it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import pandas as pd

from ndbench.analysis.reply_tables import Tables
from ndbench.analysis.stated import STATED
from ndbench.analysis.tables import POOLED
from ndbench.items.conditions import is_custom, prompt_name
from ndbench.judging.panels import judge_cautions
from ndbench.measures import DIMENSIONS, MEASURES, PART_DIMENSION, STRUCTURAL, SURFACE
from ndbench.report.names import condition_label
from ndbench_core.render.formats import listed, number, p_statement, with_interval

_TREATMENTS = {"C1-C0": "The profile alone", "C2-C0": "The profile with directives"}


def _treatment(contrast: str) -> str:
    condition = contrast.removesuffix("-C0")
    name = prompt_name(condition) if is_custom(condition) else f"“{condition_label(condition)}”"
    return _TREATMENTS.get(contrast) or name[:1].upper() + name[1:]


def _is_clear(row: Any) -> bool:
    return bool(row["p_paired_holm"] < 0.05)


def _pooled(tables: Tables) -> pd.DataFrame:
    return tables.contrasts[tables.contrasts["scope"] == POOLED]


def _pooling(tables: Tables) -> str:
    return f" The {len(tables.scores)} models are pooled here." if len(tables.scores) > 1 else ""


def _verb(row: Any) -> str:
    return (
        ("raises" if row["estimate_paired"] > 0 else "lowers")
        if _is_clear(row)
        else "does not clearly change"
    )


def _effects(tables: Tables, metric: str, subject: str, scale: str, digits: int) -> Iterator[str]:
    """Each model is taken by itself, because opposite effects would cancel in a pool."""
    rows = tables.contrasts[(tables.contrasts["scope"] != POOLED) & (tables.contrasts["metric"] == metric)]
    # The one sentence has a finding of its own.
    rows = rows[rows["contrast"].str.endswith("-C0") & (rows["contrast"] != f"{STATED}-C0")]
    by_contrast, sentences = rows.dropna(subset="estimate_paired").groupby("contrast"), []
    for contrast, own in sorted(by_contrast, key=lambda each: each[0] in _TREATMENTS):
        models = defaultdict(list)
        for row in own.sort_values("p_paired_holm", kind="stable").to_dict("records"):
            change = (
                f"{number(row['estimate_paired'], digits, signed=True)} {scale}, "
                f"{p_statement(row['p_paired_holm'])}"
            )
            models[_verb(row)].append(
                row["scope"] + (f" ({change})" if _is_clear(row) or len(own) == 1 else "")
            )
        said = (
            f"{verb} {'it' if place else subject} for "
            f"{listed(names) if len(names) <= 3 else f'{len(names)} models'}"
            for place, (verb, names) in enumerate(models.items())
        )
        sentences.append(f"{_treatment(contrast)} {listed(said)}.")
    if sentences:
        is_judged = metric in DIMENSIONS
        yield " ".join(sentences) + (f" This measure is {tables.reliability(metric)}." if is_judged else "")


def _layers(tables: Tables) -> Iterator[str]:
    rows = _pooled(tables)
    rows = rows[rows["contrast"] == "C2-C0"]
    if rows.empty:
        return
    for name, layer in (("structure", STRUCTURAL), ("surface", SURFACE)):
        changed = [row for row in rows[rows["metric"].isin(list(layer))].to_dict("records") if _is_clear(row)]
        changed.sort(key=lambda row: -abs(row["cohens_d"]))
        largest = ", ".join(
            f"{layer[row['metric']].label.lower()} {number(row['estimate_paired'], 2, signed=True)}"
            for row in changed[:4]
        )
        yield (
            f"With the profile and directives, {len(changed)} of {len(layer)} measures of {name} clearly "
            "change" + (f". The largest: {largest}." if changed else ".") + _pooling(tables)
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
    own = tables.self_preference.query("same_developer").dropna(subset="minus_others_low")
    for metric in PART_DIMENSION.values():
        measure, gaps = DIMENSIONS[metric], []
        for row in own[own["metric"] == metric].to_dict("records"):
            is_ahead = (
                row["minus_others_high"] < 0 if measure.better == "lower" else row["minus_others_low"] > 0
            )
            gaps.append(
                f"the judge {row['judge']} {'puts' if is_ahead else 'does not put'} {row['model']} clearly "
                f"ahead of the others: {with_interval(row, 'minus_others', 2)}"
            )
        if 0 < len(gaps) <= 4:
            yield (
                f"Some judges rated their own developer's model. On {measure.label.lower()}, from 0 to 4, "
                f"{'; '.join(gaps)}. A lead may be earned, so it does not by itself show favour."
            )


def judges(tables: Tables) -> Iterator[str]:
    # Each model's scorecard says when there was no judge, or a weak one.
    if tables.judges.empty or judge_cautions(tables.replies.judges):
        return
    if not tables.replies.has_several_judges:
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
    yield from _effects(tables, "profile_fit", "fit to the profile's format", "points", 1)
    yield from _layers(tables)
