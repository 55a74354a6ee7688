import io
import sys
from pathlib import Path

import conllu
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qclass.parsing import print_parses
from qclass.runtime.errors import QclassError
from qclass.syntax.dependency.plain_text import tokenised
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.training import train_parser
from qclass.syntax.dependency.treebank import read_treebank
from qclass.syntax.tagging.sources import TaggerSettings, train_tagger
from qclass.text.languages import open_language

ENGLISH = open_language("en", {})
GIVEN = """\
# sent_id = a
# text = Who fed the foxcat?
1 Who who PRON _ PronType=Int _ _ 2:nsubj _
2 fed feed VERB _ _ _ _ 0:root _
2.1 fed feed VERB _ _ _ _ 2:conj _
3 the the DET _ _ _ _ 5:det _
4-5 foxcat _ _ _ _ _ _ _ SpaceAfter=No
4 fox fox NOUN _ _ _ _ 5:compound Note=x
5 cat cat NOUN _ _ _ _ 2:obj _
6 ? ? PUNCT _ _ _ _ 2:punct _

"""
GIVEN = "\n".join(row if "#" in row else row.replace(" ", "\t") for row in GIVEN.split("\n"))
HEADS = [2, 0, 5, 5, 2, 2]


@pytest.fixture(scope="module")
def folder(toy_treebank, tmp_path_factory):
    out = tmp_path_factory.mktemp("models")
    train_tagger(toy_treebank, ENGLISH, TaggerSettings(epochs=30, size=16, rate=0.03), out / "tags")
    train = read_treebank(toy_treebank, "train", ENGLISH)
    parser = train_parser(train, "en", ParserSettings(classifier="linear"))
    parser.save(out / "parser", tagger=out / "tags")
    parser.save(out / "bare")
    return out / "parser"


@pytest.fixture
def parse(folder, tmp_path, capsys):
    def parse(text, name="input", folder=folder):
        (tmp_path / name).write_bytes(text.encode())
        print_parses(folder, tmp_path / name, "utf-8")
        return capsys.readouterr().out

    return parse


def column(output, name):
    return [word[name] for word in conllu.parse(output)[0] if isinstance(word["id"], int)]


def test_plain_text_keeps_its_spelling(parse):
    output = parse("\ufeff\r\nWho  fed the Fox cat?\r\n")
    assert output.startswith("# sent_id = 2\n# text = Who fed the Fox cat?\n")
    assert column(output, "form") == ["Who", "fed", "the", "Fox", "cat", "?"]
    assert column(output, "upos") == ["PRON", "VERB", "DET", "NOUN", "NOUN", "PUNCT"]
    assert column(output, "head") == HEADS
    assert column(output, "misc") == [None] * 4 + [{"SpaceAfter": "No"}, None]


@pytest.mark.parametrize(
    ("code", "text", "forms"),
    [
        ("en", "Whats Mr. O’Hara's plan B.", "What|s|Mr.|O’Hara|'s|plan|B|."),
        ("en", "I dont like ``U.S'' ½ pies…", "I|do|nt|like|``|U.S|''|½|pies|…"),
        ("en", "It cannot cost 1 , 000", "It|can|not|cost|1|,|000"),
        ("tr", "IŞIK İzmir'de mi?", "IŞIK|İzmir|'de|mi|?"),
    ],
)
def test_text_is_cut_where_the_text_path_cuts_it(code, text, forms):
    block, tokens = tokenised(text, 1, open_language(code, {}))
    assert [row[1] for row in block.rows] == forms.split("|") and len(tokens) == len(block.rows)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.text("aAsnt .'`\"?,1½…\u200b\u0301é´İß\t") | st.text())
def test_the_forms_spell_the_text(line):
    block, tokens = tokenised(line, 1, ENGLISH)
    assert len(tokens) == len(block.rows) and all(row[1] for row in block.rows)
    spelt = "".join(row[1] + " " * (row[9] == "_") for row in block.rows)
    assert not tokens or f"# text = {spelt[:-1]}" == block.comments[1]


@pytest.mark.parametrize("text", [GIVEN, "\ufeff" + GIVEN.replace("\n", "\r\n"), GIVEN.strip()])
def test_conllu_passes_through_but_for_heads_and_relations(parse, folder, text):
    output = parse(text, folder=folder.with_name("bare"))
    assert column(output, "head") == HEADS
    rows, given_rows = ([line.split("\t") for line in t.split("\n")] for t in (output, GIVEN))
    assert [row[:6] + row[8:] for row in rows] == [row[:6] + row[8:] for row in given_rows]


def test_only_untagged_words_are_tagged(parse, folder):
    text = GIVEN.replace("DET", "_").replace("PRON", "X")
    output = parse(text)
    assert column(output, "upos")[:3] == ["X", "VERB", "DET"]
    assert column(output, "xpos")[:3] == [None, None, "DT"]
    with pytest.raises(QclassError, match="has no tagger"):
        parse(text, folder=folder.with_name("bare"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\tNote=x", "", "line 8: CoNLL-U has 10 columns"),
        ("\t", " ", "line 3: CoNLL-U has 10 columns"),
        ("3\tthe", "7\tthe", "line 6: the ID is '7' where word 3 is due"),
        ("4-5", "4-9", "line 7: this multiword token runs past"),
        ("5\tcat", "5\t", "line 9: the second column"),
    ],
)
def test_a_malformed_file_gets_its_line_number(parse, old, new, message):
    with pytest.raises(QclassError, match=message):
        parse(GIVEN.replace(old, new))


def test_the_official_validator_accepts_the_output(folder, monkeypatch, capsys, run, tmp_path):
    text = "# of cats?\n\nWhats “cafe\u0301”,\tMr. Fox…\n_\n\u200b\n1 , 000 foxes .\n"
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(text.encode())))
    )
    print_parses(folder, None, "utf-8")
    output = capsys.readouterr().out
    assert len(conllu.parse(output)) == 4
    Path(tmp_path, "out.conllu").write_text(output, encoding="utf-8", newline="\n")
    done = run("udvalidate", "--lang", "en", "--level", "2", tmp_path / "out.conllu")
    assert "PASSED" in done.stderr + done.stdout
