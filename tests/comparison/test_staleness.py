"""Against a lock that DVC wrote, with `dvc status` as the oracle."""

from contextlib import contextmanager

from dvc.repo import Repo

from qclass.comparison.snapshots import snapshot
from qclass.comparison.staleness import out_of_date

PARAMS = {"corpora": {"toy": {"path": "toy.csv"}}, "model": {"rate": 0.5, "kernel": [3]}, "free": 1}
TRAIN = {
    "cmd": "cp code/a.py made/${key}",
    "params": ["model", "corpora.${key}.path"],
    "deps": ["${item.path}", "code", "own", "big.bin"],
    "outs": ["made/${key}"],
}
SCORE = {"cmd": "cp made/toy m.json", "deps": ["made"], "metrics": [{"m.json": {"cache": False}}]}


def pipeline(**changes):
    train = {"foreach": "${corpora}", "do": TRAIN | changes}
    return {"stages": {"train": train, "score": SCORE}}


FILES = {
    "params.yaml": PARAMS,
    "dvc.yaml": pipeline(),
    ".dvcignore": "*.tmp",
    "toy.csv": "a\r\n",
    "code/a.py": "1",
    "code/a/ç.py": "2",
    "own/README": "",
    "own/x.bin": "3",
    "big.bin": "4",
    ".gitignore": "/made",
}
EDITS = [
    ("params.yaml", PARAMS | {"free": 2}, []),
    ("code/left.tmp", "", []),
    ("params.yaml", PARAMS | {"model": {"rate": 0.5, "kernel": 5}}, ["model.kernel"]),
    ("params.yaml", PARAMS | {"model": PARAMS["model"] | {"new": None}}, ["model.new"]),
    (
        "params.yaml",
        PARAMS | {"corpora": {c: {"path": "toy.csv"} for c in ("toy", "b")}},
        ["train@b"],
    ),
    ("code/a/ç.py", "edited", ["code"]),
    ("code/new.py", "", ["code"]),
    ("toy.csv", "a\n", ["toy.csv"]),
    ("m.json", "0.99", ["m.json"]),
    ("dvc.yaml", pipeline(cmd="false"), ["train@toy"]),
    ("dvc.yaml", pipeline(params=["model", "free"]), ["train@toy"]),
]


@contextmanager
def edited(project, path, content):
    project.write(path, content)
    project.commit()
    yield
    project.git("reset", "--quiet", "--hard", "HEAD~1")


def test_the_lock_is_stale_where_dvc_says_so(project):
    def stale():
        sides = (snapshot(project.root, revision) for revision in ("HEAD", None))
        committed, working = (out_of_date(side, side.yaml("params.yaml")) for side in sides)
        assert committed == working
        return committed

    def dvc():
        return Repo(str(project.root))

    for path, content in FILES.items():
        project.write(path, content)
    (project.root / "made").mkdir()
    project.commit()
    assert stale() == ["dvc.lock"]
    project.git("rm", "--quiet", "--cached", "big.bin", "own/x.bin")
    project.git("commit", "--quiet", "--message", "Leave large files to DVC")
    dvc().add(["big.bin", "own/x.bin"])
    dvc().reproduce()
    project.commit()
    assert stale() == []
    for path, content, expected in EDITS:
        with edited(project, path, content):
            assert stale() == expected
            assert bool(dvc().status()) == bool(expected)
    with edited(project, "dvc.lock", "<<<<<<< HEAD\na: 1\n=======\n"):
        assert stale() == ["dvc.lock"]

    project.write("code/a.py", "5")
    dvc().reproduce("train@toy")
    project.commit()
    assert stale() == ["made"]
    project.write("big.bin", "6")
    dvc().add("big.bin")
    project.commit()
    assert stale() == ["big.bin", "made"]
