"""What the encoder saves and loses by skipping rows that it has learnt. No test row is read.

    python benchmarks/skipping.py trec hit

A validation split is too small to show half a point, so this cross-validates on the training rows.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from sklearn.model_selection import KFold
from tabulate import tabulate

from qclass.corpora.corpus import Corpus
from qclass.models.encoder import FAMILY
from qclass.models.interface.training import Data
from qclass.runtime.params import read_params

FOLDS = 3


def cross_validate(name, changes):
    """Whether each training row was labelled rightly when held out, and the processor seconds."""
    corpus = Corpus.load(Path("data/prepared", name))
    data = Data.of(corpus, [row.text for row in corpus.rows])
    texts, labels = (np.array(column, dtype=object) for column in data.train)
    # A fold is smaller than the corpus, and `min_steps` would make it skip fewer rows.
    changes = {"threads": 1, "min_steps": 0, **changes}
    settings = FAMILY.configure(read_params(), name).model_copy(update=changes)
    right, start = np.zeros(len(labels)), time.process_time()
    for seed, (shown, held) in enumerate(KFold(FOLDS, shuffle=True, random_state=0).split(texts)):
        encoder = FAMILY.build("encoder", settings, two_level=corpus.two_level, seed=seed)
        encoder.fit(list(texts[shown]), list(labels[shown]), validation=data.valid)
        right[held] = encoder.predict(list(texts[held])) == labels[held]
    return 100 * right, time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+", help="Names in data/prepared/.")
    names = parser.parse_args().corpora
    jobs = [(name, changes) for changes in ({"learnt_share": 1}, {}) for name in names]
    results = Parallel(n_jobs=2)(delayed(cross_validate)(*job) for job in jobs)
    rows = []
    for name, (whole, slow), (skipping, quick) in zip(
        names, results[: len(names)], results[len(names) :], strict=True
    ):
        change = skipping - whole
        margin = 1.96 * change.std() / len(change) ** 0.5
        shown = f"{change.mean():+.2f} ± {margin:.2f}"
        rows.append([name, len(change), whole.mean(), skipping.mean(), shown, quick / slow])
    headers = ["Corpus", "Rows", "Every row", "Skipping", "Change", "Time, ratio"]
    print(tabulate(rows, headers, "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
