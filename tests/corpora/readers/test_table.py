import numpy as np
import pandas as pd
import pytest

from qclass.corpora.readers import table
from qclass.corpora.readers.spellings import commonest_spellings
from qclass.corpora.tables import limits
from qclass.corpora.tables.columns import Columns
from qclass.runtime.errors import QclassError

CLEAN = (
    'question,label\n"Where, exactly, is the café?",NA\nWho is he?,007\nMy cash?,Billing: refund\n'
)
ROWS = [
    ("Where, exactly, is the café?", "NA"),
    ("Who is he?", "007"),
    ("My cash?", "Billing: refund"),
]


def reading_of(tmp_path, content, encoding="utf-8", test=None, **columns):
    path = tmp_path / "questions.csv"
    path.write_bytes(content.encode(encoding))
    if test:
        (tmp_path / "test.csv").write_text(test, encoding="utf-8")
    return table.read(path, "en", Columns(**columns), test=test and tmp_path / "test.csv")


def pairs(reading):
    return [(example.text, example.label) for example in reading.examples]


def read(*arguments, **columns):
    reading = reading_of(*arguments, **columns)
    return pairs(reading), reading.dropped


def separated(delimiter):
    return "\n".join(delimiter.join(row) for row in [("question", "label"), *ROWS])


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n,\n"),
        CLEAN.replace("question,label", " Question , LABEL "),
        CLEAN.replace(",007", " ,  007 "),
        CLEAN.replace("is the", "is\r\nthe"),
        CLEAN.replace("é", "e\u0301"),
        "Question\nExported on Monday, by support\n\n" + CLEAN,
        "".join(f"{n or ''},{line}\n" for n, line in enumerate(CLEAN.splitlines())),
        "Exported by,Ana\nRows,3\n" + CLEAN,
        CLEAN.replace('?",', '?" ,'),
        CLEAN.replace("\n", ",\n"),
        CLEAN.replace("\n", ",\n").replace("label,", "label"),
        "sep=;\n" + separated(";"),
        separated(";"),
        separated("\t"),
    ],
)
def test_untidy_files_read_like_the_clean_one(tmp_path, content):
    assert read(tmp_path, content) == (ROWS, {})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_spreadsheet_encodings_read_like_utf8(tmp_path, encoding):
    assert read(tmp_path, CLEAN, encoding) == (ROWS, {})


def test_unusable_rows_are_counted(tmp_path):
    content = CLEAN.replace("is the", "is\nthe") + "Why?,\n\nWhen?\n--,time\nquestion,label\n"
    reading = reading_of(tmp_path, content)
    assert pairs(reading) == ROWS
    assert [example.line for example in reading.examples] == [2, 4, 5]
    assert reading.dropped == {"no label": 2, "no text": 1, "repeats the header": 1}
    assert reading.notes == [
        "Dropped 2 rows (lines 6, 8): no label.",
        "Dropped 1 row (line 9): no text.",
        "Dropped 1 row (line 10): repeats the header.",
    ]
    [note] = reading_of(tmp_path, CLEAN + "Why?,\n" * 500).notes
    assert note.endswith("13, 14 and 490 more): no label.")


def test_named_columns_are_used(tmp_path):
    content = "Asked,Team Name,label\nWhy?,sales,x\n"
    rows, _ = read(tmp_path, content, text="asked", label="team_name")
    assert rows == [("Why?", "sales")]


def test_quotes_in_an_unquoted_tsv_are_text(tmp_path):
    rows, _ = read(tmp_path, 'text\tlabel\n"Ciao" means what?\tword\nWho?\tperson\n')
    assert rows == [('"Ciao" means what?', "word"), ("Who?", "person")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no rows"),
        ("asked;team\nWhy?;sales\n", "columns are: 'asked', 'team'.*--text-column .text_column"),
        ("text,class,label\nWhy?,a,b\n", "more than one.*--label-column .label_column"),
        ("asked,team\nWhy?,sales\nHow?,question\n", "columns are: 'asked', 'team'"),
        ("text,label\n", "no row with a question and a label"),
        ("text,label\nWhy?,\n", r"Dropped 1 row \(line 2\): no label"),
        (CLEAN + "Why, though?,reason\n", "line 5 has 3 cells"),
        ("text,label,notes\nWho?,a,\nhi, where is it,b,\n", "line 3 has 4 cells"),
        ("text,label,notes\nWho?,a,,\nhi, where is it,b,,\n", "line 3 has 5 cells"),
        ("id|time|question\nT1|09:30|Who?\nT2|09:40|Why?\n", "no label column"),
        (CLEAN + '"Why?,reason\nWho?,person\n', "line 5 cannot be read"),
    ],
)
def test_unclear_files_are_refused_with_the_cause(tmp_path, content, message):
    with pytest.raises(QclassError, match=message):
        read(tmp_path, content)


def test_stray_quotes_in_a_tsv_swallow_no_rows(tmp_path):
    texts = ['"Jaws was when', "who is it", 'how big is 5"', "why"]
    (tmp_path / "q.tsv").write_text("label\ttext\n" + "".join(f"x\t{t}\n" for t in texts))
    assert [example.text for example in table.read(tmp_path / "q.tsv", "en").examples] == texts


