import os
import re
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qclass.runtime.errors import QclassError
from qclass.text.languages import LANGUAGES, open_language

QUESTIONS = {
    "en": "Who's the café's owner in Zürich",
    "tr": "İzmir'in en büyük ilçesi hangisidir",
    "zh": "长江有多长",
    "th": "ใครทำน้ำหกในห้อง",
    "any": "Où est l'hôtel Москва 长江",
}
every_language = pytest.mark.parametrize("code", [*LANGUAGES, "any"])


@every_language
def test_ways_of_typing_a_question_agree(code):
    language, question = open_language(code, {}), QUESTIONS[code]
    spellings = [question + mark for mark in ("?", " ?", ".", "！", "。", "？？", "…", " ?! \n")]
    spellings += [
        unicodedata.normalize("NFD", question),
        unicodedata.normalize("NFKC", question),
        "\ufeff" + "\u200b".join(question),
        "\t " + question.replace(" ", "\xa0\u3000\r\n"),
        question.replace("'", "’"),
        re.sub("[!-~]", lambda char: chr(ord(char[0]) + 0xFEE0), question),
    ]
    expected = language.tokenise(question)
    assert len(expected) > 2
    assert [language.tokenise(text) for text in spellings] == [expected] * len(spellings)


@every_language
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(text=st.text(st.characters() | st.sampled_from("ansIİ1 .,'`\"?\0\ud800😀誰ทํา")))
def test_any_text_gives_clean_tokens(code, text):
    language = open_language(code, {})
    tokens = language.tokenise(text)
    assert " ".join(tokens).encode("utf-8").decode("utf-8").split() == tokens
    assert language.tokenise(text + " ?") == tokens
    assert language.words(text) == language.stem(tokens)


