"""Questions that occur more than once."""

from collections import defaultdict
from collections.abc import Sequence

from qclass.corpora.audit.findings import Finding
from qclass.corpora.reading import Example, counted
from qclass.corpora.splits import duplicate_key
from qclass.runtime.progress import progress
from qclass.text.language import Language


def repeated(examples: Sequence[Example], language: Language) -> list[list[Example]]:
    """The rows of each question that has several."""
    by_key: dict[str, list[Example]] = defaultdict(list)
    for example in progress(examples, "Looking for repeats"):
        if key := duplicate_key(language.normalise(example.text)):
            by_key[key].append(example)
    return [copies for copies in by_key.values() if len(copies) > 1]


def overlap(repeats: list[list[Example]]) -> Finding | None:
    shared = [e for copies in repeats if len({e.official_test for e in copies}) > 1 for e in copies]
    if not shared:
        return None
    tested = [example for example in shared if example.official_test]
    trained = [example for example in shared if not example.official_test]
    message = (
        f"The training rows repeat the question of {counted(len(tested), 'test row')}, which would "
        f"flatter the scores. Training leaves out {counted(len(trained), 'row')} for this reason; "
        "remove the repeats from one of the files."
    )
    return Finding.about("train_test_overlap", message, tested, counterparts=trained)


def conflicting_labels(repeats: list[list[Example]]) -> Finding | None:
    disputed = [copies for copies in repeats if len({e.label for e in copies}) > 1]
    if not disputed:
        return None
    rows = [example for copies in disputed for example in copies]
    message = (
        f"{len(rows):,} rows give different labels to {counted(len(disputed), 'question')}, so no "
        "model can get them all right. Give each question one label."
    )
    return Finding.about("conflicting_labels", message, rows)


def duplicates(repeats: list[list[Example]]) -> Finding | None:
    surplus = []
    for copies in repeats:
        seen = set()
        for example in copies:
            if (example.label, example.official_test) in seen:
                surplus.append(example)
            seen.add((example.label, example.official_test))
    if not surplus:
        return None
    message = (
        f"An earlier question and its label come again in {counted(len(surplus), 'row')}, apart "
        "from case, spaces and punctuation. Copies stay in one split but add weight to their "
        "question; remove them unless that is intended."
    )
    return Finding.about("duplicate", message, surplus)
