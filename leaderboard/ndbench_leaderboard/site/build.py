"""Writes the site. The same submissions give the same bytes."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from genderaudit.items import releases as bias_release
from genderaudit.measures import RATES, SCORES
from ndbench.items import releases as adaptation_release
from ndbench.measures import ADAPTATION, PARTS
from ndbench_core.citations import GENDER_STUDY, NDBENCH_STUDY
from ndbench_core.io.datafiles import read_data
from ndbench_core.io.output import to_json, whole_folder
from ndbench_core.io.tables.writing import rows_to_csv
from ndbench_core.render.pages import Page
from ndbench_core.running.models import ModelMetadata
from ndbench_leaderboard.boards.assembly import Leaderboard, Row, SubmittedRun
from ndbench_leaderboard.site.board_pages import adaptation_page, bias_page, masking_page
from ndbench_leaderboard.site.layout import answers_path, model_path, new_page
from ndbench_leaderboard.site.model_pages import model_page, runs_page

FORMAT_VERSION = 1
_VERSIONS = {
    name: {"task_version": release.TASK_VERSION, "scoring_version": release.SCORING_VERSION}
    for name, release in (("ndbench", adaptation_release), ("genderaudit", bias_release))
}
_FIRST_COLUMNS = [
    "board",
    "rank",
    "rank_low",
    "rank_high",
    "name",
    "model",
    "metric",
    "score",
    "score_low",
    "score_high",
]


def _method_page(leaderboard: Leaderboard) -> Page:
    page = new_page("Method and limits")
    for heading, points in read_data(Path(__file__).parent / "method.yaml").items():
        page.heading(heading)
        page.bullets(points)
    page.heading("Versions and judges")
    versions = [
        f"{name}: task version {each['task_version']}, scoring version {each['scoring_version']}."
        for name, each in _VERSIONS.items()
    ]
    judges = " and ".join(leaderboard.policy.official.judge_ids)
    page.bullets([*versions, f"The official judges are {judges}, through any route."])
    page.heading("The numbers")
    page.glossary((SCORES | RATES | ADAPTATION | PARTS).values())
    page.heading("Credit")
    page.text(
        "This is an independent implementation of two studies, with items of its own. It is not "
        "affiliated with them, and these scores are not their numbers."
    )
    page.bullets([NDBENCH_STUDY, GENDER_STUDY])
    return page


def _run_data(run: SubmittedRun) -> dict[str, Any]:
    metadata = run.submission.model_dump(mode="json", include=set(ModelMetadata.model_fields))
    checked = run.checked
    return metadata | {
        "name": run.name,
        "model": checked.model,
        "run": run.id,
        "run_date": checked.created[:10],
        "log": run.source,
        "verification": run.verification,
    }


def _row_data(row: Row) -> dict[str, Any]:
    values, checked = row.entry.values, row.run.checked
    return (
        {
            "rank": row.rank,
            "rank_low": row.rank_range[0],
            "rank_high": row.rank_range[1],
            **_run_data(row.run),
            "metric": row.entry.metric,
        }
        | {f"score{end}": values[row.entry.metric + end] for end in ("", "_low", "_high")}
        | values
        | {
            "temperature_sent": checked.temperature_sent,
            "tokens": checked.tokens,
            "judges": checked.judges,
            "flags": list(row.flags()),
        }
    )


def _data(leaderboard: Leaderboard) -> dict[str, Any]:
    return {
        "format_version": FORMAT_VERSION,
        "versions": _VERSIONS,
        "official_judges": leaderboard.policy.official.examples,
        "boards": [
            {
                "id": board.id,
                "title": board.title,
                "metric": board.metric,
                "official": board.official,
                "panel": board.panel.id if board.panel else None,
                "exploratory": board.exploratory,
                "rows": [_row_data(row) for row in board.rows],
            }
            for board in leaderboard.boards
        ],
        "runs": [
            _run_data(run)
            | {
                "sent_to_judges": [each.model_dump() for each in run.checked.sent_to_judges],
                "verdict": run.standing.verdict,
                "boards": list(run.standing.ranked),
                "faults": [each.model_dump() for each in run.standing.faults],
            }
            for run in leaderboard.runs
        ],
        "rejected": [{"submission": source, "reason": reason} for source, reason in leaderboard.rejected],
    }


def _csv(data: dict[str, Any]) -> str:
    rows = [
        row | {"board": board["id"], "judges": " ".join(row["judges"]), "flags": " ".join(row["flags"])}
        for board in data["boards"]
        for row in board["rows"]
    ]
    return rows_to_csv(
        list(dict.fromkeys([*_FIRST_COLUMNS, *(column for row in rows for column in row)])), rows
    )


def write_site(leaderboard: Leaderboard, out: Path) -> None:
    pages = {
        "index": bias_page,
        "adaptation": adaptation_page,
        "masking": masking_page,
        "runs": runs_page,
        "method": _method_page,
    }
    by_model = defaultdict(list)
    for run in leaderboard.runs:
        by_model[run.model_id].append(run)
    data = _data(leaderboard)
    files = {f"{name}.html": make(leaderboard).html() for name, make in pages.items()}
    files |= {model_path(model): model_page(runs, leaderboard).html() for model, runs in by_model.items()}
    files |= {
        answers_path(run.id): run.checked.answers_html for run in leaderboard.runs if run.checked.answers_html
    }
    files |= {"leaderboard.json": to_json(data), "leaderboard.csv": _csv(data)}
    with whole_folder(out) as folder:
        for name, text in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(text.encode("utf-8", "replace"))
