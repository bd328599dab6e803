import pytest

from attrib.corpus.books import strip_closing_marks, strip_footnotes, strip_gutenberg, strip_underscores

BOOK = "THE KILN\n\nIt was hot.\n\nProduced by fire, the pots were hard."
HEADER = "The Project Gutenberg eBook of The Kiln\n\nTerms of use.\n\n"
START = "*** START OF THE PROJECT GUTENBERG EBOOK THE KILN ***"
END = "*** END OF THE PROJECT GUTENBERG EBOOK THE KILN ***"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("front", "back"),
    [
        (START, END),
        ("***START OF THIS PROJECT GUTENBERG EBOOK THE\nKILN***", f"   {END}"),
        (f"{START}\n\nProduced by Ann Lee and\nfriends", f"End of Project Gutenberg's The Kiln\n\n{END}"),
        (f"{START}\n\nE-text prepared by Ann\n\nTranscriber's Note:\n\nSpelling is kept.", END),
        (START, f"Transcriber's notes\n\nPage 3: a comma added.\n\n{END}"),
        ("*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*", "End of the Project Gutenberg Etext of The Kiln"),
    ],
)
def test_gutenberg(front, back, newline):
    text = f"{HEADER}{front}\n\n{BOOK}\n\n{back}\n\nThe licence.".replace("\n", newline)
    assert strip_gutenberg(text) == BOOK.replace("\n", newline)


def test_gutenberg_in_halves_and_volumes():
    whole = f"{HEADER}{START}\n{BOOK}\n{END}\nThe licence.\n"
    assert strip_gutenberg(f"{HEADER}{START}\n{BOOK}") == BOOK
    assert strip_gutenberg(f"{BOOK}\n{END}\nThe licence.") == BOOK
    assert strip_gutenberg(whole * 2) == f"{BOOK}\n\n{BOOK}"


@pytest.mark.parametrize("text", ["", " Produced by hand.\r\n", "They feared the\nend of Project Gutenberg's work. \n"])
def test_other_texts_are_identical(text):
    assert strip_gutenberg(text) == text


@pytest.mark.parametrize("mark", ["\n\n   THE END\n", "\n\n_Finis._", "\nThe End", "\n\nEND OF VOL. II.\n\n"])
def test_closing_marks_go(mark):
    assert strip_closing_marks(f"It was hot.{mark}", ["the end", "finis", "end of vol"]).strip() == "It was hot."


@pytest.mark.parametrize("text", ["It was hot to\nthe end.", "So.\n\n“The end.”\n\nHe left.", "The end came."])
def test_sentences_are_no_closing_marks(text):
    assert strip_closing_marks(text, ["the end"]) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It was hot.[1] So.\n\n[Footnote 1: See [2] and\n\nmore.]\n\nOn.", "It was hot. So. On."),
        ("It was hot [A], so.\n\nFOOTNOTES:\n\n [A] A note\n that wraps.\n\nOn.", "It was hot, so. On."),
        ("Hot.[1] Cold.[2]\n\n[1] One.\n[2] Two.", "Hot. Cold."),
        ("[1] First verse.\n\n[2] Second verse.", "First verse. Second verse."),
        ("Hot.[1]\n\n[1] A note.\n\n[1] A verse.", "Hot. A verse."),
        ("[T]he kiln [sic] of [1850].", "[T]he kiln [sic] of [1850]."),
        ("[Footnote: never closed\n\nIt was hot.", "[Footnote: never closed It was hot."),
    ],
)
def test_footnotes(text, expected):
    assert strip_footnotes(text, ["footnote", "footnotes"]).split() == expected.split()


def test_underscores():
    assert strip_underscores("_So very_ _un_happy, any_body_, _a_b c_d") == "So very unhappy, anybody, ab c d"
