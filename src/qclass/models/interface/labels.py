"""Labels with one level or two, as the integers that classifiers learn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from qclass.corpora.corpus import coarse


@dataclass(frozen=True)
class Examples:
    inputs: Sequence[Sequence[str]]
    targets: NDArray[np.int64]
    """Indices into the classifier's `classes_`."""


def levels(classes: Sequence[str], two_level: bool) -> list[NDArray[np.int64]]:
    """For each level worth learning, finest first, every class's index at that level.

    A classifier adds up its levels' scores and picks one class, so the fine label that it
    predicts always lies under the coarse one.
    """
    own = np.arange(len(classes))
    names, parents = np.unique([coarse(c, two_level) for c in classes], return_inverse=True)
    return [own, parents] if 1 < len(names) < len(classes) else [own]
