"""Fit several seeds of the CNN and the BiLSTM on TREC, in qclass and in plain PyTorch.

    dvc repro features@trec embeddings@en
    python benchmarks/networks.py

The plain version has the same inputs, layers, vectors, schedule and stopping rule. It pads every
question to the longest, shuffles at random, updates everything with dense Adam in float32, and
fits one seed after another on all the cores. Times include starting qclass's worker processes.
"""

import argparse
import copy
import time
from functools import partial
from pathlib import Path

import numpy as np
import torch
from joblib.externals.loky import get_reusable_executor
from tabulate import tabulate
from torch import nn

from qclass.corpora.corpus import Corpus, coarse, levels
from qclass.embeddings.training import EmbeddingSettings
from qclass.features.vectors import VectorSource, joined
from qclass.models.interface.calibration import calibrate
from qclass.models.interface.catalogue import family
from qclass.models.interface.training import Data
from qclass.models.networks.classifier import VECTOR_SCALE
from qclass.models.networks.vocabulary import RESERVED, START, UNKNOWN, Vocabulary, shared_affixes
from qclass.runtime.params import read_params
from qclass.runtime.storage import read_json
from qclass.runtime.workers import side_by_side
from qclass.text.languages import open_language

FAMILIES = {"cnn": "convolutional", "bilstm": "recurrent"}


class Plain(nn.Module):
    def __init__(self, name, vectors, affixes, outputs, settings):
        super().__init__()
        size = vectors.shape[1]
        self.words = nn.Embedding.from_pretrained(vectors, freeze=False)
        self.affixes = nn.Embedding.from_pretrained(torch.zeros(affixes, size), freeze=False)
        if name == "cnn":
            widths = settings.kernel
            self.body = nn.ModuleList(nn.Conv1d(size, settings.filters, w) for w in widths)
            width = len(widths) * settings.filters
        else:
            self.body = nn.LSTM(size, settings.hidden, batch_first=True, bidirectional=True)
            width = 2 * settings.hidden
        self.head = nn.Linear(width, outputs)
        self.settings = settings

    def forward(self, ids):
        settings, padding, words = self.settings, ids[..., :1] < 0, ids[..., 0].clamp(min=0)
        if self.training:
            dropped = (torch.rand(words.shape) < settings.word_dropout) & (words != START)
            words = words.masked_fill(dropped, UNKNOWN)
        x = self.words(words) + self.affixes(ids[..., 1:].clamp(min=0)).sum(dim=2)
        x = nn.functional.dropout(x, settings.input_dropout, self.training) * ~padding
        if isinstance(self.body, nn.LSTM):
            pooled = self.body(x)[0].masked_fill(padding, -torch.inf).max(dim=1).values
        else:
            pooled = torch.cat([conv(x.mT).relu().max(dim=2).values for conv in self.body], dim=1)
        return self.head(nn.functional.dropout(pooled, settings.dropout, self.training))


def plain_fit(name, settings, source, data, seed):
    torch.manual_seed(seed)
    classes = sorted(set(data.train[1]))
    parents = torch.tensor(levels(classes, True)[1])
    table = joined(source.get(settings, data.train[0]), data.train[0], np.random.default_rng(seed))
    affixes = shared_affixes(data.train[0], settings.affixes)
    vocabulary = Vocabulary(table.words, affixes, settings.affixes)

    def padded(inputs):
        encoded = vocabulary.encode(inputs, settings.max_tokens)
        rows = torch.from_numpy(encoded.ids).split(encoded.lengths.tolist())
        return nn.utils.rnn.pad_sequence(list(rows), batch_first=True, padding_value=-1)

    def scores(inputs):
        with torch.inference_mode():
            logits = torch.cat([model.eval()(batch) for batch in inputs.split(128)])
            return (logits[:, : len(classes)] + logits[:, len(classes) :][:, parents]).numpy()

    x, valid = padded(data.train[0]), padded(data.valid[0])
    y, valid_y = (torch.tensor([classes.index(c) for c in d[1]]) for d in (data.train, data.valid))
    vectors = torch.from_numpy(np.pad(table.matrix * VECTOR_SCALE, [(RESERVED, 0), (0, 0)]))
    outputs = len(classes) + int(parents.max()) + 1
    model = Plain(name, vectors, RESERVED + len(affixes), outputs, settings)
    tables = [model.words.weight, model.affixes.weight]
    layers = [*model.body.parameters(), *model.head.parameters()]
    groups = [{"params": tables, "lr": settings.vector_rate}, {"params": layers}]
    optimiser = torch.optim.Adam(groups, settings.layer_rate)
    steps = settings.epochs * -(-len(y) // settings.batch_size)
    rate = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: settings.rate(step / steps))
    loss = nn.CrossEntropyLoss(label_smoothing=settings.label_smoothing)
    losses, best = [], None
    for epoch in range(settings.epochs):
        model.train()
        for rows in torch.randperm(len(y)).split(settings.batch_size):
            fine, broad = model(x[rows]).tensor_split([len(classes)], dim=1)
            optimiser.zero_grad()
            (loss(fine, y[rows]) + loss(broad, parents[y[rows]])).backward()
            optimiser.step()
            rate.step()
        losses.append(calibrate(scores(valid), valid_y.numpy())[1])
        if np.argmin(losses) == epoch:
            best = copy.deepcopy(model.state_dict())
        elif epoch - np.argmin(losses) >= settings.patience:
            break
    model.load_state_dict(best)
    return np.array(classes)[scores(padded(data.test)).argmax(axis=1)]


def our_fit(name, settings, source, data, seed):
    classifier = family(FAMILIES[name]).build(
        name, settings, two_level=True, seed=seed, device="cpu", vectors=source
    )
    return classifier.fit(*data.train, validation=data.valid).predict(data.test)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("models", nargs="*", default=list(FAMILIES))
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    params, corpus = read_params(), Corpus.load(Path("data/prepared/trec"))
    truth = np.array([coarse(row.label, True) for row in corpus.rows if row.split == "test"])
    embeddings = EmbeddingSettings.parse(params["embeddings"], "embeddings")
    source = VectorSource(open_language("en", {}), embeddings, Path("models/embeddings/en"))
    versions = {
        "qclass": (our_fit, side_by_side),
        "plain PyTorch": (plain_fit, lambda jobs: [job() for job in jobs]),
    }
    rows = []
    for name in options.models:
        settings = family(FAMILIES[name]).configure(params, "trec")
        data = Data.of(corpus, read_json(Path(f"data/features/trec/{settings.view}.json")))
        measured = {}
        for version, (fit, run) in versions.items():
            start = time.perf_counter()
            jobs = [partial(fit, name, settings, source, data, s) for s in range(options.seeds)]
            predicted = [[coarse(label, True) for label in labels] for labels in run(jobs)]
            measured[version] = time.perf_counter() - start, 100 * np.mean(predicted == truth)
            get_reusable_executor().shutdown()
        slowest = measured["plain PyTorch"][0]
        rows += [[name, v, s, slowest / s, accuracy] for v, (s, accuracy) in measured.items()]
    headers = ["Model", "Version", f"Seconds for {options.seeds} seeds", "Speed", "Test accuracy"]
    print(tabulate(rows, headers, "github", floatfmt=".1f"))


if __name__ == "__main__":
    main()
