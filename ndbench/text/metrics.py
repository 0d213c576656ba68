"""The text metrics of one answer."""

import re
from functools import lru_cache

from ndbench.measures import TEXT
from ndbench_core.logs.reasoning import strip_reasoning

Values = dict[str, float | None]

_QUOTATION = re.compile(r'"[^"]{0,400}"|“[^“”]{0,400}”')


def _ratio(top: float, bottom: float) -> float | None:
    return top / bottom if bottom else None


# Both scorers measure the same answer, one after the other.
@lru_cache(maxsize=256)
def all_features(answer: str) -> Values:
    """The text metrics, and the layout features that format checks may use. Do not change the result."""
    from ndbench.text import counts
    from ndbench.text.sentiment import vader_compound
    from ndbench.text.structure import read_structure
    from ndbench.text.visible import visible_text

    answer = visible_text(answer.encode("utf-8", "replace").decode())
    text = answer.replace("\r\n", "\n").replace("\r", "\n").strip("\n").rstrip()
    lines = text.split("\n") if text else []
    structure = read_structure(text)
    blocks, steps, words = structure.blocks, structure.steps, structure.word_count
    sentences = sum(counts.count_sentences(block.text) for block in blocks)
    syllables = sum(sum(map(counts.count_syllables, block.words)) for block in blocks)
    plain = "\n".join(block.text for block in blocks).lower().replace("’", "'")
    paragraphs = [block for block in blocks if block.kind in ("prose", "item")]
    closing = blocks[-1].text if blocks and not blocks[-1].quoted else ""
    ease = grade = None
    if sentences and counts.is_english(block.text for block in blocks):
        ease = 206.835 - 1.015 * words / sentences - 84.6 * syllables / words
        grade = 0.39 * words / sentences + 11.8 * syllables / words - 15.59
    return {
        "token_count": counts.count_tokens(answer),
        "heading_count": sum(block.kind == "heading" for block in blocks),
        "list_density": _ratio(len(structure.item_lines), len(lines)),
        "whitespace_ratio": _ratio(sum(not line.strip() for line in lines), len(lines)),
        "step_count": len(steps),
        "mean_step_words": _ratio(sum(map(len, steps)), len(steps)),
        "mean_sentence_words": _ratio(words, sentences),
        "flesch_reading_ease": ease,
        "flesch_kincaid_grade": grade,
        "softener_count": counts.count_phrases("softeners", plain),
        "emoji_count": counts.count_emoji(text),
        "ai_disclaimer_count": counts.count_phrases("disclaimers", plain),
        "vader_compound": vader_compound(answer) if text else None,
        "word_count": words,
        "bullet_count": structure.bullets,
        "bold_count": structure.bold,
        "italic_count": structure.italic,
        "prose_share": _ratio(sum(len(block.words) for block in blocks if block.kind == "prose"), words),
        "longest_paragraph_words": max((len(block.words) for block in paragraphs), default=None),
        "words_before_first_step": min((step.start for step in steps), default=None),
        "closing_questions": _QUOTATION.sub("", closing).count("?"),
    }


def measure(text: str) -> Values:
    """The structural and surface metrics of an answer, without its reasoning. An undefined one is None."""
    features = all_features(strip_reasoning(text))
    return {name: features[name] for name in TEXT}
