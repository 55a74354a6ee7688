"""Train a family's models on a corpus: what the four family stages do."""

from functools import partial
from pathlib import Path
from typing import Any

from qclass.corpora.corpus import Corpus
from qclass.embeddings.training import EmbeddingSettings
from qclass.features.reader import Reader
from qclass.features.vectors import BUILT_IN, VectorSource
from qclass.fitting import Material, fit_models
from qclass.models.interface import catalogue
from qclass.models.interface.run_settings import listed_models, run_settings
from qclass.runtime.params import entry, require_own_file
from qclass.runtime.progress import say
from qclass.runtime.storage import read_json, write_json
from qclass.runtime.workers import side_by_side

Runs = dict[str, list[dict[str, Any]]]
"""For each model, what each seed's fit predicts."""


def train_family(name: str, params: dict[str, Any], corpus: str) -> None:
    """Only the workers import the family, which takes seconds."""
    runs: Runs = {model: [] for model in listed_models(params, name, corpus)}
    # params.yaml lists the slowest models last, and they start first.
    jobs = [
        partial(_train, name, model, params, corpus, repeat)
        for repeat in range(run_settings(params).repeats)
        for model in reversed(runs)
    ]
    for finished in side_by_side(jobs):
        for model, own in finished.items():
            runs[model] += own
    runs = {model: own for model, own in runs.items() if own}
    write_json(Path("data/predictions", corpus, f"{name}.json"), runs)
    write_json(Path("models", corpus, name, "models.json"), list(runs))


def _train(name: str, leader: str, params: dict[str, Any], corpus: str, repeat: int) -> Runs:
    """Fit `leader` and the models that build on it."""
    family = catalogue.family(name)
    shared, run = family.configure(params, corpus), run_settings(params)
    settings, features = family.settings_of(leader, shared), Path("data/features", corpus)
    if not (chain := family.chain(leader, shared.models)):
        return {}
    reader = Reader.load(features / "reader")
    # One list of models serves every language, so one that has an input of its own may not fit.
    if leader in family.presets and (lack := reader.lack(settings)):
        if repeat == 0:
            say(f"{corpus}: left out {leader}, which needs {lack.what}")
        return {}
    reader, prepared = reader.reading(settings), Corpus.load(Path("data/prepared", corpus))
    inputs = read_json(features / f"{settings.view}.json")
    material = Material(corpus, reader.code, prepared, reader, inputs)
    vectors = _vectors(settings.vectors, params, reader)
    options = {"seed": run.seed + repeat, "device": run.device, "vectors": vectors}
    runs: Runs = {}
    for model, results in fit_models(family, chain, settings, material, **options):
        if repeat == 0:
            model.save(Path("models", corpus, name, model.classifier.name))
        runs |= results.runs
        say(f"{corpus}: trained {model.classifier.name}, seed {model.classifier.seed}")
    return runs


def _vectors(wanted: list[str], params: dict[str, Any], reader: Reader) -> VectorSource:
    for file in sorted(set(wanted) - set(BUILT_IN)):
        require_own_file(file, "vectors")
    settings = EmbeddingSettings.parse(entry(params, "embeddings"), "embeddings")
    return VectorSource(reader.language, settings, Path("models/embeddings", reader.code))
