"""Compile a language's word lists: WordNet's nouns and their hypernyms, and stop words."""

from pathlib import Path
from typing import Any

from qclass.features.grammar.stop_words import read_stop_words
from qclass.features.grammar.wordnet import compile_lexicon, compile_taxonomy, read_wordnet
from qclass.runtime.storage import write_json
from qclass.stages.languages import language_settings
from qclass.text.languages import open_language


def run(params: dict[str, Any], code: str) -> None:
    settings = language_settings(params, code)
    language = open_language(code, settings.text)
    resources, out = Path("data/resources", code), Path("data/lexicon", code)
    if settings.lexicon != "none":
        wordnet = read_wordnet(resources / "lexicon" / settings.lexicon)
        compile_lexicon(wordnet, language.tokenise).save(out / "nouns")
        compile_taxonomy(wordnet, language.tokenise).save(out / "taxonomy")
    stop_words = read_stop_words(resources.glob("stop_words/*/*"), language.normalise)
    write_json(out / "stop_words.json", sorted(stop_words))
