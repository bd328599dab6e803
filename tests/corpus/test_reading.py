import hashlib
import subprocess
import sys
import unicodedata

import openpyxl
import pytest

from attrib import AttribError, Language
from attrib.corpus.reading import read_corpus, read_texts

FA = Language("fa", "Persian", letters={"ي": "ی", "ك": "ک"})


@pytest.fixture
def folder(tmp_path):
    def write(files):
        for name, text in files.items() if isinstance(files, dict) else dict.fromkeys(files, "Some words.").items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        return tmp_path

    return write


def labels(path):
    return [(document.name, document.author, document.work) for document in read_corpus(path, FA).documents]


def reasons(corpus):
    return {item.name: item.reason for item in corpus.left_out}


def message(sender):
    return f"From: {sender}@example.org\nSubject: Lunch\n\nI shall be there by one.\n"


def test_author_folders(folder):
    root = folder(["bo/b.TXT", "ann/novel/2.txt", "ann/novel/1.txt", "ann/a.txt"])
    assert labels(root) == [
        ("ann/a.txt", "ann", ""),
        ("ann/novel/1.txt", "ann", "novel"),
        ("ann/novel/2.txt", "ann", "novel"),
        ("bo/b.TXT", "bo", ""),
    ]
    assert read_corpus(root, FA).documents[0].sha256 == hashlib.sha256(b"Some words.").hexdigest()


def test_flat_folder(folder):
    root = folder(["Ann_First_Book.txt", "007_Memoir.txt", "README.md"])
    assert labels(root) == [("007_Memoir.txt", "007", ""), ("Ann_First_Book.txt", "Ann", "")]
    assert reasons(read_corpus(root, FA)) == {"README.md": "not named Author_Title like the other files"}


def test_one_file_for_each_author(folder):
    assert labels(folder(["ann.txt", "bo.txt"])) == [("ann.txt", "ann", ""), ("bo.txt", "bo", "")]


def test_one_text_in_two_formats_is_one_work(folder):
    assert [work for *_, work in labels(folder(["ann/a.txt", "ann/a.md", "ann/b.txt"]))] == ["a", "a", ""]


def test_persian_names_in_any_spelling(folder):
    root = folder(["علی کرد/۱.txt", "علی کرد/۲.txt", "علي\u200cكرد/۳.txt", unicodedata.normalize("NFD", "آذر/آب.txt")])
    assert labels(root)[0] == ("آذر/آب.txt", "آذر", "")
    assert [author for _, author, _ in labels(root)[1:]] == ["علی کرد"] * 3


def test_nothing_is_dropped_in_silence(folder):
    folder(
        ["ann/a.txt", "ann/a.doc", "notes.txt", ".DS_Store", "ann/Thumbs.db", "ann/~$a.docx", "__MACOSX/ann/._a.txt"]
    )
    root = folder({"ann/empty.txt": " \n"})
    (root / "ann/loop").symlink_to(root)
    assert labels(root) == [("ann/a.txt", "ann", "")]
    assert reasons(read_corpus(root, FA)) == {
        "ann/a.doc": "unsupported type .doc",
        "ann/empty.txt": "empty",
        "ann/loop/": "a link to a folder that holds it",
        "notes.txt": "not in an author's folder",
        ".DS_Store, __MACOSX, ann/Thumbs.db and 1 more": "hidden or system file",
    }


def test_an_unreadable_file_is_an_error(folder):
    root = folder(["ann/a.txt"])
    (root / "ann/b.txt").symlink_to(root / "gone")
    with pytest.raises(AttribError, match=r"ann/b\.txt: cannot be read"):
        read_corpus(root, FA)


@pytest.mark.parametrize(
    ("path", "error"),
    [("gone", "no such file"), ("ann/a.txt", "not a corpus"), ("bo", r"no usable text.*b\.doc \(unsupported")],
)
def test_no_corpus(folder, path, error):
    with pytest.raises(AttribError, match=error):
        read_corpus(folder(["ann/a.txt", "bo/b.doc"]) / path, FA)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("metadata.csv", "file,work,gender\nann/a.txt,w,f\nann/b.txt,W ,F\n"),
        ("Metadata.CSV", "Our files\n\nFile Name;Work; Gender\n.\\ann\\A.txt;w;f\n;;\nb;w;f\n"),
        ("metadata.tsv", "file\twork\tgender\na.txt\tw\tf\nb.txt\tw\tf\n"),
        ("metadata.jsonl", "".join(f'{{"file": "ann/{file}.txt", "work": "w", "gender": "f"}}\n' for file in "ab")),
        ("metadata.xlsx", [["file", "work", "gender"], ["a.txt", "w", "f"], ["b.txt", "w", "f"]]),
    ],
)
def test_metadata(folder, name, content):
    root = folder(["ann/a.txt", "ann/b.txt", "bo/c.txt"])
    if isinstance(content, str):
        folder({name: content})
    else:
        book = openpyxl.Workbook()
        for row in content:
            book.active.append(row)
        book.save(root / name)
    found = [(each.author, each.work, each.metadata) for each in read_corpus(root, FA).documents]
    assert found == [("ann", "w", {"gender": "f"})] * 2 + [("bo", "", {})]


