"""Factoid against non-factoid questions, in the mix of Mohasseb and Kanavos (2022).

Their questions are not public, so each class is drawn from a public source that has its kind.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from xml.etree import ElementTree

from qclass.corpora.reading import Example, Reading
from qclass.corpora.splits import fixed_rank

FACTOID = "FACTOID:factoid"
LIST = "NONFACTOID:list"
CONFIRMATION = "NONFACTOID:confirmation"
CAUSAL = "NONFACTOID:causal"
COMPARISON = "NONFACTOID:comparison"

MIX = {FACTOID: 687, LIST: 101, CONFIRMATION: 322, CAUSAL: 31, COMPARISON: 19}


def read(folder: Path) -> Reading:
    reading = Reading(two_level=True)
    candidates = chain(
        nist_questions(folder / "trec-qa", reading.dropped),
        _cmu(folder / "cmu-qa", reading.dropped),
        _nfcats(folder / "nfcats", reading.dropped),
    )
    distinct: dict[str, Example] = {}
    for example in candidates:
        letters = re.sub(r"\W", "", example.text.lower())
        if letters in distinct:
            reading.dropped["repeats a question"] += 1
        else:
            distinct[letters] = example

    wanted = Counter(MIX)
    for letters in sorted(distinct, key=fixed_rank):
        example = distinct[letters]
        if wanted[example.label]:
            wanted[example.label] -= 1
            reading.examples.append(example)
        else:
            reading.dropped["beyond the paper's mix"] += 1
    return reading


def nist_questions(folder: Path, dropped: Counter[str]) -> Iterator[Example]:
    labels = {"FACTOID": FACTOID, "LIST": LIST}
    for name in ("TREC-2006.xml", "QA2007_testset.xml"):
        for series in ElementTree.parse(folder / name).iter("target"):
            for question in series.iter("q"):
                if label := labels.get(question.attrib["type"]):
                    text = " ".join("".join(question.itertext()).split())
                    yield Example(text, label, f"trec-qa/{series.attrib['id']}")
                else:
                    dropped["of another type"] += 1


def cmu_rows(folder: Path, dropped: Counter[str]) -> Iterator[tuple[str, str, str]]:
    """Each question, its answer and its article's group."""
    for path in sorted(folder.glob("*_question_answer_pairs.txt")):
        for line in path.read_bytes().splitlines()[1:]:
            # Lines of one file are in different encodings.
            cells = line.decode("utf-8", errors="replace").split("\t")
            if len(cells) < 3 or "\N{REPLACEMENT CHARACTER}" in cells[1]:
                dropped["garbled"] += 1
            else:
                yield " ".join(cells[1].split()), cells[2], f"cmu-qa/{cells[0]}"


def nfcats_rows(paths: Iterable[Path]) -> Iterator[dict[str, str]]:
    for path in paths:
        with path.open(encoding="utf-8", newline="") as file:
            yield from csv.DictReader(file)


def _cmu(folder: Path, dropped: Counter[str]) -> Iterator[Example]:
    for question, answer, group in cmu_rows(folder, dropped):
        if answer.strip(" .!").lower() in ("yes", "no"):
            yield Example(question, CONFIRMATION, group)
        else:
            dropped["not answered yes or no"] += 1


def _nfcats(folder: Path, dropped: Counter[str]) -> Iterator[Example]:
    labels = {"REASON": CAUSAL, "COMPARISON": COMPARISON}
    for row in nfcats_rows(folder / f"{name}.csv" for name in ("train", "valid", "test")):
        if row["category"] not in labels:
            dropped["of another type"] += 1
        elif row["annotated_by"] not in ("authors", "mturk"):
            dropped["not labelled by people"] += 1
        else:
            yield Example(" ".join(row["question"].split()), labels[row["category"]])
