"""The `languages` section of params.yaml, which several stages read."""

from collections.abc import Mapping
from typing import Any

from qclass.runtime.params import entry
from qclass.runtime.settings import OneOrMore, Settings


class LanguageSettings(Settings):
    text: dict[str, Any]
    wikipedia: str | int
    tagger: str
    parser: str
    lexicon: str
    stop_words: str
    similarity: str
    unlabelled: OneOrMore[str]


def language_settings(params: Mapping[str, Any], code: str) -> LanguageSettings:
    return LanguageSettings.parse(entry(params, "languages", code), f"languages.{code}")