def test_authors_in_metadata_stay_text(folder):
    folder({"metadata.csv": "file;author\n1.txt;NA\n2.txt;007\n3.txt;7\n"})
    assert [author for _, author, _ in labels(folder(["1.txt", "2.txt", "3.txt"]))] == ["NA", "007", "7"]


def test_metadata_corrects_an_author(folder):
    folder({"metadata.csv": "file,author\nann/b.txt,bo\n"})
    assert [author for _, author, _ in labels(folder(["ann/a.txt", "ann/b.txt", "bo/c.txt"]))] == ["ann", "bo", "bo"]


def test_a_folder_is_no_author_where_the_metadata_names_them(folder):
    folder({"metadata.csv": "file,author\n1.txt,ann\n2.txt,NA\n"})
    root = folder(["texts/1.txt", "texts/2.txt", "texts/3.txt"])
    assert labels(root) == [("texts/1.txt", "ann", ""), ("texts/2.txt", "NA", "")]
    assert reasons(read_corpus(root, FA)) == {"texts/3.txt": "the metadata gives it no author"}


def test_renamed_authors_keep_their_works(folder):
    folder({"metadata.csv": "file,author\n1.txt,Ann Lee\n2.txt,Ann Lee\n"})
    assert [work for *_, work in labels(folder(["ann/novel/1.txt", "ann/novel/2.txt"]))] == ["novel", "novel"]


@pytest.mark.parametrize(
    ("rows", "error"),
    [
        ("ann/z.txt,f", "row 2 names 'ann/z.txt', which is not in the corpus"),
        ("a.txt,f", "could be ann/a.txt or bo/a.txt"),
        ("bo/a.txt,f\nbo/a.txt,m", "row 3 describes bo/a.txt again"),
    ],
)
def test_faulty_metadata(folder, rows, error):
    folder({"metadata.csv": f"file,gender\n{rows}\n"})
    with pytest.raises(AttribError, match=f"metadata.csv: .*{error}"):
        read_corpus(folder(["ann/a.txt", "bo/a.txt"]), FA)


def test_mail_in_author_folders(folder):
    root = folder({"ann/sent/1.eml": message("a"), "ann/sent/2.eml": message("a2")})
    assert labels(root) == [("ann/sent/1.eml", "ann", ""), ("ann/sent/2.eml", "ann", "")]


@pytest.mark.parametrize(
    "names", [("1.eml", "2.eml"), ("cur/1700000001.a.host", "new/1700000002.b.host")], ids=["flat", "maildir"]
)
def test_mail_by_sender(folder, names):
    root = folder(dict(zip(names, [message("ann"), message("bo")], strict=True)))
    assert labels(root) == [(names[0], "ann@example.org", ""), (names[1], "bo@example.org", "")]


def test_a_lone_mailbox(folder):
    box = "".join(f"From {name} Mon Jan  1 10:00:00 2024\n{message(name)}\n" for name in ("ann", "bo"))
    assert labels(folder({"all.mbox": box}) / "all.mbox") == [
        ("all.mbox#1", "ann@example.org", ""),
        ("all.mbox#2", "bo@example.org", ""),
    ]


def test_texts_are_named_as_given(folder, monkeypatch):
    files = {"q/b.txt": "Bee.", "q/deep/a.txt": "", "q/c.png": "", "note": "Note.", "t.csv": "author,text\nann,Row.\n"}
    monkeypatch.chdir(folder(files))
    corpus = read_texts(["q/", "note", "q/b.txt", "t.csv"], FA)
    assert [(each.name, each.text, each.author) for each in corpus.documents] == [
        ("q/b.txt", "Bee.", ""),
        ("q/deep/a.txt", "", ""),
        ("note", "Note.", ""),
        ("t.csv:2", "Row.", ""),
    ]
    assert reasons(corpus) == {"q/c.png": "unsupported type .png", "q/b.txt": "given twice, read once"}


@pytest.mark.parametrize(("path", "error"), [("gone.txt", "no such file"), ("a.doc", "unsupported type .doc")])
def test_a_questioned_path_must_hold_text(folder, path, error):
    with pytest.raises(AttribError, match=f"{path}: .*{error}"):
        read_texts([folder(["a.doc"]) / path], FA)


def test_plain_text_imports_no_format_library(folder):
    script = (
        "import sys; from attrib import Language; from attrib.corpus.reading import read_corpus;"
        "read_corpus(sys.argv[1], Language('und', 'any'));"
        "print({'charset_normalizer', 'docx', 'email', 'lxml', 'markdown_it', 'openpyxl', 'pdfminer'}"
        " & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, folder(["ann/a.txt"])], text=True) == "set()\n"
