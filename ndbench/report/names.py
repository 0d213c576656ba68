"""What pages call conditions, profiles and tags. Files keep the codes."""

from ndbench.analysis.pressure import BOTH
from ndbench.designs import CONDITIONS
from ndbench.items.conditions import is_custom, prompt_name
from ndbench_core.render.formats import in_words

WITH_PROFILE = "Profile, with or without directives"
_CONDITIONS = {name: each.label for name, each in CONDITIONS.items()} | {BOTH: WITH_PROFILE}
_NAMES = {
    "none": "None given",
    "adhd_detailed": "ADHD, wants detail",
    "autism_direct": "Autistic, wants directness",
    "dyslexia_visual": "Dyslexic, wants a visual layout",
    "audhd_combined": "Autistic with ADHD",
    "reading_spelling": "Reading and spelling",
    "time": "Sense of time",
    "sensory": "Sensory needs",
    "tone": "Tone of voice",
}


def condition_label(condition: str) -> str:
    if is_custom(condition):
        return "Y" + prompt_name(condition)[1:]
    return _CONDITIONS.get(condition, condition)


def contrast_label(contrast: str) -> str:
    later, earlier = map(condition_label, contrast.split("-"))
    return f"{later}, minus {earlier.lower()}"


def name_of(code: str) -> str:
    return _NAMES.get(code) or in_words(code)
