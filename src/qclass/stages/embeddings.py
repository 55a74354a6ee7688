"""Train CBOW, skip-gram and GloVe side by side, and score them on word pairs."""

from functools import partial
from pathlib import Path
from typing import Any

from qclass.embeddings.training import EmbeddingSettings, train_vectors
from qclass.runtime.params import entry
from qclass.runtime.storage import write_json
from qclass.runtime.workers import side_by_side
from qclass.stages.languages import language_settings
from qclass.text.languages import open_language


def run(params: dict[str, Any], code: str) -> None:
    settings = EmbeddingSettings.parse(entry(params, "embeddings"), "embeddings")
    tokens, out = Path("data/wikipedia", code, "tokens.txt"), Path("models/embeddings", code)
    # Skip-gram is the slowest, so it starts first.
    methods = sorted(set(settings.methods), reverse=True) if tokens.is_file() else []
    text = language_settings(params, code).text
    jobs = [partial(_train, method, tokens, settings, code, text, out) for method in methods]
    scores = dict(sorted(zip(methods, side_by_side(jobs), strict=True)))
    write_json(out / "similarity.json", scores)


def _train(
    method: str,
    tokens: Path,
    settings: EmbeddingSettings,
    code: str,
    text: dict[str, Any],
    out: Path,
) -> dict[str, dict[str, float]]:
    from qclass.embeddings.similarity import similarity_scores

    vectors = train_vectors(method, tokens, settings)
    vectors.save(out / f"{method}.safetensors")
    pairs = Path("data/resources", code, "similarity")
    return similarity_scores(vectors, pairs, open_language(code, text).words)
