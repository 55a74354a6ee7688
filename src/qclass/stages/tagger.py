"""Train, download or copy a language's Stanza tagger."""

from pathlib import Path
from typing import Any

from qclass.runtime.params import entry, is_own_file
from qclass.runtime.storage import write_json
from qclass.stages.languages import language_settings
from qclass.syntax.tagging.sources import TaggerSettings, copy_tagger, download_tagger, train_tagger
from qclass.text.languages import open_language


def run(params: dict[str, Any], code: str) -> None:
    settings = TaggerSettings.parse(entry(params, "tagger"), "tagger")
    source, language = language_settings(params, code).tagger, open_language(code, {})
    out, scores = Path("models/tagger", code), {}
    if source == "pretrained":
        download_tagger(language, out)
    elif is_own_file(source, "tagger"):
        copy_tagger(Path(source), language, out)
    elif source != "none":
        treebank = Path("data/resources", code, "tagger", source)
        scores = train_tagger(treebank, language, settings, out)
    write_json(out / "tagger.json", {"source": source, "dev": scores})
