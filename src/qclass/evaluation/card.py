"""A model card: what a saved model was made from, on what terms, and how well it does."""

import json
from collections.abc import Mapping
from typing import Any

from qclass.evaluation.markdown import code
from qclass.evaluation.results import Results


def model_card(
    model: str,
    corpus: str,
    results: Results,
    settings: Mapping[str, Any],
    terms: Mapping[str, Mapping[str, str]],
) -> str:
    """`results` holds the one run that is saved. `terms` gives each source's credit and licence."""
    sources = [
        f"- {code(name)}, from {t['credit']}. Terms: {t['licence']}." for name, t in terms.items()
    ]
    scores = [f"| `{name}` | {score} |" for name, score in results.metrics[model].items()]
    paragraphs = [
        f"# `{model}` for `{corpus}`",
        "A question classifier made by qclass. Use it with `qclass predict` or `qclass.load`, on "
        "questions like those it learnt from. `classes.json` lists its labels.",
        "## Data",
        results.corpus.describe(),
        "## Terms of use",
        "Check the terms of everything that the model was made from before you ship it.",
        "\n".join(sources),
        "## Scores",
        "Of this saved model: the first on validation rows, and the rest on test rows.",
        "\n".join(["| Score | Value |", "|---|---|", *scores]),
        "## Settings",
        f"```json\n{json.dumps(settings, indent=2, ensure_ascii=False)}\n```",
    ]
    return "\n\n".join(paragraphs) + "\n"
