"""Gather the raw questions that a corpus's student may learn from."""

from pathlib import Path
from typing import Any

from qclass.corpora.corpus import OWN_TERMS, Corpus
from qclass.corpora.tables.questions import questions
from qclass.corpora.unlabelled import unlabelled_for, without_held_out
from qclass.runtime.params import entry, is_own_file
from qclass.runtime.storage import read_json, write_json
from qclass.stages.languages import language_settings


def run(params: dict[str, Any], name: str) -> None:
    data, corpus = entry(params, "corpora", name), Corpus.load(Path("data/prepared", name))
    code = data["language"]
    sources = Path("data/resources", code, "unlabelled")
    texts, terms = unlabelled_for(corpus, code, sources), read_json(sources / "sources.json")
    for source in language_settings(params, code).unlabelled:
        if is_own_file(source, "unlabelled"):
            own = questions(Path(source), code, data.get("text_column"), data.get("encoding"))
            texts += without_held_out(own, corpus, code)
            terms[source] = OWN_TERMS
    write_json(Path("data/unlabelled", f"{name}.json"), {"terms": terms, "texts": texts})
