"""Adding columns inside an xlsx file.

Only one sheet's XML is touched. Loading and saving the workbook with a spreadsheet library would
lose its charts, its pictures and the last results of its formulas.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import Any

from lxml import etree
from xlsxwriter.utility import xl_cell_to_rowcol, xl_rowcol_to_cell

from qclass.corpora.tables.table import Added

_WORKBOOK = "xl/workbook.xml"
# What XML cannot hold, and text that Excel would take for the escape of such a character.
_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def is_xlsx(data: bytes) -> bool:
    return data.startswith(b"PK") and _WORKBOOK in zipfile.ZipFile(io.BytesIO(data)).namelist()


def add_columns(data: bytes, sheet: str, header: int, added: Added) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream, "w") as new:
        target = _part(old, sheet)
        for part in old.infolist():
            content = old.read(part)
            if part.filename == target:
                content = _with_cells(_xml(content), header, added)
            new.writestr(part, content)
    return stream.getvalue()


def _xml(content: bytes) -> Any:
    return etree.fromstring(content, etree.XMLParser(resolve_entities=False, huge_tree=True))


def _part(archive: zipfile.ZipFile, sheet: str) -> str:
    entries = _xml(archive.read(_WORKBOOK)).iter("{*}sheet")
    entry = next(entry for entry in entries if entry.get("name") == sheet)
    link = next(value for key, value in entry.items() if key.endswith("}id"))
    links = _xml(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(other.get("Target") for other in links if other.get("Id") == link)
    return posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")


def _with_cells(root: Any, header: int, added: Added) -> bytes:
    rows = dict(_numbered(root.find("{*}sheetData"), 0))
    used = (at for row in rows.values() for at, cell in _numbered(row, 1) if len(cell))
    first = max(used) + 1
    for index in added.keys() & rows.keys():
        row = rows[index]
        row.attrib.pop("spans", None)
        cells = dict(_numbered(row, 1))
        before = [cell for at, cell in cells.items() if at < first]
        style = before[-1].get("s") if index == header and before else None
        for offset, value in enumerate(added[index]):
            # A cell that is here already has a format and no value.
            if first + offset in cells:
                row.remove(cells[first + offset])
            cell = _cell(row, xl_rowcol_to_cell(index, first + offset), value, style)
            row.insert(len(before) + offset, cell)
    for dimension in root.findall("{*}dimension"):
        last = max(at for row in rows.values() for at, _ in _numbered(row, 1))
        dimension.set("ref", f"A1:{xl_rowcol_to_cell(max(rows), last)}")
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)


def _numbered(parent: Any, axis: int) -> Iterator[tuple[int, Any]]:
    """Rows (axis 0) or cells (axis 1) from 0. One without a reference follows the last."""
    at = -1
    for child in parent.iterchildren("{*}c" if axis else "{*}row"):
        reference = child.get("r")
        at = (
            xl_cell_to_rowcol(reference if axis else f"A{reference}")[axis] if reference else at + 1
        )
        yield at, child


def _cell(row: Any, reference: str, value: str | float | None, style: str | None) -> Any:
    namespace = row.tag.removesuffix("row")
    cell = etree.SubElement(row, f"{namespace}c", r=reference)
    if style:
        cell.set("s", style)
    if isinstance(value, str):
        cell.set("t", "inlineStr")
        text = etree.SubElement(etree.SubElement(cell, f"{namespace}is"), f"{namespace}t")
        text.text = _ESCAPED.sub(lambda match: f"_x{ord(match[0]):04X}_", value)
    elif value is not None:
        etree.SubElement(cell, f"{namespace}v").text = repr(value)
    return cell
