"""From a corpus's files to its training, validation and test rows."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import Field, field_validator

from qclass.corpora.corpus import Corpus, Row, Split
from qclass.corpora.readers import factoid, hit, table, thai, trec, turkish
from qclass.corpora.reading import Example, Reading, listed, quoted, rows_at
from qclass.corpora.splits import (
    PUBLIC_TEST_SHARE,
    assign_splits,
    chaining_rows,
    duplicate_key,
    shares_with,
    usual_test_share,
)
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
_TEST_GROUP = "shares a group with a test row"
_CHAINING = "repeats a question of another group, which would tie too many groups together"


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


def read(settings: CorpusSettings, preferred: Mapping[str, str] | None = None) -> Reading:
    """`preferred` names columns by role, to be read where `settings` names none."""
    path = Path(settings.path)
    if settings.reader == "table":
        columns = Columns(
            settings.text_column,
            settings.label_column,
            settings.fine_column,
            settings.group_column,
            preferred or {},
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
    normalise = open_language(settings.language, {}).normalise
    keyed = [
        (duplicate_key(normalise(example.text)), example)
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

    notes = reading.notes.copy()
    if not reading.public:
        left_out = _left_out_by_group(keys, [e.group for e in examples], official)
        for reason, found in left_out.items():
            dropped[reason] += len(found)
            lines = [examples[at].line or 0 for at in found]
            notes.append(f"Dropped {rows_at(reading.unit, lines)}: {reason}.")
        kept = sorted(set(range(len(keys))).difference(*left_out.values()))
        keys, examples = [keys[at] for at in kept], [examples[at] for at in kept]

    test_share = settings.test_share
    if official:
        test_share = 0
    elif test_share is None:
        test_share = PUBLIC_TEST_SHARE if reading.public else usual_test_share(len(examples))
    shares = shares_with(test_share)
    labels, groups = [e.label for e in examples], [e.group for e in examples]
    splits = assign_splits(keys, labels, groups, shares)
    rows = [*map(_row, examples, splits, strict=True), *official]
    notes += [*_notes_on_shares(splits, shares), *_notes_on_classes(rows, reading.two_level)]
    notes = [] if reading.public else notes
    named = {role: getattr(settings, f"{role}_column") for role in ("text", "label", "fine")}
    columns = {role: name for role, name in named.items() if name}
    corpus = Corpus(rows, reading.two_level, dict(sorted((+dropped).items())), notes, columns)
    _refuse_too_little(corpus, settings.path, {*shares})
    return corpus


def _row(example: Example, split: Split) -> Row:
    return Row(example.text, example.label, split, example.group)


def _left_out_by_group(
    keys: list[str], groups: list[str | None], test: list[Row]
) -> dict[str, list[int]]:
    """The positions of the rows that their groups rule out, by reason."""
    tested = {row.group for row in test if row.group}
    rest = [at for at, group in enumerate(groups) if group not in tested]
    chaining = chaining_rows([keys[at] for at in rest], [groups[at] for at in rest])
    found = {
        _TEST_GROUP: [at for at, group in enumerate(groups) if group in tested],
        _CHAINING: [rest[at] for at in chaining],
    }
    return {reason: rows for reason, rows in found.items() if rows}


def _notes_on_shares(splits: list[Split], shares: Mapping[Split, float]) -> list[str]:
    sizes, total = Counter(splits), len(splits) / sum(shares.values())
    names = {"train": "training", "valid": "validation", "test": "test"}
    return [
        f"The {names[split]} split has only {sizes[split]:,} of about {share * total:,.0f} rows, "
        "since groups and repeats stay together and each class needs a training row. Add "
        "different questions, or use smaller groups."
        for split, share in shares.items()
        if sizes[split] < share * total / 2
    ]


def _notes_on_classes(rows: list[Row], two_level: bool) -> list[str]:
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
        errors = "errors at the fine level" if two_level else "errors"
        notes.append(
            f"Test labels that no training row has, whose rows count as {errors}: {listed(unseen)}."
        )
    return notes


def _refuse_too_little(corpus: Corpus, name: str, wanted: set[Split]) -> None:
    labels = {row.label for row in corpus.rows if row.split == "train"}
    left_out = "".join(f"; {n} dropped: {reason}" for reason, n in corpus.dropped.items())
    found = f"{name} has {len(corpus.rows)} usable rows{left_out}."
    if not labels and corpus.dropped.get(_TEST_GROUP):
        raise QclassError(
            f"Every row of {name} shares its group or question with the test file, which leaves "
            "none to train on. Give --test (test in params.yaml) rows of other groups, or leave "
            "out --group-column (group_column)."
        )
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
