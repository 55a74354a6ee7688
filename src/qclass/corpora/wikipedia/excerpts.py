"""The pinned excerpts: WikiExtractor's `<doc>` files, and one JSON file per Turkish article."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from qclass.corpora.wikipedia.markup import without_remnants
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import read_json

_OPENING = re.compile(r'<doc id="[^"]*" url="[^"]*" title="(.*?)">')
_HEADING = re.compile(r"={2,} [^=]* ={2,}")
_FORMULA_OR_BRACE = re.compile(r"\{\\(?:display|text|script)style|(?<!\\)[{}]")


def excerpt_articles(folder: Path) -> Iterator[str]:
    """Each article's text without its title, a paragraph per line, in the order of file names."""
    paths = {path for path in folder.rglob("*") if path.is_file()} - {folder / "sources.json"}
    paths = {path for path in paths if not path.name.startswith(".")}
    if not paths:
        raise QclassError(f"{folder} holds no Wikipedia excerpt. Run its fetch stage first.")
    for path in sorted(paths, key=Path.as_posix):
        try:
            articles = [_json_article(path)] if path.suffix == ".json" else _doc_articles(path)
        except (ValueError, KeyError, TypeError) as error:
            raise QclassError(
                f"{path} is not a Wikipedia excerpt ({error}). Remove it or fetch it again."
            ) from None
        yield from filter(None, map(without_remnants, articles))


def _doc_articles(path: Path) -> list[str]:
    # Some Thai files never close their <doc>, so an article ends where the next one opens.
    _, *parts = _OPENING.split(path.read_text(encoding="utf-8"))
    if not parts:
        raise ValueError("it has no <doc>")
    return [
        body.partition("</doc>")[0].lstrip().removeprefix(html.unescape(title))
        for title, body in zip(parts[::2], parts[1::2], strict=True)
    ]


def _json_article(path: Path) -> str:
    # An article is one long line, in which headings are the only sign of a break.
    sections = _HEADING.split(read_json(path)["article"]["content"])
    return "\n".join(map(_without_formulas, sections))


def _without_formulas(text: str) -> str:
    r"""Drop each `{\displaystyle ...}`, whose braces nest."""
    kept, start, depth = [], 0, 0
    for mark in _FORMULA_OR_BRACE.finditer(text):
        if depth:
            depth += -1 if mark[0] == "}" else 1
            start = mark.end()
        elif len(mark[0]) > 1:
            kept.append(text[start : mark.start()])
            start, depth = mark.end(), 1
    return "".join([*kept, text[start:]])
