import textwrap
import zipfile
from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from attrib import AttribError, Language
from attrib.corpus import files
from attrib.corpus.markup import html_to_text
from attrib.corpus.reading import read_texts

UND = Language("und", "any language")
FIRST = "The tide was out & the boats lay over."
SECOND = "نمی\u200cدانم کی برمی\u200cگردد."
TEXT = f"{FIRST}\n\n{SECOND}"
LONG = (
    "We followed the towpath as far as the second lock and sat down there to eat what was left of the bread, while a "
    "barge came slowly up from the south with its washing out and a dog asleep on the roof of the cabin."
)


@pytest.fixture
def read(tmp_path):
    def run(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        run.corpus = read_texts([tmp_path / name], UND)
        return run.corpus.documents[0].text

    return run


def word(*paragraphs, xml=None):
    document, file = docx.Document(), BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.sections[0].header.paragraphs[0].text = "Draft"
    if xml:
        document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{xml}</w:p>"))
    document.save(file)
    return file.getvalue()


def pdf(*pages, letters=""):
    """Pages of drawing commands. `letters` are what the font's codes from `a` on stand for."""
    names = " ".join(f"/uni{ord(letter):04X}" for letter in letters)
    font = f"/Subtype/Type1/BaseFont/Plain/FirstChar 0/Widths[{'500 ' * 256}]/Encoding<</Differences[97 {names}]>>"
    kids = " ".join(f"{5 + 2 * at} 0 R" for at in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
        f"<</Type/Font{font}>>",
        "<</Subtype/Image/Width 1/Height 1/BitsPerComponent 8/ColorSpace/DeviceGray/Length 1>>stream\nx\nendstream",
    ]
    for page in pages:
        resources = "/Resources<</Font<</F 3 0 R>>/XObject<</I 4 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(page)}>>stream\n{page}\nendstream")
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    return f"{body}{table}trailer\n<</Root 1 0 R/Size {len(objects) + 1}>>\nstartxref\n{len(body)}\n%%EOF".encode()


def typeset(text, top=700):
    return f"BT /F 10 Tf 12 TL 50 {top} Td " + " ".join(f"({line}) '" for line in text.split("\n")) + " ET "


SCAN = "q 600 0 0 800 0 0 cm /I Do Q "


@pytest.mark.parametrize("paragraphs", [(FIRST, SECOND), (FIRST, "", SECOND, "")])
def test_docx(read, paragraphs):
    assert read("a.DOCX", word(*paragraphs)) == TEXT


def test_docx_with_tracked_changes(read):
    xml = (
        "<w:r><w:t>Came</w:t><w:br/></w:r><w:del><w:r><w:delText>early</w:delText></w:r></w:del>"
        "<w:moveFrom><w:r><w:t>home</w:t></w:r></w:moveFrom><w:ins><w:r><w:t>late.</w:t></w:r></w:ins>"
    )
    assert read("a.docx", word(xml=xml)) == "Came\nlate."


def test_html(read):
    page = f"""<!DOCTYPE html><html><head><title>Site</title><style>p {{}}</style></head><body><nav>Home</nav>
        <p>The <b>tide</b> was
           out &amp; the bo<i>ats</i> lay over.<!-- note --><script>go()</script><span hidden>x</span>
        <p dir=rtl>{SECOND.replace("\u200c", "&zwnj;")}</body></html>"""
    assert read("a.html", page) == TEXT


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("", ""),
        ("<!-- only -->", ""),
        ("one<br>two<br><br>three", "one\ntwo\n\nthree"),
        ("<div>one</div><div><br></div><div>two</div>", "one\n\ntwo"),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc"),
        ("<pre>one\n  two</pre>three", "one\n  two\n\nthree"),
        ("<html><body><p>one</p></body></html><p>two</p>", "one\n\ntwo"),
        ('<?xml version="1.0" encoding="cp1252"?><meta charset="cp1252"><p>café</p>', "café"),
        pytest.param("<font>a " * 3000, " ".join("a" * 3000), id="unclosed tags"),
    ],
)
def test_html_to_text(markup, text):
    assert html_to_text(markup) == text


def test_html_in_its_declared_encoding(read):
    assert read("a.htm", '<meta charset="windows-1251"><p>Шёл снег.'.encode("cp1251")) == "Шёл снег."
    assert read("a.htm", '<meta charset="iso-8859-1"><p>It’s'.encode("cp1252")) == "It’s"


def test_markdown(read):
    source = "---\ntitle: Tide\n---\nThe **tide** was [out](a.html) & the _boats_ lay over.![boat](b.png)\n\n> "
    for end in ("\n", "\r\n", "\r"):
        assert read("a.md", (source + SECOND).replace("\n", end)) == TEXT
    assert read("a.md", f"# Locks\r\n\r\n{textwrap.fill(LONG, 70)}") == f"Locks\n\n{LONG}"
    assert read("a.md", "One line,\nAnd another.") == "One line,\nAnd another."


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
def test_tei_gives_the_body_only(read, codec):
    source = f"""<?xml version="1.0" encoding="{codec}"?>
        <TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>Tide</title></teiHeader><text>
        <front><p>Preface</p></front><body>
        <p>The <hi>tide</hi><note>Spring tide.</note> was<lb/>out &amp; the bo<lb break="no"/>
           ats <choice> <orig>lay</orig> <reg>lie</reg> </choice> over.</p>
        <lg><l>{SECOND}</l> <l>{SECOND}</l></lg></body><back><p>Index</p></back></text></TEI>"""
    assert read("a.xml", source.encode(codec)) == f"{TEXT}\n{SECOND}"


