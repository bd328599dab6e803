import datetime
import json

import openpyxl
import pytest

from attrib import AttribError, Language
from attrib.corpus.reading import read_corpus

EN = Language("en", "English", encodings=("cp1252",))
ROWS = [("NA", 'Well, "no"; café.'), ("007", "One.\nTwo.")]
CLEAN = 'author,text\nNA,"Well, ""no""; café."\n007,"One.\nTwo."\n'
SEMICOLONS = 'author;text\nNA;"Well, ""no""; café."\n007;"One.\nTwo."\n'


@pytest.fixture
def read(tmp_path):
    def run(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_corpus(tmp_path / name, EN)

    return run


def pairs(corpus):
    return [(document.author, document.text) for document in corpus.documents]


def reasons(corpus):
    return {item.name: item.reason for item in corpus.left_out}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", CLEAN),
        ("t.CSV", CLEAN.replace("\n", "\r\n").encode("utf-8-sig")),
        ("t.csv", CLEAN.replace("\n", "\r")),
        ("t.csv", CLEAN.encode("cp1252")),
        ("t.csv", SEMICOLONS),
        ("t.csv", "sep=;\n" + SEMICOLONS),
        ("t.csv", CLEAN.replace("author,text", " Author , TEXT ,,")),
        ("t.csv", "Text\nLetters, 1990 to 1995\n\n" + CLEAN),
        ("t.csv", CLEAN.replace("\n007", "\n\n,\n007") + ",\n"),
        ("t.csv", CLEAN.replace("\n007", "\nauthor,text\n007")),
        ("t.tsv", CLEAN.replace(',"', '\t"').replace(",text", "\ttext").encode("utf-16")),
        ("t.jsonl", "\n\n".join(json.dumps({"Author": author, "text ": text}) for author, text in ROWS)),
        ("t.jsonl", "\r".join(json.dumps({"author": author, "text": text}) for author, text in ROWS)),
    ],
)
def test_forms_of_one_table(read, name, content):
    assert pairs(read(name, content)) == ROWS


def test_tsv_that_quotes_nothing(read):
    assert pairs(read("t.tsv", 'author\ttext\nann\t"Go," he said.\nbo\t"No\n')) == [
        ("ann", '"Go," he said.'),
        ("bo", '"No'),
    ]


@pytest.mark.parametrize(
    ("name", "form"),
    [("t.csv", "author,text\nann,%s"), ("t.tsv", "author\ttext\nann\t%s"), ("t.jsonl", '{"author":"ann","text":"%s"}')],
)
def test_a_whole_book_in_a_cell(read, name, form):
    book = "Word after word. " * 50_000 + "End."
    assert pairs(read(name, form % book)) == [("ann", book)]


def test_spellings_of_one_author(read):
    corpus = read("t.csv", "author,text\nAnn Lee,a\nAnn Lee,b\n ann  LEE ,c\nAnnLee,d\nAnn Lea,e\n")
    assert [author for author, _ in pairs(corpus)] == ["Ann Lee"] * 4 + ["Ann Lea"]


def test_work_metadata_and_what_is_left_out(read):
    corpus = read("t.csv", "Letters\ntext,author,work,Birth  Year\nHi,ann,w1, 1970\n ,ann,w1,\nHo,,w2,\nHa,bo\n")
    assert [(each.name, each.work, each.metadata) for each in corpus.documents] == [
        ("t.csv:3", "w1", {"birth year": "1970"}),
        ("t.csv:6", "", {}),
    ]
    assert reasons(corpus) == {"t.csv:1": "above the header", "t.csv:4": "empty", "t.csv:5": "no author"}


def test_a_table_may_be_labelled_by_another_column(read):
    corpus = read("t.csv", "text,gender\nHi,female\nHo,Female \nHa,female\n")
    assert [(each.author, each.metadata) for each in corpus.documents] == [("", {"gender": "female"})] * 3


def test_json_values_stay_as_written(read):
    (document,) = read("t.jsonl", '{"author": 7, "text": "Hi \\ud83d", "score": 1.50, "note": null}').documents
    assert (document.author, document.text, document.metadata) == ("7", "Hi \ufffd", {"score": "1.50"})


def test_xlsx(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Data")
    for row in [
        ["Letters"],
        [],
        [" Author", "TEXT", "Date"],
        ROWS[0],
        [],
        [7, "One._x000D_\nTwo.", datetime.date(1990, 2, 1)],
    ]:
        sheet.append(row)
    sheet["A6"].number_format = "000"
    book.save(tmp_path / "t.xlsx")
    corpus = read_corpus(tmp_path / "t.xlsx", EN)
    assert pairs(corpus) == ROWS
    assert (corpus.documents[1].name, corpus.documents[1].metadata) == ("t.xlsx:6", {"date": "1990-02-01"})
    assert list(reasons(corpus)) == ["t.xlsx:1", "t.xlsx, sheet Sheet"]


def test_a_book_that_excel_cut_off_is_refused(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["author", "text"])
    book.active.append(["ann", "word " * 10_000])
    book.save(tmp_path / "t.xlsx")
    with pytest.raises(AttribError, match=r"t\.xlsx: cell B2 was cut off"):
        read_corpus(tmp_path / "t.xlsx", EN)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "", "found no header"),
        ("t.csv", "author,body\nann,Hi\n", "found no header with the column 'text'"),
        ("t.csv", "author,text\n", "holds no text"),
        ("t.csv", "author,text\nann,Well, no\n", "row 2 has more cells"),
        ("t.csv", 'author,text\nann,Hi\nann,"Well\nbo,No\n', "row 3 has a quotation mark left open"),
        ("t.csv", "author,text,Text\nann,a,b\n", "two columns are called 'text'"),
        ("t.jsonl", '{"text": "Hi", "author": "ann"}\n{"text"', "line 2 is not one JSON object"),
        ("t.jsonl", "[1]", "line 1 is not one JSON object"),
        ("t.jsonl", '{"text": ["Hi"]}', "'text' on line 1 is not a string"),
        ("t.jsonl", '{"body": "Hi"}', "no line has the key 'text'"),
        ("t.xlsx", "author,text", "cannot be read as a table"),
    ],
)
def test_refusals_name_the_file(read, name, content, message):
    with pytest.raises(AttribError, match=f"{name}: {message}"):
        read(name, content)
