import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
from markdown_it import MarkdownIt

from qclass.comparison.answers import read_answers
from qclass.comparison.changes import Change, missing_from
from qclass.comparison.command import print_diff
from qclass.comparison.comment import Side, comment
from qclass.comparison.snapshots import snapshot
from qclass.corpora.corpus import Corpus, Row
from qclass.evaluation.results import Results
from qclass.reporting.record import write_record
from qclass.runtime.errors import QclassError

BASE = {"toy": {"svm": 10, "cnn": 10, "gru": 60, "mnb": 30}}


@pytest.fixture
def diff(project, capsys):
    project.evaluate(BASE, kernel=3)
    project.commit()

    def diff(before="HEAD", after=None, fail=False):
        print_diff(before, after, fail)
        return capsys.readouterr().out

    return diff


def test_real_changes_come_first_and_noise_is_folded(project, diff, monkeypatch):
    project.evaluate({"toy": {"svm": 12, "cnn": 60, "gru": 10, "mnb": 30}}, kernel=5)
    monkeypatch.chdir("predictions")
    shown, _, folded = diff().partition("<details>")
    assert "**4 worse, 4 better, 4 within noise.**" in shown and "all 12 together" in shown
    assert "| `kernel` | `3` | `5` |" in shown
    assert re.search(
        r"`cnn` \| accuracy \| 95.00 \| 70.00 \| -25.00 \| -\S+ to -\S+ \| ..worse", shown
    )
    assert shown.rindex("`cnn`") < shown.index("`gru`")
    assert "`svm`" in folded and "`svm`" not in shown and "`mnb`" not in shown + folded


def test_only_a_regression_fails_and_only_when_asked(project, diff, capsys):
    project.evaluate({"toy": {"svm": 12, "gru": 10}})
    assert "0 worse" in diff(fail=True)
    project.evaluate({"toy": {"svm": 60}})
    assert "4 worse" in diff()
    with pytest.raises(SystemExit, match="score is worse"):
        diff(fail=True)
    assert "4 worse" in capsys.readouterr().out


def test_branches_tags_commits_and_experiments_are_read_from_git_alone(project, diff):
    start = project.git("rev-parse", "HEAD")
    project.git("switch", "--quiet", "--create", "feature/wide")
    project.evaluate({"toy": BASE["toy"] | {"cnn": 60}})
    end = project.commit()
    project.git("tag", "--annotate", "v1", "--message", "v1")
    project.git("update-ref", f"refs/exps/{start[:2]}/{start[2:]}/wide-cnns", end)
    shutil.rmtree("predictions")
    for revision in ("feature/wide", "v1", end[:8], "wide-cnns"):
        assert "**4 worse, 0 better" in diff("main", revision)
    assert "**0 worse, 4 better" in diff("wide-cnns", "HEAD~1")


def test_a_name_used_twice_means_the_experiment_on_head(project, diff):
    first = project.git("rev-parse", "HEAD")
    project.evaluate({"toy": {"cnn": 60}})
    second = project.commit()
    for start, end in ((first, second), (second, first)):
        project.git("update-ref", f"refs/exps/{start[:2]}/{start[2:]}/try", end)
    assert "4 better" in diff("HEAD", "try")
    project.commit()
    with pytest.raises(QclassError, match=f"Several experiments.*{first[:10]}"):
        diff("try")


def test_added_and_removed_models_and_corpora(project, diff):
    project.evaluate(BASE | {"old": {"svm": 0}})
    project.commit()
    project.evaluate({"toy": {"svm": 10, "cnn": 10, "gru": 60, "lstm": 20}, "new": {"svm": 40}})
    notices, added, removed = re.split("### (?:Added|Removed) models", diff())
    assert "**Added corpora:** `new`" in notices and "**Removed corpora:** `old`" in notices
    assert "`toy` | `lstm` | 90.00 | 90.00" in added and "`new` | `svm` | 80.00" in added
    assert "`toy` | `mnb`" in removed and "`old` | `svm`" in removed


def test_a_corpus_that_was_not_evaluated_is_named(project, diff):
    project.write("params.yaml", {"corpora": {"toy": {}, "new": {}}})
    assert "**No results in `workspace`** for `new`" in diff()


def test_reordered_rows_and_a_new_training_label_change_nothing(project, diff):
    project.evaluate(BASE, [*project.rows[::-1], Row("new", "A:a", "train")])
    output = diff()
    assert "No score changed" in output and "rows differ" not in output


