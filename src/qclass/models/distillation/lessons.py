"""What a student is distilled on: texts, and the teacher's probabilities for them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self, cast

import numpy as np
import onnx
from numpy.typing import NDArray

from qclass.models.distillation.augmentation import Augmenter, mistype
from qclass.models.distillation.pieces import CONTINUES, MAX_CHARACTERS, fold
from qclass.models.distillation.settings import StudentSettings
from qclass.models.distillation.vocabulary import Vocabulary
from qclass.models.encoder import Encoder
from qclass.models.interface.calibration import log_softmax
from qclass.models.interface.labels import Examples
from qclass.runtime.progress import progress

# The teacher was trained on the labelled questions, so its answers to them are its soundest.
LABELLED_COPIES = 2
_LABELLED_AT_ONCE = 8192
# A few unlucky validation rows can calibrate a teacher so flat that there is nothing to learn.
HIGHEST_TEMPERATURE = 2
READING_SIZE = 128


@dataclass(frozen=True)
class Lessons:
    vocabulary: Vocabulary
    texts: list[str]
    targets: NDArray[np.float32]
    """(texts, classes)"""

    @classmethod
    def of(
        cls,
        teacher: Encoder,
        train: Examples,
        *,
        unlabelled: Sequence[str],
        withheld: Iterable[str],
        settings: StudentSettings,
        seed: int,
    ) -> Self:
        """Training questions, then unlabelled and augmented texts that repeat none `withheld`."""
        questions = list(cast(Sequence[str], train.inputs))
        seen = {"", *map(_key, withheld), *map(_key, questions)}
        texts = questions + _unseen(unlabelled, seen)
        ids = teacher.pieces_.ids(texts)
        vocabulary = Vocabulary(teacher.pieces_.tokenizer, _embeddings(teacher), ids)
        if count := min(settings.augmented, settings.per_question * len(questions)):
            augmenter = Augmenter(vocabulary, ids[: len(questions)], train.targets.tolist(), seed)
            texts += _unseen(augmenter.texts(count), seen)

        starts = progress(range(0, len(texts), _LABELLED_AT_ONCE), "Asking the teacher")
        parts = [teacher.predict_proba(texts[i : i + _LABELLED_AT_ONCE]) for i in starts]
        sharpness = max(1, teacher.temperature_ / HIGHEST_TEMPERATURE)
        parts = [np.exp(log_softmax(sharpness * np.log(part.clip(1e-30)))) for part in parts]
        rows = [*range(len(questions))] * (LABELLED_COPIES - 1) + [*range(len(texts))]
        # A mistyped text keeps the answer to the clean one, which the teacher might not give it.
        random = Random(seed)
        typed = [
            mistype(texts[row], random) if random.random() < settings.typos else texts[row]
            for row in rows
        ]
        return cls(vocabulary, typed, np.concatenate(parts, dtype=np.float32)[rows])


def piece_vectors(
    teacher: Encoder, pieces: Sequence[str], embeddings: NDArray[np.float32], train: Examples
) -> NDArray[np.float32]:
    """(pieces, size): each piece's embedding, beside what the teacher makes of it in a question.

    The second part holds what fine-tuning taught about pieces that no question has. It is the
    teacher's reading of the commonest first word followed by the piece, partly whitened.
    """
    openings = (text.lower().split()[:1] for text in cast(Sequence[str], train.inputs))
    [(opening, count)] = Counter(map("".join, openings)).most_common(1)
    # Where words have no spaces between them, or questions no usual start, a piece stands alone.
    opening = opening if count > len(train.inputs) / 5 else ""
    texts = [f"{opening} {piece.removeprefix(CONTINUES)}" for piece in pieces]
    readings = teacher.exported_.features(teacher.pieces_.ids(texts))
    readings = readings - readings.mean(axis=0)
    variances, axes = np.linalg.eigh(readings.T @ readings)
    kept = slice(-READING_SIZE, None)
    reduced = readings @ (axes[:, kept] / variances[kept].clip(min=1e-3) ** 0.25)
    parts = (embeddings - embeddings.mean(axis=0), reduced)
    unit = [part / (np.linalg.norm(part, axis=1, keepdims=True) + 1e-9) for part in parts]
    return np.concatenate(unit, axis=1, dtype=np.float32)


def _unseen(texts: Iterable[str], seen: set[str]) -> list[str]:
    """The texts that are not in `seen`, to which they are added."""
    new = {key: text for text in texts if (key := _key(text)) not in seen}
    seen.update(new)
    return list(new.values())


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text[:MAX_CHARACTERS])))


def _embeddings(teacher: Encoder) -> NDArray[np.float32]:
    """(pieces, size): the teacher's embedding table, read back from its 8-bit export."""
    tensors = onnx.load_from_string(teacher.exported_.onnx).graph.initializer
    table = next(tensor for tensor in tensors if tensor.name.endswith(".table"))
    scales = next(t for t in tensors if t.name == table.name.removesuffix("table") + "scales")
    return onnx.numpy_helper.to_array(table) * onnx.numpy_helper.to_array(scales)
