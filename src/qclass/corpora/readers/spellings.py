"""Labels that differ only in case."""

from collections import Counter, defaultdict
from collections.abc import Iterable


def commonest_spellings(labels: Iterable[str], language: str) -> dict[str, str]:
    """For each label, the commonest of those that differ from it only in case, or else the first.

    In Turkish, I is the capital of ı alone. In other or unknown languages it is that of i, unless
    only reading it as ı makes it match another label.
    """
    counts = Counter(labels)
    plain = Counter(_lower(label, "i") for label in counts)
    turkish = Counter(_lower(label, "ı") for label in counts)
    alike = defaultdict(list)
    for label in counts:
        key, dotless = _lower(label, "i"), _lower(label, "ı")
        if language == "tr" or (plain[key] == 1 and turkish[dotless] > 1):
            key = dotless
        alike[key].append(label)
    kept = {label: max(same, key=counts.__getitem__) for same in alike.values() for label in same}
    return {label: kept[label] for label in counts}


def _lower(label: str, small_i: str) -> str:
    return label.replace("I", small_i).replace("İ", "i").lower()
