"""Finding a table's header, and its columns by name."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Literal

from qclass.corpora.tables.cells import is_blank, tidy
from qclass.runtime.errors import QclassError

Role = Literal["text", "label", "fine", "group"]

# The second list of a role counts only where the table has no name of the first.
USUAL_NAMES: dict[Role, tuple[list[str], ...]] = {
    "text": (
        ["question", "text", "query", "sentence", "utterance", "soru", "问题", "คำถาม"],
        ["questions", "question text", "message", "prompt", "metin", "文本", "问句", "ข้อความ"],
    ),
    "label": (
        ["label", "class", "category", "intent", "type", "etiket", "类别", "标签", "ประเภท"],
        [
            *("labels", "question type", "coarse", "coarse label", "target", "topic", "tag"),
            *("kategori", "sınıf", "分类", "类型", "意图", "หมวดหมู่"),
        ],
    ),
}
HEADER_WITHIN = 50


@dataclass(frozen=True)
class Columns:
    """The names that a user gave. Text and label are otherwise found by their usual names."""

    text: str | None = None
    label: str | None = None
    fine: str | None = None
    group: str | None = None
    preferred: Mapping[str, str] = field(default_factory=dict)
    """Names by role that were given for another file, and count where this one has them."""
    labelled: bool = True
    """False where only the questions are wanted."""

    def positions(self, role: Role, header: Sequence[str]) -> list[int]:
        return self._by_name(role, header) or (
            [] if getattr(self, role) else _matching(USUAL_NAMES.get(role, ()), header)
        )

    def _by_name(self, role: Role, header: Sequence[str]) -> list[int]:
        given = getattr(self, role) or self.preferred.get(role)
        exact = [at for at, name in enumerate(header) if name == given]
        return (exact or _matching([[given]], header)) if given else []

    def find(self, role: Role, header: Sequence[str], name: object) -> int:
        positions = self.positions(role, header)
        if len(positions) == 1:
            return positions[0]
        given = getattr(self, role)
        if positions:
            fault = f"more than one column that could be the {role}"
        elif given:
            fault = f"no column called {given!r}"
        else:
            fault = f"no {role} column with a usual name ({', '.join(USUAL_NAMES[role][0][:5])})"
        listed = ", ".join(repr(column[:60]) for column in header[:50] if column)
        raise QclassError(
            f"{name} has {fault}. Its columns are: {listed}. Choose one with {option(role)}, "
            "or add a header row if it has none."
        )

    def find_header(self, rows: Iterable[list[Any]]) -> tuple[int, int]:
        """How many roles the likeliest header names, and its index, which is -1 without rows."""
        filled_rows = islice(
            ((at, r) for at, r in enumerate(rows) if not is_blank(r)), HEADER_WITHIN
        )
        head = [(at, [tidy(cell) for cell in row]) for at, row in filled_rows]
        ranked, widest, previous = [], 0, -1
        for n, (at, cells) in enumerate(head, 1):
            filled = sum(map(bool, cells))
            text, label = (bool(self.positions(role, cells)) for role in ("text", "label"))
            named = text + label if text or self.labelled else 0
            asked_for = bool(self._by_name("text", cells))
            title = filled == 1 and _is_title(cells, [below for _, below in head[n:]])
            # Straight below a row as full as itself, a lone "question" is more likely a value.
            value = widest >= max(filled, 2) and at == previous + 1
            if named == 1 and (title or value) and not asked_for:
                named = 0
            ranked.append((named, asked_for, filled > 1, not title, -at))
            # A row such as `Exported by:,Ana` is no header, so what follows it is no value.
            widest, previous = max(widest, 0 if cells[0].endswith(":") else filled), at
        if not ranked:
            return 0, -1
        best = max(ranked)
        return best[0], -best[-1]


def _matching(choices: Iterable[list[str]], header: Sequence[str]) -> list[int]:
    """The columns that have a name of the first list to name any."""
    for names in choices:
        wanted = set(map(plain_name, names))
        if found := [at for at, name in enumerate(header) if plain_name(name) in wanted]:
            return found
    return []


def _is_title(cells: list[str], below: list[list[str]]) -> bool:
    """Whether most rows go on to the right of a lone cell. To its left there may be an index."""
    after = cells.index(max(cells)) + 1
    return sum(any(row[after:]) for row in below) > len(below) / 2


def option(role: Role) -> str:
    return f"--{role}-column ({role}_column in params.yaml)"


def plain_name(name: str) -> str:
    """A column's name without case, accents, spaces or the like."""
    letters = unicodedata.normalize("NFKD", name[:200]).casefold().replace("ı", "i")
    return re.sub(r"[\s_\-:*#\u0300-\u036f]", "", letters)
