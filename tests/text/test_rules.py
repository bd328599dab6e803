from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attrib import RuleTokenizer

tokenize = RuleTokenizer()
# Random code points seldom meet, so most characters come from those that the rules single out.
characters = st.sampled_from("aAbΣσяकि्من中1٢ \n\n\t\r\xa0.!?।؟…-–'’\"«»),:\u200c\u200f\u0301\xad") | st.characters()
texts = st.lists(characters, max_size=40).map("".join)


def written(tokens):
    return [tokens.text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]


def sentences(tokens):
    bounds = np.flatnonzero(np.diff(tokens.sentences, prepend=-1, append=-1))
    return [tokens.passage(first, stop).text for first, stop in pairwise(bounds)]


def columns(tokens):
    names = ("starts", "ends", "forms", "keys", "is_word", "sentences")
    return tokens.text, tokens.offset, [getattr(tokens, name).tolist() for name in names]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Well, (yes)!", "Well , ( yes ) !"),
        ("l'eau isn’t 'here'", "l'eau isn’t ' here '"),
        ("3.14, 1,000 at 10:30.", "3.14 , 1,000 at 10:30 ."),
        ("so--well-off... or", "so -- well - off ... or"),
        ("one\ttwo\r\nthree\xa0four\u3000five", "one two three four five"),
        ("\ufeff\u200fone \x07", "one"),
        ("Η βάρκα έφυγε νωρίς, χωρίς εμάς.", "Η βάρκα έφυγε νωρίς , χωρίς εμάς ."),
        ("«Ещё чаю?» — спросил он.", "« Ещё чаю ? » — спросил он ."),
        ("लड़की किताबें पढ़ती है।", "लड़की किताबें पढ़ती है ।"),
        ("下雨了ok", "下 雨 了 ok"),
        ("", ""),
        (" \n", ""),
    ],
)
def test_tokens(text, expected):
    assert written(tokenize([text])[0]) == expected.split()


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("ΔΡΌΜΟΣ Δρόμος", "δρόμος δρόμος"),
        ("ЁЛКА Е\u0308лка", "ёлка ёлка"),
        ("\u095bरा ज\u093cरा", "ज\u093cरा ज\u093cरा"),
        ("Café cafe\u0301", "café café"),
        ("ﬁne fi\xadne Ｆine", "fine fine fine"),
        ("“it’s” «it's»", '" it\'s " " it\'s "'),
        ("… .... – -- —", "... ... — — —"),
        ("\u0149 \u1fef \u207b \u208b \ufe32 \uff40", "'n ' - - — '"),
        ("¨ ¯ ¸", "\u0308 \u0304 \u0327"),
    ],
)
def test_look_up_forms(text, forms):
    assert tokenize([text])[0].forms.tolist() == forms.split()


def test_words_are_told_from_punctuation():
    assert tokenize(["है, 42 £ it's"])[0].is_word.tolist() == [True, False, True, False, True]


@pytest.mark.parametrize(
    "expected",
    [
        ["It rained.", "Did it?!", "Yes"],
        ["It cost 3.50 in all.", "We paid."],
        ['"Go home."', "(She went.)", "Night fell."],
        ['"Who is it?" she asked.', "Nobody knew."],
        ["He waited... and waited.", "Then he left."],
        ["A wrapped line\ngoes on.", "So does\nThis one."],
        ["Ήρθε αργά.", "Δεν μίλησε."],
        ["Шёл снег.", "Кто там?", "Никого!"],
        ["बारिश हुई।", "हम घर गए।"],
        ["下雨了。", "走吧！"],
    ],
)
def test_sentences(expected):
    assert sentences(tokenize([" ".join(expected)])[0]) == expected


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_blank_line_ends_a_sentence_and_so_does_a_line_without_case(end):
    assert sentences(tokenize([f"A heading{end} {end}and more"])[0]) == ["A heading", "and more"]
    assert sentences(tokenize([f"बारिश हुई{end}हम घर गए"])[0]) == ["बारिश हुई", "हम घर गए"]


@given(texts)
def test_offsets_are_ordered_in_bounds_and_apart(text):
    (tokens,) = tokenize([text])
    edges = [0, *np.column_stack([tokens.starts, tokens.ends]).ravel().tolist(), len(text)]
    assert tokens.text == text
    assert edges == sorted(edges)
    assert all(tokens.starts < tokens.ends)
    assert tokens.forms.tolist() == tokenize.look_up(written(tokens))
    assert set(np.diff(tokens.sentences, prepend=-1)) <= {0, 1}


@given(texts)
def test_no_letter_is_lost(text):
    assert list(filter(str.isalpha, "".join(written(tokenize([text])[0])))) == list(filter(str.isalpha, text))


@given(st.lists(texts, max_size=5))
def test_batching_changes_nothing(batch):
    assert [columns(tokens) for tokens in tokenize(batch)] == [columns(tokenize([text])[0]) for text in batch]


@given(texts)
def test_normalising_is_idempotent(text):
    forms = tokenize([text])[0].forms.tolist()
    assert tokenize.look_up(forms) == forms
