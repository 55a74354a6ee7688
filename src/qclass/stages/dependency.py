"""Train the parsing study's dependency parsers on one treebank, side by side, and compare them."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from qclass.runtime.params import read_params
from qclass.runtime.storage import write_json, write_text
from qclass.runtime.workers import side_by_side
from qclass.syntax.dependency.scoring import Counts
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.study import Study, results, results_page
from qclass.syntax.dependency.training import train_parser, treebank_counts, without_history
from qclass.syntax.dependency.treebank import read_treebank
from qclass.syntax.dependency.trees import Parsed
from qclass.syntax.dependency.trials import Trial, count_trials, read_trials
from qclass.text.languages import open_language

STUDY = Path("studies/parsing")


def run(_: dict[str, Any], source: str) -> None:
    study = Study.read(read_params(STUDY / "params.yaml"), source)
    treebank = Path("data/studies/parsing", source)
    language = open_language(study.language, {}, Path("models/tagger", study.language))
    train = read_treebank(treebank, "train", language)
    trials = read_trials(treebank, language, tagged=study.predicted_tags)

    # An LSTM parser holds the parser beneath it, which then needs no run of its own.
    wanted = dict.fromkeys(study.parsers.values())
    beneath = {s.model_copy(update={"history": 0}) for s in wanted if s.history}
    # The slowest are listed last, and start first.
    runs = [settings for settings in reversed(wanted) if settings not in beneath]
    jobs = [partial(_counts, train, study.language, settings, trials) for settings in runs]
    counts = {settings: rows for done in side_by_side(jobs) for settings, rows in done}

    longest = min(settings.longest for settings in wanted)
    found = {
        "train": treebank_counts(train, longest),
        **results({name: counts[s] for name, s in study.parsers.items()}, study.comparisons),
    }
    write_json(STUDY / "results" / f"{source}.json", found, indent=2)
    page = results_page(source, found)
    write_text(STUDY / "results" / f"{source}.md", page)


def _counts(
    train: Sequence[Parsed],
    code: str,
    settings: ParserSettings,
    trials: Mapping[str, Mapping[str, Trial]],
) -> list[tuple[ParserSettings, dict[str, dict[str, Counts]]]]:
    parser = train_parser(train, code, settings)
    parsers = [parser, without_history(parser)] if settings.history else [parser]
    return [(one.settings, count_trials(one, trials)) for one in parsers]
