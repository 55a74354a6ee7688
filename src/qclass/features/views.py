"""The token sequences that a model can read in place of a question's plain words."""

from typing import Literal, get_args

from qclass.features.grammar.categories import Depth
from qclass.features.pos import FocusSet
from qclass.runtime.settings import Settings

Input = Literal[
    "words", "noun_classes", "all_tags", "focus_tags", "focus_words", "pattern", "head_words"
]
FEATURE = "\t"
"""Marks a token as a whole feature, which is no part of the running text. No word holds one."""


class ViewSettings(Settings):
    input: Input = "noun_classes"
    focus: FocusSet = "NVAD"
    depth: Depth = "domain"

    @property
    def view(self) -> str:
        """A name that leaves out the keys which this input ignores."""
        detail = {"focus_tags": self.focus, "focus_words": self.focus, "pattern": self.depth}
        return f"{self.input}-{detail[self.input]}" if self.input in detail else self.input

    @property
    def needs_tags(self) -> bool:
        return self.input not in ("words", "noun_classes")

    @property
    def needs_lexicon(self) -> bool:
        return self.input in ("noun_classes", "pattern", "head_words")

    @property
    def needs_parser(self) -> bool:
        return self.input == "head_words"


def every_view() -> list[ViewSettings]:
    views = (
        ViewSettings(input=kind, focus=focus, depth=depth)
        for kind in get_args(Input)
        for focus in get_args(FocusSet)
        for depth in get_args(Depth)
    )
    return list({view.view: view for view in views}.values())
