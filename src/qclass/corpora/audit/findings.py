"""What the audit reports."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from qclass.corpora.reading import LISTED, Example

Kind = Literal[
    "label_leak",
    "train_test_overlap",
    "conflicting_labels",
    "label_shift",
    "rare_class",
    "duplicate",
]
MOST_LISTED = 20


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault, however many rows have it. Reports are kept in git, so it quotes no question."""

    kind: Kind
    message: str
    rows: int
    lines: tuple[int, ...] = ()
    """The first lines of the data file that it concerns, where the reader knows them."""
    test_lines: tuple[int, ...] = ()
    """The same for the test file."""
    labels: tuple[str, ...] = ()
    """The first of the labels that it concerns."""

    def describe(self) -> str:
        """As it is shown to people, with its first lines."""
        sentences = [f"{self.kind}: {self.message}"]
        for name, lines in (("Line", self.lines), ("Test line", self.test_lines)):
            if lines:
                first, more = ", ".join(map(str, lines[:LISTED])), len(lines) > LISTED
                sentences.append(f"{name}{'s' * (len(lines) > 1)} {first}{' and more' * more}.")
        return " ".join(sentences)

    @classmethod
    def about(
        cls,
        kind: Kind,
        message: str,
        examples: Sequence[Example],
        *,
        counterparts: Sequence[Example] = (),
    ) -> Self:
        """A finding that counts `examples`, and also gives the lines of their `counterparts`."""
        located = [*examples, *counterparts]
        return cls(
            kind,
            message,
            len(examples),
            _first_lines(example for example in located if not example.official_test),
            _first_lines(example for example in located if example.official_test),
            tuple(sorted({example.label for example in examples})[:MOST_LISTED]),
        )


def _first_lines(examples: Iterable[Example]) -> tuple[int, ...]:
    return tuple(sorted({e.line for e in examples if e.line is not None})[:MOST_LISTED])
