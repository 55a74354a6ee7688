"""The errors that each model is surest of. They often show wrong labels in the data."""

from qclass.evaluation.results import Results

SHOWN = 25


def confident_mistakes(results: Results) -> dict[str, list[dict[str, str | float]]]:
    """From validation rows, so that acting on them leaves the test scores honest."""
    rows = [row for row in results.corpus.rows if row.split == "valid"]
    mistakes = {}
    for model, (run, *_) in results.runs.items():
        answers = zip(rows, run["valid"], run["valid_confidence"], strict=True)
        mistakes[model] = [
            {"text": row.text, "label": row.label, "predicted": predicted, "confidence": confidence}
            for row, predicted, confidence in sorted(answers, key=lambda answer: -answer[2])
            if predicted != row.label
        ][:SHOWN]
    return mistakes
