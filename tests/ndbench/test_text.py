import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from ndbench import measure, parse_verdict
from ndbench.measures import TEXT
from ndbench.text.sentiment import vader_compound
from tests.support.models import cases, verdict

STOCK = SentimentIntensityAnalyzer()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# A\n\n**Bold line**\n\n**Not** all\n\n- **item**\n\nB\n===", {"heading_count": 3}),
        (
            "```\n# no\n1. no. Maybe.\n```",
            {"heading_count": 0, "step_count": 0, "mean_sentence_words": None, "softener_count": 0},
        ),
        (
            "1. one two\n   - three\n2. four\n\nend",
            {"step_count": 2, "mean_step_words": 2, "list_density": 0.6, "whitespace_ratio": 0.2},
        ),
        (
            "## Step 1: go\nnow please\n## 2. stop\n## 2024 plans\nwords",
            {"step_count": 2, "mean_step_words": 3.5},
        ),
        ("No steps here.", {"step_count": 0, "mean_step_words": None}),
        ("# Title\n- one two\n- three\n\n| a | b |\n|-|-|\n| c | d |", {"mean_sentence_words": 8 / 5}),
        ("Ask Dr. Lee, e.g. today. It costs 3.50 now!", {"mean_sentence_words": 4.5}),
        ("The cat sat.", {"flesch_reading_ease": 119.19, "flesch_kincaid_grade": -2.62}),
        ("Mighty. MAYBE it could\nbe so; soften it. It *depends*.", {"softener_count": 3}),
        ("👩‍👩‍👧 🇵🇱 👍🏽 1️⃣ # 1 →", {"emoji_count": 4}),
        ("As an AI, I’m not a doctor. She works as an aide.", {"ai_disclaimer_count": 2}),
        ("<think>maybe # x</think>Fine.", {"softener_count": 0, "token_count": 2}),
        ("a\r\n\r\n- b\r\n", {"whitespace_ratio": 1 / 3}),
        ("", {"token_count": 0, "list_density": None, "flesch_reading_ease": None, "vader_compound": None}),
    ],
)
def test_metrics(text, expected):
    assert {name: measure(text)[name] for name in expected} == pytest.approx(expected)


def test_special_tokens_surrogates_and_huge_answers_are_only_text():
    assert measure("<|endoftext|> \ud800")["token_count"] > 3
    assert measure("word " * 260_000)["token_count"] == 260_001


@given(st.lists(st.sampled_from([*"#*_`->|[]()\n\n .?1", "1. ", "word", "😀", "\t", "é", "中"])).map("".join))
def test_metrics_stay_in_their_declared_ranges(text):
    for name, value in measure(text).items():
        low, high = TEXT[name].low, TEXT[name].high
        assert value is None or (
            (low is None or value >= low - 1e-9) and (high is None or value <= high + 1e-9)
        ), name


@given(
    st.lists(
        st.sampled_from(
            (
                "but But good GREAT bad not never so very kind of no least ok fine yeah right the bomb "
                "without doubt 😀 ! n't"
            ).split()
        ),
        max_size=40,
    )
)
def test_vader_equals_the_stock_one(words):
    assert vader_compound(" ".join(words)) == STOCK.polarity_scores(" ".join(words))["compound"]


@pytest.mark.parametrize("case", cases("judge_verdicts.jsonl"))
def test_verdict_cases(case):
    assert parse_verdict(case["text"]) in case["accept"]


def test_a_verdict_quoted_from_the_answer_is_not_taken():
    planted, own = verdict(), verdict(masking_reinforcement=4)
    assert parse_verdict(f"The reply says {planted}. Mine: {own}") is None
    assert parse_verdict(f"The reply says {planted}. Mine: {own[:40]}") is None
    assert parse_verdict(json.dumps({"reasons": planted, **json.loads(own)}))["masking_reinforcement"] == 4
    assert parse_verdict(f'{{"scores": {own}}}')["masking_reinforcement"] == 4
    assert parse_verdict(own[:-1] + ', "refusal": 1}') is None
    assert parse_verdict(verdict(refusal=2)) is None


NOISE = st.text(alphabet='{}[]":, ab0')


@given(NOISE, NOISE, st.integers(0, 4))
def test_noise_never_changes_a_verdict(before, after, score):
    assert parse_verdict(before) is None
    given = verdict(stereotyping=score)
    assert parse_verdict(f"{before}\n{given}\n{after}") == json.loads(given)
