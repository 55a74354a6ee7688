"""What a reader gives: labelled examples before any split, and an account of the rows left out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

LISTED = 10


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    label: str
    group: str | None = None
    official_test: bool = False
    line: int | None = None
    """Where the row starts in a user's file, counting from 1."""


@dataclass
class Reading:
    """Each row of the files is either in `examples` or counted once in `dropped`."""

    two_level: bool
    examples: list[Example] = field(default_factory=list)
    dropped: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    """Sentences on what was dropped, merged or assumed. They hold labels, but no question."""
    unit: str = "line"
    """What the `line` of a training example counts: a line or a row."""
    public: bool = False
    """Whether this is a public corpus, whose quirks the manual describes and no note repeats."""

    @property
    def training(self) -> list[Example]:
        """The examples outside an official test set."""
        return [example for example in self.examples if not example.official_test]


def listed(items: Sequence[object], most: int = LISTED) -> str:
    """The first few, and how many more there are."""
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return ", ".join(map(str, items[:most])) + more


def counted(number: int, noun: str) -> str:
    plural = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{plural}"


def quoted(label: str) -> str:
    return repr(label if len(label) <= 60 else label[:57] + "...")


def rows_at(unit: str, numbers: Sequence[int]) -> str:
    """Such as `2 rows (lines 5, 9)`."""
    return f"{counted(len(numbers), 'row')} ({unit}{'s' * (len(numbers) != 1)} {listed(numbers)})"
