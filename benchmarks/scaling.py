"""The time and memory of `qclass train` on 6,000 and 60,000 rows.

    dvc repro prepare@trec
    python benchmarks/scaling.py svm cnn

Each row is the first half of a TREC question, with its label, joined to the second half of another.
"""

import argparse
import csv
import tempfile
from pathlib import Path

from tabulate import tabulate
from timing import cost, spliced

from qclass.corpora.corpus import Corpus, coarse

SIZES = 6_000, 60_000


def write_rows(path, count):
    rows = Corpus.load(Path("data/prepared/trec")).rows
    made = spliced([row.text for row in rows], count)
    labelled = ((text, coarse(rows[start].label)) for text, start in made.items())
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("question", "label"), *labelled])


def training(model, file):
    out = file.with_suffix("")
    return cost(["qclass", "train", file, "--out", out, "--model", model, "--language", "en"])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="+")
    models, table = parser.parse_args().models, []
    with tempfile.TemporaryDirectory() as scratch:
        files = [Path(scratch, f"{size}.csv") for size in SIZES]
        for file, size in zip(files, SIZES, strict=True):
            write_rows(file, size)
        for model in models:
            small, large = (training(model, file) for file in files)
            cells = ["{:.0f} s, {:.0f} MB".format(*costs) for costs in (small, large)]
            table.append([model, *cells, large[0] / small[0], large[1] / small[1]])
    headers = ["Model", *(f"{size:,} rows" for size in SIZES), "Time, ratio", "Memory, ratio"]
    print(tabulate(table, headers, "github", floatfmt=".1f"))


if __name__ == "__main__":
    main()
