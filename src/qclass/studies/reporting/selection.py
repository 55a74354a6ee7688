"""Choosing cells by their place in a grid."""

from collections.abc import Iterator, Mapping, Sequence
from string import Formatter
from typing import Annotated

from pydantic import Field

from qclass.runtime.settings import OneOrMore, Settings, as_list
from qclass.studies.outcomes import Outcome

Labels = dict[str, OneOrMore[str | int | float]]
"""For some axes, the labels to keep."""


class Selection(Settings):
    title: Annotated[str, Field(pattern=r"^([^{}]|\{[A-Za-z_]\w*\})*$")]
    """With `{axis}` in it, the entry stands for one at each label of that axis."""
    grid: str = ""
    where: Labels = {}

    def choose(self, outcomes: Sequence[Outcome], *changes: Mapping[str, object]) -> list[Outcome]:
        """The cells at `where`, with each of `changes` laid over it in turn."""
        wanted = {axis: labels for part in (self.where, *changes) for axis, labels in part.items()}
        names = {axis: _names(labels) for axis, labels in wanted.items()}
        return [
            outcome
            for outcome in outcomes
            if outcome.grid == self.grid
            and all(outcome.place.get(axis) in labels for axis, labels in names.items())
        ]

    def versions(self, outcomes: Sequence[Outcome]) -> Iterator[dict[str, str]]:
        """The labels that fill in the title, for each entry that this one stands for."""
        axes = [axis for _, axis, _, _ in Formatter().parse(self.title) if axis]
        places = (o.place for o in self.choose(outcomes) if o.place.keys() >= set(axes))
        for labels in dict.fromkeys(tuple(place[axis] for axis in axes) for place in places):
            yield dict(zip(axes, labels, strict=True))


def _names(labels: object) -> list[str]:
    return [str(label) for label in as_list(labels)]
