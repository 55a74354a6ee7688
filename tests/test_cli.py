import json
import os
import sys

import pytest

import qclass
from qclass.corpora.tables.plain_lines import read_lines
from qclass.features.reader import Reader
from qclass.models.classical import FAMILY, ClassicalSettings
from qclass.prediction.command import print_predictions

QUESTIONS = ["Who painted the café?", "where’s the station"]


@pytest.fixture(scope="module")
def model(sample, tmp_path_factory):
    reader, folder = Reader("en", {}), tmp_path_factory.mktemp("model")
    classifier = FAMILY.build("svm", ClassicalSettings()).fit(reader.read(sample[0]), sample[1])
    qclass.Model("classical", reader, classifier).save(folder)
    return folder


def test_a_pipe_gets_one_json_line_for_each_line(run, model, tmp_path):
    lines = [QUESTIONS[0], "", QUESTIONS[1], "a\u2028b\rc", '}, {"text": "a"}, {']
    stdin = "\n".join(lines).encode()
    done = run("qclass", "predict", model, cwd=tmp_path, stdin=stdin, env={"LC_ALL": "C"})
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [result["text"] for result in results] == lines
    assert [result["label"] for result in results[:3]] == ["person", None, "place"]
    expected = qclass.load(model).predict_proba(QUESTIONS[:1]).max()
    assert results[0]["confidence"] == pytest.approx(expected, abs=1e-4)


def test_a_terminal_gets_a_table_without_control_characters(model, tmp_path, capsys, monkeypatch):
    (tmp_path / "q.txt").write_text("Who won\x1b[2J the race?\n", encoding="utf-8")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_predictions(model, tmp_path / "q.txt")
    header, row = capsys.readouterr().out.splitlines()
    assert header.split() == ["label", "confidence", "text"]
    assert row.startswith("person") and row.endswith("Who won [2J the race?")


@pytest.mark.parametrize(
    ("saved_as", "newline", "option"),
    [("utf-8-sig", "\r\n", "utf-8"), ("utf-16", "\r\n", "utf-16"), ("cp1252", "\r", "cp1252")],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved_as, newline, option):
    (tmp_path / "q.txt").write_bytes(newline.join(QUESTIONS).encode(saved_as))
    assert list(read_lines(tmp_path / "q.txt", "any", option)) == QUESTIONS
    assert list(read_lines(tmp_path / "q.txt", "en", None)) == QUESTIONS


