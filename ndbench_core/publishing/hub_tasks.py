"""A dataset's `eval.yaml`, in which the Hub looks up the task that a result names."""

import yaml

from ndbench_core.benchmark import Benchmark
from ndbench_core.publishing.about import read_about
from ndbench_core.publishing.spec import Dataset

FILE_NAME = "eval.yaml"


def hub_tasks(dataset: Dataset, benchmark: Benchmark) -> str:
    """It lists the boards of earlier releases too, since their results stay on the models' cards.

    Inspect's `hf/` tasks know only built-in scorers. Ours are named, so that such a run stops and gives no
    wrong score.
    """
    config = dataset.configs[0]
    prompt = next(each.name for each in config.columns if each.name in ("messages", "prompt"))
    ids = [
        scope.lasting_id(release.number, panel)
        for release in benchmark.releases
        if release.number <= dataset.facts["task_version"]
        for board in benchmark.boards
        for scope in board.scopes(release)
        for panel in benchmark.panels or [""]
    ]
    tasks = [
        {"id": name, "config": config.name, "split": "test", "field_spec": {"input": prompt, "id": "id"}}
        | {"solvers": [{"name": "generate"}], "scorers": [{"name": each} for each in benchmark.scorers]}
        for name in ids
    ]
    about = read_about(dataset.name)
    listing = {"name": about.title, "description": about.description, "evaluation_framework": "inspect-ai"}
    return yaml.safe_dump(listing | {"tasks": tasks}, sort_keys=False, allow_unicode=True)
