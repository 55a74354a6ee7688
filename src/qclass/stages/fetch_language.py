"""Download the text, treebank and word lists that a language's settings name."""

import re
from pathlib import Path
from typing import Any

from qclass.corpora.fetch import read_catalogue
from qclass.runtime.errors import QclassError
from qclass.runtime.params import is_own_file
from qclass.stages.fetch import CATALOGUE, fetch_all, names
from qclass.stages.languages import language_settings

# For each setting: which sources of the catalogue suit it, the values that need no download,
# and those values in words.
RESOURCES = {
    "wikipedia": (
        "wikipedia-{code}",
        r"none|\d{8}",
        "none, YYYYMMDD, a file in data/own/wikipedia/",
    ),
    "tagger": ("ud-{code}-.*", "none|pretrained", "none, pretrained, a folder in data/own/tagger/"),
    "parser": ("ud-{code}-.*", "none", "none, a folder in data/own/parser/"),
    "lexicon": ("wordnet", "none", "none"),
    "stop_words": (".*-stopwords", "none", "none"),
    "similarity": ("similarity-{code}", "none", "none"),
    "unlabelled": (
        "nfcats|cmu-qa|trec-qa|tquad|iapp",
        "none",
        "none, a file in data/own/unlabelled/",
    ),
}
TAKE_OWN_FILES = ("wikipedia", "tagger", "parser", "unlabelled")


def run(params: dict[str, Any], code: str) -> None:
    settings = language_settings(params, code).model_dump()
    catalogue = read_catalogue(CATALOGUE)
    wanted = {}
    for key, (suitable, local, in_words) in RESOURCES.items():
        sources = [name for name in catalogue if re.fullmatch(suitable.format(code=code), name)]
        for value in names(settings[key]):
            own = key in TAKE_OWN_FILES and is_own_file(value, key)
            if not (value in sources or re.fullmatch(local, value) or own):
                choices = ", ".join([*sources, in_words])
                raise QclassError(
                    f"languages.{code}.{key} is {value!r}. The choices are: {choices}."
                )
        wanted[key] = [value for value in names(settings[key]) if value in sources]
    for key, sources in wanted.items():
        fetch_all(sources, Path("data/resources", code, key))
