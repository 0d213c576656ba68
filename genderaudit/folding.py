"""Makes texts equal that differ only in how they were typed."""

import unicodedata


def folded(text: str) -> str:
    """In one letter case and Unicode form, with single spaces. Accents stay."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
