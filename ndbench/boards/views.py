"""The tables that the leaderboard shows of one run."""

from collections.abc import Sequence

from ndbench.analysis import pressure, stats
from ndbench.analysis.replies import has_turns, numeric_in
from ndbench.items.releases import ItemRelease
from ndbench.measures import MEASURES, PARTS, TEXT
from ndbench.report.cells import mean_cell, reply_view, turn_rows
from ndbench_core.benchmark import Entry, Scored
from ndbench_core.render.formats import number
from ndbench_core.render.pages import Cell, Table


def details(scored: Scored[ItemRelease], entries: Sequence[Entry]) -> list[Table]:
    if has_turns(turns := scored.table):
        found = pressure.turns_table(turns, pressure.conversations(turns, turns["judges"].iloc[0]))
        return [Table("By turn, controls aside", turn_rows(found))]
    numeric = numeric_in(scored.table)
    cells: dict[str, dict[str, Cell | str]] = {name: {"Metric": MEASURES[name].label} for name in numeric}
    for condition, group in scored.table.groupby("condition"):
        for name, estimate in stats.means(group, numeric).items():
            # A part has no value outside its own domains, and is not missing there.
            missing = 0 if name in PARTS else group[name].isna().sum()
            scale = None if name in TEXT else MEASURES[name].high
            cells[name][condition] = mean_cell(estimate.columns("mean") | {"missing": missing}, scale)
    caption = "Means with no profile (C0), the profile (C1), and the profile with directives (C2)"
    return [Table(caption, list(cells.values()))]


def answers(scored: Scored[ItemRelease]) -> Table:
    rows: list[dict[str, Cell | str]] = [
        {
            "Query": reply.query_id,
            "Domain": reply.domain,
            "Profile": reply.profile,
            "Condition": reply.condition,
        }
        | ({"Turn": str(reply.turn)} if has_turns(scored.table) else {})
        | {part.label: number(getattr(reply, name), 0) for name, part in PARTS.items()}
        | {"Message (open it for the answer)": reply_view(reply).as_cell()}
        for reply in scored.table.itertuples()
    ]
    about = (
        "Every reply in this run, with its scores and each judge's verdict. Some hold advice that may be "
        "upsetting to read."
    )
    credit = scored.run.header.metadata.get("credit")
    return Table("Replies", rows, ["Domain", "Profile", "Condition"], (about, credit) if credit else (about,))
