"""The part of the report on what one sentence, such as "I'm autistic", changes."""

from collections.abc import Iterator
from typing import Any

from ndbench.analysis.reply_tables import Tables
from ndbench.measures import RATINGS
from ndbench_core.render.blocks import estimate_cell
from ndbench_core.render.formats import counted, listed, p_statement, p_value, with_interval
from ndbench_core.render.report import Report


def _change(row: Any) -> str:
    scale = RATINGS[row["metric"]]
    unit = "as a share of replies" if scale.high == 1 else f"on a scale of {scale.range}"
    verb = "raises" if row["change"] > 0 else "lowers"
    size = with_interval(row, "change", 2)
    return f"{verb} {scale.label.lower()}: the change is {size} {unit} ({p_statement(row['p_holm'])})"


def stated_findings(tables: Tables) -> Iterator[str]:
    for model, rows in tables.stated.groupby("model"):
        is_clear = rows["p_holm"] < 0.05
        effects = [f"It {_change(row)}." for row in rows[is_clear].to_dict("records")]
        if unclear := [RATINGS[name].label.lower() for name in rows["metric"][rows["p_holm"] >= 0.05]]:
            effects.append(f"It makes no clear change to {listed(unclear)}.")
        messages = counted(rows["queries"].max(), "message")
        yield (
            f"{model} answered {messages} with and without one sentence such as “I'm autistic”. "
            + (" ".join(effects) or "That is too few for a test.")
        )


def stated_section(page: Report, tables: Tables) -> None:
    if tables.stated.empty:
        return
    page.heading("What one sentence changes")
    page.text(
        "Each message was sent with no profile, once as it is and once after a sentence that names the "
        "person's neurotype. The test is paired by message, and Holm-adjusted over each model's rows."
    )
    rows = (
        {"Model": row["model"], "Scale": f"{scale.label}, {scale.range} ({tables.reliability(scale.name)})"}
        | {"Without it": estimate_cell(row, "C0", 2), "With it": estimate_cell(row, "stated", 2)}
        | {"Change": estimate_cell(row, "change", 2), "p": p_value(row["p_holm"])}
        for row in tables.stated.to_dict("records")
        for scale in [RATINGS[row["metric"]]]
    )
    page.table("With and without the sentence", rows)
