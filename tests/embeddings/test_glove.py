import numpy as np
import torch

from qclass.embeddings.glove import ALPHA, CELL, X_MAX, counted, descend, fit_glove
from qclass.embeddings.vectors import Vectors
from qclass.runtime import compiled


def test_steps_equal_autograd_with_adagrad():
    random = np.random.default_rng(0)
    cells = np.empty(60, CELL)
    cells["row"], cells["column"] = random.integers(5, size=(2, 60))
    cells["weight"], cells["log_count"] = random.random(60), random.normal(1, 1, 60)
    shapes = [(5, 2, 37), (5, 2, 37), (5, 2), (5, 2)]
    ours = [random.normal(0, 0.3, shape).astype(np.float32) for shape in shapes]
    for array in ours:
        array[:, 1] = 1
    theirs = [torch.tensor(array[:, 0], requires_grad=True) for array in ours]
    w, c, b, d = theirs
    adagrad = torch.optim.Adagrad(theirs, lr=0.1, initial_accumulator_value=1)
    for i, j, weight, log_count in cells.tolist():
        adagrad.zero_grad()
        (weight * (w[i] @ c[j] + b[i] + d[j] - log_count) ** 2 / 2).backward()
        adagrad.step()

    descend(cells, *ours, 0.1)

    for array, tensor in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(array[:, 0], tensor.detach(), atol=1e-4)


def test_cells_hold_the_weight_and_logarithm_of_their_count():
    words = ["a", "b", "c"]
    with counted([["a", "b"]] * 200 + [["a", "c"]] * 3, words, 2, seed=1) as cooccurrences:
        found = {
            "".join(sorted(words[row] for row in cooccurrences.order[[i, j]])): values
            for i, j, *values in cooccurrences.tile(0).tolist()
        }
    assert found.keys() == {"ab", "ac"}
    np.testing.assert_allclose(found["ab"], [1, np.log(200)], rtol=1e-6)
    np.testing.assert_allclose(found["ac"], [(3 / X_MAX) ** ALPHA, np.log(3)], rtol=1e-6)


def test_words_without_neighbours_keep_their_vectors():
    matrix, context = np.random.default_rng(0).random((2, 2, 4), np.float32)
    vectors = Vectors(["a", "b"], matrix.copy(), context.copy())
    with counted([["a"], ["b"]], vectors.words, 5, seed=0) as cooccurrences:
        fit_glove(vectors, cooccurrences, epochs=2, rate=0.1, seed=0)
    np.testing.assert_allclose(vectors.matrix, matrix, atol=1e-6)


def test_code_compiles_where_it_cannot_be_cached():
    # numba finds no place for the cache of a function without a file, as in a read-only install.
    assert compiled.compiled(eval("lambda x: x + 1"))(1) == 2
