"""Build gensim for the running Python and install it. It needs a C and a C++ compiler.

gensim 4.4.0 has no wheel for Python 3.14, and the C that comes with its source is too old to
compile (https://github.com/piskvorky/gensim/issues/3634). With that C gone, its build runs Cython
afresh. The Cython source of its Levenshtein index was left out of the release, so this build goes
without that index, which qclass does not use.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

VERSION = "4.4.0"


def pip(*arguments: str | Path) -> None:
    if subprocess.run([sys.executable, "-m", "pip", *arguments]).returncode:
        sys.exit("Error: gensim could not be built. See pip's message above.")


def drop_lines(path: Path, holding: bytes) -> None:
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(line for line in lines if holding not in line))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        pip("download", "--no-deps", "--no-binary=gensim", "--dest", scratch, f"gensim=={VERSION}")
        source = Path(scratch, f"gensim-{VERSION}")
        shutil.unpack_archive(f"{source}.tar.gz", scratch, filter="data")
        for generated in [*source.rglob("*.c"), *source.rglob("*.cpp")]:
            generated.unlink()
        drop_lines(source / "setup.py", b"fastss")
        drop_lines(source / "gensim/similarities/__init__.py", b"levenshtein")
        pip("install", "--no-deps", source)


if __name__ == "__main__":
    main()
