"""A file of any format as rows of cells."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from qclass.corpora.tables.cells import is_blank, tidy
from qclass.corpora.tables.columns import Columns, Role
from qclass.corpora.tables.limits import check_length
from qclass.runtime.errors import QclassError

Added = Mapping[int, Sequence[str | float | None]]
"""New cells by the index of their row. The header's are the names of the new columns."""

_SOURCES = {"text": "Questions", "label": "labels", "fine": "fine labels"}


@dataclass(kw_only=True)
class Table:
    booleans: ClassVar[tuple[str, str]] = ("False", "True")
    """As the format shows them."""

    name: str
    rows: list[list[Any]]
    """Every row, with titles and blank ones. A format with no header row is given one."""
    numbers: Sequence[int]
    """For each row, the line or row of the file where it starts."""
    unit: str = "line"
    header: int = 0
    fixed_columns: bool = False
    """Whether the format itself says which is the text and which the label."""
    two_level: bool = False
    notes: list[str] = field(default_factory=list)

    @cached_property
    def names(self) -> list[str]:
        return [tidy(cell) for cell in self.rows[self.header]]

    @cached_property
    def width(self) -> int:
        return max(map(len, self.rows[self.header :]))

    def body(self) -> Iterator[int]:
        """The indices of the rows below the header that are not blank."""
        below = range(self.header + 1, len(self.rows))
        return (row for row in below if not is_blank(self.rows[row]))

    def cell(self, row: int, column: int) -> Any:
        cells = self.rows[row]
        return cells[column] if column < len(cells) else None

    def text(self, row: int, column: int) -> str:
        """A cell that should hold one question, label or group."""
        value = self.cell(row, column)
        if isinstance(value, list | tuple | set | dict) or getattr(value, "ndim", 0) > 0:
            if len(value) > 1 or isinstance(value, dict):
                raise QclassError(
                    f"{self.name}, {self.unit} {self.numbers[row]} has several values as its "
                    f"{self.names[column]}: {str(value)[:80]}. qclass takes one question and one "
                    "label from each row, so keep one value there."
                )
            value = next(iter(value), None)
        return self.booleans[value] if isinstance(value, bool) else tidy(value)

    def repeats_header(self, row: int) -> bool:
        """True where files were joined end to end, each with its header."""
        pairs = ((tidy(self.cell(row, at)), name) for at, name in enumerate(self.names))
        return not self.fixed_columns and all(cell == name for cell, name in pairs)

    def note_columns(self, columns: Columns, at: Mapping[Role, int]) -> None:
        """Say which columns are read, if the user did not name them and there was a choice."""
        roles = [role for role in at if role in _SOURCES]
        choice = "fine" in at or any(n and i not in at.values() for i, n in enumerate(self.names))
        if choice and not self.fixed_columns and not all(getattr(columns, r) for r in roles):
            roles.sort(key=list(_SOURCES).index)
            sources = (f"{_SOURCES[role]} from {self.names[at[role]]!r}" for role in roles)
            self.notes.append(f"{', '.join(sources)}.")

    def questions(self, columns: Columns) -> dict[int, str]:
        """The text of each row of the body, by its index."""
        at = (Columns() if self.fixed_columns else columns).find("text", self.names, self.name)
        self.note_columns(columns, {"text": at})
        texts = {row: self.text(row, at) for row in self.body() if not self.repeats_header(row)}
        for row, text in texts.items():
            check_length(self.name, self.unit, self.numbers[row], text)
        return texts

    def extended(self, added: Added, suffix: str) -> bytes | None:
        """The file itself with more columns, or None if `suffix` asks for another format."""
        return None
