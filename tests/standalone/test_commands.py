"""`qclass train`, `evaluate` and `audit`, and `qclass.train`."""

import csv
import json
import pickle
import signal

import pytest
from sklearn.metrics import accuracy_score, f1_score
from typer.testing import CliRunner

import qclass
from qclass.cli import app
from qclass.corpora.preparation import CorpusSettings
from qclass.project.creation import SAMPLE
from qclass.reporting.leaderboard import leaderboard
from qclass.runtime.storage import read_json, saving
from qclass.stages import prepare
from qclass.standalone.commands import audit_file

from ..models.tiny_transformer import tiny_transformer

ODD_LABELS = ["NA", "None", "007", "Billing: refund", "how to", "=1+1 <b>${x}`|"]


def command(*arguments):
    done = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout), done.stderr


def table(path, header, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header.split(), *rows])
    return path


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.fixture
def rows(sample):
    return list(zip(*sample, strict=True))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    out = tmp_path_factory.mktemp("saved")
    command("train", SAMPLE, "--out", out, "--model", "svm", "--language", "en")
    return out


def test_python_and_the_command_save_the_same_model(saved, sample, tmp_path):
    qclass.train(*sample, model="svm", language="EN-gb").save(tmp_path)
    assert files(tmp_path) == files(saved)


def test_train_and_evaluate_agree_with_scikit_learn_on_a_test_file(rows, tmp_path):
    train = table(tmp_path / "$(a) b.csv", "question label", rows[:300])
    test = table(tmp_path / "test.csv", "question label", rows[300:])
    trained, _ = command("train", train, "--test", test, "--out", tmp_path / "m", "--model", "svm")
    scored, _ = command("evaluate", tmp_path / "m", test)
    model, (texts, truth) = qclass.load(tmp_path / "m"), zip(*rows[300:], strict=True)
    assert trained == scored | {"valid_accuracy": model.scores["valid_accuracy"]}
    assert scored["accuracy"] == pytest.approx(accuracy_score(truth, model.predict(texts)))
    expected = f1_score(truth, model.predict(texts), average="macro")
    assert scored["macro_f1"] == pytest.approx(expected, abs=1e-4)


def test_scores_on_the_training_file_come_with_a_warning(saved):
    assert "these scores are too high" in command("evaluate", saved, SAMPLE)[1]


def test_evaluate_takes_one_class_another_case_and_a_new_label(saved, tmp_path):
    rows = [("Who wrote the manual?", "PERSON"), ("Who is on call?", "staff")]
    scores, said = command("evaluate", saved, table(tmp_path / "t.csv", "text label", rows))
    assert (scores["rows"], scores["accuracy"]) == (2, 0.5) and "'staff'" in said
    assert command("evaluate", saved, table(tmp_path / "t.csv", "text label", rows[:1]))[0]["rows"]
    with pytest.raises(qclass.QclassError, match="No row has a label that the model knows"):
        command("evaluate", saved, table(tmp_path / "t.csv", "text label", rows[1:]))


def test_labels_come_back_as_typed(sample, tmp_path):
    names = dict(zip(sorted(set(sample[1])), ODD_LABELS, strict=True))
    rows = [(text, names[label]) for text, label in zip(*sample, strict=True)]
    data = table(tmp_path / "q.csv", "question label", rows)
    scores, _ = command("train", data, "--out", tmp_path / "m", "--model", "svm")
    assert sorted(ODD_LABELS) == list(qclass.load(tmp_path / "m").classes_)
    assert sorted(ODD_LABELS) == list(scores["class_f1"]) and "fine_accuracy" not in scores


