"""The time and memory of `qclass train` on 6,000 and 60,000 rows.

    dvc repro prepare@trec
    python benchmarks/scaling.py svm cnn

Each row is the first half of a TREC question, with its label, joined to the second half of another.
"""

import argparse
import csv
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

from qclass.corpora.corpus import Corpus, coarse

SIZES = 6_000, 60_000


def write_rows(path, count):
    rows = [(r.text.split(), coarse(r.label)) for r in Corpus.load(Path("data/prepared/trec")).rows]
    rng, made = random.Random(0), {}
    while len(made) < count:
        (first, label), (second, _) = rng.sample(rows, 2)
        made[" ".join(first[: len(first) // 2] + second[len(second) // 2 :])] = label
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("question", "label"), *made.items()])


def cost(model, file):
    """Seconds, and peak megabytes."""
    command = ["qclass", "train", file, "--out", file.with_suffix(""), "--model", model]
    start = time.perf_counter()
    process = subprocess.Popen([*command, "--language", "en"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"Training {model} failed.")
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="+")
    models, table = parser.parse_args().models, []
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, f"{size}.csv") for size in SIZES]
        for file, size in zip(files, SIZES, strict=True):
            write_rows(file, size)
        for model in models:
            small, large = (cost(model, file) for file in files)
            cells = ["{:.0f} s, {:.0f} MB".format(*costs) for costs in (small, large)]
            table.append([model, *cells, large[0] / small[0], large[1] / small[1]])
    headers = ["Model", *(f"{size:,} rows" for size in SIZES), "Time, ratio", "Memory, ratio"]
    print(tabulate(table, headers, "github", floatfmt=".1f"))


if __name__ == "__main__":
    main()
