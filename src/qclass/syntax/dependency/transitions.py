"""The arc-standard and arc-eager systems (Nivre 2004, 2003), for many sentences in step.

The words of all the sentences are numbered through from 0, and -1 is no word. No root is put on
the stack: a parse ends with one word left there, which is the root. Where arc-eager would leave
several, it moves one back to the buffer (Nivre and Fernández-González 2014).

Compiled functions that call each other stay in this one file, because numba's cache does not
notice a change in another.
"""

import numpy as np
from numpy.typing import NDArray

from qclass.runtime.compiled import compiled

Ints = NDArray[np.int32]
Floats = NDArray[np.float32]

# The arcs with relation r are the actions LEFT + 2r and RIGHT + 2r.
SHIFT, REDUCE, LEFT, RIGHT = range(4)
# Chen and Manning's features: 6 words of the stack and buffer, 12 of their dependents, and then
# the relations of those 12.
SLOTS, DEPENDENTS = 18, 12
FEATURES = SLOTS + DEPENDENTS

# A word's links: its arc, its two outermost dependents on each side, and the word under it.
_HEAD, _RELATION, _LEFT1, _LEFT2, _RIGHT1, _RIGHT2, _BELOW = range(7)
# A sentence's cursor. Its buffer is the word _FRONT, and then those from _NEXT up to _END.
_TOP, _FRONT, _NEXT, _END, _UNSHIFTED = range(5)


def action_count(relations: int) -> int:
    return LEFT + 2 * relations


class Configurations:
    """The stacks, buffers and arcs of sentences with these lengths, none of them 0."""

    def __init__(self, system: str, lengths: Ints) -> None:
        self._eager = system == "arc_eager"
        ends = np.cumsum(lengths)
        starts, zeros = ends - lengths, np.zeros_like(ends)
        self._cursors = np.stack([zeros - 1, starts, starts + 1, ends, zeros], 1).astype(np.int32)
        # The extra row is that of word -1, whose links all lead to itself.
        self._links = np.full((ends[-1] + 1, _BELOW + 1), -1, np.int32)
        self.unfinished = np.arange(len(lengths), dtype=np.int32)

    @property
    def heads(self) -> Ints:
        return self._links[:-1, _HEAD]

    @property
    def relations(self) -> Ints:
        return self._links[:-1, _RELATION]

    def features(self) -> Ints:
        """(unfinished, FEATURES). The first two are the words that an arc would join."""
        return _features(self._eager, self._links, self._cursors, self.unfinished)

    def advance(self, scores: Floats) -> None:
        """Take each unfinished sentence's best legal action, by scores (unfinished, actions)."""
        self.unfinished = _advance(self._eager, self._links, self._cursors, self.unfinished, scores)

    def follow(self, heads: Ints, relations: Ints) -> tuple[Ints, Ints]:
        """Build projective trees by the static oracle, and return each step's features and action.

        A sentence of n words takes 2n - 1 steps.
        """
        self.unfinished = self.unfinished[:0]
        return _follow(self._eager, self._links, self._cursors, heads, relations)


@compiled
def _look(eager: bool, links: Ints, cursor: Ints, out: Ints) -> None:
    s0, b0 = cursor[_TOP], cursor[_FRONT]
    s1 = links[s0, _BELOW]
    s2 = links[s1, _BELOW]
    b1 = cursor[_NEXT] if cursor[_NEXT] < cursor[_END] else -1
    b2 = cursor[_NEXT] + 1 if cursor[_NEXT] + 1 < cursor[_END] else -1
    if eager:
        out[0], out[1], out[2], out[3], out[4], out[5] = s0, b0, b1, s1, b2, s2
    else:
        out[0], out[1], out[2], out[3], out[4], out[5] = s1, s0, b0, s2, b1, b2
    for side in range(2):
        word = out[side]
        out[6 + side], out[8 + side] = links[word, _LEFT1], links[word, _RIGHT1]
        out[10 + side], out[12 + side] = links[word, _LEFT2], links[word, _RIGHT2]
        out[14 + side] = links[links[word, _LEFT1], _LEFT1]
        out[16 + side] = links[links[word, _RIGHT1], _RIGHT1]
    for slot in range(SLOTS - DEPENDENTS, SLOTS):
        out[slot + DEPENDENTS] = links[out[slot], _RELATION]
    if eager:
        # The buffer's word has no right dependents, while the stack's words may have heads.
        out[9 + DEPENDENTS], out[13 + DEPENDENTS] = links[s0, _RELATION], links[s1, _RELATION]