@every_language
@pytest.mark.parametrize("unit", ["a", "a.", "1,", ",111", "' ", "?", "龘", "กา", "\u0301\u0323"])
def test_long_and_repetitive_input_is_read_to_its_end(code, unit):
    tokens = open_language(code, {}).tokenise(unit * (30_000 // len(unit)) + " xyz")
    assert tokens[-1] == "xyz"


@pytest.mark.parametrize(
    ("code", "texts", "tokens"),
    [
        ("en", ["What 's `` Dune '' ?", "what's “Dune”"], 'what \'s " dune "'),
        ("en", ["Why can 't I ?", "Why ca n't I", "why can’t i?"], "why ca n't i"),
        ("en", ["Is it the U.S. ?", "is it the U.S.", "is it the u.s"], "is it the u.s."),
        ("en", ["the cats ' names", "the cats' names"], "the cats ' names"),
        ("en", ["$ 5 or 5 %", "$5 or 5%"], "$ 5 or 5 %"),
        ("en", ["Is 1 , 000 , 000 big", "is 1,000,000 big"], "is 1,000,000 big"),
        ("en", ["Mr. O 'Hara 's e-mail", "mr o'hara's e-mail"], "mr o'hara 's e-mail"),
        ("en", ["Who said `` Why ? ''", 'who said "why"?'], 'who said " why "'),
        ("en", ["cannot sky-dive 2.5 km"], "can not sky - dive 2.5 km"),
        ("en", ["", " ?", "\0\ud800"], ""),
        ("tr", ["Ankara'nın ILIK İLİ", "ankara 'nın ılık ili ?"], "ankara 'nın ılık ili"),
        ("tr", ["1923'te 'kim' 3,5 aldı"], "1923 'te ' kim ' 3,5 aldı"),
        ("zh", ["誰發明了電話？", "谁发明了电话"], "谁 发明 了 电话"),
        ("th", ["ใครทำน้ำ", "ใครท\u0e4d\u0e32น\u0e4d\u0e49\u0e32"], "ใคร ทำ น้ำ"),
        ("th", ["แมว(Cat)2ตัว", "เเมว ( cat ) 2 ตัว"], "แมว ( cat ) 2 ตัว"),
    ],
)
def test_tokens(code, texts, tokens):
    language = open_language(code, {})
    assert [language.tokenise(text) for text in texts] == [tokens.split()] * len(texts)


@pytest.mark.parametrize("stems", ["snowball", "lemmas"])
def test_turkish_stems_change_words_and_not_tokens(stems):
    language = open_language("tr", {"stems": stems})
    [sentence] = language.sentences(["Ankara'nın kitapları"], tagged=False)
    assert sentence.tokens == ["ankara", "'nın", "kitapları"]
    assert sentence.words[1:] == ["'nin", "kitap"]
    assert sentence.words == language.words("Ankara'nın kitapları")


def test_chinese_can_keep_its_script():
    assert "".join(open_language("zh", {"fold_script": False}).tokenise("電話")) == "電話"


def test_chinese_agrees_with_jieba_left_to_itself(tmp_path):
    text = "他来到了网易杭研大厦,购买ipad"
    [sentence] = open_language("zh", {}).sentences([text], tagged=True)
    import jieba.posseg

    plain = jieba.Tokenizer()
    plain.tmp_dir = str(tmp_path)
    assert sentence.tokens == plain.lcut(text)
    theirs = dict(map(tuple, jieba.posseg.POSTokenizer(plain).cut(text)))
    ours = dict(zip(sentence.tokens, sentence.xpos, strict=True))
    shared = ours.keys() & theirs.keys()
    assert len(shared) > 6
    assert {word: ours[word] for word in shared} == {word: theirs[word] for word in shared}


@pytest.mark.parametrize(
    ("code", "text", "upos"),
    [("zh", "谁发明了电话", "PRON VERB PART NOUN"), ("th", "ใครอยู่ในห้อง", "PRON VERB ADP NOUN")],
)
def test_built_in_taggers(code, text, upos):
    language = open_language(code, {})
    sentence, empty, odd = language.sentences([text, "", "😀 <x> 龘龘 é"], tagged=True)
    assert language.can_tag
    assert sentence.upos == upos.split()
    assert sentence.xpos[-1] in language.focus_tags["N"]
    assert empty.upos == empty.xpos == []
    assert len(odd.upos) == len(odd.xpos) == len(odd.tokens)


@pytest.mark.parametrize("segmenter", ["deepcut", "combined"])
def test_thai_segmenters_keep_every_letter(segmenter):
    text = "ใครไปโรงพยาบาลที่เชียงใหม่เมื่อวานนี้"
    language = open_language("th", {"segmenter": segmenter})
    tokens = language.tokenise(text)
    assert "".join(tokens) == text
    assert tokens[0] == "ใคร"
    assert language.words(text) == open_language("th", {}).tokenise(text)


def test_combined_joins_deepcuts_pieces_into_dictionary_words():
    deepcut, combined = (open_language("th", {"segmenter": s}) for s in ("deepcut", "combined"))
    assert deepcut.tokenise("ใครมีความสุข") == ["ใคร", "มี", "ความ", "สุข"]
    assert combined.tokenise("ใครมีความสุข") == ["ใคร", "มีความสุข"]


def test_libraries_are_silent_and_write_nothing(tmp_path):
    script = """
import sys
from qclass.text.languages import open_language
open_language("zh", {}).sentences(["杭研"], tagged=True)
open_language("th", {}).sentences(["ใคร"], tagged=True)
assert not {"torch", "qclass.text.english"} & set(sys.modules)
"""
    env = {name: value for name, value in os.environ.items() if "PYTHAINLP" not in name}
    env |= {"HOME": str(tmp_path), "TMPDIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert list(tmp_path.iterdir()) == []


def test_faults_name_the_choices(tmp_path):
    with pytest.raises(QclassError, match="en, tr, zh, th"):
        open_language("german", {})
    with pytest.raises(QclassError, match=r"languages\.tr\.text\.stems.*snowball"):
        open_language("tr", {"stems": "porter"})
    (tmp_path / "tagger.json").write_text("{}", encoding="utf-8")
    english = open_language("en", {}, tmp_path)
    assert not english.can_tag
    with pytest.raises(QclassError, match="has no tagger"):
        english.sentences(["who"], tagged=True)


@pytest.mark.corpora
@pytest.mark.skipif("QCLASS_MIRROR" not in os.environ, reason="needs the mirror")
def test_trec_reads_the_same_once_typed():
    english = open_language("en", {})
    path = Path(os.environ["QCLASS_MIRROR"], "trec", "train_5500.label")
    for line in path.read_text(encoding="latin-1").splitlines():
        shipped = line.partition(" ")[2]
        typed = shipped.replace("`` ", "“").replace(" ''", "”").replace("$ ", "$")
        typed = re.sub(r" (n't|'(?:s|t|re|ve|ll|d|m)\b|[?,:;%!])", r"\1", typed).replace("'", "’")
        assert english.tokenise(typed) == english.tokenise(shipped), shipped


@pytest.mark.parametrize("stems", ["none", "snowball", "lemmas"])
def test_turkish_reads_the_same_without_its_own_letters(stems):
    words = open_language("tr", {"stems": stems}).words
    proper = "İzmir'in nüfusu kaç kişidir?"
    for typed in (proper.upper(), proper.lower(), "Izmir'in nufusu kac kisidir"):
        assert words(typed) == words(proper)


def test_english_reads_the_same_without_apostrophes():
    tokenise = open_language("en", {}).tokenise
    assert tokenise("whats wrong, cant it start") == tokenise("What's wrong, can't it start?")