@pytest.mark.parametrize("saved_as", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_never_misread(tmp_path, saved_as):
    (tmp_path / "q.txt").write_bytes("\n".join(QUESTIONS).encode(saved_as))
    with pytest.raises(qclass.QclassError, match="--encoding"):
        list(read_lines(tmp_path / "q.txt", "en", "utf-8"))


def test_lines_are_read_only_as_they_are_answered(model, monkeypatch, capsys):
    def lines(*_):
        for _ in range(3):
            yield from QUESTIONS
            yield QUESTIONS[0]
        assert len(capsys.readouterr().out.splitlines()) == 9

    monkeypatch.setattr("qclass.prediction.command.BATCH", 3)
    monkeypatch.setattr("qclass.prediction.command.read_lines", lines)
    print_predictions(model, model)


def test_abstaining_and_alternatives_agree_with_python(run, model):
    loaded, texts = qclass.load(model), ["who is she", "zzz"]
    minimum = loaded.predict_proba(texts).max(axis=1).mean()
    options = ["--min-confidence", minimum, "--top", 2]
    done = run("qclass", "predict", model, *options, stdin=b"who is she\nzzz\n\n")
    *results, blank = map(json.loads, done.stdout.splitlines())
    labels = [result["label"] for result in results]
    assert labels == list(loaded.predict(texts, min_confidence=minimum)) == ["person", None]
    for result, ranked, row in zip(
        results, loaded.top(texts, 2), loaded.predict_proba(texts), strict=True
    ):
        assert ranked == sorted(zip(loaded.classes_, row, strict=True), key=lambda p: -p[1])[:2]
        assert result["top"] == [{"label": k, "confidence": round(p, 4)} for k, p in ranked]
    assert blank == {"text": "", "label": None, "confidence": None, "top": []}


def test_a_table_is_answered_by_its_text_column(model, tmp_path, capsys):
    content = f"Export\n\nid;Asked\n1;{QUESTIONS[0]}\n\n2;\n3;{QUESTIONS[1]}\n"
    (tmp_path / "q.txt").write_text(content, encoding="utf-16")
    print_predictions(model, tmp_path / "q.txt", text_column="asked")
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [result["label"] for result in results] == ["person", None, "place"]


def test_out_adds_columns_and_overwrites_none(model, tmp_path):
    file, out = tmp_path / "q.csv", tmp_path / "out.jsonl"
    file.write_text(f"question,Label\n{QUESTIONS[0]},007\n,NA\n", encoding="utf-8")
    print_predictions(model, file, out, top=2)
    first, blank = map(json.loads, out.read_text(encoding="utf-8").splitlines())
    [[(best, sure), (second, less)]] = qclass.load(model).top(QUESTIONS[:1], 2)
    assert first == {
        "question": QUESTIONS[0],
        "Label": "007",
        "predicted_label": "person",
        "confidence": round(sure, 4),
        "top_1_label": best,
        "top_1_confidence": round(sure, 4),
        "top_2_label": second,
        "top_2_confidence": round(less, 4),
    }
    assert list(blank.values()) == ["", "NA", *[None] * 6]


def test_out_replaces_only_an_earlier_result(model, tmp_path):
    file, out, other = tmp_path / "q.txt", tmp_path / "out.csv", tmp_path / "train.csv"
    other.write_text("question,label\nWho?,person\n", encoding="utf-8")
    for question, label in zip(QUESTIONS, ["person", "place"], strict=True):
        file.write_text(question, encoding="utf-8")
        print_predictions(model, file, out)
        assert out.read_text("utf-8-sig").startswith(f"text,label,confidence\n{question},{label},")
    (tmp_path / "link.csv").symlink_to(out)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for source, target, message in [
        (file, other, "not an earlier result"),
        (out, tmp_path / "link.csv", "the file that is read"),
        (file, tmp_path / "out.xls", "should end in"),
    ]:
        with pytest.raises(qclass.QclassError, match=message):
            print_predictions(model, source, target)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    "gold",
    [
        "question,label,confidence\nWho?,person,high\n",
        "question,label,confidence\nWho?,person,5\n",
        "question,label,confidence\nWho?,person,\n",
        "id,question,label,confidence\n1,Who?,person,0.5\n",
    ],
)
def test_out_keeps_a_labelled_file_with_a_confidence_column(model, tmp_path, gold):
    file, out = tmp_path / "q.csv", tmp_path / "gold.csv"
    file.write_text("question\nWho?\n", encoding="utf-8")
    out.write_text(gold, encoding="utf-8")
    with pytest.raises(qclass.QclassError, match="not an earlier result"):
        print_predictions(model, file, out)
    assert out.read_text(encoding="utf-8") == gold


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".json", ".parquet"])
def test_out_knows_its_own_result_in_any_format(model, tmp_path, suffix):
    file, out = tmp_path / "q.csv", tmp_path / f"out{suffix}"
    results = set()
    for question in QUESTIONS:
        file.write_text(f"Export\n;question;n;n\n0;{question};1,5;\n1;;;\n", encoding="utf-8")
        print_predictions(model, file, out, top=1)
        results.add(out.read_bytes())
    assert len(results) == 2


def test_bad_input_gets_a_message_and_no_traceback(run, model, tmp_path):
    for arguments, message in [([tmp_path], "not a saved model"), ([model, "gone"], "gone")]:
        done = run("qclass", "predict", *arguments, check=False)
        assert done.returncode == 1
        assert message in done.stderr and "Traceback" not in done.stderr


def test_help_loads_nothing_heavy(run):
    done = run("qclass", "--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.split(os.linesep)}
    assert "predict" in done.stdout and "typer" in loaded
    assert not loaded & {"torch", "sklearn", "numpy", "pydantic"}