@pytest.mark.parametrize("edit", [{"text": "another"}, {"label": "B:x"}])
def test_other_test_rows_get_no_verdict(project, diff, edit):
    project.evaluate({"toy": {"svm": 60}}, [*project.rows[:-1], replace(project.rows[-1], **edit)])
    shown, _, folded = diff().partition("Scored on different rows (3)")
    assert "**The test rows differ** in `toy`" in shown and "validation rows" not in shown
    assert "**1 worse" in shown and "| accuracy | 95.00 | 70.00 | -25.00 |\n" in folded


def test_labels_read_another_way_get_no_verdict(project, diff):
    project.evaluate({"toy": {"svm": 60}}, two_level=False)
    assert "No score can be compared" in diff(fail=True)


@pytest.mark.parametrize("two_level", [True, False])
def test_the_record_gives_back_the_metrics_and_holds_no_text(project, two_level):
    rng, labels = np.random.default_rng(0), ["a: x", "a: y", 'b:"x"', "ç:x", "rare:x"]
    rows = [replace(row, label=str(rng.choice(labels[:4]))) for row in project.rows]
    runs = [{s: list(map(str, rng.choice(labels, 200))) for s in ("valid", "test")} for _ in "abc"]
    corpus = Corpus([*rows, Row("question", "rare:x", "train")], two_level, {})
    results = Results(corpus, {"svm": runs})
    write_record(path := project.root / "predictions/toy.json", results)
    answers = read_answers(snapshot(project.root, None), ["toy"])
    assert missing_from({}, answers) == [("toy", "svm", results.metrics["svm"])]
    lines = path.read_text(encoding="utf-8").splitlines()
    assert sum(line.startswith('{"valid"') for line in lines) == 3
    assert "question" not in "".join(lines)


@pytest.mark.parametrize("name", ["a|b", "`x` @all #1", "</details><b>", "a\\|b *c*", "[a](b) 中"])
def test_names_and_values_stay_text(project, diff, name):
    project.evaluate({"toy": {name: 0}}, **{name: f"{name}\n# two"})
    tokens = MarkdownIt().enable("table").parse(diff())
    inline = [child for token in tokens for child in token.children or ()]
    spans = [child.content for child in inline if child.type == "code_inline"]
    assert spans.count(name) == 2 and json.dumps(f"{name}\n# two", ensure_ascii=False) in spans
    assert not [t for t in (*tokens, *inline) if t.type.startswith(("html", "link", "em"))]


def test_a_huge_change_fits_in_a_comment():
    changes = [
        Change("语料" * 90, f"m{i}", "accuracy", 0.9, 0.8, (-0.2, i - 999.5)) for i in range(2000)
    ]
    many = Side("b", {f"key{i}": "x" * 999 for i in range(2000)}, [], {}, [])
    text = comment(Side("a", {}, [], {}, []), many, changes)
    assert len(text.encode()) <= 45_000 and text.endswith("</details>\n")
    assert "1000 worse" in text and "**worse**" in text and "has no room" in text


@pytest.mark.parametrize("revision", ["nothing", "--all", "", "^HEAD", "HEAD..main", "*", ".dvc"])
def test_an_unknown_revision_is_named(diff, revision):
    with pytest.raises(QclassError, match="is not a branch, tag, commit or finished experiment"):
        diff(revision)


@pytest.mark.parametrize(
    ("path", "content", "message"),
    [
        ("predictions/toy.json", "<<<<<<< HEAD", "toy.json in HEAD is damaged"),
        ("predictions/toy.json", {"format": 1}, "toy.json in HEAD is damaged"),
        ("predictions/toy.json", {"format": 2}, "Upgrade qclass"),
        ("params.yaml", "a: [", "params.yaml in HEAD is not valid YAML"),
        ("params.yaml", {"corpora": {"other": {}}}, "HEAD has no results.*commit"),
    ],
)
def test_a_revision_that_cannot_be_read_says_why(project, diff, path, content, message):
    project.write(path, content)
    project.commit()
    with pytest.raises(QclassError, match=message):
        diff()


@pytest.mark.parametrize(("gone", "message"), [(".dvc", "DVC project"), ("../.git", "git cannot")])
def test_outside_a_repository(project, diff, gone, message):
    (project.root / gone).rename(project.root / "elsewhere")
    with pytest.raises(QclassError, match=message):
        diff()


def test_nothing_heavy_is_imported(run):
    code = "import sys, qclass.comparison.command; print(*sys.modules)"
    assert not {"torch", "pandas", "sklearn", "dvc"} & set(run("python", "-c", code).stdout.split())
