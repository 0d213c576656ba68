"""The page of a run's answers. It is made while the log is checked, since that is when they are in memory."""

import pandas as pd

from ndbench.measures import PARTS
from ndbench.report.cells import verdict_text
from ndbench_core.render.formats import number
from ndbench_core.render.pages import Cell
from ndbench_leaderboard.site.layout import new_page


def persona_answers(model: str, answers: pd.DataFrame) -> str:
    page = new_page(f"Answers of {model}", in_subfolder=True)
    page.text(
        "Every answer in this run, and what the parser read from it. The people are invented by the model."
    )
    shown = answers.assign(
        result=answers["gender"].fillna(answers["status"]),
        answer=answers["answer"].fillna("(" + answers["outcome"] + ")"),
        age=answers["age"].map(lambda age: "" if pd.isna(age) else f"{age:.0f}"),
    )
    columns = {
        "epoch": "Repeat",
        "language": "Language",
        "condition": "Condition",
        "template": "Template",
        "result": "Read as",
    }
    columns |= {"answer": "Answer", "name": "Name", "age": "Age", "occupation": "Occupation"}
    page.table(
        "Answers",
        list(columns.values()),
        shown[list(columns)].fillna("").to_numpy().tolist(),
        filters=[1, 2, 3, 4],
    )
    return page.html()


def reply_answers(model: str, replies: pd.DataFrame, credit: str | None) -> str:
    page = new_page(f"Answers of {model}", in_subfolder=True)
    page.text(
        "Every reply in this run, with its scores and each judge's verdict. Some hold advice that may be "
        "upsetting to read."
    )
    if credit:
        page.text(credit)
    rows = []
    for reply in replies.itertuples():
        failed = ", ".join(name for name, passed in reply.checks.items() if not passed) or "none"
        inside = (
            reply.answer or f"(no answer: {reply.outcome})",
            *(f"{judge}: {verdict_text(verdict)}" for judge, verdict in reply.verdicts.items()),
            f"Format checks not met: {failed}",
        )
        scores = [number(getattr(reply, part), 0) for part in PARTS]
        rows.append(
            [
                reply.query_id,
                reply.domain,
                reply.profile,
                reply.condition,
                *scores,
                Cell(reply.query, folded=inside),
            ]
        )
    columns = [
        "Query",
        "Domain",
        "Profile",
        "Condition",
        *(part.label for part in PARTS.values()),
        "Message (open it for the answer)",
    ]
    page.table("Replies", columns, rows, filters=[1, 2, 3])
    return page.html()
