"""The `qclass` command beside `import pandas` and the Python call, with each corpus's student.

    dvc repro student@trec student@hit
    python benchmarks/commands.py trec hit

Start-up is the best of five processes. The large file holds distinct questions, spliced from the
corpus's, and its time includes start-up, reading and writing JSON Lines.
"""

import argparse
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tabulate import tabulate
from timing import cost, seconds, spliced

import qclass


def start_up(*command):
    return min(cost(command)[0] for _ in range(5))


def through_python(corpus, model, file, count):
    """Write the questions to `file`, and return the seconds that `predict` takes on them."""
    from qclass.corpora.corpus import Corpus

    rows = Corpus.load(Path("data/prepared", corpus)).rows
    questions = list(spliced([row.text for row in rows], count))
    file.write_text("\n".join(questions), encoding="utf-8")
    return seconds(qclass.load(model).predict, questions)


def measure(corpus, count, pandas, scratch):
    model, one, many = Path("models", corpus, "student"), scratch / "one.txt", scratch / "many.txt"
    one.write_text("who signs off on travel\n", encoding="utf-8")
    # Apart, because a command's peak memory starts from that of the process that runs it.
    with ProcessPoolExecutor(1) as pool:
        python = pool.submit(through_python, corpus, model, many, count).result()
    single = start_up("qclass", "predict", model, one)
    command, megabytes = cost(["qclass", "predict", model, many])
    return {
        "Corpus": corpus,
        "One question, s": single,
        "Against pandas": single / pandas,
        "Python, lines/s": round(count / python),
        "Command, lines/s": round(count / command),
        "Against Python": python / command,
        "MB": round(megabytes),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", nargs="+")
    parser.add_argument("--lines", type=int, default=1_000_000)
    options = parser.parse_args()
    pandas, usage = start_up(sys.executable, "-c", "import pandas"), start_up("qclass", "--help")
    print(f"import pandas: {pandas:.2f} s. --help: {usage:.2f} s, {usage / pandas:.2f} of it.\n")
    with tempfile.TemporaryDirectory() as scratch:
        rows = [measure(name, options.lines, pandas, Path(scratch)) for name in options.corpora]
    print(tabulate(rows, "keys", "github", floatfmt=".2f", intfmt=","))


if __name__ == "__main__":
    main()
