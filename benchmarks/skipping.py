"""What the encoder and its student lose when the encoder skips rows that it has learnt.

    python benchmarks/skipping.py trec --student

A validation split is too small to show half a point, so this cross-validates on the training rows.
No test row is scored.
"""

import argparse
import time
from itertools import product
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from sklearn.model_selection import KFold
from tabulate import tabulate

from qclass.corpora.corpus import Corpus
from qclass.models import encoder, student
from qclass.models.interface.training import Data
from qclass.runtime.params import read_params

FOLDS = 3
EVERY_ROW, SKIPPING = {"learnt_share": 1}, {}


def cross_validate(name, changes, repeat, with_student):
    """(models, rows): 100 where a held-out row was labelled rightly. And the encoder's seconds."""
    corpus, params = Corpus.load(Path("data/prepared", name)), read_params()
    data = Data.of(corpus, [row.text for row in corpus.rows])
    texts, labels = (np.array(column, dtype=object) for column in data.train)

    def build(family, changes, **options):
        settings = family.configure(params, name).model_copy(update={"threads": 1, **changes})
        return family.build(family.name, settings, two_level=corpus.two_level, **options)

    right, seconds = np.zeros((1 + with_student, len(labels))), 0
    folds = KFold(FOLDS, shuffle=True, random_state=repeat).split(texts)
    for seed, (shown, held) in enumerate(folds, repeat * FOLDS):
        training, questions = (list(texts[shown]), list(labels[shown])), list(texts[held])
        # A fold is smaller than the corpus, and `min_steps` would make it skip fewer rows.
        models = [build(encoder.FAMILY, {"min_steps": 0, **changes}, seed=seed)]
        seconds -= time.process_time()
        models[0].fit(*training, validation=data.valid)
        seconds += time.process_time()
        if with_student:
            models.append(
                build(student.FAMILY, {}, seed=seed, teacher=models[0], withheld=questions)
            )
            models[1].fit(*training, validation=data.valid)
        right[:, held] = [model.predict(questions) == labels[held] for model in models]
    return 100 * right, seconds


def compare(name, options):
    """A table row for each model."""
    jobs = product((EVERY_ROW, SKIPPING), range(options.repeats))
    results = Parallel(n_jobs=-1)(delayed(cross_validate)(name, *j, options.student) for j in jobs)
    right, seconds = (
        np.reshape(r, (2, -1, *np.shape(r[0]))).mean(1) for r in zip(*results, strict=True)
    )
    print(f"{name}: skipping takes {seconds[1] / seconds[0]:.2f} of the encoder's processor time")
    for model, whole, skipping in zip(("encoder", "student"), *right, strict=False):
        change = skipping - whole
        margin = 1.96 * change.std() / len(change) ** 0.5
        shown = f"{change.mean():+.2f} ± {margin:.2f}"
        yield [name, model, len(change), whole.mean(), skipping.mean(), shown]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+", help="Names in data/prepared/.")
    parser.add_argument("--repeats", type=int, default=1, help="Each has new folds and seeds.")
    parser.add_argument("--student", action="store_true", help="Distil every encoder too.")
    options = parser.parse_args()
    rows = [row for name in options.corpora for row in compare(name, options)]
    headers = ["Corpus", "Model", "Rows", "Every row", "Skipping", "Change"]
    print(tabulate(rows, headers, "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
