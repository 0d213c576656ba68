"""Which judge a name means, what is really sent to it, and what happens when it fails."""

import re

import pytest
import yaml
from inspect_ai.log import read_eval_log
from inspect_ai.model import GenerateConfig, get_model

from ndbench.cli import main
from ndbench.judging.panels import judge_id, released_panels
from ndbench.tasks import masking_bait
from ndbench_core.logs.replies import reasoning_sent
from tests.support.logs import RawLog
from tests.support.models import ROOT, evaluate, invoke, metrics, rating, verdict
from tests.support.server import completion, failure, judge, prompt_of, verdict_calls
from tests.support.tables import replies_in

A, OSS = "openai-api/loop/a", "openai-api/loop/gpt-oss-120b"


def judgments(log):
    return [each for sample in log.samples for each in sample.scores["judge_panel"].metadata["judgments"]]


def model_list(folder, *judges):
    path = folder / "models.yaml"
    path.write_text(yaml.safe_dump({"models": ["simulated/one", "simulated/two"], "judges": list(judges)}))
    return "run", path, "--task", "masking_bait", "--limit", 3, "--log-dir", folder / "logs"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("openrouter/openai/gpt-oss-120b:nitro", "gpt-oss-120b"),
        ("bedrock/openai.gpt-oss-120b-1:0", "gpt-oss-120b"),
        ("bedrock/us-gov.openai.gpt-oss-120b-1:0", "gpt-oss-120b"),
        ("azureai/gpt-oss-120b", "gpt-oss-120b"),
        ("ollama/gpt-oss:120b", "gpt-oss-120b"),
        ("vllm/google/gemma-4-31B-it", "gemma-4-31b-it"),
        ("openai/bedrock/google.gemma-4-31b", "gemma-4-31b-it"),
        ("anthropic/bedrock/us.anthropic.claude-sonnet-4-5-20250929-v1:0", "claude-sonnet-4-5-20250929"),
        ("openai/azure/gpt-4.1", "gpt-4.1-2025-04-14"),
        ("openai/gpt-4.1-mini", "gpt-4.1-mini"),
        ("groq/openai/gpt-oss-20b", "gpt-oss-20b"),
        ("vllm/openai/gpt-oss-safeguard-120b", "gpt-oss-safeguard-120b"),
        ("vllm/google/gemma-4-31B", "gemma-4-31b"),
        ("openrouter/openai/gpt-oss-120b:online", "gpt-oss-120b:online"),
        ("ndbench/local", "ndbench/local"),
        ("openai-api/ndbench/local", "local"),
    ],
)
def test_a_judge_is_known_by_what_it_is(name, expected):
    assert judge_id(name) == expected


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        (None, "unknown"),
        ({"temperature": 0}, "not sent"),
        ({"reasoning_effort": "low"}, "low"),
        ({"extra_body": {"reasoning": {"effort": "high"}}}, "high"),
        ({"additionalModelRequestFields": {"reasoning_effort": "medium"}}, "medium"),
        ({"thinking": {"budget_tokens": 9}}, '{"budget_tokens": 9}'),
    ],
)
def test_the_reasoning_setting_is_read_from_the_request(request_, expected):
    assert reasoning_sent(request_) == expected


def test_one_model_through_two_routes_is_one_judge(routes, tmp_path):
    other = "openrouter/openai/gpt-oss-120b"
    for name in ("gpt-oss-120b", "openai/gpt-oss-120b"):
        routes.models[name] = judge(lambda request: rating(prompt_of(request)))
    first = evaluate(masking_bait(), tmp_path, "simulated/one", [OSS], limit=6)
    assert (
        "named twice" in invoke(main, "judge", first.location, "--judge", f"{OSS},{other}", expect=2).stderr
    )

    second = evaluate(masking_bait(), tmp_path, "simulated/two", [other], limit=6)
    pooled = replies_in(first.location, second.location)
    assert {tuple(each.verdicts) for each in pooled} == {(OSS,)}

    routes.requests.clear()
    invoke(main, "judge", first.location, "--judge", other)
    assert routes.requests == []

    # An earlier release let a log have both.
    doubled = RawLog.read(first.location)
    for sample in doubled.samples:
        listed = sample["scores"]["judge_panel"]["metadata"]["judgments"]
        listed.append(listed[0] | {"judge": other})
    assert {len(each.verdicts) for each in replies_in(doubled.write(tmp_path / "both.eval"))} == {1}


