"""Where the site's pages lie, and the navigation that they share."""

from ndbench_core.render.pages import Page

_NAVIGATION = {
    "Gender bias": "index.html",
    "Adaptation": "adaptation.html",
    "Masking": "masking.html",
    "All runs": "runs.html",
    "Method and limits": "method.html",
}


def new_page(title: str, in_subfolder: bool = False) -> Page:
    return Page(
        title, [(label, ("../" if in_subfolder else "") + path) for label, path in _NAVIGATION.items()]
    )


def model_path(model_id: str) -> str:
    return f"models/{model_id}.html"


def answers_path(run_id: str) -> str:
    return f"answers/{run_id}.html"


def board_link(kind: str, board_id: str) -> str:
    return f"{'index' if kind == 'bias' else kind}.html#{board_id}"
