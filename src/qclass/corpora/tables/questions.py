"""A user's file of questions without labels."""

from pathlib import Path

from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.formats import is_table, open_table
from qclass.corpora.tables.limits import check_rows, check_size
from qclass.corpora.tables.plain_lines import read_lines
from qclass.corpora.tables.table import Table
from qclass.runtime.errors import QclassError


def questions(
    path: Path, language: str, text_column: str | None = None, encoding: str | None = None
) -> list[str]:
    """The questions of a table or of plain lines, in order, less the blank ones.

    `text_column` is that of the labelled file, so this one need not have it.
    """
    if not path.exists() or is_table(path, language, None, encoding):
        table = open_table(path, language, Columns(text_column), encoding)
    else:
        table = lines_as_table(path, language, encoding)
    if not Columns(text_column).positions("text", table.names):
        text_column = None
    if found := [text for text in table.questions(text_column).values() if text]:
        return found
    raise QclassError(f"{path} holds no questions.")


def lines_as_table(file: Path | None, language: str, encoding: str | None) -> Table:
    name, rows = str(file or "Standard input"), [["text"]]
    if file:
        check_size(file, file.stat().st_size)
    for line in read_lines(file, language, encoding):
        check_rows(name, len(rows))
        rows.append([line])
    return Table(name=name, rows=rows, numbers=range(len(rows)), fixed_columns=True)
