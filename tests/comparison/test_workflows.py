"""The workflows' own commands, in a repository with two branches and a stand-in for GitHub."""

import json
import re
import shutil

import pytest

from qclass.runtime.params import read_params

TRAIN = """
from pathlib import Path
from qclass.corpora.corpus import Corpus, Row
from qclass.runtime.params import read_params
from qclass.runtime.storage import write_json

errors, splits = read_params()["errors"], ("valid", "test")
rows = [Row(f"question {i}", "AB"[i % 2], split) for split in splits for i in range(100)]
Corpus(rows, False, {}).save(Path("data/prepared/toy"))
run = {split: ["AB"[(i + (i < errors)) % 2] for i in range(100)] for split in splits}
run |= {f"{split}_confidence": [0.9] * 100 for split in splits} | {"curve": []}
write_json(Path("data/predictions/toy/classical.json"), {"svm": [run]})
with open(".git/trained", "a") as log:
    print(errors, file=log)
"""
STAGES = {
    "train": {
        "cmd": "python train.py",
        "params": ["errors"],
        "outs": ["data/prepared/toy", "data/predictions/toy"],
    },
    "evaluate": {
        "cmd": "python stage.py evaluate toy",
        "deps": ["data/prepared/toy", "data/predictions/toy"],
        "outs": ["data/scores/toy.json", {"predictions/toy.json": {"cache": False}}],
        "metrics": [{"metrics/toy.json": {"cache": False}}],
    },
}
# Keeps GitHub's side in files: an artifact, pulls.json and comments.json.
GH = """#!/usr/bin/env python
import json, os, shutil, subprocess, sys
from pathlib import Path

words, github = sys.argv[1:], Path(os.environ["RUNNER_TEMP"])
value = dict(zip(words, words[1:]))
if words[:3] == ["run", "download", os.environ["RUN"]]:
    Path(value["--dir"]).mkdir(exist_ok=True)
    shutil.copy(github / f"{value['--name']}.md", value["--dir"])
    sys.exit()
path = next(word for word in words if word.startswith("repos/")).removeprefix("repos/us/qclass/")
comments = json.loads((github / "comments.json").read_bytes())
if "--jq" in value:
    assert path == "issues/7/comments" or value["--raw-field"] == "head=fork:a $(b) 'c'"
    sys.exit(subprocess.call(["jq", value["--jq"], github / f"{Path(path).name}.json"]))
body = Path(value["--field"].removeprefix("body=@")).read_text(encoding="utf-8")
if (value["--method"], path) == ("POST", "issues/7/comments"):
    comments.append({"id": len(comments), "user": {"login": "github-actions[bot]"}, "body": body})
else:
    assert value["--method"] == "PATCH"
    comments[int(path.removeprefix("issues/comments/"))]["body"] = body
(github / "comments.json").write_text(json.dumps(comments))
"""


@pytest.fixture(scope="module")
def workflows(root):
    return {path.stem: read_params(path) for path in root.glob(".github/workflows/*.yml")}


def steps(workflow):
    return [step for job in workflow["jobs"].values() for step in job["steps"]]


