"""Questions without labels, for a teacher to label. QuestionBank is no source: it repeats TREC."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import pairwise
from pathlib import Path

from qclass.corpora.corpus import Corpus
from qclass.corpora.readers import factoid, thai
from qclass.corpora.splits import duplicate_key
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress
from qclass.runtime.storage import read_json
from qclass.text.languages import open_language

Grouped = Iterator[tuple[str, str | None]]
"""Texts, each with the `Row.group` that a corpus built on the same source would give it."""


def unlabelled_questions(folder: Path, without_groups: Collection[str] = ()) -> list[str]:
    """The distinct texts of every source in a folder of `<source>/<file>`, in a fixed order."""
    sources = sorted(path for path in folder.iterdir() if path.is_dir())
    if unknown := [path.name for path in sources if path.name not in SOURCES]:
        raise QclassError(
            f"{folder} holds {unknown[0]}, which is no source of unlabelled questions. "
            f"The choices are: {', '.join(SOURCES)}."
        )
    grouped = (pair for path in sources for pair in SOURCES[path.name](path))
    texts = (" ".join(text.split()) for text, group in grouped if group not in without_groups)
    return list(dict.fromkeys(filter(None, texts)))


def unlabelled_for(corpus: Corpus, language: str, folder: Path) -> list[str]:
    """The folder's texts, less the articles and series of validation and test rows, and repeats."""
    groups = {row.group for row in corpus.rows if row.group and row.split != "train"}
    return without_held_out(unlabelled_questions(folder, groups), corpus, language)


def without_held_out(texts: Iterable[str], corpus: Corpus, language: str) -> list[str]:
    """The texts that repeat no validation or test row, however either is spelt."""
    normalise = open_language(language, {}).normalise
    held = {duplicate_key(normalise(row.text)) for row in corpus.rows if row.split != "train"}
    return [text for text in texts if duplicate_key(normalise(text)) not in held]


def _nfcats(folder: Path) -> Grouped:
    return ((row["question"], None) for row in factoid.nfcats_rows(sorted(folder.glob("*.csv"))))


def _cmu(folder: Path) -> Grouped:
    rows = factoid.cmu_rows(folder, Counter())
    return ((question, group) for question, _, group in rows if question != "NULL")


def _nist(folder: Path) -> Grouped:
    return ((example.text, example.group) for example in factoid.nist_questions(folder, Counter()))


def _tquad(folder: Path) -> Grouped:
    for article in read_json(folder / "train-v0.1.json")["data"]:
        for paragraph in article["paragraphs"]:
            yield from ((pair["question"], None) for pair in paragraph["qas"])


def _iapp(folder: Path) -> Grouped:
    """The sentences of its articles: what `thai` classifies are statements."""
    titles = {record["context"]: record["title"] for record in thai.records(folder / "data.zip")}
    for context, title in progress(titles.items(), "Finding Thai sentences"):
        for start, end in pairwise([*thai.sentence_breaks(context), len(context)]):
            if start < end:
                yield thai.sentence_at(context, start, end), title


SOURCES: dict[str, Callable[[Path], Grouped]] = {
    "cmu-qa": _cmu,
    "iapp": _iapp,
    "nfcats": _nfcats,
    "tquad": _tquad,
    "trec-qa": _nist,
}
