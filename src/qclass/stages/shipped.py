"""Train a model that reads raw text, and save it with its card: the encoder and student stages."""

from pathlib import Path
from typing import Any

from qclass.corpora.corpus import OWN_TERMS, Corpus
from qclass.fitting import Material, fit_models
from qclass.models.interface.classifier import Terms
from qclass.models.interface.family import Family
from qclass.models.interface.run_settings import run_settings
from qclass.models.transformer.reader import RawText
from qclass.runtime.params import entry
from qclass.runtime.progress import say
from qclass.runtime.storage import read_json, write_json


def train_shipped(
    family: Family, settings: Any, params: dict[str, Any], corpus: str, terms: Terms, **options: Any
) -> None:
    """One seed at a time, since each fit has several threads. `options` go to the classifier."""
    run, name, own = run_settings(params), family.name, entry(params, "corpora", corpus)
    prepared = Corpus.load(Path("data/prepared", corpus))
    fetched = Path(own["path"], "sources.json")
    sources = {**(read_json(fetched) if fetched.is_file() else {corpus: OWN_TERMS}), **terms}
    texts = [row.text for row in prepared.rows]
    material = Material(corpus, own["language"], prepared, RawText(), texts, sources)
    runs: list[dict[str, Any]] = []
    for seed in range(run.seed, run.seed + run.repeats):
        options |= {"seed": seed, "device": run.device}
        [(model, results)] = fit_models(family, [name], settings, material, **options)
        if seed == run.seed:
            model.save(Path("models", corpus, name))
        runs += results.runs[name]
        say(f"{corpus}: trained {name}, seed {seed}")
    write_json(Path("data/predictions", corpus, f"{name}.json"), {name: runs})


def leave_out(name: str, corpus: str) -> None:
    write_json(Path("data/predictions", corpus, f"{name}.json"), {})
    write_json(Path("models", corpus, name, "models.json"), [])