@pytest.fixture
def step(workflows, run, tmp_path):
    """Runs a step as GitHub does. Its own variables stand unless `env` gives them."""
    named = {step.get("name"): step for workflow in workflows.values() for step in steps(workflow)}

    def step(name, cwd, **env):
        files = {f"GITHUB_{kind}": str(tmp_path / kind) for kind in ("OUTPUT", "STEP_SUMMARY")}
        env = named[name].get("env", {}) | files | {"RUNNER_TEMP": str(tmp_path)} | env
        script = f'PATH="$RUNNER_TEMP/bin:$PATH"\n{named[name]["run"]}'
        run("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script, cwd=cwd, env=env)

    return step


@pytest.fixture
def branches(project, root):
    (project.root / "../.git").rename(project.root / ".git")
    shutil.copy(root / "stage.py", project.root)
    project.write(".gitignore", "/data\n")
    project.write("train.py", TRAIN)
    project.write("dvc.yaml", {"stages": STAGES})
    project.write("params.yaml", {"corpora": {"toy": {}}, "errors": 5})
    # As another CPU would leave it: the same inputs, and outputs that this cache never holds.
    outs = [{"path": path, "hash": "md5", "md5": "0" * 32} for path in STAGES["train"]["outs"]]
    locked = {"cmd": "python train.py", "params": {"params.yaml": {"errors": 5}}, "outs": outs}
    project.write("dvc.lock", {"schema": "2.0", "stages": {"train": locked}})
    project.commit()
    project.git("switch", "--quiet", "--create", "feature")
    project.write("params.yaml", {"corpora": {"toy": {}}, "errors": 40})
    project.commit()
    return project


def test_a_pull_request_is_compared_with_its_base(branches, step, tmp_path):
    project = branches
    # A push to main fills the cache, which is all that the pull request's run inherits.
    project.git("switch", "--quiet", "--detach", "main")
    step("Reproduce", project.root, GITHUB_EVENT_NAME="push")
    project.git("switch", "--quiet", "--detach", "main")
    project.git("clean", "--quiet", "--force", "-dx", "--exclude", ".dvc/cache")
    project.git("merge", "--quiet", "--no-ff", "--no-edit", "feature")
    step("Reproduce", project.root, GITHUB_EVENT_NAME="pull_request")
    step("Look for new results", project.root)
    step("Compare", project.root)

    assert (tmp_path / "OUTPUT").read_text() == "new=yes\n"
    assert (project.root / ".git/trained").read_text().split() == ["5", "40"]
    summary = (tmp_path / "STEP_SUMMARY").read_text(encoding="utf-8")
    assert summary == (tmp_path / "comparison.md").read_text(encoding="utf-8")
    ours, _, dvcs = summary.partition("dvc metrics diff")
    assert "**3 worse" in ours and "| `errors` | `5` | `40` |" in ours and "stale" not in ours
    assert "| metrics/toy.json | svm.accuracy | 0.95 | 0.6 | -0.35 |" in dvcs


def test_a_pull_request_may_mend_its_base(branches, step, tmp_path):
    branches.git("switch", "--quiet", "main")
    branches.write("params.yaml", {"corpora": {"toy": {}}, "errors": "broken"})
    branches.commit()
    branches.git("merge", "--quiet", "--no-edit", "--strategy-option", "theirs", "feature")
    step("Reproduce", branches.root, GITHUB_EVENT_NAME="pull_request")
    step("Compare", branches.root)
    assert (branches.root / ".git/trained").read_text().split() == ["40"]
    assert "base could not be reproduced" in (tmp_path / "STEP_SUMMARY").read_text()


def test_the_cache_key_follows_the_pinned_libraries(step, tmp_path):
    for pins in ("a==1", "a==1", "a==2"):
        (tmp_path / "requirements.txt").write_text(pins)
        step("Identify the machine", tmp_path)
    first, again, other = (tmp_path / "OUTPUT").read_text().split()
    assert first == again != other and re.fullmatch("id=[0-9a-f]{16}", first)


@pytest.mark.skipif(not shutil.which("jq"), reason="the stand-in for gh needs jq")
def test_one_comment_is_posted_and_then_updated(step, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/gh").write_text(GH)
    (tmp_path / "bin/gh").chmod(0o755)
    quote = {"id": 0, "user": {"login": "someone"}, "body": "<!-- qclass diff --> quoted"}
    (tmp_path / "comments.json").write_text(json.dumps([quote]))
    (tmp_path / "pulls.json").write_text(json.dumps([{"number": 7, "head": {"sha": "new"}}]))
    event = {"GH_REPO": "us/qclass", "RUN": "1", "OWNER": "fork", "BRANCH": "a $(b) 'c'"}
    for commit, text in (("new", "first"), ("new", "second $(x)"), ("old", "outdated")):
        (tmp_path / "comparison.md").write_text(text)
        step("Post or update the comment", tmp_path, COMMIT=commit, **event)
    untouched, ours = json.loads((tmp_path / "comments.json").read_bytes())
    assert untouched == quote and ours["body"].endswith("\n\nsecond $(x)")
    (tmp_path / "comparison.md").unlink()
    step("Post or update the comment", tmp_path, COMMIT="new", **event)
    _, ours = json.loads((tmp_path / "comments.json").read_bytes())
    assert "comparison failed" in ours["body"]


def test_a_forks_code_never_runs_with_the_right_to_write(workflows):
    for name, workflow in workflows.items():
        assert "pull_request_target" not in workflow["on"]
        assert not [step for step in steps(workflow) if "${{" in step.get("run", "")]
        if name == "comment":
            assert not [step for step in steps(workflow) if "uses" in step]
        else:
            assert workflow["permissions"] == {"contents": "read"}
            assert not re.search(r"secrets\.|permissions", json.dumps(workflow["jobs"]))
