"""Telling a file's format from what it holds, and opening it."""

from pathlib import Path

from qclass.corpora.tables import delimited, labelled_lines, records
from qclass.corpora.tables.columns import HEADER_WITHIN, Columns
from qclass.corpora.tables.decoding import CODE_PAGES, Text, decode
from qclass.corpora.tables.limits import check_size
from qclass.corpora.tables.plain_lines import read_head
from qclass.corpora.tables.table import Table
from qclass.runtime.errors import QclassError

FORMATS = "CSV, TSV, Excel, JSON, JSON Lines, Parquet, TREC or fastText"
_WORKBOOK = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1")
_PARQUET = b"PAR1\x15"
_COMPRESSED = (b"\x1f\x8b", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"Rar!\x1a")
_TABLE_SUFFIXES = (".csv", ".tsv", ".json", *records.LINES_SUFFIXES)


def open_table(path: Path, language: str, columns: Columns, encoding: str | None) -> Table:
    if not path.is_file():
        fault = "is not a file" if path.exists() else "does not exist"
        raise QclassError(f"{path} {fault}. Name a {FORMATS} file.")
    check_size(path, path.stat().st_size)
    start = _start(path)
    if start.startswith(_COMPRESSED):
        raise QclassError(f"{path} is compressed. Unpack it first.")
    if start.startswith(_WORKBOOK):
        from qclass.corpora.tables import workbooks

        return workbooks.read(path, columns)
    if start.startswith(_PARQUET):
        from qclass.corpora.tables import parquet

        return parquet.read(path)
    text = decode(path, path.read_bytes(), _decoding_language(start, language), encoding)
    table = _from_text(path, text, columns)
    if not encoding and not text.encoding.startswith("utf"):
        table.notes.append(
            f"The file is not UTF-8 and was read as {text.encoding}. If that is wrong, "
            "set --encoding (encoding in params.yaml)."
        )
    return table


def is_table(path: Path, language: str, columns: Columns, encoding: str | None) -> bool:
    """Whether a file of questions has columns, rather than one question on each line."""
    if not path.is_file():
        return False
    start = _start(path)
    if start.startswith((*_WORKBOOK, _PARQUET, *_COMPRESSED)):
        return True
    if columns.text or path.suffix.lower() in _TABLE_SUFFIXES:
        return True
    head, _ = read_head(path, _decoding_language(start, language), encoding)
    lines = delimited.split_lines(head)[:HEADER_WITHIN]
    if records.START.match(head) or labelled_lines.is_fasttext(lines):
        return True
    _, layout = delimited.find_layout(path, lines, columns)
    has_header = layout.named > 0 and layout.several_columns and layout.regular > 0.8
    return has_header or labelled_lines.is_trec(lines, labelled=False)


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(64)


def _decoding_language(start: bytes, language: str) -> str:
    """TREC's own files are English, in Latin-1."""
    known = language in CODE_PAGES
    return "en" if not known and labelled_lines.ORIGINAL_TREC.match(start) else language


def _from_text(path: Path, text: Text, columns: Columns) -> Table:
    if records.START.match(text.content):
        return records.read(path, text.content)
    head = delimited.split_lines(text.content[:1_000_000])[:HEADER_WITHIN]
    fasttext = labelled_lines.is_fasttext(head)
    if fasttext or labelled_lines.is_trec(head, labelled=columns.labelled):
        # A table's header is better evidence than what its labels look like.
        _, layout = delimited.find_layout(path, head, columns)
        line = [head[layout.header]]
        in_a_question = labelled_lines.is_trec(line) or labelled_lines.is_fasttext(line)
        one_will_do = (layout.several_columns or not columns.labelled) and not in_a_question
        if layout.named < (1 if one_will_do else 2):
            lines = delimited.split_lines(text.content)
            return labelled_lines.read(path, lines, trec=not fasttext)
    if path.suffix.lower() in (".json", *records.LINES_SUFFIXES):
        _, layout = delimited.find_layout(path, head, columns)
        if not layout.named:
            return records.read(path, text.content)
    return delimited.read(path, text, columns)
