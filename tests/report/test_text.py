import pytest

from attrib.evidence.explanation import Explanation
from attrib.report import claims, numbers, text


def explanation(content, highlights):
    return Explanation("a", "b", 0, [], 0, 0, content, highlights)


def test_controls_are_shown_and_joiners_kept():
    assert text.visible("می\u200cروم\u202e\ud800\n") == "می\u200cروم[U+202E][U+D800]\n"


def test_names_in_a_message_keep_their_order():
    assert text.prose("<i> علی رضا, مینا: 3") == '&lt;i&gt; <bdi class="whole">علی رضا</bdi>, <bdi>مینا</bdi>: 3'
    assert text.name("نامه.txt") == '<bdi dir="ltr"><bdi>نامه</bdi>.txt</bdi>'


def test_a_short_text_is_whole_even_where_highlights_overlap():
    (passage,) = text.passages(explanation("I won't go", [(2, 7, 0.5), (2, 7, 0.1), (8, 10, -1.0)]))
    assert passage.pieces == [("I ", 0), ("won't", 0.5), (" ", 0), ("go", -1), ("", 0)]


def test_a_book_is_shown_in_even_excerpts_of_whole_words():
    book = "word " * 200_000
    found = text.passages(explanation(book, [(start, start + 4, 1.0) for start in range(0, len(book), 50)]))
    assert [round(9 * each.start / len(book)) for each in found] == list(range(10))
    for each in found:
        assert set("".join(piece for piece, _ in each.pieces).split()) == {"word"}
        assert {piece for piece, weight in each.pieces if weight} == {"word"}


@pytest.mark.parametrize(("ratio", "shown"), [(0, "1"), (0.39, "2.4"), (-0.999, "9.9"), (2, "100"), (3.299, "1,900")])
def test_a_ratio_is_never_rounded_up(ratio, shown):
    assert numbers.times(ratio) == shown


def test_the_verbal_scale_is_the_one_that_verify_uses():
    assert claims.verbal_scale()[:3] == [(1, "no support"), (2, "weak support"), (10, "moderate support")]
