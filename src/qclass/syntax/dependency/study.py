"""The dependency part of the parsing study: its settings, and its tables of results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from tabulate import tabulate

from qclass.runtime.errors import QclassError
from qclass.runtime.params import entry
from qclass.runtime.settings import OneOrMore, Settings
from qclass.syntax.dependency.scoring import Counts, all_scores, las_difference
from qclass.syntax.dependency.settings import ParserSettings

_TAGS = {
    "gold": "Gold tags",
    "predicted": "Predicted tags",
    "questions": "Questions alone, with predicted tags and no question mark",
}
_SCORES = {"uas": "UAS", "las": "LAS", "uas_no_punct": "UAS*", "las_no_punct": "LAS*"}


class _Treebank(Settings):
    language: str
    predicted_tags: bool
    parser: dict[str, Any] = {}


class _Section(Settings):
    treebanks: dict[str, Any]
    shared: dict[str, Any]
    parsers: dict[str, dict[str, Any]]
    comparisons: dict[str, OneOrMore[str]]


@dataclass(frozen=True)
class Study:
    """What to run on one treebank."""

    language: str
    predicted_tags: bool
    parsers: dict[str, ParserSettings]
    comparisons: list[tuple[str, str]]

    @classmethod
    def read(cls, params: Mapping[str, Any], source: str) -> Self:
        section = _Section.parse(entry(params, "dependency"), "dependency")
        values = entry(params, "dependency", "treebanks", source)
        treebank = _Treebank.parse(values, f"dependency.treebanks.{source}")
        parsers: dict[str, ParserSettings] = {}
        for name, own in section.parsers.items():
            key, like = f"dependency.parsers.{name}", own.pop("like", None)
            start = section.shared if like is None else _named(like, parsers, key).model_dump()
            parsers[name] = ParserSettings.parse(start | own | treebank.parser, key)
        pairs = [(name, other) for name, others in section.comparisons.items() for other in others]
        for name in (name for pair in pairs for name in pair):
            _named(name, parsers, "dependency.comparisons")
        return cls(treebank.language, treebank.predicted_tags, parsers, pairs)


def _named(name: object, parsers: Mapping[str, ParserSettings], key: str) -> ParserSettings:
    if str(name) not in parsers:
        raise QclassError(f"{key} names {name!r}. The parsers above it are: {', '.join(parsers)}.")
    return parsers[str(name)]


def results(
    counts: Mapping[str, Mapping[str, Mapping[str, Counts]]], pairs: Sequence[tuple[str, str]]
) -> dict[str, Any]:
    """Scores by parser, split and tags, and the pairs' differences in LAS with gold tags."""
    differences = [
        {"parser": name, "against": other}
        | {
            s: las_difference(counts[name][s]["gold"], counts[other][s]["gold"])
            for s in counts[name]
        }
        for name, other in pairs
    ]
    scores = {name: all_scores(rows) for name, rows in counts.items()}
    return {"scores": scores, "differences": differences}


def results_page(source: str, found: Mapping[str, Any]) -> str:
    """Markdown, from `results` and the training counts."""
    train, scores = found["train"], found["scores"]
    splits = next(iter(scores.values()))
    parts = [
        f"# Dependency parsers on {source}",
        "Written by `dvc repro studies/parsing/dvc.yaml`. Tokens are the treebank's, scores are "
        "percentages from one seed, and a star means without punctuation.",
        f"Of {train['sentences']:,} training sentences, {train['too_long']:,} are too long and "
        f"are left out, and {train['non_projective']:,} have crossing arcs, which are lifted.",
    ]
    for tags, title in _TAGS.items():
        columns = [(split, score) for split in splits if tags in splits[split] for score in _SCORES]
        rows = [
            [f"`{name}`", *(f"{100 * own[split][tags][score]:.1f}" for split, score in columns)]
            for name, own in scores.items()
        ]
        if columns:
            headers = ["Parser", *(f"{split} {_SCORES[score]}" for split, score in columns)]
            parts += [f"## {title}", _table(rows, headers)]
    rows = [
        [f"`{pair['parser']}`", f"`{pair['against']}`", *(_interval(pair[s]) for s in splits)]
        for pair in found["differences"]
    ]
    parts += [
        "## Differences in LAS",
        "With gold tags. The 95% intervals resample sentences, and leave out the seed's effect.",
        _table(rows, ["Parser", "Against", *splits]),
    ]
    return "\n\n".join(parts) + "\n"


def _interval(difference: Mapping[str, float]) -> str:
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*(100 * x for x in difference.values()))


def _table(rows: list[list[str]], headers: list[str]) -> str:
    return tabulate(rows, headers, "github", disable_numparse=True)
