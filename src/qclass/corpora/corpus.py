"""A prepared corpus: labelled questions in fixed splits, and an account of the rows left out."""

import json
import re
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal, Self, get_args

from qclass.runtime.storage import read_json, write_json, write_text

Split = Literal["train", "valid", "test"]
SPLITS: tuple[Split, ...] = get_args(Split)

QUESTIONS = "questions.jsonl"
SUMMARY = "summary.json"
OWN_TERMS = {"credit": "the model's maker", "licence": "its owner's"}
# A colon with a space after it belongs to a name, as in `Billing: refund`.
_BETWEEN_LEVELS = re.compile(":(?! )")


def coarse(label: str, two_level: bool = True) -> str:
    """`LOC` of `LOC:city`. A flat label is its own coarse label, whatever it holds."""
    return _BETWEEN_LEVELS.split(label, maxsplit=1)[0] if two_level else label


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    label: str
    split: Split
    group: str | None = None
    """Rows of one group, such as an article, belong in one split or fold."""


@dataclass(frozen=True)
class Corpus:
    rows: list[Row]
    two_level: bool
    """Whether labels are `COARSE:fine`. Otherwise a colon is just part of the label."""
    dropped: dict[str, int]
    """How many of the rows read are not in `rows`, by reason."""
    notes: list[str] = field(default_factory=list)
    """Sentences for the owner of the file. They quote labels, so escape them in a page."""
    columns: dict[str, str] = field(default_factory=dict)
    """The columns that the user named, by role: text, label and fine."""

    def summary(self) -> dict[str, Any]:
        """Counts and notes only, so that it can be published where the questions cannot."""
        sizes = Counter(row.split for row in self.rows)
        return {
            "read": len(self.rows) + sum(self.dropped.values()),
            "splits": {split: sizes[split] for split in SPLITS},
            "dropped": dict(sorted(self.dropped.items())),
            "two_level": self.two_level,
            **({"notes": self.notes} if self.notes else {}),
            **({"columns": self.columns} if self.columns else {}),
        }

    def describe(self) -> str:
        """The summary as a sentence or two."""
        sizes = "{train:,} training, {valid:,} validation and {test:,} test rows."
        dropped = "; ".join(f"{n:,} ({reason})" for reason, n in sorted(self.dropped.items()))
        return sizes.format(**self.summary()["splits"]) + (dropped and f" Dropped: {dropped}.")

    def save(self, folder: Path) -> None:
        write_json(folder / SUMMARY, self.summary(), indent=2)
        lines = (json.dumps(asdict(row), ensure_ascii=False) + "\n" for row in self.rows)
        write_text(folder / QUESTIONS, "".join(lines))

    @classmethod
    def load(cls, folder: Path) -> Self:
        summary = read_json(folder / SUMMARY)
        rows = [Row(**json.loads(line)) for line in (folder / QUESTIONS).read_bytes().splitlines()]
        optional = summary.get("notes", []), summary.get("columns", {})
        return cls(rows, summary["two_level"], summary["dropped"], *optional)
