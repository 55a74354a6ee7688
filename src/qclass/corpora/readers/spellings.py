"""Labels that differ only in case."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from qclass.corpora.corpus import coarse


def merged_spellings(
    labels: Sequence[str], language: str, two_level: bool, known: Collection[str] = ()
) -> dict[str, str]:
    """Each label in one spelling at each of its levels, which is that of `known` if it has one."""
    parents = [coarse(label, two_level) for label in labels]
    kept = commonest_spellings(parents, language, {coarse(label, two_level) for label in known})
    partly = [kept[c] + label[len(c) :] for c, label in zip(parents, labels, strict=True)]
    kept = commonest_spellings(partly, language, set(known))
    return {label: kept[part] for label, part in zip(labels, partly, strict=True)}


def commonest_spellings(
    labels: Iterable[str], language: str, known: Collection[str] = ()
) -> dict[str, str]:
    """For each label, the known, commonest or first of those that differ from it only in case.

    In Turkish, I is the capital of ı alone. In other or unknown languages it is that of i, unless
    only reading it as ı makes it match another label.
    """
    counts = Counter([*labels, *sorted(known)])
    plain = Counter(_lower(label, "i") for label in counts)
    turkish = Counter(_lower(label, "ı") for label in counts)
    alike = defaultdict(list)
    for label in counts:
        key, dotless = _lower(label, "i"), _lower(label, "ı")
        if language == "tr" or (plain[key] == 1 and turkish[dotless] > 1):
            key = dotless
        alike[key].append(label)
    ranks = {label: (label in known, count) for label, count in counts.items()}
    kept = {label: max(same, key=ranks.__getitem__) for same in alike.values() for label in same}
    return {label: kept[label] for label in counts}


def _lower(label: str, small_i: str) -> str:
    return label.replace("I", small_i).replace("İ", "i").lower()
