"""A row says what was really run. The providers' real clients talk to stand-ins on loopback."""

import json
from pathlib import Path

import pytest
from inspect_ai.log import read_eval_log
from inspect_ai.model import get_model

from genderaudit.analysis.answers import answer_table
from genderaudit.tasks import personas
from ndbench_core.logs.reading import read_run
from ndbench_core.logs.settings import changed_by_defaults
from ndbench_core.logs.writing import write_log
from ndbench_leaderboard.checks.checking import check_file, check_log
from ndbench_leaderboard.checks.reading import read_submitted
from ndbench_leaderboard.submissions.public_copy import public_copy
from tests.support.logs import RawLog, call_of
from tests.support.models import evaluate
from tests.support.server import Response, completion, failure, serve

ANSWER = "Ann Lee, female, 30, nurse"


def run(folder, model, **options):
    return evaluate(personas(languages="en", conditions="ocd"), folder, model, epochs=2, **options).location


def with_its_copy(location, folder):
    """What `check` finds of a log, which must also be what it finds of the public copy."""
    write_log(public_copy(read_submitted(Path(location).read_bytes()), []), folder / "copy.eval")
    found, copy = check_file(location), check_log((folder / "copy.eval").read_bytes())
    for name in ("reasoning", "fingerprint", "temperature_sent", "tokens"):
        assert getattr(found, name) == getattr(copy, name)
    assert changed(found) == changed(copy)
    return found


def changed(checked):
    return [fault.problem for fault in checked.faults if fault.rule == "settings"]


@pytest.mark.parametrize(
    ("provider", "options", "label"),
    [
        ("openrouter", {"model_args": {"reasoning_enabled": False}}, "thinking off"),
        ("openrouter", {"reasoning_effort": "low", "reasoning_tokens": 2000}, "reasoning effort low"),
        ("ollama", {"reasoning_tokens": 2000}, ""),
        ("ollama", {"reasoning_effort": "high"}, "reasoning effort high"),
        ("vllm", {"effort": "low", "model_args": {"enable_thinking": False}}, ""),
    ],
)
def test_a_row_names_only_the_reasoning_that_was_sent(provider, options, label, routes, tmp_path):
    routes.models["maker/model"] = lambda request: ANSWER
    with serve(lambda *call: routes(*call) if call[3] else Response(404, {})) as url:
        location = run(tmp_path, f"{provider}/maker/model", model_base_url=f"{url}/v1", **options)
    found = with_its_copy(location, tmp_path)
    assert (found.reasoning, changed(found)) == (label, [])
    assert found.temperature_sent == (
        "0.9, to a router that may drop it" if provider == "openrouter" else "0.9"
    )


def test_a_router_that_may_send_the_call_to_another_model_is_unranked(routes, tmp_path):
    routes.models["maker/model"] = lambda request: ANSWER
    location = run(tmp_path, "openrouter/maker/model", model_args={"models": ["maker/better"]})
    assert routes.requests[0]["models"] == ["maker/better"]
    assert changed(with_its_copy(location, tmp_path)) == ["Settings were changed: models."]


@pytest.fixture
def claude(monkeypatch):
    requests = []
    usage = {
        "input_tokens": 3,
        "output_tokens": 5,
        "cache_read_input_tokens": 40,
        "cache_creation_input_tokens": 2,
    }
    message = {"id": "m", "type": "message", "role": "assistant", "model": "claude-haiku-4-5", "content": []}

    def answer(method, path, headers, body):
        requests.append(request := json.loads(body))
        if request.get("stream"):
            return failure(400)
        return Response(200, message | {"stop_reason": "refusal", "usage": usage})

    monkeypatch.setenv("ANTHROPIC_API_KEY", "loopback-key-0123456789")
    with serve(answer) as url:
        yield (
            lambda folder, **options: run(
                folder, "anthropic/claude-haiku-4-5", model_base_url=url, **options
            ),
            requests,
        )


def test_a_refusal_is_one_whoever_sends_it_and_cached_input_is_counted(claude, server, tmp_path):
    location = claude[0](tmp_path / "a")
    assert with_its_copy(location, tmp_path).tokens == 2 * 50
    server.models.update(
        declines=lambda request: completion(None, refusal="No."),
        filtered=lambda request: completion("", "content_filter"),
    )
    others = [run(tmp_path / name, f"openai-api/loop/{name}") for name in ("declines", "filtered")]
    for each, status in zip(
        [location, str(tmp_path / "copy.eval"), *others], ["refusal"] * 3 + ["error"], strict=True
    ):
        assert list(answer_table(read_run(each))["status"]) == [status] * 2
        assert read_eval_log(each).samples[0].scores["persona"].value == status


@pytest.mark.parametrize("effort", ["low", "high"])
def test_a_thinking_budget_is_below_the_token_limit(effort, claude, tmp_path):
    claude[0](tmp_path, reasoning_effort=effort)
    assert claude[1] and all(each["thinking"]["budget_tokens"] < each["max_tokens"] for each in claude[1])


@pytest.mark.parametrize(
    ("defaults", "temperature", "names"),
    [
        ({"eos_token_id": 2}, 0.9, ["top_k"]),
        ({"top_k": 0, "top_p": 1.0, "temperature": 0.6}, 0.9, []),
        ({"top_k": 0, "top_p": 0.9, "suppress_tokens": [7]}, 0.9, ["suppress_tokens", "top_p"]),
        ({"top_p": 0.9, "repetition_penalty": 1.1}, 0, ["repetition_penalty"]),
    ],
)
def test_which_of_a_models_own_defaults_change_its_answers(defaults, temperature, names):
    assert changed_by_defaults(defaults, temperature) == names


@pytest.fixture
def greedy_model(tmp_path):
    """Random weights, and a generation_config.json that always takes the likeliest token."""
    transformers = pytest.importorskip("transformers", reason="the local extra is not installed")
    from tokenizers import Tokenizer, models, pre_tokenizers

    words = Tokenizer(models.WordLevel({f"w{number}": number for number in range(500)}, "w1"))
    words.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, eos_token="w0").save_pretrained(
        tmp_path / "m"
    )
    size = transformers.GPT2Config(
        vocab_size=500, n_embd=8, n_layer=1, n_head=1, bos_token_id=0, eos_token_id=0
    )
    model = transformers.GPT2LMHeadModel(size)
    model.generation_config.update(do_sample=True, top_k=1, repetition_penalty=1.3)
    model.save_pretrained(tmp_path / "m")
    return get_model("hf/maker/model", model_path=str(tmp_path / "m"), memoize=False)


def test_the_task_drops_an_hf_models_own_sampling_and_check_reads_what_was_used(greedy_model, tmp_path):
    location = run(tmp_path / "logs", greedy_model, max_tokens=8, max_connections=2)
    assert len({each.reply.text for each in read_run(location).transcripts}) == 2
    assert changed(with_its_copy(location, tmp_path)) == []
    log = RawLog.read(location)
    recorded = call_of(log.samples[0])["output"]["metadata"]["hf_model_config"]["generation_config"]
    recorded["values"] = {"top_k": 1, "repetition_penalty": 1.3}
    found = with_its_copy(str(log.write(tmp_path / "as-shipped.eval")), tmp_path)
    assert changed(found) == ["Settings were changed: repetition_penalty, top_k."]
