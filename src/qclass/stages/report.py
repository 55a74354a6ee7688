"""Gather the scores into the leaderboard, and print it."""

from pathlib import Path
from typing import Any

from qclass.reporting.leaderboard import leaderboard, parser_table, tagger_table
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import read_json, write_json, write_text
from qclass.stages.languages import language_settings

SECTIONS = (
    *("seed", "repeats", "device", "sources", "corpora", "languages", "wikipedia", "embeddings"),
    *("tagger", "parser", "classical", "ensembles", "model", "convolutional", "recurrent"),
    *("encoder", "student"),
)


def run(params: dict[str, Any]) -> None:
    # Other stages read single keys, and would not notice a misspelt one beside them.
    if unknown := [key for key in params if key not in SECTIONS]:
        raise QclassError(f"{unknown[0]} is not a section. The choices are: {', '.join(SECTIONS)}.")
    similarity, taggers, parsers = {}, {}, {}
    for code in params["languages"]:
        language_settings(params, code)
        similarity[code] = read_json(Path("models/embeddings", code, "similarity.json"))
        taggers[code] = read_json(Path("models/tagger", code, "tagger.json"))
        parsers[code] = read_json(Path("models/parser", code, "scores.json"))
    write_json(Path("metrics/embeddings.json"), similarity, indent=2)
    files = {corpus: f"{corpus}.json" for corpus in params["corpora"]}
    board = leaderboard(
        {
            corpus: read_json(Path("data/scores", file)) | read_json(Path("data/audit", file))
            for corpus, file in files.items()
        }
    )
    syntax = tagger_table(taggers) + parser_table(parsers)
    write_text(Path("reports/leaderboard.md"), board + syntax)
    print(f"\n{board}")
