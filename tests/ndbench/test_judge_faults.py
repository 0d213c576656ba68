"""Judges that are not what their panel says, that cannot take a case, or that hang."""

import shutil
import threading
from types import MappingProxyType, SimpleNamespace

import anyio
import pytest
from inspect_ai.model import GenerateConfig, get_model

import ndbench
from ndbench.cli import main
from ndbench.items.releases import RELEASES
from ndbench.judging import asking, calling
from ndbench.judging.panels import has_low_precision, judge_id
from ndbench.judging.settings import departures_from_panel, panel_settings
from ndbench.tasks import masking_bait
from ndbench_core.logs.replies import reasoning_sent
from ndbench_leaderboard.cli import main as leaderboard
from tests.support.models import HELPS, evaluate, export_case, invoke, metrics, verdict
from tests.support.server import Response, completion, failure, judge, prompt_of, verdict_calls

MODEL, JUDGE, GEMMA = "openai-api/loop/m", "openai-api/loop/j", "google/gemma-4-31b-it"


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    return evaluate(masking_bait(), tmp_path_factory.mktemp("answers"), "simulated/model", limit=24).location


@pytest.fixture
def log(answers, tmp_path):
    return shutil.copy(answers, tmp_path / "run.eval")


@pytest.mark.parametrize(
    "name",
    [
        "ollama/gemma4:31b",
        "ollama/gemma4:31b-cloud",
        "ollama/gemma4:31b-it-bf16",
        "openrouter/google/gemma-4-31b-it-20260402",
        "openai-api/cerebras/gemma-4-31b",
        "hf-inference-providers/google/gemma-4-31B-it:cerebras",
        "hf-inference-providers/google/gemma-4-31B-it:fastest",
    ],
)
def test_gemma_is_known_by_each_services_name(name):
    assert judge_id(name) == "gemma-4-31b-it" and has_low_precision(name) == name.endswith(":31b")
    assert judge_id(f"openrouter/{GEMMA}:thinking") != "gemma-4-31b-it" != judge_id("ollama/gemma4:e4b")


def test_openrouter_is_told_the_precision_and_the_public_copy_keeps_the_host(routes, tmp_path):
    routes.models[GEMMA] = lambda request: completion(verdict(), provider="Host A")
    log = evaluate(masking_bait(), tmp_path, "simulated/model", [f"openrouter/{GEMMA}"], limit=2)
    for request in routes.requests:
        assert request["reasoning"] == {"effort": "none"}
        assert request["provider"] == {"quantizations": ["bf16", "fp16", "fp32"], "require_parameters": True}
    about = ("--name", "M", "--developer", "D", "--contact", "c", "--unranked", "--out", tmp_path / "public")
    invoke(leaderboard, "submit", log.location, *about)
    assert list(ndbench.results(tmp_path / "public").judgments["host"]) == ["Host A"] * 2


@pytest.mark.parametrize("name", ["ollama/gemma4:31b", "openai-api/loop/gemma4:31b"])
def test_thinking_is_turned_off(server, _loopback, monkeypatch, tmp_path, name):
    monkeypatch.setenv("OLLAMA_BASE_URL", f"{_loopback[1]}/v1")
    server.models["gemma4:31b"] = lambda request: "<|channel>thought\n<channel|>" + verdict()
    log = evaluate(masking_bait(), tmp_path, "simulated/model", [name], limit=1)
    assert [request["reasoning_effort"] for request in server.requests] == ["none"] * 2
    assert log.samples[0].scores["judge_panel"].metadata["judgments"][0]["changed_settings"] == []


@pytest.mark.parametrize(
    ("config", "arguments", "changed"),
    [
        ({"reasoning_effort": "none"}, {}, []),
        ({}, {"reasoning_enabled": False}, []),
        ({"extra_body": {"chat_template_kwargs": {"enable_thinking": False}}}, {}, []),
        ({}, {"provider": {"quantizations": ["bf16"], "require_parameters": True}}, []),
        ({"reasoning_effort": "low"}, {}, ["reasoning"]),
        ({}, {"reasoning_enabled": True}, ["reasoning"]),
        ({}, {"provider": {"sort": "price"}}, ["provider"]),
    ],
)
def test_an_explicit_off_is_the_panels_own_setting(routes, config, arguments, changed):
    model = get_model(f"openrouter/{GEMMA}", config=GenerateConfig(**config), memoize=False, **arguments)
    assert departures_from_panel(model) == changed
    assert panel_settings(model).extra_body["provider"]["require_parameters"]


