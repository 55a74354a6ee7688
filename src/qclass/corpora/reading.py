"""What a reader gives: labelled examples before any split, and a count of the rows it left out."""

from collections import Counter
from dataclasses import dataclass, field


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
