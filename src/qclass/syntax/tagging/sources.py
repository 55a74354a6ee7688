"""Three ways to fill a tagger folder: train Stanza's tagger, download it, or copy a user's."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean

from pydantic import PositiveFloat, PositiveInt

from qclass.runtime.errors import QclassError
from qclass.runtime.settings import Fraction, Seed, Settings
from qclass.syntax.tagging.words import TaggedWord, read_tagged
from qclass.text.language import Language
from qclass.text.normalising import without_closing_marks
from qclass.text.tagger import (
    BACKWARD_CHARLM,
    FORWARD_CHARLM,
    MODEL,
    PRETRAIN,
    StanzaLanguage,
    StanzaTagger,
)

STANZA_REVISION = "v1.15.0"
_DEFAULT_PACKAGES = {"en": "combined_charlm", "tr": "imst_charlm"}
_FILES = (MODEL, PRETRAIN, FORWARD_CHARLM, BACKWARD_CHARLM)


class TaggerSettings(Settings):
    epochs: PositiveInt = 8
    size: PositiveInt = 96
    """Units in the character LSTM, and each way in the sentence LSTM."""
    rate: PositiveFloat = 0.008
    dropout: Fraction = 0.25
    seed: Seed = 0


def train_tagger(
    treebank: Path, language: Language, settings: TaggerSettings, out: Path
) -> dict[str, float]:
    """Train on `*-train.conllu`, and return the saved tagger's accuracy on `*-dev.conllu`."""
    language = _tagged_by_stanza(language)
    train, dev = (read_tagged(treebank, split, language) for split in ("train", "dev"))
    # The text path drops closing punctuation, but keeps it between a question's sentences.
    train = [_unclosed(words) if row % 4 else words for row, words in enumerate(train)]

    import torch

    from qclass.runtime.pytorch import repeatable
    from qclass.syntax.tagging.fitting import checkpoint, fit, new_network

    with repeatable(settings.seed):
        network = new_network(train, language.code, size=settings.size, dropout=settings.dropout)
        fit(network, train, epochs=settings.epochs, rate=settings.rate, seed=settings.seed)
    with tempfile.TemporaryDirectory() as scratch:
        # Trainer.save writes memory addresses, and so other bytes on every run.
        torch.save(checkpoint(network), Path(scratch, MODEL))
        _install({MODEL: Path(scratch, MODEL)}, language, out)
    return accuracy(out, dev)


def accuracy(tagger: Path, sentences: list[list[TaggedWord]]) -> dict[str, float]:
    """The fractions of words that get the right `upos` and `xpos`."""
    tags = StanzaTagger(tagger).tag([[word.token for word in words] for words in sentences])
    rows = [
        row
        for words, pair in zip(sentences, tags, strict=True)
        for row in zip(words, *pair, strict=True)
    ]
    return {
        "upos": fmean(word.upos == upos for word, upos, _ in rows),
        "xpos": fmean(word.xpos == xpos for word, _, xpos in rows),
    }


def download_tagger(language: Language, out: Path) -> None:
    """Stanza's default pretrained tagger, from Hugging Face at a fixed tag."""
    language = _tagged_by_stanza(language)
    if language.code not in _DEFAULT_PACKAGES:
        raise QclassError(
            f"tagger: pretrained is for {' and '.join(_DEFAULT_PACKAGES)}. For {language.code!r}, "
            "download one with Stanza and name its folder in data/own/tagger/."
        )

    import huggingface_hub

    repository = f"stanfordnlp/stanza-{language.code}"
    files = {}
    for name, path in _resources(language.code, _DEFAULT_PACKAGES[language.code]).items():
        try:
            cached = huggingface_hub.hf_hub_download(
                repository, f"models/{path}", revision=STANZA_REVISION
            )
        except Exception as error:  # the hub also raises those of whichever HTTP client it uses
            raise QclassError(
                f"Could not download {path} from {repository} at {STANZA_REVISION}: {error}\n"
                "Try again with a connection to Hugging Face, train the tagger on a treebank, "
                "or name a folder that holds a Stanza model."
            ) from error
        files[name] = Path(cached)
    _install(files, language, out)


def copy_tagger(folder: Path, language: Language, out: Path) -> None:
    """Copy a tagger folder written here, or the tagger in `stanza_resources/<language>`."""
    language = _tagged_by_stanza(language)
    if (folder / MODEL).is_file():
        files = {name: folder / name for name in _FILES if (folder / name).is_file()}
    else:
        files = _find_resources(folder, language.code)
    _install(files, language, out)


def _tagged_by_stanza(language: Language) -> StanzaLanguage:
    if not isinstance(language, StanzaLanguage):
        raise QclassError(
            f"Language {language.code!r} has a tagger built in. Set its tagger to none."
        )
    return language


def _unclosed(words: list[TaggedWord]) -> list[TaggedWord]:
    return words if len(words) == 1 or without_closing_marks(words[-1].token) else words[:-1]


def _resources(code: str, package: str) -> dict[str, str]:
    """Where Stanza keeps a model and the files that it needs, under the language's folder."""
    from stanza.resources.prepare_resources import get_pos_dependencies

    needs = [{"model": "pos", "package": package}, *get_pos_dependencies(code, package)]
    return {f"{need['model']}.pt": f"{need['model']}/{need['package']}.pt" for need in needs}


def _find_resources(folder: Path, code: str) -> dict[str, Path]:
    packages = sorted(path.stem for path in folder.glob("pos/*.pt"))
    if _DEFAULT_PACKAGES.get(code) in packages:
        packages = [_DEFAULT_PACKAGES[code]]
    if len(packages) != 1:
        found = f"several taggers ({', '.join(packages)})" if packages else "no tagger"
        raise QclassError(
            f"{folder} holds {found}. Name a folder with {MODEL} in it, or one like "
            f"stanza_resources/{code} with a single model in pos/."
        )
    paths = {name: folder / path for name, path in _resources(code, packages[0]).items()}
    return {name: path for name, path in paths.items() if path.is_file()}


def _install(files: Mapping[str, Path], language: Language, out: Path) -> None:
    """Put the files in `out`, in place of any earlier tagger, once they are known to load."""
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out) as scratch:
        for name, path in files.items():
            shutil.copyfile(path, Path(scratch, name))
        try:
            found = StanzaTagger(Path(scratch)).language
        except QclassError as error:
            raise QclassError(str(error).replace(scratch, str(files[MODEL].parent))) from error
        if found not in (None, language.code):
            raise QclassError(
                f"{files[MODEL]} tags {found!r}. Name a tagger for {language.code!r} instead."
            )
        for name in _FILES:
            (out / name).unlink(missing_ok=True)
        for name in files:
            Path(scratch, name).rename(out / name)
