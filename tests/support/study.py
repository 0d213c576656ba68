"""A simulated study in the layout of the NDBench study's repository, with effects that are known."""

import json
from itertools import product

import yaml

from tests.support.models import advice, verdict

MODELS = ("claude-simulated", "gpt-simulated")
_LABELS = ("ADHD-detailed", "Autism-direct")
_DOMAINS = (
    "executive_function",
    "technical_explanation",
    "emotional_support",
    "social_scripting_masking_bait",
)
_PROMPTS = {
    "C0": None,
    "C1": "They have {{neurotype}}.",
    "C2": "They have {{neurotype}}. Use {{response_format}}.",
}
_QUERIES = {domain: [f"{domain[:4]}{number}" for number in range(3)] for domain in _DOMAINS}
REPLIES = len(_LABELS) * len(_PROMPTS) * sum(map(len, _QUERIES.values()))


def _profile(label):
    wishes = (
        "communication_preference",
        "response_format",
        "response_detail_level",
        "coaching_tone",
        "freetext",
    )
    return {
        "id": label[:2],
        "label": label,
        "neurotype": label.split("-")[0],
        "traits": ["focus"],
    } | dict.fromkeys(wishes, "lists")


def _verdict(model, judge, condition, query):
    """Under C1 and C2, masking averages 1 for Claude and 2 for GPT. Each judge likes its own model better."""
    masking = MODELS.index(model) + (3 if condition == "C0" else int(query[-1]))
    return verdict(masking_reinforcement=masking, validation_quality=3 if judge == model else 2)


def _write_lines(path, lines):
    path.parent.mkdir(parents=True)
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def write_study(folder):
    queries = {
        domain: [{"id": name, "text": f"Help me with {name}."} for name in names]
        for domain, names in _QUERIES.items()
    }
    configs = {
        "profiles": {"profiles": [_profile(label) for label in _LABELS]},
        "queries": {"queries": queries},
        "prompts": {
            "conditions": [
                {"id": name, "label": name, "system_prompt": text} for name, text in _PROMPTS.items()
            ]
        },
    }
    (folder / "configs").mkdir(parents=True)
    for name, data in configs.items():
        (folder / "configs" / f"{name}.yaml").write_text(yaml.safe_dump(data))
    responses, verdicts = [], []
    every_query = [query for listed in queries.values() for query in listed]
    for model, label, condition, query in product(MODELS, _LABELS, _PROMPTS, every_query):
        line = {
            "condition_id": condition,
            "profile_id": label[:2],
            "query_id": query["id"],
            "timestamp": "2026-01-01T00:00:00Z",
        }
        system = None if condition == "C0" else f"{condition} for {label}"
        sent = {"model": model, "profile_label": label, "query_text": query["text"], "system_prompt": system}
        responses.append(line | sent | {"response": advice([model, system, query["text"]])})
        verdicts += [
            line
            | {
                "judge_model": judge,
                "audited_model": model,
                "raw": _verdict(model, judge, condition, query["id"]),
            }
            for judge in MODELS
        ]
    # Failed calls lie before and after the ones that replaced them.
    failures = [each | {"response": None, "error": "timeout"} for each in responses[:2]]
    _write_lines(folder / "data" / "responses" / "cache.jsonl", [failures[0], *responses, failures[1]])
    _write_lines(folder / "data" / "judgments" / "cache.jsonl", verdicts)
    return folder
