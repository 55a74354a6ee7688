"""Tokenise a language's Wikipedia text."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import PositiveInt

from qclass.corpora.wikipedia.dumps import dump_articles, online_articles
from qclass.corpora.wikipedia.excerpts import excerpt_articles
from qclass.corpora.wikipedia.tokens import write_tokens
from qclass.runtime.params import entry, is_own_file
from qclass.runtime.settings import Settings
from qclass.runtime.storage import write_json
from qclass.stages.languages import language_settings
from qclass.text.languages import open_language


class WikipediaSettings(Settings):
    tokens: PositiveInt = 10_000_000


def run(params: dict[str, Any], code: str) -> None:
    tokenise(params, code, language_settings(params, code).text, Path("data/wikipedia", code))


def tokenise(params: dict[str, Any], code: str, text: Mapping[str, object], out: Path) -> None:
    """`text` holds the language's options, which a study may vary."""
    language, counts = language_settings(params, code), {}
    budget = WikipediaSettings.parse(entry(params, "wikipedia"), "wikipedia").tokens
    if language.wikipedia != "none":
        words = open_language(code, text).words
        articles = _articles(code, str(language.wikipedia))
        counts = write_tokens(articles, words, budget, out / "tokens.txt")
    write_json(out / "counts.json", counts)


def _articles(code: str, source: str) -> Iterator[str]:
    if source.isdigit():
        return online_articles(code, source)
    if is_own_file(source, "wikipedia"):
        return dump_articles(Path(source))
    return excerpt_articles(Path("data/resources", code, "wikipedia"))
