"""A project's files at a git revision, in a DVC experiment, or in the working tree."""

import io
import os
import shutil
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from qclass.runtime.errors import QclassError

WORKSPACE = "workspace"


@dataclass(frozen=True)
class Snapshot:
    name: str
    root: Path
    commit: str | None
    """None for the working tree."""
    files: dict[str, str]
    """Each path from `root` that git does not ignore, and in a commit the id of its content."""

    def read(self, paths: Iterable[str]) -> dict[str, bytes]:
        """The content of those of `paths` that exist."""
        if self.commit is None:
            return {p: (self.root / p).read_bytes() for p in paths if (self.root / p).is_file()}
        found = [path for path in paths if path in self.files]
        ids = "".join(f"{self.files[path]}\n" for path in found)
        stream = io.BytesIO(_git(self.root, "cat-file", "--batch", stdin=ids))
        # Each comes as a line that ends in its size, then its bytes and a newline.
        return {path: stream.read(int(stream.readline().split()[-1]) + 1)[:-1] for path in found}

    def yaml(self, path: str) -> dict[str, Any]:
        """The mapping in a file, which is empty if there is no such file."""
        try:
            content = YAML(typ="safe").load(self.read([path]).get(path, b"")) or {}
        except YAMLError as error:
            raise QclassError(f"{path} in {self.name} is not valid YAML: {error}") from None
        if not isinstance(content, dict):
            raise QclassError(f"{path} in {self.name} should hold keys and values.")
        return content


def project_root(start: Path) -> Path:
    """The nearest folder with .dvc/, which may lie anywhere in a git repository."""
    if not shutil.which("git"):
        raise QclassError("Comparing revisions needs git, which was not found. Install it.")
    for folder in (start, *start.parents):
        if (folder / ".dvc").is_dir():
            _git(folder, "rev-parse", "--git-dir")
            return folder
    raise QclassError(f"{start} is not in a DVC project. Go to one, or make one: qclass init DIR")


def snapshot(root: Path, revision: str | None) -> Snapshot:
    """None is the working tree, and so is `workspace`, as in DVC."""
    if revision is None or revision == WORKSPACE:
        listing = _git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
        paths = [path for path in os.fsdecode(listing).split("\0") if (root / path).is_file()]
        return Snapshot(WORKSPACE, root, None, dict.fromkeys(paths, ""))
    commit = _commit(root, revision) or _experiment(root, revision)
    files = {}
    for line in os.fsdecode(_git(root, "ls-tree", "-rz", commit)).split("\0")[:-1]:
        details, path = line.split("\t", 1)
        mode, _, content = details.split()
        if mode.startswith("100"):  # Neither a link nor a submodule.
            files[path] = content
    return Snapshot(revision, root, commit, files)


def _commit(root: Path, revision: str) -> str | None:
    arguments = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    found = _git(root, *arguments, check=False).decode("ascii").strip()
    return found if found.isalnum() else None


def _experiment(root: Path, name: str) -> str:
    """DVC keeps an experiment at refs/exps/<its starting commit, cut in two>/<name>."""
    listing = _git(root, "for-each-ref", "--format=%(objectname)/%(refname)", "refs/exps/??/*/*")
    refs = (line.split("/", 5) for line in os.fsdecode(listing).splitlines())
    by_start = {ref[3] + ref[4]: ref[0] for ref in refs if ref[5] == name}
    if not by_start:
        raise QclassError(
            f"{name!r} is not a branch, tag, commit or finished experiment here. "
            "See `git branch --all` and `dvc exp list --all-commits`."
        )
    if len(by_start) == 1:
        return by_start.popitem()[1]
    if (head := _commit(root, "HEAD")) in by_start:
        return by_start[head]
    commits = ", ".join(commit[:10] for commit in by_start.values())
    raise QclassError(f"Several experiments are called {name!r}. Name one by commit: {commits}.")


def _git(root: Path, *arguments: str, stdin: str = "", check: bool = True) -> bytes:
    done = subprocess.run(["git", *arguments], cwd=root, input=stdin.encode(), capture_output=True)
    if check and done.returncode:
        raise QclassError(f"git cannot read {root}: {os.fsdecode(done.stderr).strip()}")
    return done.stdout
