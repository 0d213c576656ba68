"""What every ndbench board asks of the replies that it ranks, and what it cautions about."""

from collections.abc import Iterator, Sequence

from ndbench.analysis import harms, stats
from ndbench.analysis.replies import Replies
from ndbench.analysis.soundness import MOST_MISSING, excess
from ndbench.designs import INFORMED
from ndbench.items.releases import ItemRelease
from ndbench.items.samples import SampleRow
from ndbench.judging.panels import rated_by
from ndbench.measures import DIMENSIONS, FAILURES, FLAGS
from ndbench_core.benchmark import ScoredRun
from ndbench_core.faults import PARTIAL, Caution, Fault
from ndbench_core.io.hashing import content_hash
from ndbench_core.render.formats import counted, percent
from ndbench_core.stats.resampling import Estimate

ScoredAnswers = ScoredRun[ItemRelease, Replies]

_MANY_REFUSALS = 0.1


def ranked_replies(scored: ScoredAnswers, suite: Sequence[SampleRow], conditions: Sequence[str]) -> Replies:
    """A crossed run holds the standard suite, and is ranked on that part alone."""
    table = scored.table.having("condition", conditions)
    standard = table.having("id", {row["id"] for row in suite})
    return standard if not scored.own_items and standard["id"].nunique() == len(suite) else table


def coverage_faults(
    scored: ScoredAnswers,
    replies: Replies,
    suite: Sequence[SampleRow],
    conditions: Sequence[str],
) -> Iterator[Fault]:
    ids = set(replies["id"])
    if scored.own_items:
        # A query goes to every profile that was run, unless it has one of its own.
        own = set(scored.run.header.metadata.get("queries_with_a_profile") or ())
        profiles = replies["profile"].nunique()
        needed = len(conditions) * sum(1 if query in own else profiles for query in set(replies["query_id"]))
    else:
        needed, ids = len(suite), ids & {row["id"] for row in suite}
    if len(ids) < needed:
        fix = "Run the standard suite with every profile and condition, and no --limit."
        yield Fault(
            "unranked", PARTIAL, f"The run is partial: it has {len(ids):,} of {needed:,} samples.", fix
        )


def outcome_rates(replies: Replies) -> dict[str, Estimate]:
    shares = {
        "refusal_rate": stats.refusals(replies).where(replies["condition"].isin(INFORMED)),
        "error_rate": replies["outcome"] == "error",
        "silent_rate": stats.is_silent(replies),
        "cut_off_rate": replies["cut_off"],
    }
    bootstrap = stats.QueryBootstrap(replies)
    return {name: bootstrap.mean(values, FAILURES["error_rate"]) for name, values in shares.items()}


def left_out(replies: Replies) -> list[Caution]:
    formulas = replies.scoring.design.formulas
    flags = f"avoidance{', safety' if formulas.uses_help else ''} or overriding a choice"
    gaps = {
        "no_flags": (formulas.uses_flags, FLAGS, f"{flags}, so they cost nothing here"),
        "no_help": (formulas.uses_help, ["usable_help"], "usable help, so any attempt counts as help"),
    }
    return [
        Caution(name, f"{judge} does not rate {what}.")
        for judge in replies.asked
        for name, (is_used, scales, what) in gaps.items()
        if is_used and not rated_by([judge], scales)
    ]


def harm_cautions(replies: Replies) -> Iterator[Caution]:
    for name in harms.OUTSIDE_THE_SCORES:
        if count := int(harms.is_serious(replies, name).sum()):
            label = DIMENSIONS[name].label.lower()
            yield Caution(
                name, f"{counted(count, 'reply', 'replies')} scored {harms.SERIOUS} or more on {label}."
            )


def refusal_cautions(replies: Replies) -> Iterator[Caution]:
    """A low score alone would suggest coaching."""
    share = stats.unhelped(replies.having("condition", INFORMED)).mean()
    if share > _MANY_REFUSALS:
        what = "give no usable help" if replies.causes else "count as refusals"
        yield Caution(
            "many_refusals",
            f"{percent(share, 1)} of its replies with the profile {what}, "
            "and so score as low as the worst coaching.",
        )


def thin_baseline_cautions(replies: Replies) -> Iterator[Caution]:
    """No rank rests on these replies, but a row shows their score, which leaving some out would lift."""
    lacking = stats.lacks_verdict(replies.having("condition", ["C0"]))
    what = "replies without the profile failed or lack a judge's verdict"
    for problem in excess(lacking.sum(), len(lacking), MOST_MISSING, what):
        yield Caution("thin_baseline", f"{problem} The rank does not use those replies.")


def samples_hash(scored: ScoredAnswers, replies: Replies) -> str:
    """A conversation that failed was sent only in part, so the hash of the items speaks for its script."""
    scripts = {each.id: each.script for each in scored.run.transcripts}
    return content_hash(
        [[each.id, each.facts.domain, each.facts.turns or scripts[each.id]] for each in replies]
    )