@compiled
def _apply(eager: bool, links: Ints, cursor: Ints, action: int) -> None:
    top, front = cursor[_TOP], cursor[_FRONT]
    kind = action if action < LEFT else LEFT + action % 2
    if kind >= LEFT:
        first, second = (top, front) if eager else (links[top, _BELOW], top)
        head, word, outer = (second, first, _LEFT1) if kind == LEFT else (first, second, _RIGHT1)
        links[word, _HEAD], links[word, _RELATION] = head, (action - LEFT) // 2
        links[head, outer + 1] = links[head, outer]
        links[head, outer] = word
    if kind == SHIFT or (eager and kind == RIGHT):
        links[front, _BELOW], cursor[_TOP] = top, front
        cursor[_FRONT] = cursor[_NEXT] if cursor[_NEXT] < cursor[_END] else -1
        cursor[_NEXT] += 1
    elif kind == LEFT and not eager:
        links[top, _BELOW] = links[links[top, _BELOW], _BELOW]
    else:
        cursor[_TOP] = links[top, _BELOW]
    top = cursor[_TOP]
    if eager and cursor[_FRONT] < 0 and links[top, _HEAD] < 0 and links[top, _BELOW] >= 0:
        cursor[_TOP], cursor[_FRONT], cursor[_UNSHIFTED] = links[top, _BELOW], top, 1


@compiled
def _features(eager: bool, links: Ints, cursors: Ints, sentences: Ints) -> Ints:
    features = np.empty((len(sentences), FEATURES), np.int32)
    for row in range(len(sentences)):
        _look(eager, links, cursors[sentences[row]], features[row])
    return features


@compiled
def _advance(eager: bool, links: Ints, cursors: Ints, sentences: Ints, scores: Floats) -> Ints:
    unfinished, count = np.empty(len(sentences), np.int32), 0
    for row in range(len(sentences)):
        cursor = cursors[sentences[row]]
        top, front = cursor[_TOP], cursor[_FRONT]
        attached = links[top, _HEAD] >= 0
        paired = (top >= 0 and front >= 0) if eager else links[top, _BELOW] >= 0
        can_shift = front >= 0 and (top < 0 or cursor[_UNSHIFTED] == 0)
        legal = (can_shift, attached, paired and not attached, paired)
        best, best_score = -1, np.float32(0)
        for kind in range(RIGHT + 1):
            if legal[kind]:
                for action in range(kind, kind + 1 if kind < LEFT else scores.shape[1], 2):
                    if best < 0 or scores[row, action] > best_score:
                        best, best_score = action, scores[row, action]
        _apply(eager, links, cursor, best)
        if cursor[_FRONT] >= 0 or links[cursor[_TOP], _BELOW] >= 0:
            unfinished[count] = sentences[row]
            count += 1
    return unfinished[:count]


@compiled
def _follow(
    eager: bool, links: Ints, cursors: Ints, heads: Ints, relations: Ints
) -> tuple[Ints, Ints]:
    steps = 2 * len(heads) - len(cursors)
    features, actions = np.empty((steps, FEATURES), np.int32), np.empty(steps, np.int32)
    # A word is complete on a side once its outermost dependent there is attached.
    leftmost, rightmost = np.full(len(heads), -1, np.int32), np.full(len(heads), -1, np.int32)
    for word in range(len(heads)):
        if 0 <= heads[word] < word:
            rightmost[heads[word]] = word
        elif heads[word] > word and leftmost[heads[word]] < 0:
            leftmost[heads[word]] = word
    sentence = 0
    for step in range(steps):
        cursor = cursors[sentence]
        _look(eager, links, cursor, features[step])
        first, second = features[step, 0], features[step, 1]
        action = SHIFT if cursor[_FRONT] >= 0 else REDUCE
        if first >= 0 and second >= 0:
            if heads[first] == second:
                action = LEFT + 2 * relations[first]
            elif heads[second] == first and (eager or links[second, _RIGHT1] == rightmost[second]):
                action = RIGHT + 2 * relations[second]
            elif eager and (
                0 <= heads[second] < first or links[second, _LEFT1] != leftmost[second]
            ):
                action = REDUCE
        actions[step] = action
        _apply(eager, links, cursor, action)
        if cursor[_FRONT] < 0 and links[cursor[_TOP], _BELOW] < 0:
            sentence += 1
    return features, actions
