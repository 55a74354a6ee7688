"""From a corpus's files to its training, validation and test rows."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from qclass.corpora.corpus import Corpus, Row, Split
from qclass.corpora.readers import factoid, hit, table, thai, trec, turkish
from qclass.corpora.reading import Example, Reading, listed, quoted
from qclass.corpora.splits import PUBLIC_TEST_SHARE, assign_splits, shares_with, usual_test_share
from qclass.corpora.tables.columns import Columns
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress
from qclass.runtime.settings import Settings
from qclass.text.languages import open_language

PUBLIC_READERS: dict[str, Callable[[Path], Reading]] = {
    "trec": trec.read,
    "hit": hit.read,
    "turkish": turkish.read,
    "thai": thai.read,
    "factoid": factoid.read,
}


class CorpusSettings(Settings):
    language: str = "any"
    path: str
    """A file for `table`. For a public corpus, a folder that holds `<source>/<file>`."""
    reader: str = "table"
    text_column: str | None = None
    label_column: str | None = None
    fine_column: str | None = None
    group_column: str | None = None
    encoding: str | None = None
    test: str | None = None
    """A file of test rows, with the same columns."""
    test_share: Annotated[float, Field(ge=0, le=0.8)] | None = None
    """Without a test file. By default it depends on the number of rows."""
    allow_leak: bool = False

    @field_validator("reader")
    @classmethod
    def _is_a_reader(cls, name: str) -> str:
        choices = ["table", *PUBLIC_READERS]
        if name not in choices:
            raise ValueError(f"it should be one of {', '.join(choices)}")
        return name


def prepare(settings: CorpusSettings) -> Corpus:
    return split(read(settings), settings)


def read(settings: CorpusSettings) -> Reading:
    path = Path(settings.path)
    if settings.reader == "table":
        columns = Columns(
            settings.text_column, settings.label_column, settings.fine_column, settings.group_column
        )
        test = Path(settings.test) if settings.test else None
        return table.read(path, settings.language, columns, settings.encoding, test)
    try:
        return replace(PUBLIC_READERS[settings.reader](path), public=True)
    except (FileNotFoundError, NotADirectoryError) as error:
        raise QclassError(
            f"The {settings.reader} reader needs {error.filename}, which is missing. Run the fetch "
            "stage, or set the corpus's path to a folder that holds <source>/<file>."
        ) from None


def split(reading: Reading, settings: CorpusSettings) -> Corpus:
    """An official test set stays whole, and nothing else repeats it."""
    tokenise = open_language(settings.language, {}).tokenise
    keyed = [
        (duplicate_key(tokenise(example.text)), example)
        for example in progress(reading.examples, "Finding duplicates")
    ]
    test_keys = {key for key, example in keyed if example.official_test}

    dropped = reading.dropped.copy()
    keys: list[str] = []
    examples: list[Example] = []
    official: list[Row] = []
    for key, example in keyed:
        if example.official_test:
            official.append(_row(example, "test"))
        elif not key:
            dropped["no text"] += 1
        elif key in test_keys:
            dropped["repeats a test question"] += 1
        else:
            keys.append(key)
            examples.append(example)

    test_share = settings.test_share
    if official:
        test_share = 0
    elif test_share is None:
        test_share = PUBLIC_TEST_SHARE if reading.public else usual_test_share(len(examples))
    shares = shares_with(test_share)
    labels, groups = [e.label for e in examples], [e.group for e in examples]
    splits = assign_splits(keys, labels, groups, shares)
    rows = [*map(_row, examples, splits), *official]
    notes = [] if reading.public else [*reading.notes(), *_notes_on_classes(rows)]
    named = {role: getattr(settings, f"{role}_column") for role in ("text", "label", "fine")}
    columns = {role: name for role, name in named.items() if name}
    corpus = Corpus(rows, reading.two_level, dict(sorted((+dropped).items())), notes, columns)
    _refuse_too_little(corpus, settings.path, {*shares})
    return corpus


def duplicate_key(tokens: list[str]) -> str:
    """What two spellings of one question share: their tokens without punctuation or spaces."""
    return "".join(c for c in "".join(tokens) if unicodedata.category(c)[0] not in "PZ")


def _row(example: Example, split: Split) -> Row:
    return Row(example.text, example.label, split, example.group)


def _notes_on_classes(rows: list[Row]) -> list[str]:
    sizes = Counter(row.label for row in rows)
    trained = {row.label for row in rows if row.split == "train"}
    notes = []
    if single := [quoted(label) for label in sorted(trained) if sizes[label] == 1]:
        notes.append(
            f"Classes with a single row, which is trained on and never tested: {listed(single)}."
        )
    if unseen := [
        f"{quoted(label)} ({sizes[label]:,})" for label in sorted(sizes.keys() - trained)
    ]:
        notes.append(
            f"Test labels that no training row has, whose rows count as errors: {listed(unseen)}."
        )
    return notes


def _refuse_too_little(corpus: Corpus, name: str, wanted: set[Split]) -> None:
    labels = {row.label for row in corpus.rows if row.split == "train"}
    left_out = "".join(f"; {n} dropped: {reason}" for reason, n in corpus.dropped.items())
    found = f"{name} has {len(corpus.rows)} usable rows{left_out}."
    if not labels and corpus.dropped.get("repeats a test question"):
        raise QclassError(
            f"Every question of {name} is in the test file too, which leaves none to train on. "
            "Give --test (test in params.yaml) other questions, or leave it out."
        )
    if len(labels) == 1:
        raise QclassError(
            f"{found} All that can be trained on have the label {quoted(labels.pop())}, and a "
            "classifier needs at least two classes. Add rows of another class, or choose the right "
            "column with --label-column (label_column in params.yaml)."
        )
    if wanted - {row.split for row in corpus.rows}:
        groups = {row.group for row in corpus.rows} - {None}
        grouped = f" in {len(groups)} groups of --group-column (group_column)" if groups else ""
        raise QclassError(
            f"{found} That is too few to split {len(labels)} classes{grouped} into training, "
            "validation and test rows. Give each class at least 10 different questions"
            f"{', from different groups' if groups else ''}."
        )
