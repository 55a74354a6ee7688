"""Lists and tables in Markdown, cut short to fit in a comment."""

from collections.abc import Sequence

from qclass.corpora.reading import listed
from qclass.evaluation.markdown import code


def names(items: Sequence[str]) -> str:
    return listed([*map(code, items)], most=6)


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
