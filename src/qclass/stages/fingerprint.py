"""In a project made by `qclass init`: record the installed code, so an upgrade reruns stages."""

import hashlib
from pathlib import Path
from typing import Any

from qclass.runtime.storage import write_json


def run(params: dict[str, Any]) -> None:
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py")):
        digest.update(name.encode() + (package / name).read_bytes())
    write_json(Path("data/qclass.json"), {"sha256": digest.hexdigest()})
