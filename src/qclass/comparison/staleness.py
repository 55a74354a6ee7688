"""Whether dvc.lock describes a revision, as far as git can show.

`dvc status` needs a checkout and its outputs. This reads any commit, and takes on trust only what
git does not hold.
"""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from pathspec import GitIgnoreSpec

from qclass.comparison.changes import leaves
from qclass.comparison.snapshots import Snapshot
from qclass.runtime.errors import QclassError

LOCK = "dvc.lock"


def out_of_date(snapshot: Snapshot, params: Mapping[str, Any]) -> list[str]:
    """The parameters, files and stages that are not as dvc.lock records them."""
    try:
        lock = snapshot.yaml(LOCK).get("stages")
    except QclassError:
        lock = None
    if not lock:
        return [LOCK]
    values = dict(leaves(params))
    # The lock may keep the stages of a removed corpus.
    declared = dict(_stages(snapshot.yaml("dvc.yaml"), params))
    locked = {name: lock[name] for name in declared if name in lock}
    stale = []
    for stage in locked.values():
        for key, value in stage.get("params", {}).get("params.yaml", {}).items():
            was = dict(leaves({key: value}))
            now = {k: v for k, v in values.items() if k == key or k.startswith(f"{key}.")}
            stale += [k for k in was | now if was.get(k, ...) != now.get(k, ...)]
    stale += _changed_files(snapshot, list(locked.values()))
    stale += [name for name, stage in declared.items() if not _is_locked(stage, lock.get(name))]
    return list(dict.fromkeys(stale))


def _stages(pipeline: Mapping[str, Any], params: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Each stage of dvc.yaml by its full name, with `foreach` over params.yaml spelt out."""
    for name, stage in pipeline.get("stages", {}).items():
        if "foreach" in stage:
            items = params.get(str(stage["foreach"]).strip("${}"))
            for key, item in items.items() if isinstance(items, dict) else ():
                yield f"{name}@{key}", _filled(stage["do"], {**params, "key": key, "item": item})
        elif "matrix" not in stage:
            yield name, _filled(stage, params)


def _filled(stage: Mapping[str, Any], variables: Mapping[str, Any]) -> set[str]:
    """The command, files and parameter keys that a stage names, less any that need `vars`."""
    values = dict(leaves(variables))
    names = [stage["cmd"]] if isinstance(stage.get("cmd"), str) else []
    names += [key for key in stage.get("params", ()) if isinstance(key, str)]
    for kind in ("deps", "outs", "metrics", "plots"):
        names += [p if isinstance(p, str) else next(iter(p)) for p in stage.get(kind, ())]
    filled = (re.sub(r"\$\{(.+?)\}", lambda m: str(values.get(m[1], m[0])), n) for n in names)
    return {name for name in filled if "${" not in name}


def _is_locked(names: set[str], stage: Mapping[str, Any] | None) -> bool:
    if stage is None:
        return False
    keys = stage.get("params", {}).get("params.yaml", {})
    return names <= {str(stage["cmd"]), *keys, *(entry["path"] for entry in _entries(stage))}


def _entries(stage: Mapping[str, Any]) -> list[dict[str, Any]]:
    return [*stage.get("deps", ()), *stage.get("outs", ())]


def _changed_files(snapshot: Snapshot, stages: list[Mapping[str, Any]]) -> list[str]:
    entries = [entry for stage in stages for entry in _entries(stage) if "md5" in entry]
    made = {out["path"]: out.get("md5", "") for stage in stages for out in stage.get("outs", ())}
    tracked = _tracked(snapshot, {entry["path"] for entry in entries})
    changed = []
    for entry in entries:
        path = entry["path"]
        current = tracked.get(path) or made.get(path)
        # A folder of several stages' outputs may also hold leftovers, which the lock omits.
        if not current and len(outputs := _inside(path, made)) == entry.get("nfiles"):
            current = _folder_checksum(outputs)
        if current and current != entry["md5"]:
            changed.append(path)
    return changed


def _tracked(snapshot: Snapshot, paths: set[str]) -> dict[str, str]:
    """DVC's checksum of each of `paths` that git holds whole, or that `dvc add` tracks."""
    patterns = snapshot.read([".dvcignore"]).get(".dvcignore", b"").decode("utf-8", "replace")
    ignored = GitIgnoreSpec.from_lines(patterns.splitlines())
    folders = tuple(f"{path}/" for path in paths)
    wanted = (f for f in snapshot.files if f in paths or f.startswith(folders))
    contents = snapshot.read(file for file in wanted if not ignored.match_file(file))
    checksums = {file: _md5(content) for file, content in contents.items()}
    for path in paths:
        files = _inside(path, checksums)
        if f"{path}.dvc" in snapshot.files:
            checksums[path] = snapshot.yaml(f"{path}.dvc").get("outs", [{}])[0].get("md5", "")
        elif files and not any(file.endswith((".dvc", ".gitignore")) for file in files):
            checksums[path] = _folder_checksum(files)
    return checksums


def _inside(folder: str, checksums: Mapping[str, str]) -> dict[str, str]:
    return {
        path.removeprefix(f"{folder}/"): checksum
        for path, checksum in checksums.items()
        if path.startswith(f"{folder}/") and not checksum.endswith(".dir")
    }


def _folder_checksum(files: Mapping[str, str]) -> str:
    listing = [{"md5": checksum, "relpath": path} for path, checksum in sorted(files.items())]
    return _md5(json.dumps(listing).encode()) + ".dir"


def _md5(content: bytes) -> str:
    return hashlib.md5(content, usedforsecurity=False).hexdigest()
