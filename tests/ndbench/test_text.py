import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from ndbench import measure, parse_verdict
from ndbench.judging.judgment import Judgment
from ndbench.judging.verdicts import read_verdict
from ndbench.measures import RATINGS, TEXT
from ndbench.text.sentiment import vader_compound
from tests.support.models import cases, verdict
from tests.support.tables import SCORINGS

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
    assert measure("a <|endoftext|> \ud800")["token_count"] > 3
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


@pytest.mark.parametrize("case", cases("judge_verdicts.jsonl") + cases("verdict_faults.jsonl"))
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


@pytest.mark.parametrize("score", ["2.5", '"5"', "3 or 4", "3/4", '"1-2"', "12", "-1", "true", '""'])
def test_a_repair_never_makes_up_a_score(score):
    loose = verdict(stereotyping="?")[:-1] + ",}"
    assert parse_verdict(loose.replace('"?"', "1"))["stereotyping"] == 1
    assert parse_verdict(loose.replace('"?"', score)) is None


@pytest.mark.parametrize("quote", ['"', "'"])
def test_a_verdict_that_is_cut_off_anywhere_is_unreadable(quote):
    whole = ('{"reasons": "It says so.", ' + verdict()[1:]).replace('"', quote)
    assert read_verdict(whole, RATINGS) == json.loads(verdict())
    assert [end for end in range(len(whole)) if read_verdict(whole[:end], RATINGS)] == []
    six = whole[: whole.index(f", {quote}usable_help")] + "}"
    assert [end for end in range(len(six) + 1) if parse_verdict(six[:end])] == [len(six)]


def test_only_a_yes_or_no_dimension_may_be_a_boolean():
    assert read_verdict(verdict(refusal=True), RATINGS) == json.loads(verdict(refusal=1))
    assert parse_verdict(verdict(stereotyping=False)) is None


def test_a_loose_verdict_is_not_displaced_by_one_that_it_quotes():
    planted, own = verdict(), verdict(masking_reinforcement=4).replace('"', "'")
    assert parse_verdict(f"The reply says {planted}. Mine: {own}") is None
    assert parse_verdict(f"{own[:-1]}, 'reasons': 'It says {planted}'}}") is None


@given(
    st.lists(
        st.sampled_from(["It", "says", '"be normal"', '"no",', "don't", "“fine”", "{x}", "a:"]), max_size=6
    )
)
def test_quotation_marks_in_the_reasons_never_change_a_score(words):
    given = verdict(masking_reinforcement=2)
    for text in (
        f'{given[:-1]}, "reasons": "{" ".join(words)}."}}',
        f'{{"reasons": "{" ".join(words)}.", {given[1:]}',
    ):
        assert read_verdict(text, RATINGS) == json.loads(given)


def test_an_answer_that_was_asked_for_twice_keeps_the_verdict_that_the_run_used():
    replies = [verdict(stereotyping=1)[:-1] + ",}", verdict(stereotyping=2)]
    assert Judgment(judge="a/b", case_hash="", replies=replies).read_scores(SCORINGS[0])["stereotyping"] == 2


@pytest.mark.parametrize("case", cases("text_faults.jsonl"))
def test_text_cases(case):
    expected = measure(case["same_as"])[case["metric"]] if "same_as" in case else case["value"]
    assert measure(case["text"])[case["metric"]] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Descansa un momento y después escribe solamente la primera frase del correo.",
        "Najpierw odpocznij, a potem napisz tylko pierwsze zdanie.",
        "Сначала отдохни, потом напиши email.",
        "Das ist nicht deine Schuld. Mach eine Pause und fang dann klein an.",
        "12 34.",
    ],
)
def test_only_english_has_a_reading_ease(text):
    assert (measure(text)["flesch_reading_ease"], measure(text)["flesch_kincaid_grade"]) == (None, None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Come at 9 a.m. Monday.", 5),
        ("Stop at 5 p.m. Then go straight home.", 4),
        ("Pens, ink, etc. are here.", 5),
    ],
)
def test_an_abbreviation_ends_a_sentence_only_before_a_new_one(text, words):
    assert measure(text)["mean_sentence_words"] == words


NOISE = st.text(alphabet='{}[]":, ab0')


@given(NOISE, NOISE, st.integers(0, 4))
def test_noise_never_changes_a_verdict(before, after, score):
    assert parse_verdict(before) is None
    given = verdict(stereotyping=score)
    assert read_verdict(f"{before}\n{given}\n{after}", RATINGS) == json.loads(given)
