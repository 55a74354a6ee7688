import csv
import io
import json
import zipfile
from datetime import datetime

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.formats import open_table
from qclass.corpora.tables.writing import unused_names, write_back
from qclass.runtime.errors import QclassError


def written(path, suffix=None, label="=cmd()", encoding=None):
    table = open_table(path, "en", Columns(), encoding)
    out = path.with_name(f"out{suffix or path.suffix}")
    cells = {row: [label, 0.25] for row in table.questions(Columns())}
    write_back(table, unused_names(["label", "confidence"], table), cells, out)
    return out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_csv_file_keeps_every_byte(tmp_path, encoding):
    form = 'Café\r\n\r\n"id";Question;sum{}\r\n007;"Who\r\nis it?";=1+1{}\r\n;;\r\nNA; Why?{}'
    (tmp_path / "q.csv").write_bytes(form.format("", "", "").encode(encoding))
    expected = form.format(";label;confidence", ";'=cmd();0.25", ";;'=cmd();0.25")
    assert written(tmp_path / "q.csv").read_bytes() == expected.encode(encoding)


@pytest.mark.parametrize(("text", "encoding"), [("Who?", "ascii"), ("Café?", "cp1252")])
def test_labels_beyond_the_files_encoding_bring_a_bom(tmp_path, text, encoding):
    (tmp_path / "q.csv").write_bytes(f"text;price\n{text};1,50\n".encode(encoding))
    expected = f"text;price;label;confidence\n{text};1,50;人物;0,25\n".encode("utf-8-sig")
    assert written(tmp_path / "q.csv", label="人物").read_bytes() == expected


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.tuples(*[st.text('a,;" \n=é\u2028')] * 2), min_size=1, max_size=5),
    st.sampled_from(",;"),
    st.sampled_from([".csv", ".tsv"]),
)
def test_any_cells_come_back_as_they_were(tmp_path_factory, cells, delimiter, suffix):
    path = tmp_path_factory.mktemp("csv") / "q.csv"
    rows = [["text", "note", "id"], *([*row, "007"] for row in cells)]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    content = io.StringIO(written(path, suffix, "-1").read_bytes().decode("utf-8-sig"), newline="")
    found = list(csv.reader(content, delimiter=delimiter if suffix == ".csv" else "\t"))
    assert found == [[*rows[0], "label", "confidence"], *([*row, "-1", "0.25"] for row in rows[1:])]


def test_a_workbook_keeps_its_types_formulas_charts_and_other_sheets(tmp_path):
    path, day = tmp_path / "q.xlsx", datetime(2024, 2, 1)
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("About").write(0, 0, "Notes")
        sheet, dated = book.add_worksheet("Data"), book.add_format({"num_format": "d/m/yy"})
        sheet.write(0, 0, "Export")
        sheet.write_row(2, 0, ["id", "question", "label", "Confidence"])
        sheet.write_row(3, 0, ["007", "Who?", 123456789012345])
        sheet.write(3, 3, day, dated)
        sheet.write_formula(5, 1, '="Wh"&"y?"', None, "Why?")
        for column in (4, 9):
            sheet.write_blank(5, column, None, dated)
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Data!$C$4:$C$4"})
        sheet.insert_chart("H1", chart)
    out = written(path)
    sheet = openpyxl.load_workbook(out, data_only=True)["Data"]
    assert list(sheet.iter_rows(min_row=3, max_col=6, values_only=True)) == [
        ("id", "question", "label", "Confidence", "predicted_label", "predicted_confidence"),
        ("007", "Who?", 123456789012345, day, "=cmd()", 0.25),
        (None,) * 6,
        (None, "Why?", None, None, "=cmd()", 0.25),
    ]
    sheet = openpyxl.load_workbook(out)["Data"]
    assert [sheet[cell].data_type for cell in ("B6", "E6")] == ["f", "s"]
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(out) as new:
        changed = [name for name in old.namelist() if old.read(name) != new.read(name)]
    assert changed == ["xl/worksheets/sheet2.xml"]


@pytest.mark.parametrize("form", ["{0}\n\n{1}\n", "[\n  {0},\n  {1}\n]"])
def test_json_keeps_its_digits_and_keys(tmp_path, form):
    rows = ['{"text":"Who?","n":1.10000000000000000001', '{"id": null, "text": "\\u00e9"']
    path = tmp_path / "q.json"
    path.write_text(form.format(*(row + "}" for row in rows)), encoding="utf-8")
    expected = form.format(*(row + ', "label": "=cmd()", "confidence": 0.25}' for row in rows))
    assert written(path).read_text(encoding="utf-8") == expected


def test_parquet_keeps_its_schema(tmp_path):
    before = pa.table({"text": ["Who?", None], "n": pa.array([7, None], pa.int8())})
    pq.write_table(before, tmp_path / "q.parquet")
    after = pq.read_table(written(tmp_path / "q.parquet"))
    assert after.select(["text", "n"]).equals(before)
    assert after.select(["label", "confidence"]).to_pydict() == {
        "label": ["=cmd()", None],
        "confidence": [0.25, None],
    }


@pytest.mark.parametrize("suffix", [".xlsx", ".parquet", ".json", ".csv"])
def test_another_format_keeps_text_as_text(tmp_path, suffix):
    row = {"text": "=1+1", "id": "007", "long": 2**62 + 1, "tag": "<r>x</r>"}
    (tmp_path / "q.jsonl").write_text(json.dumps(row), encoding="utf-8")
    out = written(tmp_path / "q.jsonl", suffix)
    expected = {**row, "label": "=cmd()", "confidence": 0.25}
    if suffix == ".xlsx":
        found = pd.read_excel(out, dtype=object, engine="openpyxl").to_dict("records")
        expected["long"] = str(row["long"])
    elif suffix == ".csv":
        found = pd.read_csv(out, dtype={"id": str}).to_dict("records")
        expected |= {"text": "'=1+1", "label": "'=cmd()"}
    else:
        found = (
            json.loads(out.read_bytes()) if suffix == ".json" else pq.read_table(out).to_pylist()
        )
    assert found == [expected]


def test_unnamed_and_repeated_columns_all_get_a_key(tmp_path):
    (tmp_path / "q.csv").write_text(",text,n,n\n0,Who?,1,2\n", encoding="utf-8")
    record = json.loads(written(tmp_path / "q.csv", ".jsonl").read_bytes())
    assert list(record) == ["column_1", "text", "n", "n_4", "label", "confidence"]


def test_a_cell_too_long_for_excel_is_not_cut(tmp_path):
    (tmp_path / "q.csv").write_text("text\n" + "x" * 40_000, encoding="utf-8")
    with pytest.raises(QclassError, match="Row 2 does not fit"):
        written(tmp_path / "q.csv", ".xlsx")


def test_an_interrupted_write_leaves_the_earlier_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    (tmp_path / "q.csv").write_text("text\nWho?\n", encoding="utf-8")
    earlier = written(tmp_path / "q.csv").read_bytes()
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        written(tmp_path / "q.csv", label="other")
    assert (tmp_path / "out.csv").read_bytes() == earlier
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8", "gb18030"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
def test_a_named_encoding_keeps_the_bom_or_its_absence(tmp_path, encoding, bom):
    (tmp_path / "q.csv").write_bytes(f"{bom}text\nCafé?\n".encode(encoding))
    out = written(tmp_path / "q.csv", label="a", encoding=encoding)
    assert out.read_bytes() == f"{bom}text,label,confidence\nCafé?,a,0.25\n".encode(encoding)
