from email.message import EmailMessage

import pytest

from attrib.components import Language
from attrib.corpus.documents import LeftOut
from attrib.corpus.mail import is_mail, read_mail
from attrib.errors import AttribError
from attrib.registry import registry

HEADER = "From: Ann Lee <Ann.Lee@Example.org>\nTo: bo@example.org\nSubject: Kiln\n"
OWN = "The kiln is hot."
ENVELOPE = "From ann.lee@example.org Mon Mar  4 09:00:00 2019\n"


@pytest.fixture
def read(tmp_path):
    def read(source, lang="en"):
        path = tmp_path / "a.eml"
        path.write_bytes(source.encode() if isinstance(source, str) else bytes(source))
        return read_mail(path, "a", registry().get(Language, lang))

    return read


def texts(corpus):
    return [document.text for document in corpus.documents]


def letter():
    message = EmailMessage()
    message["From"] = "Ann Lee <ann.lee@example.org>"
    message.set_content(OWN)
    return message


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.EML", "", True),
        ("a.mbox", "", True),
        ("Sent", ENVELOPE + HEADER, True),
        ("12.", HEADER, True),
        ("cur/1551690000.M1P2.host", HEADER, True),
        ("cur/1551690000.M1P2.example.org:2,S", HEADER, True),
        ("new/1551690000.M1P2.host", "Received: by example.org\n" + " x\n" * 9000, True),
        ("new/story.txt", "Once upon a time.", False),
        ("a.txt", HEADER, False),
        ("story", "From the hill at 10:30 we saw it.\nIt rained.", False),
        ("poem", "Title: Rain\nAuthor: Ann\n\nFrom: the sky", False),
    ],
    ids=lambda value: str(value)[:20],
)
def test_is_mail(tmp_path, name, content, expected):
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(content)
    assert is_mail(path) is expected


def test_a_message(read):
    (document,) = read(f"{HEADER}\n{OWN}\n\nAnn\n").documents
    assert (document.name, document.text, document.author) == ("a", OWN, "")
    assert document.metadata["sender"] == "ann.lee@example.org"


@pytest.mark.parametrize(
    "sender",
    [
        '"Lee, Ann" <al7@example.org>',
        "Lee, Ann <al7@example.org>",
        "al7@example.org (Ann Lee)",
        "=?utf-8?q?Ann_Lee?= <al7@example.org>",
        "al7@example.org\nX-From: Lee, Ann </O=SHOP/CN=AL7>",
    ],
)
def test_the_header_gives_the_name(read, sender):
    (document,) = read(f"From: {sender}\n\n{OWN} AL").documents
    assert (document.text, document.metadata["sender"]) == (OWN, "al7@example.org")


def test_a_mailbox(read):
    bodies = ["One.\n\n>From here on.", "> Theirs.", "Two.\n\nFrom 10:30 I am free.\nCall."]
    corpus = read("".join(f"{ENVELOPE}{HEADER}\n{body}\n\n" for body in bodies))
    assert [(d.name, d.text) for d in corpus.documents] == [("a#1", "One.\n\nFrom here on."), ("a#3", bodies[2])]
    assert corpus.left_out == [LeftOut("a#2", "no words of the sender's own")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("declared", ["us-ascii", "iso-8859-1", "no-such-set"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_as_editors_save_it(read, encoding, declared, newline):
    body = "The café’s kiln is hot, and we won’t open it before noon.\nCome then."
    source = f"\n{HEADER}Content-Type: text/plain; charset={declared}\n\n{body}"
    assert texts(read(source.replace("\n", newline).encode(encoding))) == [body]


@pytest.mark.parametrize("transfer", ["base64", "quoted-printable", "8bit"])
def test_persian(read, transfer):
    message = EmailMessage()
    message["From"] = "مريم كريمي <mk@example.org>"
    message.set_content("كوره داغ است.\n\nمريم", charset="windows-1256", cte=transfer)
    assert texts(read(message, "fa")) == ["كوره داغ است."]


def test_attachments_and_enclosed_messages_go(read):
    message, enclosed = letter(), letter()
    enclosed.set_content("Theirs.")
    message.add_alternative("<p>The same again.</p>", subtype="html")
    message.add_attachment("A price list.", filename="list.txt")
    message.add_attachment(enclosed, disposition="inline")
    message.add_attachment("A mailing list's footer.", disposition="inline")
    assert texts(read(message)) == [OWN]


def test_text_goes_on_after_a_picture(read):
    message = letter()
    message.add_attachment(b"GIF", maintype="image", subtype="gif", disposition="inline")
    message.add_attachment("See?", disposition="inline")
    assert texts(read(message)) == [f"{OWN}\n\nSee?"]


def test_a_word_broken_by_flowed_text(read):
    header = f"{HEADER}Content-Type: text/plain; format=flowed; delsp=yes\n"
    assert texts(read(f"{header}\nThe ki \nln is  \nhot.\n-- \nShop")) == [OWN]


@pytest.mark.parametrize(
    "rest",
    [
        "<blockquote type=cite>Theirs.<blockquote>Older.</blockquote></blockquote>",
        "<div>Bo wrote:</div><blockquote>Theirs.</blockquote>",
        '<div class="gmail_quote">Theirs.</div>',
        '<div class="gmail_quote"><div>On Monday, Bo &lt;bo@example.org&gt; wrote:<br></div><blockquote>Theirs.',
        '<div class="gmail_quote">--- Message transféré ---<br>De : Bo &lt;bo@example.org&gt;<blockquote>Theirs.',
        '<hr><div id="divRplyFwdMsg">Von: Bo</div><div>Theirs.</div>',
        "<div><p><b>From:</b> Bo<br><b>Sent:</b> Monday 9:00<br><b>Subject:</b> Kiln</p></div><p>Theirs.</p>",
        '<div class="gmail_signature">Pots for every purse.</div>',
        "<style>p {}</style><!-- note -->",
    ],
)
def test_html(read, rest):
    assert texts(read(f"{HEADER}Content-Type: text/html\n\n<div>The <b>kiln</b> is hot.</div>{rest}")) == [OWN]


def test_html_replies_between_quotes_stay(read):
    body = '<div class="gmail_quote"><blockquote>Hot?</blockquote>Yes.<blockquote>When?</blockquote><div>At noon.</div>'
    assert texts(read(f"{HEADER}Content-Type: text/html\n\n{body}"))[0].split() == ["Yes.", "At", "noon."]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("", "no header"),
        ("Just a note.", "no header"),
        (f"{HEADER}Auto-Submitted: auto-replied\n\nI am away.", "automatic"),
        (f"{HEADER}Content-Type: application/pkcs7-mime\n\nAAAA", "encrypted"),
        (f"{HEADER}Content-Type: multipart/mixed; boundary=b\n\nNo parts.", "damaged"),
        (HEADER + "Content-Type: message/rfc822\n\n" * 3000, "nest too deeply"),
    ],
    ids=lambda value: value[-12:],
)
def test_left_out_with_the_reason(read, source, reason):
    corpus = read(source)
    assert not corpus.documents
    assert reason in corpus.left_out[0].reason


def test_a_missing_file(tmp_path):
    with pytest.raises(AttribError, match=r"gone\.eml: .*No such file"):
        read_mail(tmp_path / "gone.eml", "gone", Language("und", "Any"))