def test_two_levels_are_scored_at_the_levels_that_the_file_has(rows, tmp_path):
    parents = {"person": "Names: any", "place": "Names: any"}
    rows = [(text, parents.get(label, "Rest"), label) for text, label in rows]
    data, out = table(tmp_path / "q.csv", "question label kind", rows), tmp_path / "m"
    command("train", data, "--out", out, "--model", "svm", "--fine-column", "kind")
    both, _ = command("evaluate", out, data)
    coarse, _ = command("evaluate", out, table(data, "question label", [row[:2] for row in rows]))
    assert "Names: any:person" in qclass.load(out).classes_
    assert list(both["class_f1"]) == ["Names: any", "Rest"]
    assert both["fine_accuracy"] < both["accuracy"] == coarse["accuracy"]
    shouted = [(text, label.upper(), "new") for text, label, _ in rows]
    scores, said = command("evaluate", out, table(data, "question label kind", shouted))
    assert (scores["accuracy"], scores["fine_accuracy"]) == (both["accuracy"], 0)
    assert "errors in fine accuracy: 'Names: any:new', 'Rest:new'" in said


def test_predict_and_evaluate_read_the_columns_named_in_training(rows, tmp_path):
    data = table(tmp_path / "q.csv", "Text Body Team", [("Re: ticket", *row) for row in rows])
    out, routed = tmp_path / "m", tmp_path / "routed.csv"
    command("train", data, "--out", out, "--model=mnb", "--text-column=Body", "--label-column=Team")
    done = CliRunner().invoke(app, ["predict", str(out), str(data), "--out", str(routed)])
    assert "Questions from 'Body'." in done.stderr
    scores, said = command("evaluate", out, routed)
    texts, truth = zip(*rows, strict=True)
    assert scores["accuracy"] == pytest.approx(
        accuracy_score(truth, qclass.load(out).predict(texts))
    )
    assert "Questions from 'Body', labels from 'Team'." in said


