"""The way in for every corpus that is trained on: audit it, stop on a leak, and split it."""

from qclass.corpora.audit.checks import audit
from qclass.corpora.audit.findings import Finding
from qclass.corpora.corpus import Corpus
from qclass.corpora.preparation import CorpusSettings, split
from qclass.corpora.reading import Reading
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import say


def take_in(reading: Reading, settings: CorpusSettings) -> tuple[Corpus, list[Finding]]:
    """Says what it found, too."""
    corpus = split(reading, settings)
    findings = audit(reading, settings.language)
    leaks = [finding.describe() for finding in findings if finding.kind == "label_leak"]
    if leaks and not settings.allow_leak:
        raise QclassError(
            f"{settings.path} has a {' '.join(leaks)}\nTo go on all the same, pass "
            "--allow-leak, or set allow_leak to true for the corpus in params.yaml."
        )
    say(f"{settings.path}: {corpus.describe()}")
    for line in (*corpus.notes, *(found.describe() for found in findings)):
        say(f"  {line}")
    return corpus, findings
