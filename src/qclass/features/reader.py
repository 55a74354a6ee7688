"""The whole way from raw text to a model's input, as it is saved with the model."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from qclass.features.grammar.classes import with_noun_classes
from qclass.features.grammar.lexicon import Lexicon
from qclass.features.grammar.patterns import pattern
from qclass.features.grammar.taxonomy import Taxonomy
from qclass.features.heads.describing import head_features
from qclass.features.pos import focus_set, pos_input
from qclass.features.views import ViewSettings
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import read_json, write_json
from qclass.text.language import Language
from qclass.text.languages import open_language
from qclass.text.sentence import Sentence

if TYPE_CHECKING:
    from qclass.syntax.dependency.parser import Parser


class Lack(NamedTuple):
    what: str
    remedy: str


@dataclass(frozen=True)
class Reader:
    code: str
    text: dict[str, object]
    """The language's text settings."""
    view: ViewSettings = ViewSettings()  # noqa: RUF009
    stop_words: frozenset[str] = frozenset()
    tagger: Path | None = None
    lexicon: Lexicon | None = None
    taxonomy: Path | None = None
    parser: Path | None = None
    """These two folders are opened at first use, which training on written views never reaches."""

    @cached_property
    def language(self) -> Language:
        return open_language(self.code, self.text, self.tagger)

    def reading(self, view: ViewSettings) -> Self:
        """A reader of `view` alone, without the tagger, lexicon or parser unless it needs them."""
        self._require(view)
        return replace(
            self,
            view=ViewSettings(input=view.input, focus=view.focus, depth=view.depth),
            tagger=self.tagger if view.needs_tags else None,
            lexicon=self.lexicon if view.needs_lexicon else None,
            taxonomy=self.taxonomy if view.needs_parser else None,
            parser=self.parser if view.needs_parser else None,
        )

    def lack(self, view: ViewSettings) -> Lack | None:
        """What `view` needs and this reader has not."""
        section = f"languages.{self.code}"
        if view.needs_parser and self.code != "en":
            return Lack(f"English, not {self.code}", "Choose another input or model")
        if view.needs_tags and not self.language.can_tag:
            return Lack("tags", f"Set {section}.tagger")
        if view.needs_parser and not self.parser:
            return Lack("a dependency parser", f"Set {section}.parser")
        if view.needs_parser and not (self.lexicon and self.taxonomy):
            return Lack("WordNet", f"Set {section}.lexicon")
        return None

    def _require(self, view: ViewSettings) -> None:
        if lack := self.lack(view):
            raise QclassError(f"input: {view.input} needs {lack.what}. {lack.remedy}.")

    def read(self, texts: Sequence[str]) -> list[list[str]]:
        return self.viewed(self.language.sentences(texts, tagged=self.view.needs_tags), self.view)

    def viewed(self, sentences: Sequence[Sentence], view: ViewSettings) -> list[list[str]]:
        kept = [self._without_stop_words(sentence) for sentence in sentences]
        match view.input:
            case "noun_classes" if self.lexicon:
                return [with_noun_classes(sentence.words, self.lexicon) for sentence in kept]
            case "words" | "noun_classes":
                return [sentence.words for sentence in kept]
            case "pattern":
                return [pattern(s, view.depth, self.language, self.lexicon) for s in kept]
            case "head_words":
                texts = self.viewed(sentences, ViewSettings(input="noun_classes"))
                heads = head_features(sentences, *self._head_sources)
                return [text + features for text, features in zip(texts, heads, strict=True)]
            case kind:
                focus = focus_set(self.language, view.focus)
                return [pos_input(sentence, kind, focus) for sentence in kept]

    @cached_property
    def _head_sources(self) -> tuple[Parser, Lexicon, Taxonomy]:
        self._require(ViewSettings(input="head_words"))
        assert self.parser and self.lexicon and self.taxonomy
        return _open_parser(self.parser), self.lexicon, Taxonomy.load(self.taxonomy)

    def _without_stop_words(self, sentence: Sentence) -> Sentence:
        if self.stop_words.isdisjoint(sentence.tokens):
            return sentence
        kept = [i for i, token in enumerate(sentence.tokens) if token not in self.stop_words]
        return Sentence(
            [sentence.tokens[i] for i in kept],
            [sentence.words[i] for i in kept],
            sentence.upos and [sentence.upos[i] for i in kept],
            sentence.xpos and [sentence.xpos[i] for i in kept],
        )

    def save(self, folder: Path) -> None:
        description = {
            "language": self.code,
            # In full, so that a later change of a default cannot change a saved model.
            "text": self.language.settings.model_dump(),
            "view": self.view.model_dump(),
            "stop_words": sorted(self.stop_words),
        }
        write_json(folder / "reader.json", description)
        if self.tagger:
            shutil.copytree(self.tagger, folder / "tagger")
        if self.lexicon is not None:
            self.lexicon.save(folder / "lexicon")
        if self.taxonomy:
            shutil.copytree(self.taxonomy, folder / "taxonomy")
        if self.parser and (self.parser / "tagger").is_dir():
            # Saved afresh, a parser leaves out its own copy of the tagger.
            _open_parser(self.parser).save(folder / "parser")
        elif self.parser:
            shutil.copytree(self.parser, folder / "parser")

    @classmethod
    def load(cls, folder: Path) -> Self:
        saved = read_json(folder / "reader.json")
        tagger, lexicon, taxonomy, parser = (
            folder / part if (folder / part).is_dir() else None
            for part in ("tagger", "lexicon", "taxonomy", "parser")
        )
        return cls(
            saved["language"],
            saved["text"],
            ViewSettings.parse(saved["view"], "view"),
            frozenset(saved["stop_words"]),
            tagger,
            Lexicon.load(lexicon) if lexicon else None,
            taxonomy,
            parser,
        )


def _open_parser(folder: Path) -> Parser:
    from qclass.syntax.dependency.parser import Parser

    return Parser.load(folder)
