import os
import subprocess
import sys
from pathlib import Path

import pytest

from qclass.features.grammar.classes import with_noun_classes
from qclass.features.grammar.domains import ROOTS
from qclass.features.grammar.lexicon import FILE, Lexicon
from qclass.features.grammar.wordnet import find_roots, read_wordnet
from qclass.runtime.errors import QclassError


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("mouse", (False, None, "animal")),
        ("mice", (False, None, "animal")),
        ("foxes", (False, None, "animal")),
        ("cat", (False, None, "animal")),
        ("animal", (False, None, "animal")),
        ("cities", (False, "geography", "location")),
        ("women", (False, "celebrity", "person")),
        ("vikings", (True, "celebrity", "person")),
        ("heart attacks", (False, "health", "state")),
        ("parkinson 's disease", (True, "health", "state")),
        ("koran", (True, "religion", "communication")),
        ("turkey", (True, "geography", "location")),
        ("turkeys", (False, None, "animal")),
        ("no", (False, None, "communication")),
        ("null", (False, None, "quantity")),
        ("007", (False, "celebrity", "person")),
        ("hosted", None),
        ("the city", None),
        ("capital of france", None),
    ],
)
def test_look_up(lexicon, term, expected):
    assert lexicon.look_up(term) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("what city hosted the world cup", "what city <location> hosted the world cup <event>"),
        ("does new york city have mice", "does new york city <location> have mice <animal>"),
        ("no red foxes", "no red foxes <animal>"),
        ("", ""),
    ],
)
def test_classes_follow_the_longest_phrase_and_skip_function_words(lexicon, text, expected):
    assert with_noun_classes(text.split(), lexicon) == expected.split()


def test_a_saved_lexicon_comes_back_whole_and_saves_to_the_same_bytes(lexicon, tmp_path):
    lexicon.save(tmp_path / "first")
    loaded = Lexicon.load(tmp_path / "first")
    for table in ("common", "proper", "irregular"):
        assert getattr(loaded, table) == getattr(lexicon, table)
    loaded.save(tmp_path / "second")
    assert (tmp_path / "first" / FILE).read_bytes() == (tmp_path / "second" / FILE).read_bytes()


def test_loading_imports_neither_yaml_nor_joblib(lexicon, tmp_path):
    lexicon.save(tmp_path)
    code = (
        "import sys, pathlib; from qclass.features.grammar import classes, patterns;"
        "classes.Lexicon.load(pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code, tmp_path], encoding="utf-8")
    assert not {"yaml", "joblib"} & set(modules.split())


def test_missing_and_damaged_files_are_explained(lexicon, tmp_path):
    with pytest.raises(QclassError, match="Fetch wordnet"):
        read_wordnet(tmp_path)
    with pytest.raises(QclassError, match="lexicon stage"):
        Lexicon.load(tmp_path)
    lexicon.save(tmp_path)
    (tmp_path / FILE).write_bytes((tmp_path / FILE).read_bytes()[:50])
    with pytest.raises(QclassError, match="lexicon stage"):
        Lexicon.load(tmp_path)


@pytest.mark.corpora
@pytest.mark.skipif("QCLASS_MIRROR" not in os.environ, reason="QCLASS_MIRROR is not set")
def test_the_real_wordnet_has_every_root():
    synsets, entries, _ = read_wordnet(Path(os.environ["QCLASS_MIRROR"]) / "wordnet")
    assert set(find_roots(synsets, entries)) == set(" ".join(ROOTS.values()).split())
