import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ndbench_core.render.markdown import inert_html

PIECES = [
    "<script>", "<img src=x>", "[a](javascript:x)", "![a](x)", "<https://x.org>", "[a]: x", "[a]",
    "```", '"', "`", "# ", "> ", "- ", "7. ", "**", "~~", "|", "|:-|", "\n", "\n\n", "&lt;", "a",
]  # fmt: skip
TAGS = "p|td|tr|table|thead|tbody|ul|ol|li|em|strong|s|code|pre|blockquote|br|hr"
HARMLESS = rf'</?({TAGS})( (class|start|style)="[^"<>]*")?( /)?>'


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_only_harmless_tags_come_out(text):
    assert "<" not in re.sub(HARMLESS, "", inert_html(text))


@pytest.mark.parametrize(
    "text", ["<b>" + "[" * 30_000, "<b>" + "|a" * 1000 + "\n" + "|-" * 1000 + "\na" * 60]
)
def test_what_would_be_slow_or_huge_is_shown_as_typed(text):
    assert inert_html(text) == f'<p class="typed">&lt;b&gt;{text[3:]}</p>'
