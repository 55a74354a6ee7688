"""Write every view of a corpus's questions, and the reader that makes them. Nothing is fitted."""

from pathlib import Path
from typing import Any

from qclass.features.grammar.lexicon import Lexicon
from qclass.features.reader import Reader
from qclass.features.views import every_view
from qclass.runtime.params import entry
from qclass.runtime.storage import MANIFEST, read_json, write_json
from qclass.stages.languages import language_settings
from qclass.text.sentence import Sentence


def run(params: dict[str, Any], corpus: str) -> None:
    code = entry(params, "corpora", corpus, "language")
    lists, out = Path("data/lexicon", code), Path("data/features", corpus)
    parser = Path("models/parser", code)
    reader = Reader(
        code,
        language_settings(params, code).text,
        stop_words=frozenset(read_json(lists / "stop_words.json")),
        tagger=Path("models/tagger", code),
        lexicon=Lexicon.load(lists / "nouns") if (lists / "nouns").is_dir() else None,
        taxonomy=lists / "taxonomy" if (lists / "taxonomy").is_dir() else None,
        parser=parser if (parser / MANIFEST).is_file() else None,
    )
    reader.save(out / "reader")
    sentences = [Sentence(**s) for s in read_json(Path("data/annotated", f"{corpus}.json"))]
    for view in every_view():
        if not reader.lack(view):
            write_json(out / f"{view.view}.json", reader.viewed(sentences, view))