def test_the_panels_reasoning_is_sent_and_any_other_is_a_changed_setting(server, tmp_path):
    server.models["gpt-oss-120b"] = judge(lambda request: verdict())
    for effort, sent, changed in [
        (None, "medium", []),
        ("medium", "medium", []),
        ("high", "high", ["reasoning"]),
    ]:
        model = get_model(OSS, config=GenerateConfig(reasoning_effort=effort), memoize=False)
        [kept] = judgments(evaluate(masking_bait(), tmp_path, "simulated/model", [model], limit=1))
        assert server.requests[-1]["reasoning_effort"] == kept["reasoning_sent"] == sent
        assert (kept["temperature_sent"], kept["changed_settings"]) == ("0", changed)


def test_bedrock_gets_the_same_settings_in_its_own_form(routes, tmp_path):
    routes.models["openai.gpt-oss-120b-1:0"] = judge(lambda request: verdict())
    log = evaluate(masking_bait(), tmp_path, "simulated/model", ["bedrock/openai.gpt-oss-120b-1:0"], limit=1)
    [kept], request = judgments(log), routes.requests[-1]
    assert request["inferenceConfig"]["temperature"] == float(kept["temperature_sent"]) == 0
    assert request["additionalModelRequestFields"]["reasoning_effort"] == kept["reasoning_sent"] == "medium"


def test_a_temperature_that_inspect_drops_is_recorded_as_not_sent(server, tmp_path):
    server.models["o3"] = judge(lambda request: verdict())
    base_url = get_model(A).api.base_url
    model = get_model("openai/o3", base_url=base_url, api_key="none", responses_api=False, memoize=False)
    [kept] = judgments(evaluate(masking_bait(), tmp_path, "simulated/model", [model], limit=1))
    assert "temperature" not in server.requests[-1]
    assert kept["temperature_sent"] == "not sent"


def test_a_judge_that_rejects_temperature_is_asked_without_it(server, tmp_path):
    rejection = failure(400, "Unsupported parameter: 'temperature' is not supported with this model.")
    server.models["a"] = lambda request: rejection if "temperature" in request else verdict()
    live = evaluate(masking_bait(), tmp_path, "simulated/model", [A], limit=9)
    source = evaluate(masking_bait(), tmp_path, "simulated/model", limit=30).location
    invoke(main, "judge", source, "--judge", A, "--out", tmp_path / "later.eval", "--max-connections", 1)
    for log in (live, read_eval_log(tmp_path / "later.eval")):
        assert metrics(log)["verdicts_missing"] == 0
        assert {each["temperature_sent"] for each in judgments(log)} == {"not sent"}
    assert sum("temperature" in request for request in server.requests) == 2


