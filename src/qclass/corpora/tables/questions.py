"""A user's file of questions without labels."""

from pathlib import Path

from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.formats import is_table, open_table
from qclass.corpora.tables.limits import check_rows, check_size
from qclass.corpora.tables.plain_lines import read_lines
from qclass.corpora.tables.table import Table
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import say


def questions(
    path: Path, language: str, text_column: str | None = None, encoding: str | None = None
) -> list[str]:
    """The questions of a table or of plain lines, in order, less the blank ones.

    `text_column` is that of the labelled file, so this one need not have it.
    """
    columns = Columns(preferred={"text": text_column or ""}, labelled=False)
    if not path.exists() or is_table(path, language, columns, encoding):
        table = open_table(path, language, columns, encoding)
    else:
        table = lines_as_table(path, language, encoding)
    found = [text for text in table.questions(columns).values() if text]
    for note in table.notes:
        say(f"{path}: {note}")
    if found:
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
