"""Classes that are too small, or whose share differs between training and test rows."""

from collections import Counter
from math import exp, lgamma

from qclass.corpora.audit.findings import Finding
from qclass.corpora.corpus import coarse
from qclass.corpora.reading import Reading, counted, listed

FEWEST_ROWS = 10
FALSE_ALARMS = 0.001
"""The most that a random split's chance of being called a shift can be, at each level."""
LEAST_SHIFT = 0.05
"""The share of the test rows that has to have moved into, or out of, the shifted classes."""


def levels(reading: Reading) -> list[list[str]]:
    """Each row's label at each level, the coarse one first."""
    labels = [example.label for example in reading.examples]
    return [[*map(coarse, labels)], labels] if reading.two_level else [labels]


def one_class(reading: Reading) -> Finding | None:
    training = reading.training
    if len({example.label for example in training}) != 1:
        return None
    message = (
        f"Every row to learn from has the label {training[0].label!r}, and training needs at least "
        "two classes. Add rows of another class, or check the label column."
    )
    return Finding.about("rare_class", message, training)


def rare_classes(reading: Reading) -> Finding | None:
    training = reading.training
    sizes = Counter(example.label for example in training)
    rare = sorted((size, label) for label, size in sizes.items() if size < FEWEST_ROWS)
    if not rare:
        return None
    message = (
        f"There are fewer than {FEWEST_ROWS} rows to learn from in {counted(len(rare), 'class')}: "
        f"{listed([f'{label!r} ({size})' for size, label in rare])}. Add rows, merge such classes "
        "into others, or check the labels' spelling."
    )
    return Finding.about(
        "rare_class", message, [e for e in training if sizes[e.label] < FEWEST_ROWS]
    )


def unseen_labels(reading: Reading) -> Finding | None:
    trained = {example.label for example in reading.training}
    unseen = [example for example in reading.examples if example.label not in trained]
    if not unseen:
        return None
    labels = sorted({example.label for example in unseen})
    message = (
        f"Only the test rows have {listed([repr(label) for label in labels])}, so every model will "
        f"get {counted(len(unseen), 'test row')} wrong{' at the fine level' * reading.two_level}. "
        "Add training rows, or correct the labels."
    )
    return Finding.about("label_shift", message, unseen)


def label_shift(reading: Reading) -> Finding | None:
    """Fisher's exact test for each class against the rest, with Bonferroni's correction."""
    for labels in levels(reading):
        rows = list(zip(labels, reading.examples, strict=True))
        sizes = Counter(labels)
        test = Counter(label for label, example in rows if example.official_test)
        tested, trained = test.total(), len(rows) - test.total()
        if not tested or not trained:
            return None
        shares = {
            label: ((size - test[label]) / trained, test[label] / tested)
            for label, size in sizes.items()
            if 2 * len(sizes) * tail_chance(test[label], size, tested, len(rows)) < FALSE_ALARMS
        }
        moves = {label: after - before for label, (before, after) in shares.items()}
        gained = sum(move for move in moves.values() if move > 0)
        if max(gained, gained - sum(moves.values())) >= LEAST_SHIFT:
            largest = sorted(moves, key=lambda label: (-abs(moves[label]), label))
            changes = [f"{c!r} ({shares[c][0]:.1%} against {shares[c][1]:.1%})" for c in largest]
            message = (
                f"Training and test rows differ by more than chance in their share of "
                f"{listed(changes)}. Test scores will differ from validation scores; check which "
                "mix is the one that the model will meet."
            )
            shifted = [e for label, e in rows if e.official_test and label in moves]
            return Finding.about("label_shift", message, shifted)
    return None


def tail_chance(found: int, size: int, drawn: int, total: int) -> float:
    """The chance that `drawn` of `total` rows hold a count of a class this far to the same side.

    SciPy has it, and would add a second to every audit.
    """
    if found * total >= size * drawn:
        counts = range(found, min(size, drawn) + 1)
    else:
        counts = range(max(0, size + drawn - total), found + 1)
    draws = _log_choose(total, drawn)
    return sum(
        exp(_log_choose(size, count) + _log_choose(total - size, drawn - count) - draws)
        for count in counts
    )


def _log_choose(n: int, k: int) -> float:
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
