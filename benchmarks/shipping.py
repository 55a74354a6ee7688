"""The encoder and student beside fastText, a TF-IDF SVM and BERT-base, on TREC's 50 classes.

    pip install --requirement benchmarks/requirements.txt
    dvc repro student@trec
    python benchmarks/shipping.py

Every system gets raw strings and returns labels. The transformers predict on all the cores, and
the rest on one. Throughput is on distinct questions, each the first half of one question joined
to the second half of another, and is the best of three calls for the fast systems. Nothing keeps
results between calls. The encoder trains in bfloat16 where the CPU has it. Fine-tuning BERT
takes most of the time.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import peers
from tabulate import tabulate
from timing import seconds, spliced

from qclass.corpora.corpus import Corpus, coarse
from qclass.corpora.unlabelled import unlabelled_questions
from qclass.models.encoder import FAMILY
from qclass.models.interface.training import Data
from qclass.runtime.params import read_params

FAST, SLOW = 100_000, {"encoder": 20_000, "BERT-base": 1_000}


def typed(question):
    return question.lower().removesuffix("?").strip().replace(" 's", "'s")


def accuracy(predicted, truth, *, at_coarse):
    pairs = zip(predicted, truth, strict=True)
    return 100 * statistics.fmean(coarse(a, at_coarse) == coarse(b, at_coarse) for a, b in pairs)


def start_up(peer, folder):
    """Seconds from a new process to its first label: the better of two tries."""
    code = "import peers, pathlib, sys; getattr(peers, sys.argv[1]).load(pathlib.Path(sys.argv[2]))"
    command = [sys.executable, "-c", code + "(['who is it'])", peer.__name__, folder.resolve()]
    options = {"cwd": Path(__file__).parent, "check": True, "capture_output": True}
    return min(seconds(lambda: subprocess.run(command, **options)) for _ in range(2))


def measure(name, peer, folder, test, truth, questions):
    predict, batch = peer.load(folder), questions[: SLOW.get(name, FAST)]
    predicted, as_typed = predict(test), predict(list(map(typed, test)))
    calls = 1 if name in SLOW else 3
    return {
        "System": name,
        "Coarse": accuracy(predicted, truth, at_coarse=True),
        "Fine": accuracy(predicted, truth, at_coarse=False),
        "Coarse, typed": accuracy(as_typed, truth, at_coarse=True)
        if peer is peers.Qclass
        else None,
        "Questions/s": round(len(batch) / min(seconds(predict, batch) for _ in range(calls))),
        "Latency, ms": 1000 * statistics.median(seconds(predict, [q]) for q in questions[-100:]),
        "Start-up, s": start_up(peer, folder),
        "MB": sum(path.stat().st_size for path in folder.rglob("*")) / 1e6,
    }


def plot(rows, path):
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(figsize=(6.4, 3.6), layout="constrained")
    for row in (row for row in rows if row["Coarse"] is not None):
        point = row["Questions/s"], row["Coarse"]
        axes.scatter(*point, color="C0" if row["System"] in ("encoder", "student") else "grey")
        axes.annotate(row["System"], point, (0, 7), textcoords="offset points", ha="center")
    axes.set(xscale="log", xlabel="Questions per second", ylabel="TREC test accuracy, coarse (%)")
    axes.margins(0.15)
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=120)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--bert-steps",
        type=int,
        help="Stop BERT after this many steps: its training time is then projected, and its "
        "accuracy is left out.",
    )
    parser.add_argument("--plot", type=Path, default=Path("docs/accuracy-speed.png"))
    options = parser.parse_args()
    corpus = Corpus.load(Path("data/prepared/trec"))
    data = Data.of(corpus, [row.text for row in corpus.rows])
    truth = [row.label for row in corpus.rows if row.split == "test"]
    unlabelled = unlabelled_questions(Path("data/resources/en/unlabelled"))
    questions = list(spliced(data.train[0] + [q for q in unlabelled if len(q.split()) <= 15], FAST))

    settings = FAMILY.configure(read_params(), "trec")
    encoder = FAMILY.build("encoder", settings, two_level=True, device="cpu")
    ours = seconds(encoder.fit, *data.train, data.valid)
    with tempfile.TemporaryDirectory() as scratch:
        systems = {
            name: (peers.Qclass, Path("models/trec", name)) for name in ("student", "encoder")
        }
        others = {"fastText": peers.FastText, "TF-IDF SVM": peers.Svm, "BERT-base": peers.Bert}
        for name, peer in others.items():
            folder = Path(scratch, peer.__name__)
            folder.mkdir()
            systems[name] = peer, folder
            if peer is peers.Bert:
                theirs = peer.fit(*data.train, folder, options.bert_steps)
            else:
                peer.fit(*data.train, folder)
        rows = [measure(n, *system, data.test, truth, questions) for n, system in systems.items()]
    if options.bert_steps:
        rows[-1] |= dict.fromkeys(["Coarse", "Fine"])

    speed = {row["System"]: row["Questions/s"] for row in rows}
    formats = ["", ".1f", ".1f", ".1f", "", ".3f", ".2f", ".1f"]
    print(tabulate(rows, "keys", "github", floatfmt=formats, intfmt=",", missingval="-"))
    print(f"\nstudent against fastText: {speed['student'] / speed['fastText']:.1f} times as fast")
    print(f"encoder against BERT-base: {speed['encoder'] / speed['BERT-base']:.1f} times as fast")
    print(f"Training: encoder {ours:.0f} s, BERT-base {theirs:.0f} s, {theirs / ours:.1f} times")
    plot(rows, options.plot)


if __name__ == "__main__":
    main()
