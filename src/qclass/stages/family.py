"""Train a family's models on a corpus: what the four family stages do."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from qclass.corpora.corpus import Corpus
from qclass.embeddings.training import EmbeddingSettings
from qclass.features.reader import Reader
from qclass.features.vectors import BUILT_IN, VectorSource
from qclass.fitting import Material, fit_models
from qclass.models.interface.family import Family
from qclass.models.interface.run_settings import RunSettings, run_settings, turned_off
from qclass.runtime.params import entry, require_own_file
from qclass.runtime.progress import say
from qclass.runtime.storage import read_json, write_json
from qclass.runtime.workers import side_by_side

Runs = dict[str, list[dict[str, Any]]]
"""For each model, what each seed's fit predicts."""


def train_family(name: str, params: dict[str, Any], corpus: str) -> None:
    # A family that is turned off is not even imported, which takes seconds.
    off = turned_off(params, name, corpus)
    runs = {} if off else _runs(import_module(f"qclass.models.{name}").FAMILY, params, corpus)
    write_json(Path("data/predictions", corpus, f"{name}.json"), runs)
    write_json(Path("models", corpus, name, "models.json"), list(runs))


def _runs(family: Family, params: dict[str, Any], corpus: str) -> Runs:
    settings, run = family.configure(params, corpus), run_settings(params)
    embeddings = EmbeddingSettings.parse(entry(params, "embeddings"), "embeddings")
    for vectors in sorted(set(settings.vectors) - set(BUILT_IN)):
        require_own_file(vectors, "vectors")
    runs: Runs = {model: [] for model in _possible(family, settings, corpus)}
    jobs = [
        partial(_train, family, chain, settings, embeddings, corpus, run, repeat)
        for repeat in range(run.repeats)
        for chain in family.chains(list(runs))
    ]
    for finished in side_by_side(jobs):
        for model, own in finished.items():
            runs[model] += own
    return runs


def _possible(family: Family, settings: Any, corpus: str) -> list[str]:
    """One list of models serves every language, so one that has an input of its own may not fit."""
    reader, models = Reader.load(Path("data/features", corpus, "reader")), []
    for model in settings.models:
        if model not in family.presets or reader.can_give(family.settings_of(model, settings)):
            models.append(model)
        else:
            say(f"{corpus}: left out {model}, which needs English with a parser and WordNet")
    return models


def _train(
    family: Family,
    chain: list[str],
    shared: Any,
    embeddings: EmbeddingSettings,
    corpus: str,
    run: RunSettings,
    repeat: int,
) -> Runs:
    settings, features = family.settings_of(chain[0], shared), Path("data/features", corpus)
    reader = Reader.load(features / "reader").reading(settings)
    prepared = Corpus.load(Path("data/prepared", corpus))
    inputs = read_json(features / f"{settings.view}.json")
    material = Material(corpus, reader.code, prepared, reader, inputs)
    vectors = VectorSource(reader.language, embeddings, Path("models/embeddings", reader.code))
    options = {"seed": run.seed + repeat, "device": run.device, "vectors": vectors}
    runs: Runs = {}
    for model, results in fit_models(family, chain, settings, material, **options):
        if repeat == 0:
            model.save(Path("models", corpus, family.name, model.classifier.name))
        runs |= results.runs
        say(f"{corpus}: trained {model.classifier.name}, seed {model.classifier.seed}")
    return runs
