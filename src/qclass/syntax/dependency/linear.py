"""A linear classifier of actions, which stands for MaltParser's.

It is an averaged perceptron with a margin, over hashed features of the kind in Nivre et al. 2007
and Zhang and Nivre 2011. A feature's weights, one per action, start at its hash in one flat array.
"""

from collections.abc import Mapping

import numpy as np

from qclass.runtime.compiled import compiled
from qclass.runtime.progress import progress
from qclass.syntax.dependency.transitions import DEPENDENTS, SLOTS, Floats, Ints
from qclass.syntax.dependency.vocabulary import UPOS, WORD, XPOS

# A word (w), universal tag (u), own tag (x) or relation (r) at one of a configuration's slots, or
# the distance (d) between the first two. A feature joins those between two spaces.
_FEATURES = """
    w0 w1 w2 w3 w4 w6 w7 w8 w9 u0 u1 u2 x0 x1 x2 x3 x4 x5 r6 r7 r8 r9 r10 r11 r12 r13
    w0,x0 w1,x1 w0,w1 w0,u1 u0,w1 w1,u2 u1,w2 u0,u1 x0,x1 u0,u1,u2 u0,u1,u3 u1,u2,u4 x0,x1,x2
    u0,u1,r6 u0,u1,r7 u0,u1,r8 u0,u1,r9 u0,r6,r10 u1,r7,r11 u0,r8,r12 u0,u1,w7 w0,w7 u0,u1,d0
""".split()  # noqa: SIM905
_PLACES = {"w": 0, "u": SLOTS, "x": 2 * SLOTS, "r": 2 * SLOTS + DEPENDENTS}
_DISTANCE = 3 * SLOTS + DEPENDENTS
_TEMPLATES = np.array(
    [
        [*(_DISTANCE if a[0] == "d" else _PLACES[a[0]] + int(a[1:]) for a in atoms), -1, -1][:3]
        for atoms in (feature.split(",") for feature in _FEATURES)
    ],
    np.int32,
)
_FAR = 6
_MARGIN = 30.0
_WEIGHTS_PER_STEP = 20


class LinearScorer:
    """Scores the configurations of one batch of sentences, whose words are `ids`."""

    def __init__(self, weights: Mapping[str, Floats], ids: Ints, actions: int) -> None:
        self._weights, self._ids, self._actions = weights["hashed"], ids, actions

    def __call__(self, features: Ints, sentences: Ints) -> Floats:
        starts = _hashed(self._ids, features, _TEMPLATES, len(self._weights) - self._actions)
        return _scores(self._weights, starts, self._actions)


def fit_linear(
    ids: Ints, features: Ints, gold: Ints, *, actions: int, epochs: int, seed: int
) -> dict[str, Floats]:
    """Weights that give each row of `features` its `gold` action."""
    size = max(_WEIGHTS_PER_STEP * len(gold), 2**16)
    starts = _hashed(ids, features, _TEMPLATES, size)
    weights, lag = np.zeros(size + actions, np.float32), np.zeros(size + actions)
    chance = np.random.default_rng(seed)
    for epoch in progress(range(epochs), "Training the parser"):
        order = chance.permutation(len(gold))
        _epoch(weights, lag, starts[order], gold[order], actions, epoch * len(gold))
    return {"hashed": (weights - lag / (epochs * len(gold))).astype(np.float32)}


@compiled
def _hashed(ids: Ints, features: Ints, templates: Ints, size: int) -> Ints:
    starts = np.empty((len(features), len(templates)), np.int32)
    atoms = np.zeros(_DISTANCE + 2, np.int64)
    for row in range(len(features)):
        for slot in range(SLOTS):
            word = features[row, slot]
            for place, column in enumerate((WORD, UPOS, XPOS)):
                atoms[place * SLOTS + slot] = ids[word, column] if word >= 0 else -1
        for slot in range(DEPENDENTS):
            atoms[3 * SLOTS + slot] = features[row, SLOTS + slot]
        first, second = features[row, 0], features[row, 1]
        atoms[_DISTANCE] = min(second - first, _FAR) if min(first, second) >= 0 else 0
        for template in range(len(templates)):
            key = template + 1
            for atom in templates[template]:
                key = (key * 1_000_003 + atoms[atom] + 1) * 1_103 % 2_147_483_647
            starts[row, template] = key * 48_271 % 2_147_483_647 % size
    return starts


@compiled
def _scores(weights: Floats, starts: Ints, actions: int) -> Floats:
    scores = np.zeros((len(starts), actions), np.float32)
    for row in range(len(starts)):
        total = scores[row]
        for start in starts[row]:
            part = weights[start : start + actions]
            for action in range(actions):
                total[action] += part[action]
    return scores


@compiled
def _epoch(weights: Floats, lag: Floats, starts: Ints, gold: Ints, actions: int, done: int) -> None:
    """`lag` sums each update times its step, from which the average follows (Daumé 2006)."""
    for step in range(len(gold)):
        scores = _scores(weights, starts[step : step + 1], actions)[0]
        scores[gold[step]] -= _MARGIN
        guess = scores.argmax()
        if guess != gold[step]:
            for start in starts[step]:
                weights[start + gold[step]] += 1
                weights[start + guess] -= 1
                lag[start + gold[step]] += done + step
                lag[start + guess] -= done + step