def test_tei_reads_no_other_file(read, tmp_path):
    (tmp_path / "other.txt").write_text("elsewhere")
    doctype = f'<!DOCTYPE TEI [<!ENTITY e SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    with pytest.raises(AttribError, match=r"a\.xml: cannot be read as TEI"):
        read("a.xml", doctype + "<TEI><text><body><p>&e;</p></body></text></TEI>")


def test_tei_entities_cannot_swell_without_end(read):
    entities = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(7))
    with pytest.raises(AttribError, match=r"a\.xml: cannot be read as TEI"):
        read("a.xml", f'<!DOCTYPE TEI [<!ENTITY e0 "tide">{entities}]><TEI><text><body>&e7;</body></text></TEI>')


def test_pdf(read):
    wrapped = textwrap.fill(LONG, 70)
    assert read("a.pdf", pdf(typeset(f"{wrapped}\n\n{FIRST}"))) == f"{LONG}\n\n{FIRST}"


def test_pdf_loses_running_heads_and_page_numbers(read):
    lines = textwrap.wrap(LONG, 60)
    pages = [typeset("Canals", 780) + typeset(line) + typeset(f"- {at} -", 40) for at, line in enumerate(lines)]
    assert read("a.pdf", pdf(*pages)) == LONG


def test_pdf_mends_broken_words(read):
    broken = LONG.replace("sat down", "sat do-\nwn").replace("barge came", "barge\ncame").replace("dog as", "dog\nas")
    assert read("a.pdf", pdf(typeset(broken))) == LONG


def test_a_picture_page_is_reported(read):
    assert read("a.pdf", pdf(SCAN, typeset(FIRST))) == FIRST
    assert [item.name[-13:] for item in read.corpus.left_out] == ["a.pdf, page 1"]


def test_right_to_left_pdf_in_reading_order(read):
    letters = " ".join(f"({code}) Tj -5 0 Td" for code in "abcd bc")
    assert read("a.pdf", pdf(f"BT /F 10 Tf 500 700 Td {letters} ET", letters="سلام")) == "سلام لا"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.pdf", pdf(SCAN), "a scanned PDF"),
        ("a.pdf", pdf(SCAN + typeset("Scanned with a phone")), "a scanned PDF"),
        ("a.pdf", pdf(typeset("dcba dcba"), letters="سلام"), "visual order"),
        ("a.pdf", pdf(typeset("dcba dcba"), letters="ﺳﻠﺎﻡ"), "visual order"),
        ("a.pdf", pdf(typeset("dcba dcba"), letters="שלום"), "visual order"),
        ("a.pdf", pdf(typeset("ab ba"), letters="\ue001\ue002"), "fonts do not say"),
        ("a.pdf", "Not a PDF", "cannot be read as PDF"),
        ("a.docx", "Not a document", "cannot be read as Word"),
        ("a.xml", "<TEI><text><body><p>Cut", "cannot be read as TEI"),
        ("a.xml", "<rss><body>News</body></rss>", "its root is <rss>"),
        ("a.xml", "<TEI><teiHeader/></TEI>", "no <body>"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_file(read, name, content, message):
    with pytest.raises(AttribError, match=f"{name}: .*{message}"):
        read(name, content)


@pytest.mark.parametrize("width", [60, 72, 80])
def test_hard_wrapped_text(read, width):
    assert read("a.txt", "\r\n\r\n".join([textwrap.fill(LONG, width)] * 3)) == "\n\n".join([LONG] * 3)


def test_20_megabytes_with_no_line_break_or_full_stop(read):
    text = "on and " * 3_000_000 + "on"
    assert read("a.txt", text) == text


def test_gutenberg_licence_goes(read):
    mark = "*** {} OF THE PROJECT GUTENBERG EBOOK LOCKS ***"
    book = f"Terms\n\n{mark.format('START')}\n\n{textwrap.fill(LONG, 70)}\n\n{mark.format('END')}\n\nMore terms"
    assert read("a.txt", book.replace("\n", "\r\n")) == LONG


def test_limit_on_file_size(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(files.MOST_FILE_BYTES + 1)
    with pytest.raises(AttribError, match=r"a\.txt: larger than the limit of 500 MB"):
        read_texts([tmp_path], UND)


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx"])
def test_limit_on_archive_expansion(read, monkeypatch, name):
    monkeypatch.setattr(files, "MOST_UNPACKED_BYTES", files.MEGABYTE)
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", " " * 2 * files.MEGABYTE)
    with pytest.raises(AttribError, match=f"{name}: unpacks to more than the limit of 1 MB"):
        read(name, file.getvalue())
