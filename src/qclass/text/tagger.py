"""Tags from a Stanza part-of-speech model in a folder. Nothing here downloads."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, ClassVar

from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress
from qclass.text.language import Language, Tags

MODEL = "pos.pt"
# Stanza's pretrained models keep word vectors and character language models in files apart.
PRETRAIN = "pretrain.pt"
FORWARD_CHARLM = "forward_charlm.pt"
BACKWARD_CHARLM = "backward_charlm.pt"

# A batch is padded to its longest sentence and word, so these bound its memory.
_BATCH_SENTENCES = 64
_LONGEST_SENTENCE = 200
LONGEST_WORD = 20


class StanzaLanguage(Language):
    """A language whose tags come from the Stanza model in its tagger folder."""

    has_own_tags: ClassVar[bool] = True
    """Whether `xpos` is a tag set apart, or repeats the universal tags."""

    @property
    def can_tag(self) -> bool:
        return self.tagger is not None and (self.tagger / MODEL).is_file()

    def tag(self, sentences: Sequence[list[str]]) -> list[Tags]:
        tags = self._stanza.tag(sentences)
        return tags if self.has_own_tags else [(upos, list(upos)) for upos, _ in tags]

    @cached_property
    def _stanza(self) -> StanzaTagger:
        if self.tagger is None or not self.can_tag:
            raise QclassError(
                f"Part-of-speech tags are needed, but language {self.code!r} has no tagger. "
                f"Set one under languages.{self.code}, or choose features that need no tags."
            )
        return StanzaTagger(self.tagger)


def spelling(token: str) -> str:
    """The characters that the tagger reads: both ends of a word that is too long."""
    half = LONGEST_WORD // 2
    return token if len(token) <= LONGEST_WORD else token[:half] + token[-half:]


class StanzaTagger:
    """Stanza's network, without the pipeline around it."""

    def __init__(self, folder: Path) -> None:
        try:
            self._load(folder)
        except QclassError:
            raise
        except (OSError, EOFError, LookupError, RuntimeError, TypeError, UnpicklingError) as error:
            raise QclassError(
                f"{folder} does not hold a whole Stanza tagger that loads as plain weights "
                f"({type(error).__name__}: {error}). Train, download or copy it again."
            ) from error

    def _load(self, folder: Path) -> None:
        import torch
        from stanza.models.common.pretrain import Pretrain
        from stanza.models.pos.model import Tagger, remap_legacy_state_dict
        from stanza.models.pos.vocab import MultiVocab

        saved = torch.load(folder / MODEL, map_location="cpu", weights_only=True)
        config = saved["config"] | {
            "charlm_forward_file": str(folder / FORWARD_CHARLM),
            "charlm_backward_file": str(folder / BACKWARD_CHARLM),
        }
        if config.get("bert_model"):
            raise QclassError(
                f"This Stanza tagger needs the transformer {config['bert_model']}, which would be "
                "downloaded at every use. Choose a model whose name ends in _charlm or _nocharlm."
            )
        self.language: str | None = config.get("lang")
        self._vocab = MultiVocab.load_state_dict(saved["vocab"])
        self._pretrain = Pretrain(str(folder / PRETRAIN)) if config["pretrain"] else None
        vectors = None if self._pretrain is None else self._pretrain.emb
        # Building a network draws random weights, which must not disturb the caller's seed.
        with torch.random.fork_rng(devices=[]):
            network = Tagger(config, self._vocab, vectors, share_hid=config["share_hid"])
        apart = {
            name: weights
            for name, weights in network.state_dict().items()
            if name.partition(".")[0] in network.unsaved_modules
        }
        network.load_state_dict(apart | dict(remap_legacy_state_dict(saved["model"])))
        # Rounding varies with a batch's shape, in single precision by enough to flip a close call.
        self._network = network.double().eval()

    def tag(self, sentences: Sequence[list[str]]) -> list[Tags]:
        """The tags of each list of tokens. A very long one is tagged a stretch at a time."""
        stretches = [
            (row, tokens[start : start + _LONGEST_SENTENCE])
            for row, tokens in enumerate(sentences)
            for start in range(0, len(tokens), _LONGEST_SENTENCE)
        ]
        # Stanza wants the longest first. The sort is stable, so a sentence's parts stay in order.
        stretches.sort(key=lambda stretch: -len(stretch[1]))
        tags: list[Tags] = [([], []) for _ in sentences]
        for first in progress(range(0, len(stretches), _BATCH_SENTENCES), "Tagging"):
            batch = stretches[first : first + _BATCH_SENTENCES]
            predicted = self._predict([tokens for _, tokens in batch])
            for (row, _), (upos, xpos) in zip(batch, predicted, strict=True):
                tags[row][0].extend(upos)
                tags[row][1].extend(xpos)
        return tags

    def _predict(self, batch: list[list[str]]) -> list[Tags]:
        import torch

        spelt = [[spelling(token) for token in tokens] for tokens in batch]
        words = [word for sentence in spelt for word in sentence]
        order = sorted(range(len(words)), key=lambda index: -len(words[index]))
        lengths = [len(tokens) for tokens in batch]
        pretrained = None if self._pretrain is None else numbered(self._pretrain.vocab, batch)
        with torch.inference_mode():
            _, columns = self._network(
                word=numbered(self._vocab["word"], batch),
                word_mask=None,
                wordchars=numbered(self._vocab["char"], [words[index] for index in order]),
                wordchars_mask=None,
                tags=None,
                pretrained=pretrained,
                word_orig_idx=order,
                sentlens=lengths,
                wordlens=[len(words[index]) for index in order],
                text=spelt,
            )
        ids = dict(zip(self._network.tag_names, columns, strict=True))
        upos, xpos = (
            [
                self._vocab[name].unmap(row[:length])
                for row, length in zip(ids[name].tolist(), lengths, strict=True)
            ]
            for name in ("upos", "xpos")
        )
        return list(zip(upos, xpos, strict=True))


def numbered(vocab: Any, rows: Sequence[Sequence[str]]) -> Any:
    """A tensor of ids in a Stanza vocabulary, of shape (rows, longest row), padded with 0."""
    import torch

    width = max(map(len, rows))
    return torch.tensor([vocab.map(row) + [0] * (width - len(row)) for row in rows])
