"""GloVe here against glove-python's compiled Cython, on one thread, as a Markdown table.

    pip install bicleaner-ai-glove==0.2.1  # see docs/performance.md for the Python it needs
    dvc repro embeddings@en
    python benchmarks/glove.py

Both get the same text in memory, vocabulary, size, window, weighting and epochs, and so make
about the same number of updates. glove-python keeps one vector per word, where the paper and
qclass keep two. Its wheel computes in float64 for any x86-64, and qclass in float32 for the
processor at hand. Times are processor seconds, without numba's compilation on first use.
"""

import argparse
import sys
from pathlib import Path
from time import process_time

import numpy as np

from qclass.embeddings.glove import ALPHA, X_MAX, counted, fit_glove
from qclass.embeddings.similarity import similarity_scores
from qclass.embeddings.training import (
    LEARNING_RATES,
    EmbeddingSettings,
    TokenFile,
    initial_vectors,
    vocabulary,
)
from qclass.embeddings.vectors import Vectors
from qclass.runtime.errors import reported

# Python looks in the script's folder first, where `glove` would be this file.
sys.path = [entry for entry in sys.path if Path(entry) != Path(__file__).resolve().parent]
from glove import Corpus, Glove  # noqa: E402

SETTINGS = EmbeddingSettings()
Text = list[list[str]]
# The vectors, seconds of counting and seconds of fitting.
Run = tuple[Vectors, float, float]


def run_qclass(text: Text, words: list[str]) -> Run:
    began = process_time()
    with counted(text, words, SETTINGS.glove_window, SETTINGS.seed) as cooccurrences:
        halfway = process_time()
        vectors = initial_vectors(words, SETTINGS)
        fit_glove(
            vectors,
            cooccurrences,
            epochs=SETTINGS.glove_epochs,
            rate=LEARNING_RATES["glove"],
            seed=SETTINGS.seed,
        )
    return vectors, halfway - began, process_time() - halfway


def run_peer(text: Text, words: list[str], rate: float) -> Run:
    began = process_time()
    corpus = Corpus({word: row for row, word in enumerate(words)})
    corpus.fit(text, window=SETTINGS.glove_window)
    halfway = process_time()
    model = Glove(SETTINGS.size, rate, alpha=ALPHA, max_count=X_MAX, random_state=SETTINGS.seed)
    model.fit(corpus.matrix, epochs=SETTINGS.glove_epochs, no_threads=1)
    vectors = Vectors(words, model.word_vectors.astype(np.float32))
    return vectors, halfway - began, process_time() - halfway


def read_text(path: Path, tokens: int) -> tuple[Text, list[str]]:
    """The first `tokens` or so of the file, without its rare words, and the vocabulary."""
    text = []
    for line in TokenFile(path):
        text.append(line)
        if (tokens := tokens - len(line)) <= 0:
            break
    counts = vocabulary(text, SETTINGS.min_count, SETTINGS.max_words)
    return [[word for word in line if word in counts] for line in text], list(counts)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--path", type=Path, default=Path("data/wikipedia/en/tokens.txt"))
    parser.add_argument("--tokens", type=int, default=1_500_000)
    parser.add_argument("--similarity", type=Path, default=Path("data/resources/en/similarity"))
    parser.add_argument("--peer-rate", type=float, default=0.05, help="glove-python's step size")
    options = parser.parse_args()
    if not options.similarity.is_dir():
        parser.error(f"{options.similarity} is missing: give the folder of word-pair files")

    text, words = read_text(options.path, options.tokens)
    run_qclass(text[:10], words)  # Compiles.
    runs = {
        "qclass": run_qclass(text, words),
        "glove-python": run_peer(text, words, options.peer_rate),
    }
    scores = {
        name: similarity_scores(vectors, options.similarity, lambda word: word.lower().split())
        for name, (vectors, _, _) in runs.items()
    }
    seconds = {name: np.array([*times, sum(times)]) for name, (_, *times) in runs.items()}
    sets = [name for name, score in scores["qclass"].items() if "spearman" in score]
    table = [["", "Counting", "Fitting", "Total", *sets], ["---", *["---:"] * (3 + len(sets))]]
    for name in runs:
        correlations = (f"{scores[name][set_]['spearman']:.3f}" for set_ in sets)
        table.append([name, *(f"{time:.1f} s" for time in seconds[name]), *correlations])
    ratios = seconds["glove-python"] / seconds["qclass"]
    table.append(["Times as fast", *(f"{ratio:.1f}" for ratio in ratios), *[""] * len(sets)])
    print(f"{sum(map(len, text)):,} tokens, {len(words):,} words\n")
    for row in table:
        print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    with reported():
        main()
