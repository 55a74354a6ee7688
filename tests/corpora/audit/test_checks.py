import json
import random
import subprocess
import sys
from dataclasses import asdict

import pytest
from scipy.stats import hypergeom

from qclass.corpora.audit.checks import audit
from qclass.corpora.audit.classes import label_shift, tail_chance
from qclass.corpora.reading import Example, Reading
from qclass.corpora.splits import duplicate_key
from qclass.text.languages import open_language


def rows(sizes, *, test=False):
    labels = [label for label, size in sizes.items() for _ in range(size)]
    return [
        Example(f"Is {'plot' if test else 'house'} {n} sold?", label, official_test=test, line=n)
        for n, label in enumerate(labels, 2)
    ]


CLEAN = rows({"sales": 20, "legal": 20})


def findings(examples, language="en"):
    return audit(Reading(False, examples), language)


def test_a_clean_file_gives_no_finding():
    assert findings(CLEAN + rows({"sales": 4, "legal": 6}, test=True)) == []
    assert findings([]) == []


def test_each_fault_is_one_finding_and_the_most_serious_comes_first():
    examples = [
        *CLEAN,
        Example("is HOUSE 2 sold", "sales", line=50),
        Example("Is house 3 sold?", "legal", line=51),
        Example("Any flats?", "lettings", line=52),
        Example("Is house 4 sold ?", "sales", official_test=True, line=7),
        Example("Who mends roofs?", "repairs", official_test=True, line=8),
    ]
    found = findings(examples)
    assert [(f.kind, f.rows, f.lines, f.test_lines) for f in found] == [
        ("train_test_overlap", 1, (4,), (7,)),
        ("conflicting_labels", 2, (3, 51), ()),
        ("label_shift", 1, (), (8,)),
        ("rare_class", 1, (52,), ()),
        ("duplicate", 1, (50,), ()),
    ]
    report = json.dumps([asdict(finding) for finding in found]).lower()
    assert "lettings" in report and "repairs" in report
    assert not any(word in report for word in ("house", "flats", "roofs"))


def test_a_leak_comes_before_all_else_and_lists_are_bounded():
    tagged = [
        Example(f"[{e.label}] Is it sold?", e.label, line=e.line) for e in rows({"x": 99, "y": 99})
    ]
    leak, duplicate = findings(tagged)
    assert (leak.kind, leak.rows, len(leak.lines)) == ("label_leak", 198, 20)
    assert (duplicate.kind, duplicate.rows, len(duplicate.lines)) == ("duplicate", 196, 20)


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Whats 1 , 000 in the U.S., Mr. O 'Hara? Don 't say!"),
        ("tr", "IĞDIR'ın nüfusu 1.000 mi?"),
        ("zh", "臺灣的 GDP 是多少？"),
        ("th", "ใครเกิดปี พ.ศ. 2500 ?"),
    ],
)
def test_texts_with_the_same_tokens_are_repeats(code, text):
    language = open_language(code, {})
    assert duplicate_key(language.normalise(text)) == duplicate_key(
        "".join(language.tokenise(text))
    )


def test_tail_chances_are_hypergeometric():
    draw = random.Random(0)
    for _ in range(50):
        total = draw.randint(2, 500)
        size, drawn = draw.randint(1, total), draw.randint(1, total - 1)
        found = draw.randint(max(0, size + drawn - total), min(size, drawn))
        above = found * total >= size * drawn
        tail = hypergeom.sf if above else hypergeom.cdf
        expected = tail(found - above, total, size, drawn)
        assert tail_chance(found, size, drawn, total) == pytest.approx(expected, rel=1e-6)


def test_random_splits_are_no_shift():
    draw = random.Random(0)
    for _ in range(100):
        classes = draw.choice([2, 6, 50])
        labels = draw.choices(range(classes), [1 / (n + 1) for n in range(classes)], k=400)
        cut = draw.choice([20, 100, 200])
        examples = [Example("", str(c), official_test=n < cut) for n, c in enumerate(labels)]
        assert label_shift(Reading(False, examples)) is None


def test_a_shift_has_to_be_both_certain_and_large():
    def shift(training, test):
        return label_shift(Reading(False, rows(training) + rows(test, test=True)))

    assert "'a' (50.0% against 85.0%)" in shift({"a": 200, "b": 200}, {"a": 85, "b": 15}).message
    assert shift({"a": 200, "b": 200}, {"a": 7, "b": 3}) is None
    assert shift({"a": 10000, "b": 10000}, {"a": 10600, "b": 9400}) is None


def test_no_heavy_library_is_loaded():
    script = """
import sys
from qclass.corpora.audit.checks import audit
from qclass.corpora.reading import Example, Reading
for code in ("en", "tr", "zh", "th"):
    audit(Reading(False, [Example("a 谁 ใคร", "b")]), code)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert not {"torch", "sklearn", "scipy", "pandas", "jieba", "pythainlp"} & set(loaded)
