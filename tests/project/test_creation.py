import pytest

from qclass.corpora.preparation import CorpusSettings
from qclass.project.creation import SAMPLE, create_project
from qclass.runtime.errors import QclassError
from qclass.runtime.params import read_params


def settings(path, language="en", **more):
    return CorpusSettings(path=str(path), language=language, **more)


def comments(path):
    lines = (line.strip() for line in path.read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line.startswith("#")]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("init") / "my project"
    create_project(folder, settings(SAMPLE))
    return folder


def test_the_project_is_committed_with_its_data(run, project):
    assert run("git", "status", "--porcelain", cwd=project).stdout == ""
    assert "data/own/sample.csv" in run("git", "ls-files", cwd=project).stdout


def test_its_stages_are_the_roots_on_the_installed_code(root, project):
    ours, theirs = (read_params(folder / "dvc.yaml")["stages"] for folder in (root, project))
    assert theirs.keys() == {*ours, "fingerprint"}
    for name in ours:
        mine, derived = (stages[name].get("do", stages[name]) for stages in (ours, theirs))
        data = [dep for dep in mine["deps"] if not dep.startswith("src/")]
        assert derived == mine | {"deps": [*data, "data/qclass.json"]}


def test_it_downloads_nothing(project):
    params = read_params(project / "params.yaml")
    assert params["sources"] == {}
    assert {key: v for key, v in params["languages"]["en"].items() if v != "none"} == {"text": {}}


def test_its_parameters_keep_their_comments(root, project):
    missing = set(comments(root / "params.yaml")) - set(comments(project / "params.yaml"))
    other_languages = ("stands for each word", "traditional characters", "cut into words", "kaç")
    assert all(any(words in line for words in other_languages) for line in missing), missing


def test_existing_work_is_never_touched(tmp_path):
    (tmp_path / "params.yaml").write_text("mine")
    with pytest.raises(QclassError, match="already holds"):
        create_project(tmp_path, settings(SAMPLE))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_odd_file_name_never_reaches_the_pipeline(tmp_path):
    data = tmp_path / "${x} q;1.CSV"
    data.write_bytes(SAMPLE.read_bytes())
    create_project(tmp_path / "new", settings(data, language="tr"))
    corpus = read_params(tmp_path / "new/params.yaml")["corpora"]["questions"]
    assert (corpus["language"], corpus["path"]) == ("tr", "data/own/questions.csv")


def test_a_bad_file_leaves_no_project(tmp_path):
    (tmp_path / "bad.csv").write_text("a,b,c\n1,2,3\n")
    with pytest.raises(QclassError, match="column"):
        create_project(tmp_path / "new", settings(tmp_path / "bad.csv"))
    assert not (tmp_path / "new").exists()
