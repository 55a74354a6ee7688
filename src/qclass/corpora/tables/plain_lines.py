"""A question on each line, read in constant memory."""

import codecs
import io
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import cast

from qclass.corpora.tables.decoding import ADVICE, BOM, find_encoding, unknown_encoding
from qclass.corpora.tables.limits import MAX_CHARACTERS, check_length
from qclass.runtime.errors import QclassError

HEAD_BYTES = 2**18


def read_head(file: Path, language: str, encoding: str | None) -> tuple[str, str]:
    """The start of a file's text, and the encoding that it has there."""
    with file.open("rb") as stream:
        head = stream.read(HEAD_BYTES)
    if len(head) == HEAD_BYTES and not head.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        head = head[: max(head.rfind(b"\n"), head.rfind(b"\r")) + 1]
    # A server that is given UTF-8 need not install the library that finds other encodings.
    if not encoding and head.decode("utf-8", "ignore").encode("utf-8") != head:
        encoding = find_encoding(file, head, language)
    encoding = encoding or "utf-8"
    try:
        return head.decode(encoding, "replace").lstrip(BOM), encoding
    except LookupError:
        raise unknown_encoding(encoding) from None


def read_lines(file: Path | None, language: str, encoding: str | None) -> Iterator[str]:
    """A pipe cannot be looked ahead in, so it is UTF-8 unless `encoding` says otherwise."""
    name = file or "Standard input"
    if file and file.is_file():
        _, encoding = read_head(file, language, encoding)
    encoding = encoding or "utf-8"
    stream = file.open("rb") if file else cast(io.BufferedReader, sys.stdin.buffer)
    try:
        # A lone carriage return ends a line only where nothing else does, as in Excel for Mac.
        newline = "\n" if b"\n" in stream.peek() else None
        with io.TextIOWrapper(stream, encoding, newline=newline) as lines:
            for number in count(1):
                if not (line := lines.readline(MAX_CHARACTERS + len(f"{BOM}\r\n"))):
                    return
                if "\0" in line:
                    raise UnicodeError(f"line {number} holds NUL bytes, as UTF-16 does")
                line = line.removeprefix(BOM).removesuffix("\n").removesuffix("\r")
                check_length(name, "line", number, line)
                yield line
    except LookupError:
        raise unknown_encoding(encoding) from None
    except UnicodeError as error:
        raise QclassError(f"{name} is not {encoding} text ({error}). {ADVICE}") from None
