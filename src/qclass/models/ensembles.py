"""Forests, boosting, bagging and majority votes (Mohasseb and Kanavos 2022)."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field, PositiveInt
from safetensors.numpy import load_file, save_file
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from qclass.features.reader import Reader
from qclass.models.interface.calibration import Scores
from qclass.models.interface.classifier import Inputs
from qclass.models.interface.family import Family
from qclass.models.interface.labels import Examples
from qclass.models.vectorised.classifier import VectorisedClassifier, VectorisedSettings
from qclass.models.vectorised.linear import Task, naive_bayes, support_vectors
from qclass.models.vectorised.vectoriser import Span
from qclass.models.voting.committee import Committee, Voter
from qclass.models.voting.voters import Neighbours, Trees


class EnsembleSettings(VectorisedSettings):
    characters: Span = []
    min_count: PositiveInt = 2
    voting: Literal["majority", "weighted"] = "majority"
    neighbours: PositiveInt = 3
    forest_trees: PositiveInt = 60
    bagged_trees: PositiveInt = 15
    boosted_trees: PositiveInt = 40
    boosted_leaves: Annotated[int, Field(ge=2)] = 256
    boosted_features: PositiveInt = 200


def random_forest(task: Task, held_out: Task, settings: EnsembleSettings) -> Committee:
    return _bagged(task, settings.forest_trees, features="sqrt")


def bagged_tree(task: Task, held_out: Task, settings: EnsembleSettings) -> Committee:
    return _bagged(task, settings.bagged_trees, features=None)


def adaboost(task: Task, held_out: Task, settings: EnsembleSettings) -> Committee:
    tree = DecisionTreeClassifier(
        max_leaf_nodes=settings.boosted_leaves,
        max_features=min(settings.boosted_features, task.rows.shape[1]),
    )
    boosted = AdaBoostClassifier(tree, n_estimators=settings.boosted_trees, random_state=task.seed)
    trees = boosted.fit(task.rows, task.targets, task.row_weights).estimators_
    return Committee([Trees.of(trees)], boosted.estimator_weights_[: len(trees)])


def vote(members: list[str], task: Task, held_out: Task, settings: EnsembleSettings) -> Committee:
    """When all disagree, the member that does best on validation rows decides."""
    voters = [MEMBERS[member](task, settings) for member in members]
    right = np.array([np.sum(v.choose(held_out.rows)[:, 0] == held_out.targets) for v in voters])
    accuracy = (right + 1) / (len(held_out.targets) + 2)
    if settings.voting == "majority":
        return Committee(voters, 1 + 1e-3 * accuracy)
    # The best weights for independent voters are their log odds against guessing.
    odds = np.log(accuracy / (1 - accuracy) * (task.classes - 1))
    return Committee(voters, np.maximum(odds, 1e-3))


def _bagged(task: Task, trees: int, features: str | None) -> Committee:
    """Trees on bootstrap samples. A forest that may split on any feature is plain bagging."""
    forest = RandomForestClassifier(
        trees,
        max_features=features,
        class_weight="balanced" if task.balance else None,
        random_state=task.seed,
    )
    return Committee([Trees.of(forest.fit(task.rows, task.targets).estimators_)], np.ones(trees))


def _tree(task: Task, settings: EnsembleSettings) -> Trees:
    tree = DecisionTreeClassifier(random_state=task.seed)
    return Trees.of([tree.fit(task.rows, task.targets, task.row_weights)])


MEMBERS: dict[str, Callable[[Task, EnsembleSettings], Voter]] = {
    "tree": _tree,
    "svm": lambda task, settings: support_vectors(task, c=1.0),
    "knn": lambda task, settings: Neighbours.of(task, settings.neighbours),
    "nb": lambda task, settings: naive_bayes(task, smoothing=0.1),
}

LEARNERS: dict[str, Callable[[Task, Task, EnsembleSettings], Committee]] = {
    "random_forest": random_forest,
    "vote1": partial(vote, ["tree", "svm", "knn"]),
    "vote2": partial(vote, ["nb", "tree", "knn"]),
    "vote3": partial(vote, ["nb", "svm", "knn"]),
    "vote4": partial(vote, ["nb", "tree", "svm"]),
    "adaboost": adaboost,
    "bagged_tree": bagged_tree,
    **{f"lone_{member}": partial(vote, [member]) for member in MEMBERS},
}


class Ensemble(VectorisedClassifier[EnsembleSettings]):
    """A committee for each level of labels."""

    def _learn_rows(self, rows: Any, train: Examples, valid: Examples) -> None:
        held_out = self.vectoriser_.transform(valid.inputs)
        self.committees_ = [
            LEARNERS[self.name](
                Task(rows, level[train.targets], self.settings.balance, self.seed),
                Task(held_out, level[valid.targets], False, self.seed),
                self.settings,
            )
            for level in self.levels_
        ]

    def _scores(self, inputs: Inputs) -> Scores:
        rows = self.vectoriser_.transform(inputs)
        pairs = zip(self.committees_, self.levels_, strict=True)
        shares = [c.shares(rows, int(level.max()) + 1)[:, level] for c, level in pairs]
        return np.stack(shares).sum(axis=0)

    def _write(self, folder: Path) -> None:
        super()._write(folder)
        for number, committee in enumerate(self.committees_):
            save_file(committee.arrays(), folder / f"level{number}.safetensors")

    def _read(self, folder: Path) -> None:
        super()._read(folder)
        files = (folder / f"level{number}.safetensors" for number in range(len(self.levels_)))
        self.committees_ = [Committee.from_arrays(load_file(file)) for file in files]


FAMILY = Family(
    "ensembles",
    dict.fromkeys(LEARNERS, Ensemble),
    EnsembleSettings,
    {"ensembles": EnsembleSettings},
    Reader.load,
)
