import pytest

from attrib.components import Language
from attrib.corpus.cleaning import STEPS, clean
from attrib.corpus.documents import Corpus, Document, LeftOut
from attrib.corpus.mail import read_mail
from attrib.errors import AttribError
from attrib.registry import registry


def cleaned(text, steps, lang="en", **fields):
    return clean(Corpus([Document("a", text, **fields)]), steps, registry().get(Language, lang)).documents[0].text


def test_an_unknown_step():
    with pytest.raises(AttribError, match=r"Unknown cleaning step 'footnote'\. Did you mean 'footnotes'"):
        clean(Corpus([]), ["footnote"], Language("und", "Any"))


def test_emptied_documents_are_left_out():
    kept = Document("b", "Hot.", "ann", "pots", {"year": "1850"}, "00")
    corpus = Corpus([Document("a", "> Theirs."), kept], [LeftOut("c", "empty")])
    assert clean(corpus, list(STEPS), Language("und", "Any")) == Corpus(
        [kept], [LeftOut("c", "empty"), LeftOut("a", "nothing left after the cleaning step 'mail'")]
    )
    assert len(corpus.documents) == 2


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "It was _hot_.[1]\n\n[Footnote 1: Very.]\n\nFINIS", "It was hot."),
        ("fa", "داغ بود.[۱]\n\n[پانویس ۱: بسیار.]\n\nپایان", "داغ بود."),
    ],
)
def test_books(lang, text, expected):
    assert cleaned(text, ["closing-marks", "footnotes", "underscores"], lang).strip() == expected


def test_pasted_mail_names_its_sender():
    assert cleaned("From: Ann Lee\nTo: Bo\nSubject: Kiln\n\nIt is hot. AL\n\n> Is it?", ["mail"]) == "It is hot."
    assert cleaned("It is hot. AL", ["mail"], metadata={"sender": "ann.lee@example.org"}) == "It is hot."


def test_pasted_mail_without_a_header():
    assert cleaned("It is hot.\n\nAnn Lee\n555 0100", ["mail"]) == "It is hot."


def test_the_label_does_not_steer_cleaning():
    assert cleaned("It is hot. AL", ["mail"], author="Ann Lee") == cleaned("It is hot. AL", ["mail"])


def test_mail_that_was_read_stays_as_it_is(tmp_path):
    path = tmp_path / "a.eml"
    path.write_text("From: ann@example.org\n\nWho fired it? Ann. Ann\n")
    english = registry().get(Language, "en")
    corpus = read_mail(path, "a", english)
    assert corpus.documents
    assert clean(corpus, ["mail"], english) == corpus
