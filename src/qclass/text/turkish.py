"""Turkish: its own casing, suffixes split at the apostrophe, and optional stems or lemmas."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from typing import Literal

from qclass.runtime.settings import Settings
from qclass.text.normalising import normalise
from qclass.text.tagger import StanzaLanguage

_TOKEN = re.compile(
    r"""
    (?<=[\w.")])'[^\W\d_]+
    # After a space, only a case ending or the copula tells a suffix from an opening quote.
    | '(?:[ny]?[ıiuü]n?|[ny]?[ae]|n?[dt][ae](?:n|ki)?|[dt][ıiuü]r?|y?l[ae]|l[ıiuü])\b(?!')
    | \d+(?:[.,]\d+)+
    | [\w\u0300-\u036f]+(?:[.&]\w+)*
    | -+ | \.+ | \S
    """,
    re.VERBOSE,
)
_LONGEST_STEMMED = 70
_PLAIN_LETTERS = str.maketrans("çğıöşüâîû", "cgiosuaiu", "\u0307")


class TurkishSettings(Settings):
    stems: Literal["none", "snowball", "lemmas"] = "none"
    fold_letters: bool = True


class Turkish(StanzaLanguage):
    settings_class = TurkishSettings
    settings: TurkishSettings
    has_own_tags = False  # its treebanks do not agree on any

    def normalise(self, text: str) -> str:
        return normalise(text, dotless_i=True)

    def split(self, text: str) -> list[str]:
        return _TOKEN.findall(text)

    def stem(self, tokens: list[str]) -> list[str]:
        if self.settings.stems == "none":
            return [self._fold(token) for token in tokens]
        return [self._fold(self._stem(self._fold(token))) for token in tokens]

    def _fold(self, word: str) -> str:
        """Many keyboards lack these letters, and most programs capitalise i as I."""
        return (word.translate(_PLAIN_LETTERS) or word) if self.settings.fold_letters else word

    @cached_property
    def _stem(self) -> Callable[[str], str]:
        if self.settings.stems == "snowball":
            import snowballstemmer

            reduce = snowballstemmer.stemmer("turkish").stemWord
        else:
            import simplemma

            reduce = partial(simplemma.lemmatize, lang="tr")

        @lru_cache(maxsize=2**18)
        def stem(token: str) -> str:
            if not token.isalpha() or len(token) > _LONGEST_STEMMED:
                return token
            # A lemma may be capitalised, and a stem may be empty.
            reduced = self.normalise(reduce(token))
            return reduced if reduced.isalpha() else token

        return stem
