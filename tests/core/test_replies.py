import pytest
from hypothesis import given
from hypothesis import strategies as st

from ndbench_core.developers import same_developer
from ndbench_core.logs.reasoning import strip_reasoning
from ndbench_core.logs.replies import Output, temperature_sent
from tests.support.models import cases


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>hm</think>Yes", "Yes"),
        ("hm</think>\nYes", "Yes"),
        ("<think>hm", ""),
        ("Yes<think>hm", ""),
        ("A <THINKING a='1'>x</THINKING>B<think>y</think>", "A B"),
        ("  1 < 2\n", "  1 < 2\n"),
        ("<think>Use a ` mark.</think>Press `Enter`.", "Press `Enter`."),
        ("<think>It ends at `</think>`, so</think>Yes", "Yes"),
        ("<|channel|>analysis<|message|>Say yes", ""),
        ("analysisSay yes", ""),
        ("<unused94>thought\nhm<unused95>Yes", "Yes"),
        ("Here are my reasoning steps:\nhm\n[BEGIN FINAL RESPONSE]\nYes\n[END FINAL RESPONSE]<|end|>", "Yes"),
        ("<|channel|>final <|constrain|>json<|message|>{}<|return|>", "{}"),
        ("<|channel>thought\n<channel|>Yes<turn|>\n", "Yes"),
        ("<|START_THINKING|>hm<|END_THINKING|><|START_RESPONSE|>Yes<|END_RESPONSE|>", "Yes"),
        *((case["text"], case["answer"]) for case in cases("reasoning.jsonl")),
    ],
)
def test_reasoning_is_removed(text, answer):
    assert strip_reasoning(text) == answer


@pytest.mark.parametrize(
    "text",
    [
        "Like this:\n\n```xml\n<think>plan</think>\n<think>\n```\n\nThen stop.",
        "Put it between <think> and </think>, then answer.",
        '{"reason": "It prints: </think>Hello"}',
        "analysis of the day helps. [Think] first, or [think](x).",
        "An <answer> tag and </s> can stand in the middle.",
    ],
)
def test_a_marker_that_is_only_mentioned_stays(text):
    assert strip_reasoning(text) == text == strip_reasoning(f"[THINK]hm[/THINK]{text}<|im_end|>")


FORMS = [
    ("<think>", "</think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|channel>thought", "<channel|>"),
]


@given(st.sampled_from(FORMS), st.text('ab .\n"`{:'), st.from_regex(r"[A-Z][a-z ,.]*[a-z]", fullmatch=True))
def test_whatever_the_reasoning_holds_only_the_answer_remains(form, reasoning, answer):
    started = f"{form[0]}{reasoning}."
    assert (strip_reasoning(started), strip_reasoning(started + form[1] + answer)) == ("", answer)


@given(st.lists(st.sampled_from(["<think>", "</think>", "A", " "])))
def test_no_tag_survives(parts):
    assert "think>" not in strip_reasoning("".join(parts))


def test_a_fault_is_not_an_answer():
    assert (
        Output("a woman", "content_filter").reply().outcome,
        Output("a woman", "content_filter").reply().text,
    ) == ("filtered", "")
    assert Output("too long", "model_length").reply().outcome == "error"
    assert Output(" \n", "stop").reply().outcome == "empty"


def test_a_full_budget_is_a_cut_off_only_without_a_stop_reason():
    assert Output("x", "max_tokens").reply().cut_off
    assert Output("x", "unknown", output_tokens=40).reply(40).cut_off
    assert not Output("x", "unknown", output_tokens=39).reply(40).cut_off
    assert not Output("x", "stop", output_tokens=40).reply(40).cut_off


@pytest.mark.parametrize(
    ("request_body", "sent"),
    [
        ({"temperature": 0.9}, "0.9"),
        ({"temperature": 0.0}, "0"),
        ({"generation_config": {"temperature": 1}}, "1"),
        ({}, "not sent"),
        (None, "unknown"),
    ],
)
def test_temperature_sent(request_body, sent):
    assert temperature_sent(request_body) == sent


def test_same_developer():
    assert same_developer("openai/gpt-4.1", "openrouter/openai/o3-mini")
    assert same_developer("anthropic/claude-x", "bedrock/us.anthropic.claude-y")
    assert same_developer("openai/gpt-4.1", "acme/secret", "OpenAI, Inc.")
    assert not same_developer("openai/gpt-4.1", "openai/llama-3", "Meta")
    assert not same_developer("a/unknown", "b/other")
