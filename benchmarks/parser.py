"""The pipeline's dependency parser against spaCy's small English model, as a Markdown table.

    python -m venv /tmp/spacy && /tmp/spacy/bin/pip install spacy
    /tmp/spacy/bin/python -m spacy download en_core_web_sm
    dvc repro parser@en
    python benchmarks/parser.py --spacy /tmp/spacy/bin/python

Both get the words of the treebank's dev sentences, already tokenised, on one thread. spaCy runs
only tok2vec and its parser, which need no tags. Our parser reads tags, so it is timed twice: given
them, and with its tagger's time included. Each figure is the best of several passes, in processor
time, after a warm-up. spaCy gets its best of several batch sizes, and its Docs are made beforehand.
"""

import argparse
import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from time import process_time

from threadpoolctl import threadpool_limits

from qclass.runtime.errors import QclassError, reported
from qclass.syntax.conllu import FORM, read_blocks
from qclass.syntax.dependency.parser import TAGGER, Parser
from qclass.syntax.dependency.treebank import retagged, sentence_of
from qclass.text.languages import open_language

PEER = """
import json, sys, time
import spacy
from spacy.tokens import Doc

sentences, passes = json.load(sys.stdin)
others = ["tagger", "senter", "attribute_ruler", "lemmatizer", "ner"]
nlp = spacy.load("en_core_web_sm", exclude=others)
assert nlp.pipe_names == ["tok2vec", "parser"]

def seconds(sentences, batch_size):
    docs = [Doc(nlp.vocab, words=words) for words in sentences]
    began = time.process_time()
    list(nlp.pipe(docs, batch_size=batch_size))
    return time.process_time() - began

seconds(sentences[:100], 100)
best = min(seconds(sentences, size) for size in (64, 256, 1000) for _ in range(passes))
print(json.dumps([f"spaCy {spacy.__version__}, en_core_web_sm {nlp.meta['version']}", best]))
"""


def time_spacy(python: Path, sentences: list[list[str]], passes: int) -> tuple[str, float]:
    pools = ("OMP", "OPENBLAS", "MKL", "BLIS")
    done = subprocess.run(
        [python, "-c", PEER],
        input=json.dumps([sentences, passes]),
        env=os.environ | {f"{pool}_NUM_THREADS": "1" for pool in pools},
        capture_output=True,
        encoding="utf-8",
    )
    if done.returncode:
        raise QclassError(f"{python} could not run spaCy with en_core_web_sm:\n{done.stderr}")
    name, seconds = json.loads(done.stdout)
    return name, seconds


def best_time(work: Callable[[], object], passes: int) -> float:
    times = []
    for _ in range(passes):
        began = process_time()
        work()
        times.append(process_time() - began)
    return min(times)


def main() -> None:
    arguments = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    arguments.add_argument("--spacy", type=Path, required=True, help="a Python that has spaCy")
    arguments.add_argument("--parser", type=Path, default=Path("models/parser/en"))
    dev = Path("data/resources/en/parser/ud-en-ewt/en_ewt-ud-dev.conllu")
    arguments.add_argument("--sentences", type=Path, default=dev, help="a CoNLL-U file")
    arguments.add_argument("--passes", type=int, default=2)
    options = arguments.parse_args()

    parser = Parser.load(options.parser)
    language = open_language(parser.language, {}, options.parser / TAGGER)
    lines = options.sentences.read_text(encoding="utf-8").split("\n")
    blocks = list(read_blocks(lines, options.sentences))
    forms = [[word[FORM] for word in block.words] for block in blocks]
    sentences = [sentence_of(block, language) for block in blocks]

    parser.parse(retagged(sentences[:100], language))  # Loads the libraries that are then limited.
    with threadpool_limits(1):
        ours = best_time(lambda: parser.parse(sentences), 3 * options.passes)
        tagging = best_time(lambda: retagged(sentences, language), options.passes)
    peer, theirs = time_spacy(options.spacy, forms, options.passes)

    words = sum(map(len, forms))
    print(f"{len(forms):,} sentences, {words:,} words\n")
    print("| Parser | Words/s | Against spaCy |\n|---|---:|---:|")
    rows = {
        "qclass, given tags (the tagger's time is not included)": ours,
        "qclass, with its tagger's time included": ours + tagging,
        f"{peer}: tok2vec and parser": theirs,
    }
    for name, seconds in rows.items():
        print(f"| {name} | {words / seconds:,.0f} | {theirs / seconds:.2f} |")


if __name__ == "__main__":
    with reported():
        main()
