"""Lists of words to drop from questions."""

from collections.abc import Callable, Iterable
from pathlib import Path


def read_stop_words(files: Iterable[Path], normalise: Callable[[str], str]) -> frozenset[str]:
    lists = (path.read_text(encoding="utf-8-sig") for path in files)
    return frozenset(normalise(word) for text in lists for word in text.split())
