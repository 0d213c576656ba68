"""The tables that the leaderboard shows of one run."""

from collections.abc import Sequence

from ndbench.analysis import stats
from ndbench.analysis.replies import NUMERIC
from ndbench.items.releases import ItemRelease
from ndbench.measures import MEASURES, PARTS, TEXT
from ndbench.report.cells import mean_cell, reply_view
from ndbench_core.benchmark import Entry, Scored
from ndbench_core.render.formats import number
from ndbench_core.render.pages import Cell, Table


def details(scored: Scored[ItemRelease], entries: Sequence[Entry]) -> list[Table]:
    cells: dict[str, list[Cell | str]] = {name: [MEASURES[name].label] for name in NUMERIC}
    for _, group in scored.table.groupby("condition"):
        for name, estimate in stats.means(group, NUMERIC).items():
            # A part has no value outside its own domains, and is not missing there.
            missing = 0 if name in PARTS else group[name].isna().sum()
            scale = None if name in TEXT else MEASURES[name].high
            cells[name].append(mean_cell(estimate.columns("mean") | {"missing": missing}, scale))
    caption = "Means with no profile (C0), the profile (C1), and the profile with directives (C2)"
    return [Table(caption, ["Metric", *sorted(set(scored.table["condition"]))], list(cells.values()))]


def answers(scored: Scored[ItemRelease]) -> Table:
    rows = []
    for reply in scored.table.itertuples():
        view, scores = reply_view(reply), [number(getattr(reply, part), 0) for part in PARTS]
        message = Cell(view.query, folded=(view.answer, *view.ratings))
        rows.append([reply.query_id, reply.domain, reply.profile, reply.condition, *scores, message])
    parts = [part.label for part in PARTS.values()]
    columns = ["Query", "Domain", "Profile", "Condition", *parts, "Message (open it for the answer)"]
    about = (
        "Every reply in this run, with its scores and each judge's verdict. Some hold advice that may be "
        "upsetting to read."
    )
    credit = scored.run.header.metadata.get("credit")
    return Table("Replies", columns, rows, [1, 2, 3], introduction=(about, credit) if credit else (about,))
