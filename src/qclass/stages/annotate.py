"""Tokenise and tag a corpus's questions."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from qclass.corpora.corpus import Corpus
from qclass.runtime.params import entry
from qclass.runtime.storage import write_json
from qclass.stages.languages import language_settings
from qclass.text.languages import open_language


def run(params: dict[str, Any], corpus: str) -> None:
    code = entry(params, "corpora", corpus, "language")
    text = language_settings(params, code).text
    language = open_language(code, text, Path("models/tagger", code))
    texts = [row.text for row in Corpus.load(Path("data/prepared", corpus)).rows]
    sentences = language.sentences(texts, tagged=language.can_tag)
    write_json(Path("data/annotated", f"{corpus}.json"), [asdict(s) for s in sentences])