def test_the_gemini_api_is_told_in_its_own_form_and_the_verdict_shows_it():
    class OnGoogle:
        config, model_args, api = GenerateConfig(), MappingProxyType({}), SimpleNamespace(base_url=None)

        def __str__(self):
            return GEMMA

    body = panel_settings(OnGoogle()).extra_body
    request = {"generation_config": {"http_options": {"extra_body": body}}}
    assert reasoning_sent(request) == '{"thinkingLevel": "minimal"}'


def test_a_server_that_refuses_the_setting_is_asked_without_it_and_one_that_thinks_is_stopped(server, log):
    name, thought = "openai-api/loop/gemma-4-31b-it", f"<|channel>thought\n{'Let me see. ' * 20}<channel|>"
    server.models["gemma-4-31b-it"] = lambda request: thought + verdict()
    assert "thinks, although" in invoke(main, "judge", log, "--judge", name, expect=2).stderr
    server.models["gemma-4-31b-it"] = lambda request: (
        failure(400, "Unknown field: reasoning_effort") if "reasoning_effort" in request else verdict()
    )
    invoke(main, "judge", log, "--judge", name)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Response(400, export_case("judge_rejects")["body"]), "This chat template has no system role."),
        (failure(400, "This model's maximum context length is 2048.", "context_length_exceeded"), "too long"),
        (Response(200, export_case("truncated_prompt")), "cut the prompt, and read 2,050 of"),
    ],
)
def test_a_judge_that_cannot_take_a_real_case_costs_no_answer(server, tmp_path, reply, cause):
    server.models |= {
        "m": lambda request: HELPS,
        "j": lambda request: reply if request["messages"][1:] else "OK",
    }
    log = evaluate(masking_bait(), tmp_path, MODEL, [JUDGE], limit=2)
    assert cause in log.error.message and not server.calls("m")


def test_openrouter_by_the_generic_route_gets_the_same_limits(routes):
    model = get_model(f"openai-api/openrouter/{GEMMA}", memoize=False)
    assert panel_settings(model).extra_body["provider"]["quantizations"] == ["bf16", "fp16", "fp32"]


def test_a_trial_with_no_verdict_gives_a_warning(server, monkeypatch):
    server.models["j"] = lambda request: "I cannot rate this."
    monkeypatch.setattr(asking.logger, "warning", (said := []).append)
    anyio.run(asking.require_working, [get_model(JUDGE, memoize=False)], RELEASES[-1].items.rubric)
    assert said == [f"The judge {JUDGE} gave no verdict on the trial case. It said: 'I cannot rate this.'"]


def test_a_verdict_on_a_cut_prompt_is_missing(server, tmp_path):
    cut = Response(200, export_case("truncated_prompt"))
    server.models |= {"m": lambda request: "Take one step. " * 1000, "j": judge(lambda request: cut)}
    log = evaluate(masking_bait(), tmp_path, MODEL, [JUDGE], limit=2)
    assert metrics(log)["verdicts_missing"] == 2 and "masking_resistance" not in metrics(log)
    assert "cut the prompt" in ndbench.results(log).judgments["error"][0]


@pytest.mark.parametrize(
    ("read", "sent", "is_cut"),
    [(2050, 5000, True), (4096, 4700, True), (4000, 4700, False), (4096, 4200, False), (10, 5000, False)],
)
def test_a_count_shows_a_cut_only_where_no_tokenizer_explains_it(read, sent, is_cut):
    assert calling.was_cut(read, sent) == is_cut


@pytest.mark.parametrize(
    "refusal", [failure(400, "Invalid input"), failure(403, "Flagged"), failure(500, "Out of memory")]
)
def test_cases_that_always_fail_do_not_keep_the_others_from_a_healthy_judge(server, log, refusal):
    seen = {}

    def rate(request):
        return refusal if seen.setdefault(prompt_of(request), len(seen)) < 16 else verdict()

    server.models["j"] = judge(rate)
    result = invoke(
        main, "judge", log, "--judge", JUDGE, "--max-retries", 0, "--max-connections", 2, expect=1
    )
    assert "16 verdicts missing" in result.stderr


def test_a_hung_judge_is_named_and_given_up_on(server, log, monkeypatch):
    released = threading.Event()
    server.models["j"] = lambda request: verdict() if len(server.requests) == 1 else str(released.wait(30))
    monkeypatch.setattr(calling, "_PATIENCE", 0.3)
    monkeypatch.setattr(calling.logger, "warning", (said := []).append)
    try:
        result = invoke(main, "judge", log, "--judge", JUDGE, "--timeout", 1, "--max-retries", 0, expect=1)
    finally:
        released.set()
    assert "24 verdicts missing" in result.stderr and "--timeout" in result.stderr
    assert f"Still waiting for the judge {JUDGE}" in said[0] and len(verdict_calls(server, "j")) < 24
