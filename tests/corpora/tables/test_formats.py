import gzip
import os
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from qclass.corpora.readers import table, trec
from qclass.corpora.tables import workbooks
from qclass.corpora.tables.questions import questions
from qclass.runtime.errors import QclassError

TEXTS = ["Where, exactly, is the café?", "Who is he?", 'What is "NA"?', "谁来了"]
LABELS = ["NA", "007", "Billing: refund", "None"]
WRITERS = {
    "csv": lambda frame, file: frame.to_csv(file),
    "tsv": lambda frame, file: frame.to_csv(file, sep="\t", index=False, encoding="utf-16"),
    "xlsx": lambda frame, file: frame.to_excel(file, startrow=2, startcol=1, engine="openpyxl"),
    "jsonl": lambda frame, file: frame.to_json(file, orient="records", lines=True),
    "json": lambda frame, file: frame.to_json(file, orient="records", indent=2),
    "parquet": lambda frame, file: frame.to_parquet(file),
}
PAGES = [
    ("en", "cp1252", "Where’s the café?"),
    ("tr", "cp1254", "Işığı kim açtı?"),
    ("zh", "gbk", "谁发明了电话"),
    ("th", "cp874", "ใครเปิดไฟ"),
    ("ru", "cp1251", "Кто включил свет?"),
]


def saved(path, content, encoding="utf-8"):
    path.write_bytes(content.encode(encoding))
    return path


def pairs(path, language="any", **options):
    return [(e.text, e.label) for e in table.read(path, language, **options).examples]


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("name", ["q.{}", "Q.DAT", "q.csv"])
def test_each_format_is_known_by_its_content(tmp_path, kind, name):
    path = tmp_path / name.format(kind)
    with path.open("wb") as file:
        WRITERS[kind](pd.DataFrame({"Question": TEXTS, "label": LABELS}), file)
    assert pairs(path) == list(zip(TEXTS, LABELS, strict=True))
    assert questions(path, "any") == TEXTS


@pytest.mark.parametrize("kind", ["xlsx", "jsonl", "parquet"])
def test_numbers_become_the_text_that_is_seen(tmp_path, kind):
    path = tmp_path / f"q.{kind}"
    WRITERS[kind](pd.DataFrame({"text": TEXTS, "label": [1.0, 2.5, None, 0.0]}), path)
    assert [label for _, label in pairs(path)] == ["1", "2.5", "0"]


@pytest.mark.parametrize(("kind", "seen"), [("xlsx", "TRUE"), ("json", "true"), ("csv", "True")])
def test_booleans_become_the_text_that_is_seen(tmp_path, kind, seen):
    WRITERS[kind](pd.DataFrame({"text": ["Who?"], "label": [True]}), tmp_path / f"q.{kind}")
    assert pairs(tmp_path / f"q.{kind}") == [("Who?", seen)]


def test_a_workbook_is_read_from_the_sheet_with_the_columns(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me", "first"])
    for name in ("Old", "May", "June"):
        sheet = book.create_sheet(name)
        for row in (["label", "text"], [name, "Who?"], [None, "Why?"], ["#N/A", "How?"]):
            sheet.append(row)
        sheet.merge_cells("A2:A3")
    book["Old"].sheet_state = "hidden"
    book.save(tmp_path / "q.xlsx")
    reading = table.read(tmp_path / "q.xlsx", "en")
    assert [(e.label, e.line) for e in reading.examples] == [("May", 2), ("May", 3)]
    assert reading.notes == [
        "Only the sheet 'May' was read, and not 'June'.",
        "Dropped 1 row (row 4): no label.",
    ]


def test_trec_lines_have_two_levels_and_may_be_latin_1(tmp_path):
    content = "LOC:city Where is the café , then ?\n\nHUM:ind\tWho: him ?\nno label\n"
    reading = table.read(saved(tmp_path / "q", content, "latin-1"), "any")
    assert [(e.label, e.text, e.line) for e in reading.examples] == [
        ("LOC:city", "Where is the café , then ?", 1),
        ("HUM:ind", "Who: him ?", 3),
    ]
    assert reading.two_level and reading.dropped == {"no label": 1}


def test_a_table_of_such_labels_is_still_a_flat_table(tmp_path):
    path = saved(tmp_path / "q.txt", "label\ttext\nLOC:city\tWhere?\nHUM:ind\tWho?\n")
    assert pairs(path) == [("Where?", "LOC:city"), ("Who?", "HUM:ind")]
    assert not table.read(path, "en").two_level


def test_fasttext_labels_stand_anywhere_in_the_line(tmp_path):
    path = saved(tmp_path / "q.txt", "__label__007 Who, me?\r\nWhere? __label__a:b\r\n")
    assert pairs(path) == [("Who, me?", "007"), ("Where?", "a:b")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"__label__a Who?\n__label__a __label__b Why?\n", "line 2 has several values"),
        (b'{"text": "a", "label": "x"}\n{"text": "b", "la', "line 2 is not valid JSON"),
        (b'[{"text": "a", "label": "x"},', "cut short"),
        (b'{"text": ["a", "b"], "label": ["x", "y"]}', "several values as its text"),
        (b'[["a", "x"]]', "should be an object"),
        (b"PK\x03\x04 and no more", "cannot be read as a spreadsheet"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "cannot be read as a spreadsheet"),
        (b"PAR1\x15 and no more", "cannot be read as Parquet"),
        (gzip.compress(b"text,label"), "Unpack it"),
        ("text,label\na,b".encode("utf-16-le"), "NUL.*--encoding"),
    ],
)
def test_broken_files_are_refused_with_the_cause(tmp_path, content, message):
    (tmp_path / "q").write_bytes(content)
    with pytest.raises(QclassError, match=message):
        pairs(tmp_path / "q")


