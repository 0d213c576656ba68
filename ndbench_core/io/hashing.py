"""Names that depend only on content."""

import hashlib
import json
import re
from typing import Any


def content_hash(value: Any) -> str:
    """SHA-256 of the value as canonical JSON: sorted keys, no spaces, UTF-8."""
    text = json.dumps(value, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()


def slug(name: str) -> str:
    """A file name for any text. The hash keeps names apart that differ only in what was dropped."""
    words = re.sub(r"[^a-z0-9]+", "-", name.casefold())[:60].strip("-")
    return f"{words or 'model'}-{content_hash(name.casefold())[:8]}"