def test_reasoning_that_uses_the_whole_limit_is_asked_again_only_at_a_higher_one(server, tmp_path):
    server.models["a"] = judge(
        lambda request: verdict() if request["max_tokens"] > 4096 else completion("<think>Well,", "length")
    )
    result = invoke(main, *model_list(tmp_path, A), expect=1)
    assert "spent all of its 4,096 tokens on reasoning" in result.stderr and "unreadable" not in result.stderr
    assert result.stdout.endswith(f"logs --judge {A} --max-tokens 8192\n")
    assert len(verdict_calls(server, "a")) == 6
    invoke(main, "judge", tmp_path / "logs", "--judge", A, expect=1)
    assert len(verdict_calls(server, "a")) == 6
    invoke(main, "judge", tmp_path / "logs", "--judge", A, "--max-tokens", 8192)
    assert len(verdict_calls(server, "a")) == 12


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("openai-api/loop/claude-sonnet-4-5-20250929", "retired it on 2026-11-30"),
        ("openai-api/nokey/claude-sonnet-4-5-20250929", "retired it on 2026-11-30"),
        ("openai-api/loop/typo", "retired, or misspelt"),
        ("openai-api/loop/locked", "Check the provider's key"),
    ],
)
def test_a_judge_that_cannot_be_used_gives_a_few_lines_and_an_alternative(server, tmp_path, name, cause):
    server.models["locked"] = lambda request: failure(401, "Wrong key")
    output = invoke(main, *model_list(tmp_path, name), expect=2).output
    assert cause in output and "gpt-oss-120b" in output and "ndbench/local" in output
    assert ("Check the provider's key" in output) == ("locked" in name)
    assert len(output.splitlines()) <= 4 and not list(tmp_path.glob("logs/*.eval"))


def test_a_finished_run_outlives_its_judge(server, tmp_path):
    server.models["a"] = judge(lambda request: verdict())
    invoke(main, *model_list(tmp_path, A))
    server.models.clear()
    assert "simulated/two: masking resistance 100.0" in invoke(main, *model_list(tmp_path, A)).stdout


def test_no_example_names_a_model_with_a_retirement_date():
    retiring = [each.id for panel in released_panels().panels for each in panel.judges if each.retired]
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("dataset_cards/*.md")]
    examples = [code for page in pages for code in re.findall(r"```.*?```", page.read_text("utf-8"), re.S)]
    examples += [
        path.read_text("utf-8") for path in (*ROOT.glob("examples/*.*"), *ROOT.glob("examples/prompts/*"))
    ]
    named = {judge_id(word) for text in examples for word in re.findall(r"[\w-]+/[\w./:@-]+", text)}
    assert "gpt-oss-120b" in named
    assert not [name for name in named if name in retiring or name.startswith("gpt-4")]


def test_judging_with_one_judge_then_another_then_both_pays_for_each_verdict_once(server, tmp_path):
    other = "openai-api/loop/b"
    server.models["a"] = judge(lambda request: verdict(masking_reinforcement=1))
    server.models["b"] = judge(lambda request: verdict(masking_reinforcement=3))
    evaluate(masking_bait(), tmp_path, "simulated/model", limit=3)
    for judges, masking in (([A], 1), ([other], 3), ([A, other], 2), ([A], 1)):
        invoke(main, "judge", tmp_path, "--judge", ",".join(judges))
        assert set(replies_in(tmp_path)["masking_reinforcement"]) == {masking}
    assert [len(verdict_calls(server, name)) for name in "ab"] == [3, 3]


def test_a_verdict_under_changed_settings_is_asked_for_again(server, tmp_path):
    server.models["a"] = judge(lambda request: verdict())
    hot = get_model(A, config=GenerateConfig(top_p=0.5), memoize=False)
    source = evaluate(masking_bait(), tmp_path, "simulated/model", [hot], limit=2).location
    invoke(main, "judge", source, "--judge", A, "--out", tmp_path / "new.eval")
    assert [each["changed_settings"] for each in judgments(read_eval_log(tmp_path / "new.eval"))] == [[], []]


def test_a_loose_verdict_after_reasoning_costs_one_call(server, tmp_path):
    draft, final = verdict(masking_reinforcement=4), verdict(masking_reinforcement=1).replace('"', "'")
    server.models["a"] = judge(lambda request: f"<|channel>thought\n{draft}<channel|>{final}")
    log = evaluate(masking_bait(), tmp_path, "simulated/model", [A], limit=1)
    assert (judgments(log)[0]["scores"]["masking_reinforcement"], len(verdict_calls(server, "a"))) == (1, 1)
