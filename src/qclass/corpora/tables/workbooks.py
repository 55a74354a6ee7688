"""Spreadsheets: xlsx, xlsm, xlsb, xls and ods are read, and xlsx is written."""

import io
import math
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

import python_calamine as calamine

from qclass.corpora.tables.cells import shown
from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.limits import check_rows, check_size
from qclass.corpora.tables.table import Added, Table
from qclass.runtime.errors import QclassError

# Excel keeps this many digits of a number.
_DIGITS = 15
_TIME_FORMATS = {
    datetime: "yyyy-mm-dd hh:mm:ss",
    date: "yyyy-mm-dd",
    time: "hh:mm:ss",
    timedelta: "[h]:mm:ss",
}


@dataclass(kw_only=True)
class Workbook(Table):
    booleans = ("FALSE", "TRUE")

    data: bytes
    sheet: str
    sheets: dict[str, list[list[Any]]]

    def extended(self, added: Added, suffix: str) -> bytes | None:
        from qclass.corpora.tables import worksheet

        own = Path(self.name).suffix.lower()
        if suffix != ".xlsx" and not suffix == own == ".xlsm":
            return None
        if worksheet.is_xlsx(self.data) and (suffix == own or own != ".xlsm"):
            return worksheet.add_columns(self.data, self.sheet, self.header, added)
        rows = [[*row, *added.get(at, ())] for at, row in enumerate(self.rows)]
        return write({**self.sheets, self.sheet: rows})


def read(path: Path, columns: Columns) -> Workbook:
    """The first visible sheet of those whose header names most of the wanted columns."""
    data = path.read_bytes()
    try:
        if data.startswith(b"PK"):
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
            check_size(path, sum(part.file_size for part in parts), unpacked=True)
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        about = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
        sheets = {s.name: _rows(path, book, s.name) for s in about}
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        raise QclassError(
            f"{path} cannot be read as a spreadsheet ({error}). If it is an archive, unpack it; "
            "otherwise save it again, without a password."
        ) from None
    visible = [s.name for s in about if s.visible == calamine.SheetVisibleEnum.Visible]
    found = {name: columns.find_header(sheets[name]) for name in visible}
    wanted = 2 if columns.labelled else 1
    named = {name: min(count, wanted) for name, (count, header) in found.items() if header >= 0}
    if not named:
        raise QclassError(f"{path} has no rows. It needs a header such as question, label.")
    sheet = max(named, key=named.__getitem__)
    # New questions may well be on a sheet with no usual name, so every other sheet is named.
    least = named[sheet] if columns.labelled else 0
    others = [name for name, count in named.items() if name != sheet and count >= least]
    unread = ", ".join(map(repr, others))
    return Workbook(
        name=str(path),
        rows=sheets[sheet],
        numbers=range(1, len(sheets[sheet]) + 1),
        unit="row",
        header=found[sheet][1],
        notes=[f"Only the sheet {sheet!r} was read, and not {unread}."] if others else [],
        data=data,
        sheet=sheet,
        sheets=sheets,
    )


def write(sheets: Mapping[str, Sequence[Sequence[Any]]]) -> bytes:
    """A new xlsx file, in which text is never a formula, a link or a number."""
    import xlsxwriter

    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})
        formats = {kind: book.add_format({"num_format": f}) for kind, f in _TIME_FORMATS.items()}
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name[:31])
            for row, cells in enumerate(rows):
                for column, value in enumerate(cells):
                    if _write_cell(sheet, (row, column), value, formats):
                        raise QclassError(
                            f"Row {row + 1} does not fit in Excel, which holds 1,048,576 rows and "
                            "32,767 characters in a cell. Give --out another format, such as .csv."
                        )
    return stream.getvalue()


def _write_cell(sheet: Any, at: tuple[int, int], value: Any, formats: dict[Any, Any]) -> int:
    """Returns 0 if the value fits."""
    if isinstance(value, bool):
        return sheet.write_boolean(*at, value)
    if isinstance(value, float) and math.isfinite(value):
        return sheet.write_number(*at, value)
    if isinstance(value, int) and abs(value) < 10**_DIGITS:
        return sheet.write_number(*at, value)
    kind = next((kind for kind in formats if isinstance(value, kind)), None)
    if kind and not getattr(value, "tzinfo", None) and getattr(value, "year", 1900) >= 1900:
        return sheet.write_datetime(*at, value, formats[kind])
    text = shown(value).encode("utf-8", "backslashreplace").decode("utf-8")
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this text for its own markup.
        return sheet.write_rich_string(*at, text[0], text[1], text[2:])
    return sheet.write_string(*at, text) if text else 0


def _rows(path: Path, book: calamine.CalamineWorkbook, name: str) -> list[list[Any]]:
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except calamine.MergedCellsNotSupported:
        sheet, merged = book.get_sheet_by_name(name, load_merged_cells=False), []
    check_rows(path, sheet.total_height)
    rows = [list(map(_value, row)) for row in sheet.to_python(skip_empty_area=False)]
    # A cell merged down over several rows is seen in each of them.
    for (top, left), (bottom, _) in merged:
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return rows


def _value(cell: object) -> object:
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else float(f"{cell:.{_DIGITS}g}")
    return None if cell == "" else cell
