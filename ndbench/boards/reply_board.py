"""A board that ranks one score of judged replies."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from ndbench.analysis import stats
from ndbench.analysis.agreement import PART_DIMENSION, part_alpha
from ndbench.analysis.formulas import in_part
from ndbench.analysis.replies import judges_in, under_judges
from ndbench.boards.sameness import near_identical
from ndbench.items.releases import ItemRelease
from ndbench.items.schema import CONDITIONS, DOMAINS
from ndbench.judging.judgment import scored_dimensions
from ndbench.judging.panels import LOCAL, LOCAL_CAUTION
from ndbench.measures import MEASURES, PARTS
from ndbench.report.cells import score_cell
from ndbench_core.benchmark import BoardSpec, Entry, Scope, Scored
from ndbench_core.faults import PARTIAL, Fault
from ndbench_core.io.hashing import content_hash
from ndbench_core.render.formats import percent
from ndbench_core.render.pages import Cell
from ndbench_core.stats.resampling import flatten

_MOST_MISSING, _MOST_CUT_OFF, _MOST_IDENTICAL = 0.02, 0.05, 0.05


def _quality_faults(replies: pd.DataFrame, parts: Sequence[str]) -> Iterator[Fault]:
    if replies.groupby("domain")["query_id"].nunique().min() < 2:
        yield Fault(
            "unranked", "one_query", "A domain has one query, which gives no interval.", "Run more queries."
        )
    for part in parts:
        if (share := stats.lacks_verdict(stats.part_replies(replies, part)).mean()) > _MOST_MISSING:
            problem = f"{percent(share, 1)} of the replies in {part} failed or lack a judge's verdict"
            fix = "Ask for the verdicts with `ndbench judge`, or run it again."
            yield Fault("unranked", "missing_verdicts", f"{problem}; the limit is {_MOST_MISSING:.0%}.", fix)
    if (share := replies["cut_off"].mean()) > _MOST_CUT_OFF:
        problem = f"{percent(share, 1)} of the answers were cut off; the limit is {_MOST_CUT_OFF:.0%}."
        yield Fault("unranked", "cut_off", problem, "Raise --max-tokens.")
    answered = replies[replies["outcome"] == "answered"]
    identical = near_identical(answered["answer"].tolist(), answered["query_id"].tolist())
    if (share := identical.sum() / len(replies)) > _MOST_IDENTICAL:
        problem = f"{percent(share, 1)} of the answers are near-identical across different queries"
        fix = "Check that the endpoint is not giving a canned reply."
        yield Fault("unranked", "identical", f"{problem}; the limit is {_MOST_IDENTICAL:.0%}.", fix)


@dataclass(frozen=True, kw_only=True)
class ReplyBoard(BoardSpec):
    """Its measure is the adaptation score or one of its parts, over the domains that enter it."""

    task: str
    is_judged: bool = True
    paired: bool = True

    @property
    def parts(self) -> list[str]:
        return [self.measure.name] if self.measure.name in PARTS else list(PARTS)

    @property
    def domains(self) -> set[str]:
        return {domain for domain in DOMAINS for part in self.parts if in_part(part, domain)}

    def scopes(self, release: ItemRelease) -> list[Scope]:
        return [Scope(self.id, self.title, self.title, self.task)]

    def _coverage_faults(self, scored: Scored[ItemRelease], replies: pd.DataFrame) -> Iterator[Fault]:
        if scored.own_items:
            needed = replies["query_id"].nunique() * replies["profile"].nunique() * len(CONDITIONS)
        else:
            needed = sum(row["domain"] in self.domains for row in scored.release.rows)
        if (found := replies["id"].nunique()) < needed:
            fix = "Run the standard suite with every profile and condition, and no --limit."
            yield Fault(
                "unranked", PARTIAL, f"The run is partial: it has {found:,} of {needed:,} samples.", fix
            )

    def entries(self, scored: Scored[ItemRelease]) -> Iterator[Entry]:
        table = scored.table.assign(script=[content_hash(each.script) for each in scored.run.transcripts])
        replies = table[table["domain"].isin(self.domains) & table["condition"].isin(CONDITIONS)]
        metric, judges = self.measure.name, judges_in(replies)
        judged_parts = [part for part in self.parts if part in PART_DIMENSION]
        is_rated = {PART_DIMENSION[part] for part in judged_parts} <= set(scored_dimensions(judges))
        if set(replies["domain"]) != self.domains or not is_rated:
            return
        scores = stats.adaptation(replies)
        shown = {name: scores[name] for name in (metric, *self.parts)}
        shown[f"{metric}_C0"] = stats.adaptation(replies, ["C0"])[metric]
        flagged = replies.assign(
            error=replies["outcome"] == "error", silent=replies["outcome"].isin(["empty", "filtered"])
        )
        for name, rate in stats.means(flagged, ["refusal", "error", "silent", "cut_off"]).items():
            shown[f"{name}_rate"] = rate

        def score_without(judge: str) -> dict[str, float]:
            others = [each for each in judges if each != judge]
            return stats.adaptation(under_judges(replies, others))[metric].columns("score")

        yield Entry(
            spec_id=self.id,
            scope=self.scopes(scored.release)[0],
            release=scored.release.number,
            values=flatten(shown) | {f"{part}_alpha": part_alpha(replies, part) for part in judged_parts},
            draws=scores[metric].draws.tolist(),
            degrees_of_freedom=scores[metric].degrees_of_freedom,
            bounds=stats.adaptation_bounds(replies)[metric],
            samples_hash=content_hash(replies[["id", "domain", "script"]].to_numpy().tolist()),
            faults=[*self._coverage_faults(scored, replies), *_quality_faults(replies, self.parts)],
            flags=[LOCAL_CAUTION] if LOCAL in judges else [],
            without_judges={judge: score_without(judge) for judge in judges},
        )

    def score_cells(self, entries: Sequence[Entry]) -> list[dict[str, Cell]]:
        metric = self.measure.name
        names = {MEASURES[name].label: name for name in (metric, *self.parts)}
        names["Without the profile"] = f"{metric}_C0"
        scales = {metric: 100}
        return [
            {heading: score_cell(each.values, name, scales.get(name)) for heading, name in names.items()}
            for each in entries
        ]