@pytest.mark.parametrize(("language", "page", "text"), PAGES)
@pytest.mark.parametrize(("plain", "rows"), [(0, 1), (0, 500), (3000, 1)])
def test_a_code_page_is_read_right_or_refused(tmp_path, language, page, text, plain, rows):
    content = "text,label\n" + "Who?,a\n" * plain + f"{text},b\n" * rows
    for encoding in ("utf-8", "utf-16", page):
        path = saved(tmp_path / "q.csv", content, encoding)
        assert pairs(path, language)[-1] == (text, "b")
    assert pairs(path, encoding=page)[-1] == (text, "b")
    with pytest.raises(QclassError, match=r"^(?!.*--language).*--encoding"):
        pairs(path)


@pytest.mark.parametrize(("_", "page", "text"), PAGES[2:4])
def test_another_scripts_code_page_is_refused(tmp_path, _, page, text):
    with pytest.raises(QclassError, match="--encoding"):
        pairs(saved(tmp_path / "q.csv", "text,label\n" + f"{text},a\n" * 5, page), "en")


@pytest.mark.parametrize("text", ["é", "¿§±?!¤é", "😀😀 ใคร 谁 ışık", "a\x1b\x07é"])
@pytest.mark.parametrize("language", ["en", "zh", "th", "any"])
def test_odd_utf8_is_never_taken_for_a_code_page(tmp_path, text, language):
    assert pairs(saved(tmp_path / "q.csv", f"text,label\n{text},a\n"), language) == [(text, "a")]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        (
            "q.txt",
            'question, anyone?\n\n"Why\n[sic] who',
            ["question, anyone?", '"Why', "[sic] who"],
        ),
        ("q.csv", 'question\nWhy, though?\n"Who, me?"\n', ["Why, though?", "Who, me?"]),
        ("q.csv", "Made by,Ana\n\nid,question\n1,Why?\n", ["Why?"]),
        ("q.txt", "Q:Where is it?\n请问:谁来了\n", ["Q:Where is it?", "请问:谁来了"]),
        ("q.csv", "question\nQ:Where is it\nQ:Who is it\n", ["Q:Where is it", "Q:Who is it"]),
        ("q.csv", "id|time|question\nT1|09:30|Who is it\nT2|10:00|Why\n", ["Who is it", "Why"]),
        ("q.csv", "question\nLOC:city Where?\nHUM:ind Who?\n", ["LOC:city Where?", "HUM:ind Who?"]),
        ("q.txt", "DESC:def Is it a word , text , or both\n", ["Is it a word , text , or both"]),
        ("q.csv", "Category:,All\nid,question\n1,Why?\n", ["Why?"]),
        ("q.csv", "Made by,Ana\nquestion,label\nWhy?,a\n", ["Why?"]),
        ("q.csv", "question\nWhy, though?\nWho, me?\n", ["Why, though?", "Who, me?"]),
        ("q.csv", ",question\n0,Why?\n", ["Why?"]),
        ("q.json", '["Why?", "Who?"]', ["Why?", "Who?"]),
        ("q.txt", "LOC:city Where?\n", ["Where?"]),
    ],
)
def test_unlabelled_questions_come_from_lines_or_a_table(tmp_path, name, content, expected):
    assert questions(saved(tmp_path / name, content), "en") == expected


@pytest.mark.parametrize("title", ["Questions,\n,\n", "Questions\n\n", "Questions\nIn May\n"])
def test_a_title_is_not_taken_for_the_header(tmp_path, title):
    path = saved(tmp_path / "q.csv", title + "ID,Body\n101,Who is he?\n")
    with pytest.raises(QclassError, match="columns are: 'ID', 'Body'"):
        questions(path, "en")
    assert questions(path, "en", "Body") == ["Who is he?"]


def test_labels_do_not_choose_the_sheet_of_unlabelled_questions(tmp_path, capsys):
    sheets = {
        "Cover": [["Questions"], [], ["ID", "Body"], [101, "Why?"]],
        "Legend": [["Category", "Meaning"], ["a", "b"]],
        "Inbox": [["question"], ["Who?"]],
        "Done": [["question", "label"], ["Where?", "a"]],
    }
    (tmp_path / "q.xlsx").write_bytes(workbooks.write(sheets))
    assert questions(tmp_path / "q.xlsx", "en") == ["Who?"]
    assert "'Inbox' was read, and not 'Cover', 'Legend', 'Done'" in capsys.readouterr().err
    assert pairs(tmp_path / "q.xlsx") == [("Where?", "a")]


@pytest.mark.corpora
def test_public_files_read_as_they_are():
    if "QCLASS_MIRROR" not in os.environ:
        pytest.skip("QCLASS_MIRROR is not set")
    mirror = Path(os.environ["QCLASS_MIRROR"])
    expected = [(" ".join(e.text.split()), e.label) for e in trec.read(mirror).examples]
    assert pairs(mirror / "trec/train_5500.label", test=mirror / "trec/TREC_10.label") == expected
    for path in (mirror / "nfcats").glob("*.csv"):
        frame = pd.read_csv(path, keep_default_na=False)
        reading = table.read(path, "any")
        assert len(reading.examples) + reading.dropped.total() == len(frame)
        assert {e.label for e in reading.examples} == set(frame["category"])
