import textwrap
from importlib.resources import files

import pytest

from attrib.corpus.wrapping import unwrap

BLANK_VERSE = """The ferry leaves before the town is up,
And those who take it seldom speak. They stand
Along the rail and watch the harbour lights
Go out by ones, until the hill behind
Is only hill again. A gull keeps pace
A little while, then thinks the better of it,
And someone opens coffee in the cold."""
LONG_VERSE = """The miller had a daughter and she kept the miller's books,
And all the carters knew her by her figures and her looks;
She weighed the sacks at morning and she counted them at night
And never found a farthing wrong she could not put to right."""
FREE_VERSE = """the kettle
ticks as it cools on the back ring of the stove where you left it
and the window
holds a little of the street
all evening I have meant to get up and draw the curtain across
but have not"""
PERSIAN_VERSE = """سحر از کوچه گذشتم که هوا روشن بود
بوی نان بود و صدای نفس گلشن بود
پیرمردی به در خانه نشسته تنها
چشم او خیره به آن پنجره و روزن بود"""


def prose(package):
    pieces = sorted((files(package) / "demo" / "formal").iterdir(), key=str)
    lines = [line for piece in pieces for line in piece.read_text("utf-8").splitlines()]
    return "\n\n".join(" ".join(line.split()) for line in lines if line.strip())


def wrap(text, width):
    return "\n\n".join(textwrap.fill(paragraph, width) for paragraph in text.split("\n\n"))


@pytest.mark.parametrize("width", [40, 60, 72, 80, 120])
@pytest.mark.parametrize("package", ["attrib_en", "attrib_fa"])
def test_wrapped_prose_gives_the_unwrapped_text(package, width):
    text = prose(package)
    assert unwrap(wrap(text, width)) == text
    assert unwrap(text) == text


@pytest.mark.parametrize("package", ["attrib_en", "attrib_fa"])
def test_a_passage_is_treated_as_its_book_is(package):
    wrapped = wrap(prose(package), 70)
    passage = " ".join(wrapped.split(" ")[137:437])
    assert unwrap(passage) != passage
    assert unwrap(passage).partition("\n")[2] in unwrap(wrapped)


def test_ragged_wraps_and_trailing_spaces():
    paragraphs = prose("attrib_en").split("\n\n")
    wrapped = "\n\n".join(textwrap.fill(each, 66 + at % 8).replace("\n", " \n") for at, each in enumerate(paragraphs))
    assert unwrap(wrapped) == "\n\n".join(paragraphs)


def test_paragraphs_without_blank_lines():
    first = "We walked to the far end of the pier and stood there for most of an hour, watching the well-kept boats."
    second = "Nobody came to meet us, and by the time that it was dark we had given up all thought of supper."
    wrapped = "\n".join(textwrap.fill(each, 66) for each in (first, second))
    assert unwrap(wrapped) == f"{first}\n{second}"


def test_a_break_at_a_hyphen_adds_no_space():
    line = "The house at the end of the lane had always been thought well-"
    assert unwrap(f"{line}\nkept by those who passed.") == f"{line}kept by those who passed."


@pytest.mark.parametrize("verse", [BLANK_VERSE, BLANK_VERSE.lower(), LONG_VERSE, FREE_VERSE, PERSIAN_VERSE])
@pytest.mark.parametrize("times", [1, 30])
def test_verse_keeps_its_lines(verse, times):
    text = "\n".join([verse] * times)
    assert unwrap(text) == text


def test_verse_quoted_in_wrapped_prose_keeps_its_lines():
    text = prose("attrib_en")
    assert unwrap(f"{wrap(text, 72)}\n\n{BLANK_VERSE}") == f"{text}\n\n{BLANK_VERSE}"
