"""Finding a table's header, and its columns by name."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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

    def positions(self, role: Role, header: Sequence[str]) -> list[int]:
        given = getattr(self, role)
        if given in header:
            return [at for at, name in enumerate(header) if name == given]
        for names in [[given]] if given else USUAL_NAMES.get(role, ()):
            wanted = set(map(plain_name, names))
            if found := [at for at, name in enumerate(header) if plain_name(name) in wanted]:
                return found
        return []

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
        filled_rows = ((at, row) for at, row in enumerate(rows) if not is_blank(row))
        ranked, widest, previous = [(0, False, 1)], 0, -1
        for at, row in islice(filled_rows, HEADER_WITHIN):
            cells = [tidy(cell) for cell in row]
            filled = sum(map(bool, cells))
            named = sum(bool(self.positions(role, cells)) for role in ("text", "label"))
            # Straight below a row as full as itself, a lone "question" is more likely a value.
            if named == 1 and widest >= max(filled, 2) and at == previous + 1 and not self.text:
                named = 0
            if previous < 0:
                ranked.clear()
            ranked.append((named, filled > 1, -at))
            widest, previous = max(widest, filled), at
        named, _, place = max(ranked)
        return named, -place


def option(role: Role) -> str:
    return f"--{role}-column ({role}_column in params.yaml)"


def plain_name(name: str) -> str:
    """A column's name without case, accents, spaces or the like."""
    letters = unicodedata.normalize("NFKD", name[:200]).casefold().replace("ı", "i")
    return re.sub(r"[\s_\-:*#\u0300-\u036f]", "", letters)
