"""A cell's value as the text that its owner sees."""

import json
import re
import unicodedata
from datetime import datetime, time
from numbers import Integral, Real

_UNSEEN = " \u200b\u200e\u200f\u2060\ufeff"
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def shown(value: object) -> str:
    """Nothing for a missing value, and 1 for 1.0. Text is left as it is."""
    if isinstance(value, str):
        return str(value)
    # pandas' missing values are known by name, since importing it takes a second.
    if value is None or type(value).__name__ in ("NAType", "NaTType"):
        return ""
    if isinstance(value, Real) and not isinstance(value, Integral):
        number = float(str(value))
        if number != number:
            return ""
        return str(int(number)) if number.is_integer() else str(number)
    if isinstance(value, bytes):
        return value.decode("utf-8", "backslashreplace")
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)


def tidy(value: object) -> str:
    """`shown`, with composed accents, single spaces, and nothing unseen at either end."""
    text = " ".join(shown(value).split()).strip(_UNSEEN)
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", text))


def is_blank(row: list[object]) -> bool:
    return not any(shown(cell).strip() for cell in row)
