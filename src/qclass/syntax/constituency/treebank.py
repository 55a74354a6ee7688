"""A treebank's files, and their split into training, validation and test trees."""

import hashlib
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import Literal, NamedTuple

from pydantic import Field
from scipy.cluster.hierarchy import DisjointSet

from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress
from qclass.runtime.settings import Settings
from qclass.syntax.constituency.penn import read_trees
from qclass.syntax.constituency.trees import PUNCTUATION, Tree

_WSJ_SECTIONS = (range(2, 22), [22], [23])


class TreebankSettings(Settings):
    trees: str
    """A file, a folder or a zip archive."""
    files: str = Field("*", min_length=1)
    """A pattern for the files to read from a folder or an archive, at any depth."""
    split: Literal["sentences", "documents", "sections", "paths"] = "sentences"
    train: str = "train"
    dev: str = "dev"
    test: str = "test"
    """With the split `paths`, these three are files or folders inside `trees`."""
    apostrophe: str = Field("'", min_length=1)


class Split(NamedTuple):
    train: list[Tree]
    valid: list[Tree]
    test: list[Tree]


def read_treebank(settings: TreebankSettings) -> Split:
    source = Path(settings.trees)
    files = {
        name: read_trees(content, str(source / name), apostrophe=settings.apostrophe)
        for name, content in progress(_contents(source, settings.files), "Reading", unit="file")
    }
    if not any(files.values()):
        raise QclassError(f"{source} has no trees in files that match {settings.files!r}.")
    if settings.split == "sentences":
        split = fixed_split([[tree] for trees in files.values() for tree in trees])
    elif settings.split == "documents":
        split = fixed_split(list(files.values()))
    else:
        split = Split([], [], [])
        for name, trees in files.items():
            for part, wanted in zip(split, _parts_of(name, settings), strict=True):
                part += trees if wanted else []
    for part_name, part in split._asdict().items():
        if not part:
            needs = {
                "sections": "files named like wsj_2301.mrg from sections 02 to 21, 22 and 23",
                "paths": f"{settings.train}, {settings.dev} and {settings.test} inside it",
            }.get(settings.split, f"more {settings.split} that differ from each other")
            raise QclassError(
                f"{source} gives no {part_name} trees. The split {settings.split!r} needs {needs}."
            )
    return split


def fixed_split(documents: Sequence[Sequence[Tree]]) -> Split:
    """Up to a tenth of the trees each for validation and test, by a hash of their words.

    Documents stay whole, and those that share a sentence stay together, whatever its case and
    punctuation.
    """
    sentences = [[_sentence(tree) for tree in document] for document in documents]
    linked = DisjointSet(sentence for document in sentences for sentence in document)
    for document in sentences:
        for sentence in document[1:]:
            linked.merge(document[0], sentence)
    groups: defaultdict[bytes, list[Tree]] = defaultdict(list)
    for trees, document in zip(documents, sentences, strict=True):
        if trees:
            groups[hashlib.sha256(linked[document[0]].encode("utf-8")).digest()] += trees
    split, tenth = Split([], [], []), sum(map(len, documents)) // 10
    for _, group in sorted(groups.items()):
        with_room = (part for part in (split.test, split.valid) if len(part) + len(group) <= tenth)
        next(with_room, split.train).extend(group)
    return split


def _sentence(tree: Tree) -> str:
    return " ".join(leaf.word.lower() for leaf in tree.leaves() if leaf.tag not in PUNCTUATION)


def _parts_of(name: PurePosixPath, settings: TreebankSettings) -> list[bool]:
    """Whether a file is for training, for validation and for test."""
    if settings.split == "sections":
        wsj = re.fullmatch(r"wsj_(\d\d)\d\d", name.stem, re.IGNORECASE)
        return [wsj is not None and int(wsj[1]) in sections for sections in _WSJ_SECTIONS]
    parts = [name.is_relative_to(path) for path in (settings.train, settings.dev, settings.test)]
    if sum(parts) > 1:
        raise QclassError(f"{name} is in more than one of train, dev and test. Keep them apart.")
    return parts


def _contents(source: Path, pattern: str) -> Iterator[tuple[PurePosixPath, bytes]]:
    """Each file's path inside `source`, which is empty for a lone file, and its bytes."""
    if source.is_dir():
        names = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
        for name in _matching([path.as_posix() for path in names], pattern):
            yield name, (source / name).read_bytes()
    elif not source.exists():
        raise QclassError(f"{source} does not exist. Name a file, folder or zip archive of trees.")
    elif source.suffix.lower() == ".zip":
        try:
            with zipfile.ZipFile(source) as archive:
                members = [item.filename for item in archive.infolist() if not item.is_dir()]
                for name in _matching(members, pattern):
                    yield name, archive.read(str(name))
        except zipfile.BadZipFile as error:
            raise QclassError(f"{source} is damaged: {error}. Copy it again.") from None
    else:
        yield PurePosixPath(), source.read_bytes()


def _matching(names: Sequence[str], pattern: str) -> list[PurePosixPath]:
    paths = map(PurePosixPath, sorted(names))
    return [path for path in paths if path.match(pattern) and not path.name.startswith(".")]
