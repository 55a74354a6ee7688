"""Languages by their code."""

import re
from collections.abc import Mapping
from pathlib import Path
from pkgutil import resolve_name

from qclass.runtime.errors import QclassError
from qclass.text.language import Language

# Named, not imported, so that a command loads only the language that it needs.
LANGUAGES = {
    "en": "qclass.text.english:English",
    "tr": "qclass.text.turkish:Turkish",
    "zh": "qclass.text.chinese:Chinese",
    "th": "qclass.text.thai:Thai",
}
GENERIC = "qclass.text.generic:Generic"
ANY = "any"
"""The code of questions in several languages, or in one that was not named."""


def open_language(
    code: str, settings: Mapping[str, object], tagger: Path | None = None
) -> Language:
    """The text path of a language. `tagger` is the folder that the tagger stage wrote."""
    if code != language_code(code):
        raise QclassError(f"The language {code!r} should be written {language_code(code)}.")
    language: type[Language] = resolve_name(LANGUAGES.get(code, GENERIC))
    return language(code, language.settings_class.parse(settings, f"languages.{code}.text"), tagger)


def language_code(tag: str | None) -> str:
    """`en` of `en`, `EN` or `en-GB`."""
    if not (found := re.fullmatch(rf"({ANY}|[a-z]{{2}})([-_][a-z0-9_-]+)?", (tag or ANY).lower())):
        raise QclassError(
            f"{tag!r} is not a language. Give its two-letter code, such as "
            f"{', '.join(LANGUAGES)} or de, or else {ANY}."
        )
    return found[1]
