import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from attrib import AttribError, Language
from attrib.corpus.decoding import Decoder
from attrib.corpus.formats import extract_text

EN = Language("en", "English", encodings=("cp1252",))
FA = Language("fa", "Persian", encodings=("cp1256",))
UND = Language("und", "any language")
ENGLISH = "“The café shuts at six,” Zoë said – and it did.\n\nWe paid £4 and didn’t wait."
PERSIAN = "آن روز كه باران گرفت، پدرم چتر را برنداشت.\n\nگفت: «مي\u200cدانم زود بند مي\u200cآيد.»"


def read(data, language=EN, encoding=None):
    return extract_text(data, Path("a.txt"), Decoder(language, encoding))[0]


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "legacy"])
@pytest.mark.parametrize(("text", "language"), [(ENGLISH, EN), (PERSIAN, FA)])
def test_encodings_give_the_same_text(codec, text, language):
    assert read(text.encode(language.encodings[0] if codec == "legacy" else codec), language) == text


def test_big_endian_utf16():
    assert read(("\ufeff" + PERSIAN).encode("utf-16-be"), FA) == PERSIAN


@pytest.mark.parametrize(
    ("text", "language"),
    [(text, EN) for text in ("café", "It’s £5…", "½ × ¼ ± §§ °°", "“No.”", "Zoë’s fiancé – naïve?")]
    + [(text, FA) for text in ("سلام", "چرا؟", "نمي\u200cدانم", "«بله»، گفت.", "فردا ساعت 5 مي\u200cآيم")],
)
def test_short_legacy_text(text, language):
    assert read(text.encode(language.encodings[0]), language) == text


@pytest.mark.parametrize("end", ["\r\n", "\r", "\r\r\n", "\u2028"])
def test_line_ends(end):
    assert read((ENGLISH + "\n").replace("\n", end).encode()) == ENGLISH


def test_decomposed_text_is_composed():
    assert read(unicodedata.normalize("NFD", ENGLISH + PERSIAN).encode()) == ENGLISH + PERSIAN


def test_spaces_that_programs_add():
    assert read(ENGLISH.replace(" ", "\xa0").replace("\n", " \t\n").encode()) == ENGLISH


def test_the_mark_of_a_mail_signature_keeps_its_space():
    assert read(b"Soon. \n-- \nAnn") == "Soon.\n-- \nAnn"


def test_marks_left_by_joining_files_go():
    assert read("\ufeffOne.\n\ufeffTwo.\n\x1a".encode()) == "One.\nTwo."


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")), st.sampled_from([None, "cp1256"]))
def test_valid_utf8_is_never_misread(text, encoding):
    assert Decoder(FA, encoding)(text.encode(), Path("a.txt")) == text


def test_encoding_overrules_detection():
    assert read("Вечером шёл снег.".encode("cp1251"), EN, "cp1251") == "Вечером шёл снег."
    assert read(ENGLISH.encode("utf-16"), EN, "cp1251") == ENGLISH


@pytest.mark.parametrize("name", ["Windows-1256", "cp1256", "utf-16-le", "UTF-16BE"])
def test_a_named_encoding_needs_no_language(name):
    assert read(PERSIAN.encode(name), UND, name) == PERSIAN


@pytest.mark.parametrize(
    ("data", "language", "encoding", "message"),
    [
        (ENGLISH.encode("cp1252"), UND, None, "a.txt: not text in any of UTF-8, UTF-16.*--encoding"),
        (PERSIAN.encode("cp1256"), EN, None, "a.txt: .*--encoding"),
        (ENGLISH.encode("cp1252"), EN, "ascii", "a.txt: not text in any of UTF-8, UTF-16, ascii"),
        (PERSIAN.encode()[:-1], FA, None, "a.txt: not text in any of UTF-8"),
        (ENGLISH.encode("utf-16-le"), EN, None, "a.txt: not .*--encoding"),
        (PERSIAN.encode("utf-16-be"), FA, None, "a.txt: not .*--encoding"),
        (b"PK\x03\x04\x14\0\0\0\x08\0" + bytes(range(256)), EN, None, "a.txt: not"),
        (b"{\\rtf1\\ansi Hello}", EN, None, "a.txt: not plain text"),
        (b"Hello", EN, "klingon", "Unknown encoding 'klingon'"),
        (b"Hello", EN, "base64", "Unknown encoding 'base64'"),
    ],
)
def test_refusals(data, language, encoding, message):
    with pytest.raises(AttribError, match=message):
        read(data, language, encoding)
