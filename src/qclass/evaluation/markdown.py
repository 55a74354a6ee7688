"""Pieces of Markdown, in which names and values stay text and tables stay short."""

import re
from collections.abc import Sequence

LONGEST_NAME = 100
LISTED = 6


def code(text: str) -> str:
    """A code span, the one place where GitHub makes no links, mentions, emoji or HTML."""
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text) or " "
    text = text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}…"
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - LISTED} more" if len(names) > LISTED else ""
    return ", ".join(map(code, names[:LISTED])) + more


def table(columns: Sequence[str], rows: Sequence[Sequence[str]], room: int) -> str:
    """As many rows as fit in about `room` bytes, and the number left out."""
    lines = [_line(columns), "|" + "---|" * len(columns)]
    for shown, row in enumerate(rows):
        room -= len(_line(row).encode()) + 1
        if room < 0:
            lines.append(f"\nAnd {len(rows) - shown} more, for which a comment has no room.")
            break
        lines.append(_line(row))
    return "\n".join(lines)


def folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _line(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
