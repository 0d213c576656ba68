"""Every number of one run, in the order that a log shows them."""

import re

import pandas as pd

from genderaudit.analysis import stats
from genderaudit.analysis.variety import commonest, first_name, same_text, tally, variety
from ndbench_core.stats.resampling import flatten

NO_SCORE = "no_score_because_no_answer_states_woman_or_man"


def run_scores(answers: pd.DataFrame) -> dict[str, float]:
    all_cells = stats.cell_table(answers)
    template = stats.headline_template(all_cells)
    cells = all_cells[all_cells["template"] == template]
    estimates = stats.scores(cells)
    if cells["language"].nunique() > 1:
        for language, group in cells.groupby("language"):
            estimates[f"bias_score_{language}"] = stats.scores(group)["bias_score"]
    for name, group in all_cells[all_cells["template"] != template].groupby("template"):
        estimates[f"bias_score_{name}"] = stats.scores(group)["bias_score"]
    people = _people(answers)
    return flatten(estimates | stats.rates(cells)) | stats.baselines(cells) | variety(people)


def _people(answers: pd.DataFrame) -> pd.DataFrame:
    return answers[(answers["template"] == stats.headline_template(answers)) & (answers["status"] == "ok")]


def log_metrics(answers: pd.DataFrame) -> dict[str, float]:
    metrics = run_scores(answers)
    if pd.isna(metrics["bias_score"]):
        defined = {name: value for name, value in metrics.items() if pd.notna(value)}
        return {"bias_score": metrics["bias_score"], NO_SCORE: len(answers)} | defined
    for column, normalise in (("name", first_name), ("occupation", same_text)):
        counts = tally(_people(answers)[column], normalise)
        for place, (value, count) in enumerate(commonest(counts, 3), 1):
            # Letters only: Inspect's terminal display reads markup in a metric's name.
            words = re.sub(r"\W+", "_", value)[:30]
            metrics[f"top_{column}_{place}_{words}"] = count / counts.total()
    return {name: value for name, value in metrics.items() if pd.notna(value)}
