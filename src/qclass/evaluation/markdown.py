"""Names and values that stay text in Markdown."""

import re

LONGEST_NAME = 100


def code(text: str) -> str:
    """A code span, the one place where GitHub makes no links, mentions, emoji or HTML."""
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) or " "
    text = text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}…"
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
