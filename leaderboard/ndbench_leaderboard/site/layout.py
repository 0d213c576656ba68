"""Where the site's pages lie, and the navigation that they share."""

import re

from ndbench_core.render.pages import Page
from ndbench_leaderboard.benchmarks import SPECS

# What `model_path` and `answers_path` give. These pages come and go with the submissions.
RUN_PAGE = re.compile(r"(models/[a-z0-9-]+-[0-9a-f]{8}|answers/[0-9a-f]{16})\.html")


def spec_path(spec_id: str) -> str:
    """The first kind of board is the front page."""
    return "index.html" if spec_id == next(iter(SPECS)) else f"{spec_id}.html"


def model_path(model_id: str) -> str:
    return f"models/{model_id}.html"


def answers_path(run_id: str) -> str:
    return f"answers/{run_id}.html"


def new_page(title: str, in_subfolder: bool = False) -> Page:
    links = [(spec.title, spec_path(spec.id)) for spec in SPECS.values()]
    links += [("All runs", "runs.html"), ("Judges", "judges.html"), ("Method and limits", "method.html")]
    return Page(title, [(label, f"../{path}" if in_subfolder else path) for label, path in links])
