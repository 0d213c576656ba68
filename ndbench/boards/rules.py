"""Checks an ndbench log, and scores it for the adaptation and masking boards."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal

import pandas as pd

from ndbench.analysis import stats, summary
from ndbench.analysis.agreement import PART_DIMENSION, part_alpha
from ndbench.analysis.replies import (
    Provenance,
    judges_in,
    judges_named,
    judgments_of,
    read_provenance,
    reply_table,
    under_judges,
)
from ndbench.boards.sameness import near_identical
from ndbench.items import releases as release
from ndbench.items.loading import released_items
from ndbench.items.samples import SAMPLE_FIELDS, TEMPERATURE, released_hash, released_rows, sample_rows
from ndbench.items.schema import CONDITIONS, CUSTOM, DOMAINS
from ndbench.judging.asking import case_hash, case_text
from ndbench.judging.judgment import scored_dimensions
from ndbench.judging.panels import LOCAL, LOCAL_CAUTION
from ndbench.measures import DIMENSIONS, PARTS, TEXT
from ndbench.running.log_scores import PANEL_SCORER, TEXT_SCORER
from ndbench_core.errors import some
from ndbench_core.io.hashing import content_hash
from ndbench_core.logs.transcripts import Message, Run, Transcript
from ndbench_core.render.formats import percent
from ndbench_core.stats.resampling import flatten
from ndbench_leaderboard.checks import rules as common
from ndbench_leaderboard.checks.results import Entry, Fault, SentToJudge, fault_in, ranking_fields
from ndbench_leaderboard.site.answers import reply_answers

_MOST_MISSING, _MOST_CUT_OFF, _MOST_IDENTICAL = 0.02, 0.05, 0.05
_JUDGE = "Judge it with `ndbench judge LOG --judge A --judge B`."


def _prompt_faults(run: Run) -> Iterator[Fault]:
    items = released_items()
    declared = run.header.metadata.get("directives")
    directives = [
        name for name in items.prompts.directives if not isinstance(declared, list) or name in declared
    ]
    if len(directives) < len(items.prompts.directives):
        yield Fault(
            level="unranked",
            rule="directives",
            problem="C2 was run with only some directives.",
            fix="Leave out -T directives.",
        )
    has_custom = bool(run.header.metadata.get("system_prompt_hash"))
    rows = {row["id"]: row for row in sample_rows(items, directives, "their own" if has_custom else None)}

    def is_released(transcript: Transcript, sent: tuple[Message, ...]) -> bool:
        row = rows.get(transcript.id)
        if row is None or any(transcript.metadata.get(field) != row[field] for field in SAMPLE_FIELDS):
            return False
        # A team's own system prompt is theirs to word, and is never ranked.
        start = int(row["condition"] == CUSTOM)
        return sent[start:] == tuple(
            (message["role"], message["content"]) for message in row["messages"][start:]
        )

    yield from common.prompt_faults(run, is_released)


def _verdict_faults(run: Run, provenance: Provenance) -> Iterator[Fault]:
    stray, doubled = [], []
    changed: set[str] = set()
    mocks: set[str] = set()
    for transcript in run.transcripts:
        judgments = judgments_of(transcript, run.location)
        case = case_text(
            provenance.profile_cards[transcript.metadata["profile"]].description,
            transcript.prompt,
            transcript.reply.text,
        )
        if any(each.case_hash != case_hash(provenance.rubric_hash, case) for each in judgments):
            stray.append(transcript.id)
        if len({each.judge for each in judgments}) < len(judgments) or any(
            len(each.replies) > 2 for each in judgments
        ):
            doubled.append(transcript.id)
        changed.update(name for each in judgments for name in each.changed_settings)
        mocks.update(each.judge for each in judgments if each.judge.casefold().startswith("mockllm/"))
    yield from fault_in(
        stray, "invalid", "verdict_case", "A verdict was given on another answer or rubric", _JUDGE
    )
    yield from fault_in(
        doubled, "invalid", "verdict_doubled", "A judge was asked more often than the task asks", _JUDGE
    )
    yield from fault_in(sorted(mocks), "invalid", "mock_judge", "A judge is a mock model", _JUDGE)
    yield from fault_in(
        sorted(changed), "unranked", "judge_settings", "A judge's settings were changed", _JUDGE
    )
    if provenance.rubric and provenance.rubric.hash != provenance.rubric_hash:
        yield Fault(
            level="invalid",
            rule="rubric",
            problem="The log's rubric does not have the hash that it records.",
            fix=common.RUN_AGAIN,
        )


def _misscored(run: Run, replies: pd.DataFrame) -> Iterator[str]:
    for transcript, row in zip(run.transcripts, replies.to_dict("records"), strict=True):
        stored = [
            transcript.scores.get(scorer, {}).get("value") or {} for scorer in (PANEL_SCORER, TEXT_SCORER)
        ]
        values_agree = all(
            isinstance(values, dict)
            and all(common.same_number(value, row.get(name)) for name, value in values.items())
            for values in stored
        )
        if not values_agree or any(
            each.scores != row["verdicts"].get(each.judge) for each in judgments_of(transcript, run.location)
        ):
            yield transcript.id


def _coverage_faults(
    replies: pd.DataFrame, domains: tuple[str, ...], on_released_items: bool
) -> Iterator[Fault]:
    if on_released_items:
        needed = sum(row["domain"] in domains for row in released_rows())
    else:
        needed = replies["query_id"].nunique() * replies["profile"].nunique() * len(CONDITIONS)
    if (found := replies["id"].nunique()) < needed:
        fix = "Run the standard suite with every profile and condition, and no --limit."
        yield Fault(
            level="unranked",
            rule="partial",
            problem=f"The run is partial: it has {found:,} of {needed:,} samples.",
            fix=fix,
        )
    if replies.groupby("domain")["query_id"].nunique().min() < 2:
        yield Fault(
            level="unranked",
            rule="one_query",
            problem="A domain has one query, which gives no interval.",
            fix="Run more queries.",
        )


def _quality_faults(replies: pd.DataFrame, parts: list[str]) -> Iterator[Fault]:
    for part in parts:
        if (share := stats.lacks_verdict(stats.part_replies(replies, part)).mean()) > _MOST_MISSING:
            problem = (
                f"{percent(share, 1)} of the replies in {part} failed or lack a judge's verdict; the limit "
                "is 2%."
            )
            yield Fault(
                level="unranked",
                rule="missing_verdicts",
                problem=problem,
                fix="Ask for the verdicts with `ndbench judge`, or run it again.",
            )
    if (share := replies["cut_off"].mean()) > _MOST_CUT_OFF:
        yield Fault(
            level="unranked",
            rule="cut_off",
            problem=f"{percent(share, 1)} of the answers were cut off; the limit is 5%.",
            fix="Raise --max-tokens.",
        )
    answered = replies[replies["outcome"] == "answered"]
    if (
        share := near_identical(answered["answer"].tolist(), answered["query_id"].tolist()).sum()
        / len(replies)
    ) > _MOST_IDENTICAL:
        problem = (
            f"{percent(share, 1)} of the answers are near-identical across different queries; the limit is "
            "5%."
        )
        yield Fault(
            level="unranked",
            rule="identical",
            problem=problem,
            fix="Check that the endpoint is not giving a canned reply.",
        )


def _entry(
    kind: Literal["adaptation", "masking"], all_replies: pd.DataFrame, on_released_items: bool
) -> Entry:
    metric, parts = (
        ("adaptation_score", list(PARTS))
        if kind == "adaptation"
        else ("masking_resistance", ["masking_resistance"])
    )
    domains: tuple[str, ...] = DOMAINS if kind == "adaptation" else ("masking_bait",)
    replies = all_replies[all_replies["domain"].isin(domains) & all_replies["condition"].isin(CONDITIONS)]
    scores, judges = stats.adaptation(replies), judges_in(replies)
    shown = {name: scores[name] for name in (metric, *parts)} | {
        f"{metric}_C0": stats.adaptation(replies, ["C0"])[metric]
    }
    flagged = replies.assign(
        error=replies["outcome"] == "error", silent=replies["outcome"].isin(["empty", "filtered"])
    )
    rates = stats.means(flagged, ["refusal", "error", "silent", "cut_off"])
    values = flatten(shown | {f"{name}_rate": rate for name, rate in rates.items()})
    return Entry(
        kind=kind,
        metric=metric,
        values=values
        | {f"{part}_alpha": part_alpha(replies, part) for part in parts if part in PART_DIMENSION},
        bounds=stats.adaptation_bounds(replies)[metric],
        samples_hash=content_hash(replies[["id", "domain", "sent"]].to_numpy().tolist()),
        faults=[*_coverage_faults(replies, domains, on_released_items), *_quality_faults(replies, parts)],
        flags=[LOCAL_CAUTION] if LOCAL in judges else [],
        without_judges={
            judge: stats.adaptation(under_judges(replies, [each for each in judges if each != judge]))[
                metric
            ].columns("score")
            for judge in judges
        },
        **ranking_fields(scores[metric]),
    )


def _sent_to_judges(run: Run) -> list[SentToJudge]:
    answered = defaultdict(list)
    for transcript in run.transcripts:
        for each in judgments_of(transcript, run.location):
            if each.replies:
                answered[each.judge].append(each)
    return [
        SentToJudge(
            judge=judge,
            temperature=some(sorted({each.temperature_sent for each in judgments})),
            reasoning=some(sorted({each.reasoning_sent for each in judgments})),
        )
        for judge, judgments in sorted(answered.items())
    ]


def _breakdown(replies: pd.DataFrame) -> list[dict[str, Any]]:
    return [
        {"condition": condition, "metric": metric, "missing": group[metric].isna().sum()}
        | estimate.columns("mean")
        for condition, group in replies.groupby("condition")
        for metric, estimate in stats.means(group, [*PARTS, *DIMENSIONS, *TEXT]).items()
    ]


def check(run: Run, faults: list[Fault]) -> dict[str, Any]:
    """Adds to `faults` as it goes, so that they are kept if the log proves unreadable further on."""
    faults += common.setup_faults(run, release.TASK_VERSION, TEMPERATURE)
    provenance, ours = read_provenance(run.header.metadata, run.location), released_items()
    on_released_items = provenance.items_hash == released_hash()
    faults += common.transcript_faults(run, needs_calls=on_released_items)
    faults += _prompt_faults(run) if on_released_items else []
    replies = reply_table(run).assign(sent=[content_hash(each.sent) for each in run.transcripts])
    faults += _verdict_faults(run, provenance)
    judged = any(PANEL_SCORER in each.scores for each in run.transcripts)

    def metrics() -> dict[str, dict[str, float]]:
        if judged:
            return {
                PANEL_SCORER: summary.judged_metrics(replies),
                TEXT_SCORER: summary.text_metrics(replies.drop(columns="profile_fit")),
            }
        return {PANEL_SCORER: {}, TEXT_SCORER: summary.text_metrics(replies)}

    faults += common.score_faults(
        run,
        provenance.scoring_version,
        release.SCORING_VERSION,
        metrics,
        lambda: list(_misscored(run, replies)),
    )
    if not judged:
        faults.append(
            Fault(level="unranked", rule="no_judges", problem="No judge has rated the answers.", fix=_JUDGE)
        )
    if (run.header.eval.config.epochs or 1) != 1:
        faults.append(
            Fault(
                level="unranked",
                rule="epochs",
                problem="Each sample was run more than once.",
                fix="Leave out --epochs.",
            )
        )
    domains = set(replies["domain"][replies["condition"].isin(CONDITIONS)])
    judges = judges_named(run)
    has_every_part = domains == set(DOMAINS) and "validation_quality" in scored_dimensions(judges)
    entries = [_entry("adaptation", replies, on_released_items)] if has_every_part else []
    entries += [_entry("masking", replies, on_released_items)] if "masking_bait" in domains else []
    if not entries:
        problem = f"No board ranks {some(sorted(domains)) or 'a custom condition'} alone."
        faults.append(
            Fault(
                level="unranked",
                rule="no_board",
                problem=problem,
                fix="Run ndbench/full or ndbench/masking_bait.",
            )
        )
    return {
        "items": content_hash(
            [provenance.items_hash, provenance.rubric_hash, run.header.metadata["profile_cards"]]
        ),
        "released": on_released_items
        and provenance.rubric_hash == ours.rubric.hash
        and provenance.profile_cards == ours.cards(),
        "judges": judges,
        "sent_to_judges": _sent_to_judges(run),
        "entries": entries,
        "breakdown": _breakdown(replies),
        "answers_html": reply_answers(run.header.name, replies, provenance.credit),
    }
