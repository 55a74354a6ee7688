"""Train a language's dependency parser, and save it with the tagger and its scores."""

from pathlib import Path
from typing import Any

from qclass.runtime.params import entry, is_own_file
from qclass.runtime.storage import write_json
from qclass.stages.languages import language_settings
from qclass.syntax.dependency.parser import SCORES
from qclass.syntax.dependency.scoring import all_scores
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.training import train_parser, treebank_counts
from qclass.syntax.dependency.treebank import read_treebank
from qclass.syntax.dependency.trials import count_trials, read_trials
from qclass.text.languages import open_language


def run(params: dict[str, Any], code: str) -> None:
    settings = ParserSettings.parse(entry(params, "parser"), "parser")
    source, out = language_settings(params, code).parser, Path("models/parser", code)
    if source == "none":
        write_json(out / SCORES, {"source": source}, indent=2)
        return
    fetched, tagger = Path("data/resources", code, "parser", source), Path("models/tagger", code)
    treebank = Path(source) if is_own_file(source, "parser") else fetched
    language = open_language(code, {}, tagger)
    train = read_treebank(treebank, "train", language)
    trials = read_trials(treebank, language, tagged=language.can_tag)
    parser = train_parser(train, code, settings)
    scores = {
        "source": source,
        "train": treebank_counts(train, settings.longest),
        **all_scores(count_trials(parser, trials)),
    }
    parser.save(out, tagger=tagger if language.can_tag else None, scores=scores)
