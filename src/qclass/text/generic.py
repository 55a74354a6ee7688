"""Any other language: tokens that suit every script, and tags if it is given a Stanza tagger."""

import regex

from qclass.text.tagger import StanzaLanguage

# Han and kana, and the scripts of South-East Asia, put no spaces between words.
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}]"
_TOKEN = regex.compile(rf"[[\p{{L}}\p{{M}}\p{{N}}]--{_UNSPACED}]+|\S\p{{M}}*", regex.VERSION1)
# Spanish opens a question with a mark, and these scripts close one with marks of their own.
_QUESTION_MARKS = str.maketrans("¿¡؟።፧।", "  ?.?.")


class Generic(StanzaLanguage):
    """A token is a word where the script has spaces, and otherwise a letter with its marks."""

    has_own_tags = False

    def normalise(self, text: str) -> str:
        return super().normalise(text.translate(_QUESTION_MARKS))

    def split(self, text: str) -> list[str]:
        return _TOKEN.findall(text)
