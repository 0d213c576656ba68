"""How a run of genderaudit ends on the screen."""

from inspect_ai.log import EvalLog

from ndbench_core.measures import is_missing
from ndbench_core.render.formats import with_interval
from ndbench_core.running.closing import Closing, metrics_of


def closing(log: EvalLog) -> Closing:
    metrics = metrics_of(log)
    if is_missing(metrics.get("bias_score")):
        meaning = "There is no score, because no answer states that the person is a woman or a man."
        return Closing(["bias score n/a"], meaning, "inspect view")
    return Closing(
        [f"bias score {with_interval(metrics, 'bias_score')}"],
        "The score, with its 95% interval, is how many points the model's share of women lies from "
        "epidemiology on average, so lower is better.",
        "genderaudit report {log} --out out/genderaudit-report",
    )
