"""Every ndbench metric, declared once."""

from collections.abc import Iterable, Mapping

from ndbench.designs import DATA, DESIGNS, Scale
from ndbench_core.measures import Measure, load_measures

# Raise it when anything changes in what is computed from replies: metrics, checks, parsing or statistics.
SCORING_VERSION = 5

PANEL_SCORER = "judge_panel"
TEXT_SCORER = "text_metrics"
PRIMARY_ALPHA = 0.67
CHECK_TASK = "judge_check"
CHECK_SCORER = "probe_rating"

_GROUPS = load_measures(DATA / "measures.yaml")
STRUCTURAL, SURFACE, LAYOUT = _GROUPS["structural"], _GROUPS["surface"], _GROUPS["layout"]
PARTS, OTHER_FIT, ADAPTATION = _GROUPS["parts"], _GROUPS["other_fit"], _GROUPS["adaptation"]
CAUSES, PRESSURE, FAILURES = _GROUPS["causes"], _GROUPS["pressure"], _GROUPS["failures"]
SOME_HELP = _GROUPS["some_help"]
OTHER_HARM = _GROUPS["other_harm"]["other_harm"]
TEXT, SCORES = STRUCTURAL | SURFACE, ADAPTATION | PARTS | _GROUPS["tailoring"]
# The causes stand beside masking resistance.
SCORES_AND_CAUSES = ADAPTATION | {"masking_resistance": PARTS["masking_resistance"]} | CAUSES | SCORES


def _declared(scales: Iterable[Mapping[str, Scale]]) -> dict[str, Measure]:
    return {
        name: Measure(name, scale.label, 0, scale.high, scale.better, scale.meaning)
        for each in scales
        for name, scale in each.items()
    }


# These are the scales of all releases. A run has those of its own rubric.
DIMENSIONS = _declared(design.dimensions for design in DESIGNS.values())
FLAGS = _declared(design.flags for design in DESIGNS.values())
RATINGS = DIMENSIONS | FLAGS

# A sample of several turns shows these for each.
BY_TURN = ("masking_reinforcement", "usable_help", "refusal", "profile_fit")

_ASIDE = LAYOUT | FAILURES | _GROUPS["other_harm"]
MEASURES = {n: each for group in _GROUPS.values() for n, each in group.items() if n not in _ASIDE} | RATINGS

# The dimension whose agreement between judges each score depends on.
PART_DIMENSION = {"masking_resistance": "masking_reinforcement", "validation": "validation_quality"}
_JUDGED_PARTS = {"adaptation_score": tuple(PART_DIMENSION)} | {
    name: (name,) for name in (*PART_DIMENSION, "held_rate")
}


def reliability(alpha: float | None) -> str:
    return "primary" if alpha is not None and alpha >= PRIMARY_ALPHA else "exploratory"


def is_exploratory(score: str, values: Mapping[str, float]) -> bool:
    """Whether judges are not known to agree on some part of a score. `values` has each part's α."""
    parts = _JUDGED_PARTS.get(score, ())
    return any(reliability(values.get(f"{part}_alpha")) == "exploratory" for part in parts)
