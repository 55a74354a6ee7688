"""What `import qclass` offers."""

from collections.abc import Iterable, Mapping
from typing import Any

from qclass.models.interface.catalogue import load
from qclass.models.interface.model import Model, checked_questions
from qclass.runtime.errors import QclassError

__all__ = ["Model", "QclassError", "load", "train"]


def train(
    texts: Iterable[str],
    labels: Iterable[Any],
    *,
    model: str = "encoder",
    language: str | None = None,
    fine: Iterable[Any] | None = None,
    groups: Iterable[Any] | None = None,
    unlabelled: Iterable[str] = (),
    test_share: float | None = None,
    allow_leak: bool = False,
    settings: Mapping[str, Any] | None = None,
) -> Model:
    """Audit and split the rows, and train one model, as `qclass train` does.

    `fine` gives each row's second level of label, and rows with equal `groups` stay in one split.
    `settings` has the keys of params.yaml, as in `{"encoder.epochs": 6, "seed": 1}`. The model's
    `scores` come from rows that were set aside; with `test_share=0`, only validation rows are.
    """
    # Late, so that serving a model needs none of the packages that training does.
    from qclass.corpora.intake import take_in
    from qclass.corpora.preparation import CorpusSettings
    from qclass.corpora.readers.table import from_rows
    from qclass.standalone.training import Recipe
    from qclass.text.languages import language_code

    code = language_code(language)
    given = {"language": code, "test_share": test_share, "allow_leak": allow_leak}
    data = CorpusSettings.parse({"path": "The data", **given}, "")
    reading = from_rows(texts, labels, fine=fine, groups=groups, language=code)
    recipe = Recipe.of(model, code, settings or {})
    return recipe.train(take_in(reading, data)[0], checked_questions(unlabelled))[0]
