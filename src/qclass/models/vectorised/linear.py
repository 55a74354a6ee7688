"""Linear classifiers: fitted by scikit-learn, kept as a matrix that no upgrade can outdate."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import LinearSVC
from sklearn.utils.class_weight import compute_sample_weight


@dataclass(frozen=True)
class Task:
    """One level of labels to learn. Every class from 0 up has a row."""

    rows: Any
    """(rows, features), sparse."""
    targets: NDArray[np.int64]
    balance: bool
    seed: int

    @property
    def classes(self) -> int:
        return int(self.targets.max()) + 1

    @property
    def row_weights(self) -> NDArray[np.float64]:
        return compute_sample_weight("balanced" if self.balance else None, self.targets)


@dataclass(frozen=True)
class Linear:
    weights: NDArray[np.float32]
    """(features, classes)"""
    bias: NDArray[np.float32]

    def scores(self, rows: Any) -> NDArray[np.float32]:
        return rows @ self.weights + self.bias

    def choose(self, rows: Any) -> NDArray[np.int64]:
        return self.scores(rows).argmax(axis=1)[:, None]


def naive_bayes(task: Task, smoothing: float) -> Linear:
    # Averaged word vectors go below zero, which counts cannot: measure them from their minimum.
    floor = np.minimum(task.rows.min(axis=0).toarray().ravel(), 0)
    rows = task.rows.toarray() - floor if floor.any() else task.rows
    fitted = MultinomialNB(alpha=smoothing).fit(rows, task.targets, task.row_weights)
    weights = fitted.feature_log_prob_
    return _linear(weights, fitted.class_log_prior_ - weights @ floor)


def logistic_regression(task: Task, c: float) -> Linear:
    """One class against the rest: LIBLINEAR's dual solver is many times faster than L-BFGS here."""
    solver = LogisticRegression(
        alpha=1 / c, solver="liblinear", dual=True, tol=0.1, max_iter=1000, random_state=task.seed
    )
    rows, row_weights = task.rows.astype(np.float64), task.row_weights
    weights, bias = [], []
    for target in range(task.classes):
        # scikit-learn will drop this solver in 1.12, which pyproject.toml rules out.
        with warnings.catch_warnings(action="ignore", category=FutureWarning):
            solver.fit(rows, task.targets == target, row_weights)
        weights.append(solver.coef_[0].astype(np.float32))
        bias.append(solver.intercept_[0])
    return _linear(np.array(weights), np.array(bias))


def support_vectors(task: Task, c: float) -> Linear:
    solver = LinearSVC(C=c, dual=True, tol=0.1, max_iter=20_000, random_state=task.seed)
    solver.fit(task.rows, task.targets, task.row_weights)
    return _linear(solver.coef_, solver.intercept_)


def _linear(weights: NDArray[Any], bias: NDArray[Any]) -> Linear:
    if len(weights) == 1:  # For two classes scikit-learn keeps only the second's row.
        weights, bias = np.vstack([-weights, weights]), np.hstack([-bias, bias])
    return Linear(np.ascontiguousarray(weights.T, dtype=np.float32), bias.astype(np.float32))