def test_findings_give_their_lines_wherever_they_are_shown(rows, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    data = table(tmp_path / "q.csv", "text label", [*rows, rows[0]])
    assert "Line 402." in command("train", data, "--out", "m", "--model", "mnb")[1]
    prepare.run({"corpora": {"q": {"path": "q.csv"}}}, "q")
    scores = read_json(tmp_path / "data/audit/q.json") | {"metrics": {}, "data": ""}
    assert "Line 402." in " ".join(leaderboard({"q": scores}).split())
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    audit_file(CorpusSettings(path="q.csv"))
    assert "Line 402." in capsys.readouterr().out


def test_audit_reports_a_file_with_one_class(rows, tmp_path):
    data = table(tmp_path / "q.csv", "text label", [(text, "x") for text, _ in rows])
    [finding] = command("audit", data)[0]["findings"]
    assert "at least two classes" in finding["message"]


def test_with_no_test_share_every_row_trains_or_validates(sample):
    model = qclass.train(*sample, model="mnb", test_share=0)
    assert list(model.scores) == ["valid_accuracy"] and "and 0 test rows" in model.card


@pytest.mark.parametrize(
    ("language", "cues"),
    [(None, ["多少钱", "ที่ไหน"]), ("ru", ["сколько", "где"]), ("hi", ["कितना", "कहाँ"])],
)
def test_any_script_is_learnt(language, cues):
    texts = [f"{n}号 {cues[n % 2]}" if n % 3 else f"{cues[n % 2]} {n}?" for n in range(60)]
    model = qclass.train(texts, ["a", "b"] * 30, model="svm", language=language)
    assert list(model.predict(cues)) == ["a", "b"] and model.language == (language or "any")


def test_a_leak_stops_training_unless_allowed(rows, tmp_path):
    leaky = table(tmp_path / "q.csv", "text label", [(f"[{y}] {x}", y) for x, y in rows])
    train = ("train", leaky, "--out", tmp_path / "m", "--model", "mnb")
    assert [f["kind"] for f in command("audit", leaky)[0]["findings"]] == ["label_leak"]
    assert command("audit", SAMPLE)[0]["findings"] == []
    with pytest.raises(qclass.QclassError, match="--allow-leak"):
        command(*train)
    assert not (tmp_path / "m").exists()
    assert command(*train, "--allow-leak")[0]["accuracy"] > 0.9


@pytest.mark.parametrize(
    ("model", "pair", "message"),
    [
        ("svm", "classical.input=all_tags", "tagger.*qclass init"),
        ("headword_svm", "seed=1", "qclass init"),
        ("svm", "classical.vectors_from=wikipedia", "Wikipedia.*qclass init"),
        ("svm", "languages.any.tagger=pretrained", "qclass init"),
        ("svm", "svm_c=2", r"Try one of: classical\.svm_c\."),
        ("svm", "classical.svm_c=-1", "greater than 0"),
        ("svm", "classical.models=[mnb]", "--model"),
        ("svm", "seed", "should read like"),
        ("svm", "seed=[", "no YAML value"),
        ("bert", "seed=1", "The choices are: .*encoder"),
    ],
)
def test_a_setting_that_cannot_work_says_what_to_do(tmp_path, model, pair, message):
    with pytest.raises(qclass.QclassError, match=message):
        command("train", SAMPLE, "--out", tmp_path, "--model", model, "--set", pair)


def test_the_default_is_the_encoder_and_the_student_takes_raw_questions(sample, tmp_path):
    words = {word for text in sample[0] for word in text.lower().split()}
    tiny = tiny_transformer(tmp_path / "tiny", words) | {"epochs": 2}
    settings = {f"encoder.{key}": value for key, value in tiny.items()}
    longest = ["why " * 25_000]
    assert qclass.train(*sample, settings=settings).family == "encoder"
    settings |= {"student.min_steps": 0, "student.per_question": 1, "student.threads": 1}
    (tmp_path / "raw.txt").write_text("где офис\n" + longest[0], encoding="utf-8")
    pairs = [part for pair in settings.items() for part in ("--set", "{}={}".format(*pair))]
    train = ("train", SAMPLE, "--model", "student", *pairs, "--out")
    command(*train, tmp_path / "plain")
    command(*train, tmp_path / "more", "--unlabelled", tmp_path / "raw.txt")
    plain, more = (
        qclass.load(tmp_path / name).predict_proba(longest) for name in ("plain", "more")
    )
    assert (plain != more).any()


@pytest.mark.parametrize("model", ["svm", "cnn"])
def test_the_longest_question_trains_and_predicts(sample, model):
    longest = "why is it " * 10_000
    rows = [*sample[0], longest], [*sample[1], "reason"]
    trained = qclass.train(*rows, model=model, test_share=0, settings={"embeddings.size": 16})
    assert trained.predict([longest])[0] == "reason"


def test_other_work_in_the_folder_stops_training_before_it_starts(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(qclass.QclassError, match=r"notes\.txt"):
        command("train", tmp_path / "not even read.csv", "--out", tmp_path)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_train_leaves_the_previous_model(run, saved, stop):
    script = f"""
import os, signal, qclass.cli, qclass.runtime.storage
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background jobs ignore it.
qclass.runtime.storage._checksum = lambda path: os.kill(os.getpid(), {stop.value})
qclass.cli.main()
"""
    before = files(saved)
    done = run("python", "-c", script, "train", SAMPLE, "--out", saved, "--model=mnb", check=False)
    assert done.returncode and "Training mnb" in done.stderr and "Traceback" not in done.stderr
    assert files(saved) == before


class Planted:
    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return open, (str(self.marker), "w")


def test_a_pickle_in_any_file_is_refused_and_never_run(saved, tmp_path):
    """Even where whoever swapped it in also wrote its checksum."""
    manifest, original = read_json(saved / "manifest.json"), files(saved)
    description = {key: value for key, value in manifest.items() if key != "files"}
    for swapped in manifest["files"].keys() - {"README.md"}:
        with saving(tmp_path / "m", description) as new:
            for name in manifest["files"]:
                (new / name).parent.mkdir(exist_ok=True)
                (new / name).write_bytes(original[(saved / name).relative_to(saved)])
            (new / swapped).write_bytes(pickle.dumps(Planted(tmp_path / "ran")))
        with pytest.raises(qclass.QclassError, match="not a model as qclass saves them"):
            qclass.load(tmp_path / "m")
    assert not (tmp_path / "ran").exists()
