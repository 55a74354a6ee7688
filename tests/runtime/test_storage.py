import json
from pathlib import Path

import pytest

import qclass
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import FORMAT, open_saved, refuse_other_files, saving


@pytest.fixture
def saved(tmp_path):
    with saving(tmp_path / "model", {"model": "first"}) as folder:
        (folder / "weights").write_bytes(b"0123456789")
    return tmp_path / "model"


def test_an_interrupted_save_leaves_the_earlier_model_and_nothing_else(saved):
    with pytest.raises(KeyboardInterrupt), saving(saved, {"model": "second"}) as folder:
        (folder / "weights").write_bytes(b"half")
        raise KeyboardInterrupt
    assert open_saved(saved)["model"] == "first"
    assert list(saved.parent.iterdir()) == [saved]


def test_a_new_model_replaces_the_earlier_one_whole(saved):
    with saving(saved, {"model": "second"}) as folder:
        (folder / "other").write_bytes(b"")
    assert list(open_saved(saved)["files"]) == ["other"]
    assert not (saved / "weights").exists()


@pytest.mark.parametrize("name", ["notes.txt", "manifest.json"])
def test_saving_never_removes_a_users_files(saved, name):
    (saved / name).write_text("{}")
    with pytest.raises(qclass.QclassError, match=name), saving(saved, {}):
        pass
    assert (saved / name).read_text() == "{}"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("weights", b"01234", "weights was changed or cut short"),
        ("weights", None, "weights is missing"),
        ("manifest.json", b'{"form', "not JSON"),
        ("manifest.json", None, "has no manifest.json"),
        ("manifest.json", json.dumps({"format": FORMAT + 1}).encode(), "Upgrade qclass"),
        ("manifest.json", b'{"format": 1, "files": {}, "family": "os"}', "'os' is not a family"),
    ],
)
def test_a_bad_folder_is_refused_with_the_reason(saved, name, content, message):
    (saved / name).unlink()
    if content:
        (saved / name).write_bytes(content)
    with pytest.raises(qclass.QclassError, match=message):
        qclass.load(saved)


def test_a_folder_of_models_points_to_them(saved):
    with pytest.raises(qclass.QclassError, match=r"Did you mean.*model"):
        qclass.load(saved.parent)


def test_saving_never_removes_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(qclass.QclassError, match="working folder"), saving(Path(), {}):
        pass
    assert Path.cwd() == tmp_path


def test_a_file_in_the_way_is_found_before_any_work(tmp_path):
    (tmp_path / "q.csv").touch()
    with pytest.raises(QclassError, match=r"q\.csv is a file"):
        refuse_other_files(tmp_path / "q.csv/models/new")


def test_a_file_managers_litter_does_not_stop_a_save(tmp_path):
    (tmp_path / ".DS_Store").touch()
    with saving(tmp_path, {}) as new:
        (new / "weights").touch()
    assert list(open_saved(tmp_path)["files"]) == ["weights"]
