"""From a file's bytes to its text."""

import math
from dataclasses import dataclass

from qclass.runtime.errors import QclassError

_LANGUAGES = {
    "cp1252": "en af ca da de es et eu fi fr ga gl id is it ms nb nl nn no pt sv sw tl",
    "cp1250": "bs cs hr hu pl ro sk sl sq",
    "cp1251": "be bg mk ru uk",
    "cp1253": "el",
    "cp1254": "tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "lt lv",
    "cp1258": "vi",
    "cp874": "th",
    "cp932": "ja",
    "cp949": "ko",
    "gb18030": "zh",
}
CODE_PAGES = {code: page for page, codes in _LANGUAGES.items() for code in codes.split()}
"""What Windows saves each language in. GB18030 includes GBK."""

# In its own code page text scores under 0.1, and Chinese or Thai read as Latin over 0.6.
_MESS = 0.3

BOM = "\ufeff"
ADVICE = (
    "Name its encoding with --encoding (encoding in params.yaml), such as cp1252, gbk, cp1254, "
    "cp874 or utf-16-le, or save it as UTF-8."
)


@dataclass(frozen=True)
class Text:
    content: str
    encoding: str
    """The codec that writes `content` back as it was."""
    bom: str
    """The BOM that the file starts with, unless the codec writes its own."""


def decode(name: object, data: bytes, language: str, encoding: str | None) -> Text:
    chosen = encoding or find_encoding(name, data, language)
    try:
        content = data.decode(chosen)
    except LookupError:
        raise unknown_encoding(chosen) from None
    except UnicodeError as error:
        raise QclassError(f"{name} is not {chosen} text ({error}). {ADVICE}") from None
    if "\0" in content:
        line = content.count("\n", 0, content.index("\0")) + 1
        raise QclassError(f"{name}, line {line} holds a NUL byte, which text does not. {ADVICE}")
    return Text(content.lstrip(BOM), chosen, BOM * content.startswith(BOM))


def find_encoding(name: object, data: bytes, language: str) -> str:
    """The first that can read `data` of UTF-8, UTF-16 with a BOM, and the language's code page."""
    from charset_normalizer import from_bytes

    choices = ["utf_8", "utf_16", "utf_32", *filter(None, [CODE_PAGES.get(language)])]
    # Mess counts against a code page only, or UTF-8 that is full of symbols would lose to one.
    matches = from_bytes(data, cp_isolation=choices, threshold=math.inf, preemptive_behaviour=False)
    sound = (m.encoding for m in matches if m.encoding.startswith("utf") or m.chaos < _MESS)
    found = min(sound, key=choices.index, default="")
    if not found.startswith("utf"):
        _refuse_mixed_lines(name, data)
    if not found:
        page = CODE_PAGES.get(language)
        raise QclassError(
            f"{name} is not text in UTF-8, UTF-16{f' or {page}' * bool(page)}. {ADVICE}"
        )
    return found


def unknown_encoding(encoding: str) -> QclassError:
    return QclassError(
        f"--encoding (encoding) is {encoding!r}, which is not an encoding. Try utf-16 or cp1252."
    )


def _refuse_mixed_lines(name: object, data: bytes) -> None:
    """A code page can read any bytes, so one stray byte would garble a whole UTF-8 file."""
    lines = [(n, line) for n, line in enumerate(data.splitlines(), 1) if not line.isascii()]
    broken = [n for n, line in lines if "\ufffd" in line.decode("utf-8", "replace")]
    if 0 < len(broken) <= len(lines) / 2:
        raise QclassError(
            f"{name} is UTF-8 text, but line {broken[0]} is not. Type that line again, or name "
            "the encoding of the whole file with --encoding (encoding in params.yaml)."
        )
