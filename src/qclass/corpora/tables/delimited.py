"""CSV and TSV files."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from qclass.corpora.tables.cells import is_blank, shown
from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.decoding import Text
from qclass.corpora.tables.limits import MAX_BYTES, check_rows
from qclass.corpora.tables.table import Added, Table
from qclass.runtime.errors import QclassError

SAMPLED_ROWS = 200
_FORMULA = re.compile(r"\s*[=+@-].", re.DOTALL)
_NUMBER = re.compile(r"\s*[+-]\d+([.,]\d+)?\s*")
_DECIMAL_COMMA = re.compile(r"-?\d+,(\d{1,2}|\d{4,})")


@dataclass(kw_only=True)
class Delimited(Table):
    lines: list[str]
    delimiter: str
    encoding: str
    bom: str

    def extended(self, added: Added, suffix: str) -> bytes | None:
        own = Path(self.name).suffix.lower()
        if suffix not in (own, ".txt", ".tsv" if self.delimiter == "\t" else ".csv"):
            return None
        cells = (cell for row in self.rows for cell in row)
        comma = self.delimiter != "," and any(map(_DECIMAL_COMMA.fullmatch, cells))
        lines, ends = self.lines.copy(), [*self.numbers[1:], len(self.lines) + 1]
        for row, values in added.items():
            last = ends[row] - 2
            kept = lines[last].rstrip("\r\n")
            padding = self.delimiter * (self.width - len(self.rows[row]) + 1)
            new = _joined(
                [escape_formula(value, decimal_comma=comma) for value in values], self.delimiter
            )
            lines[last] = kept + padding + new + lines[last][len(kept) :]
        return self._encoded("".join(lines))

    def _encoded(self, content: str) -> bytes:
        """In the file's own encoding, unless Excel then needs a BOM to show the new labels."""
        was_ascii = codecs.lookup(self.encoding).name == "utf-8" and all(
            map(str.isascii, self.lines)
        )
        with suppress(UnicodeEncodeError):
            return (self.bom + content).encode("ascii" if was_ascii else self.encoding)
        return content.encode("utf-8-sig")


@dataclass(frozen=True, order=True)
class Layout:
    """How well a delimiter explains a file's first rows. The best compares greatest."""

    named: int
    several_columns: bool
    regular: float
    """The share of the rows below the header that have as many cells as it has."""
    header: int


def find_layout(path: Path, lines: Sequence[str], columns: Columns) -> tuple[str, Layout]:
    delimiters = "\t,;|" if path.suffix.lower() == ".tsv" else ",;\t|"
    layouts = {}
    for delimiter in delimiters:
        rows = list(islice(_reader(lines, delimiter, skipinitialspace=True), SAMPLED_ROWS))
        named, header = columns.find_header(rows)
        width = len(rows[header]) if header >= 0 else 0
        widths = [len(row) for row in rows[header + 1 :] if any(row)]
        regular = widths.count(width) / max(len(widths), 1)
        layouts[delimiter] = Layout(named, width > 1, regular, header)
    best = max(layouts, key=layouts.__getitem__)
    if not layouts[best].several_columns and not columns.text:
        # A title above a table passes for the header of one column. In a sentence, though, a space
        # follows a comma.
        tables = (d for d, other in layouts.items() if other.several_columns and other.regular == 1)
        best = next((d for d in tables if f"{d} " not in lines[layouts[d].header]), best)
    return best, layouts[best]


def split_lines(content: str) -> list[str]:
    """Lines with their ends. Unlike `str.splitlines`, only CR and LF end one."""
    return io.StringIO(content, newline="").readlines()


def read(path: Path, text: Text, columns: Columns) -> Delimited:
    lines = split_lines(text.content)
    delimiter, _ = find_layout(path, lines, columns)
    rows, numbers = _parse(path, lines, delimiter, spaced=f'{delimiter} "' in text.content)
    named, header = columns.find_header(rows)
    if header < 0:
        raise QclassError(f"{path} has no rows. It needs a header such as question,label.")
    width = len(rows[header])
    body = [at for at in range(header, len(rows)) if rows[at] != rows[header] and any(rows[at])]
    # Empty cells past the header are padding if all rows have them, and else were pushed there.
    padded = min((len(rows[at]) for at in body if len(rows[at]) >= width), default=width)
    for at in body if named else ():
        row = rows[at]
        if len(row) > width and (len(row) > padded or not is_blank([*row[width:]])):
            raise QclassError(
                f"{path}, line {numbers[at]} has {len(row)} cells, and the header has {width}. "
                f"Put double quotes around text that holds {delimiter!r}, or remove the spare one."
            )
    return Delimited(
        name=str(path),
        rows=rows,
        numbers=numbers,
        header=header,
        lines=lines,
        delimiter=delimiter,
        encoding=text.encoding,
        bom=text.bom,
    )


def write(rows: Iterable[Sequence[str]], delimiter: str) -> bytes:
    """A new file, with the BOM that Excel needs if it is not all ASCII."""
    content = "".join(_joined(row, delimiter) + "\r\n" for row in rows)
    return content.encode("ascii" if content.isascii() else "utf-8-sig", "backslashreplace")


def escape_formula(value: object, *, decimal_comma: bool = False) -> str:
    """A cell's text, behind an apostrophe if a spreadsheet would run it as a formula."""
    text = shown(value)
    if isinstance(value, str):
        return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
    return text.replace(".", ",") if decimal_comma else text


def _joined(cells: Sequence[str], delimiter: str) -> str:
    line = io.StringIO()
    csv.writer(line, delimiter=delimiter).writerow(cells)
    return line.getvalue().removesuffix("\r\n")


def _reader(lines: Iterable[str], delimiter: str, **dialect: Any) -> Any:
    csv.field_size_limit(MAX_BYTES)
    return csv.reader(lines, delimiter=delimiter, **dialect)


def _parse(
    path: Path, lines: list[str], delimiter: str, *, spaced: bool
) -> tuple[list[list[str]], list[int]]:
    """The rows and their first lines. Strict, so that an open quote cannot swallow other rows."""
    faults = []
    for reader in _readers(lines, delimiter, spaced):
        rows: list[list[str]] = []
        numbers = [1]
        try:
            for row in reader:
                if delimiter == "\t" and any("\t" in cell and "\n" in cell for cell in row):
                    raise csv.Error("a quote runs on into other rows")
                check_rows(path, len(rows))
                rows.append(row)
                numbers.append(reader.line_num + 1)
            return rows, numbers[:-1]
        except csv.Error as error:
            faults.append(f"line {numbers[-1]} cannot be read ({error})")
    raise QclassError(
        f"{path}, {faults[-1]}. A cell that starts with a double quote must end with one, and a "
        'quote inside it is written "".'
    )


def _readers(lines: list[str], delimiter: str, spaced: bool) -> Iterator[Any]:
    yield _reader(lines, delimiter, strict=True, skipinitialspace=spaced)
    after_quote = re.compile(f'"[ \xa0]+(?=[{delimiter}\r\n]|$)')
    trimmed = (after_quote.sub('"', line) for line in lines)
    yield _reader(trimmed, delimiter, strict=True, skipinitialspace=True)
    if delimiter == "\t":
        # Scripts write TSV without quoting, and then a quote is part of the question.
        yield _reader(lines, delimiter, quoting=csv.QUOTE_NONE)