def test_a_line_in_another_encoding_is_named_and_garbles_nothing(tmp_path):
    rows = "".join(f"where is door number {n},place\n" for n in range(398))
    rows += "where is the café’s door,place\n" * 2
    stray = "who owns the café,person\n".encode("cp1252")
    (tmp_path / "q.csv").write_bytes(f"question,label\n{rows}".encode() + stray)
    with pytest.raises(QclassError, match="line 402"):
        table.read(tmp_path / "q.csv", "en")


def test_case_is_merged_across_both_files_into_the_commonest_spelling(tmp_path):
    content = "text,label\na,billing\nb,Billing\nc,Billing\nd,how to\n"
    reading = reading_of(tmp_path, content, test="Label;Text\nBILLING;e\n;f\n")
    assert [e.label for e in reading.examples] == [*["Billing"] * 3, "how to", "Billing"]
    assert [e.official_test for e in reading.examples] == [False] * 4 + [True]
    assert reading.notes == [
        "Test file: Dropped 1 row (line 3): no label.",
        "Merged labels that differ only in case: 'BILLING' into 'Billing', "
        "'billing' into 'Billing'.",
    ]


@pytest.mark.parametrize(
    ("language", "classes"),
    [
        ("tr", [["ılık", "ILIK"], ["ilik", "İLİK"]]),
        ("tr", [["ILIK"], ["ilik"]]),
        ("any", [["sınıf", "SINIF"], ["işlem", "İŞLEM"], ["info", "Info", "INFO"]]),
        ("de", [["Maße"], ["Masse", "MASSE"]]),
    ],
)
def test_case_follows_the_language(language, classes):
    expected = {label: same[0] for same in classes for label in same}
    assert commonest_spellings(expected, language) == expected


def test_a_fine_column_adds_a_level_and_a_group_column_a_group(tmp_path):
    content = (
        "text,label,type,ticket\na,LOC,city,7\nb,loc,LOC:City,7\nc,Billing: refund,x,\nd,LOC,,8"
    )
    reading = reading_of(tmp_path, content, fine="type", group="ticket")
    assert reading.two_level
    assert [(example.label, example.group) for example in reading.examples] == [
        ("LOC:city", "7"),
        ("LOC:city", "7"),
        ("Billing: refund:x", None),
        ("LOC", "8"),
    ]
    assert "Kept 1 row (line 5) with a coarse label and no fine one." in reading.notes
    with pytest.raises(QclassError, match=r"line 2 has the label '9:30'.*--fine-column"):
        reading_of(tmp_path, "text,label,sub\na,9:30,x\n", fine="sub")


@pytest.mark.parametrize(
    "labels",
    [
        [1, None, 20],
        np.array([1, np.nan, 20], dtype=np.float32),
        pd.Series([1, pd.NA, 20], dtype="Int64", index=[9, 8, 7]),
        pd.Series([" 1", None, "20"], dtype="category"),
    ],
)
def test_python_rows_are_cleaned_as_a_file_is(labels):
    reading = table.from_rows(np.array(["cafe\u0301  open?", "b", "c"]), labels)
    assert pairs(reading) == [("café open?", "1"), ("c", "20")]
    assert reading.notes == ["Dropped 1 row (row 2): no label."]


@pytest.mark.parametrize(
    ("texts", "labels", "message"),
    [
        (["a", "b"], ["x"], "2 text values, 1 label values"),
        ("ab", ["x", "y"], "got a str"),
        (["a"], pd.DataFrame({"label": ["x"]}), "got a DataFrame"),
        (["a"], [["x", "y"]], "row 1 has several values"),
        ([], [], "no row with"),
    ],
)
def test_wrong_python_rows_are_refused(texts, labels, message):
    with pytest.raises(QclassError, match=message):
        table.from_rows(texts, labels)


def test_a_question_may_be_as_long_as_the_limit_and_no_longer(tmp_path):
    longest = "x" * limits.MAX_CHARACTERS
    assert read(tmp_path, f"text,label,notes\n{longest},a,{longest * 3}\n")[0] == [(longest, "a")]
    with pytest.raises(QclassError, match="line 2 has a question of more than 100,000"):
        read(tmp_path, f"text,label\n{longest}x,a\n")


@pytest.mark.parametrize(
    ("limit", "message"),
    [("MAX_BYTES", "MB"), ("MAX_ROWS", "more than 2 rows"), ("MAX_CLASSES", "3 different labels")],
)
def test_a_file_past_a_limit_is_refused(tmp_path, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(QclassError, match=message):
        read(tmp_path, CLEAN)


def test_columns_that_were_chosen_from_several_are_named(tmp_path):
    content = "Message,Type,Topic\nWhy?,email,billing\n"
    assert reading_of(tmp_path, content).notes == ["Questions from 'Message', labels from 'Type'."]
    assert reading_of(tmp_path, content, text="Message", label="Topic").notes == []


def test_preferred_columns_count_where_the_file_has_them_and_none_is_named(tmp_path):
    preferred = {"text": "$ {Body}", "label": "Team", "fine": "Sub"}
    content = "Text,${Body},Team,label,Sub\nRe,Why?,a,b,c\n"
    assert read(tmp_path, content, preferred=preferred)[0] == [("Why?", "a:c")]
    assert read(tmp_path, content, preferred=preferred, label="Sub")[0] == [("Why?", "c")]
    assert read(tmp_path, CLEAN, preferred=preferred)[0] == ROWS
