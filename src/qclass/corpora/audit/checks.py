"""Every check, on the rows as they were read."""

from qclass.corpora.audit.classes import label_shift, one_class, rare_classes, unseen_labels
from qclass.corpora.audit.findings import Finding
from qclass.corpora.audit.leaks import label_leak
from qclass.corpora.audit.repeats import conflicting_labels, duplicates, overlap, repeated
from qclass.corpora.reading import Reading
from qclass.text.languages import open_language


def audit(reading: Reading, language: str) -> list[Finding]:
    """The faults of a data set, most serious first. A clean one has none."""
    repeats = repeated(reading.examples, open_language(language, {}))
    findings = [
        label_leak(reading),
        one_class(reading),
        overlap(repeats),
        conflicting_labels(repeats),
        unseen_labels(reading),
        label_shift(reading),
        rare_classes(reading),
        duplicates(repeats),
    ]
    return [finding for finding in findings if finding is not None]
