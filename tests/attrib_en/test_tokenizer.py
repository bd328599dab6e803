import time
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attrib import Toolkit


@pytest.fixture(scope="module")
def tokenize():
    return Toolkit("en", None, {}).tokenize


def written(tokens):
    return [tokens.text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]


def sentences(tokens):
    bounds = np.flatnonzero(np.diff(tokens.sentences, prepend=-1, append=-1))
    return [tokens.passage(first, stop).text for first, stop in pairwise(bounds)]


CONTRACTIONS = {
    "don't can't won't shan't": "do n't ca n't wo n't sha n't",
    "I'm, you're; we've she'll he'd it's.": "I 'm , you 're ; we 've she 'll he 'd it 's .",
    "shouldn't've DON'T I'LL": "should n't 've DO N'T I 'LL",
    "the dogs' bowl, Ann's, the U.S.'s": "the dogs ' bowl , Ann 's , the U.S. 's",
    "O'Neill's ma'am o'clock": "O'Neill 's ma'am o'clock",
    "'Tis 'em the '90s": "'T is 'em the '90s",
    "'stop' 's' 're-enter'": "' stop ' ' s ' ' re-enter '",
    "_don't_": "_ do n't _",
    "n't 'll": "n't 'll",
}


@pytest.mark.parametrize("apostrophe", "'’ʼ‘´`")
@pytest.mark.parametrize(("text", "expected"), CONTRACTIONS.items())
def test_contractions_split_alike_with_any_apostrophe(tokenize, text, expected, apostrophe):
    (tokens,) = tokenize([text.replace("'", apostrophe)])
    assert written(tokens) == expected.replace("'", apostrophe).split()
    assert tokens.forms.tolist() == expected.lower().split()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cannot, cannot. gonna gotta dont SHOULDNT.", "Can not , can not . gon na got ta do nt SHOULD NT ."),
        ("his wont, mere cant, cannon knot", "his wont , mere cant , cannon knot"),
        ("well-known e-mail non-stop re--no", "well - known e-mail non-stop re -- no"),
        ("yes—no yes--no 1914–18 wait...what", "yes — no yes -- no 1914 – 18 wait ... what"),
        ("$1,200.50 at 10:30 on 2020-01-31, 5th", "$ 1,200.50 at 10:30 on 2020-01-31 , 5th"),
        ("(https://example.org/a-b?c=1&d=it's).", "( https://example.org/a-b?c=1&d=it's ) ."),
        ("www.example.org, my-shop.example.com.", "www.example.org , my-shop.example.com ."),
        ("<ann.o-day+x@mail.example.org>, b@c.", "< ann.o-day+x@mail.example.org > , b@c ."),
        ("Mr. J.R.R. Hay, Ph.D., e.g. AT&T.", "Mr. J.R.R. Hay , Ph.D. , e.g. AT&T ."),
        ("No. 5 etc... fine :) ok", "No. 5 etc ... fine :) ok"),
        ("naïve cafe\u0301 end.Next", "naïve cafe\u0301 end . Next"),
    ],
)
def test_tokens(tokenize, text, expected):
    assert written(tokenize([text])[0]) == expected.split()


def test_forms_hide_typography(tokenize):
    curly, plain = tokenize(["“ﬁ\u00adne”—co‑op…", '"fine"--co-op...'])
    assert curly.forms.tolist() == plain.forms.tolist() == ['"', "fine", '"', "—", "co-op", "..."]


@pytest.mark.parametrize(
    "expected",
    [
        ["Mr. and Mrs. Hay met Dr. J. K. Low in St. Ives.", "They left."],
        ["The U.S. Navy came at 5 p.m. on Friday.", "Nobody knew."],
        ["Bring pens, ink, etc.", "The rest is here."],
        ["We took plan B.", "It failed."],
        ["So am I.", "Tom is not."],
        ["I can't.", "It is Ann's.", "Tom DIDN'T.", "Sue did."],
        ["See No. 5 and fig. 2, e.g. The Wave.", "No.", "Never."],
        ["I said no.", "\n\n5 left."],
        ["“Go!” she said.", "“Why?”", "He stayed."],
        ["A line\r\nwraps", "\r\n\r\nA paragraph"],
        ["Write to a@example.org.", "Or see www.example.org.", "Pi is 3.14."],
    ],
)
def test_sentences(tokenize, expected):
    assert sentences(tokenize([" ".join(expected)])[0]) == [sentence.strip() for sentence in expected]


FRAGMENTS = [*"aI5.'’-@ \n\u200b\ud800", "No", "etc", "The", "n't", "www.", "not", "can"]


@given(st.lists(st.lists(st.sampled_from(FRAGMENTS)).map("".join) | st.text(), max_size=4))
def test_no_letter_is_lost_and_other_texts_change_nothing(tokenize, texts):
    for text, tokens in zip(texts, tokenize(texts), strict=True):
        (alone,) = tokenize([text])
        assert (written(tokens), tokens.sentences.tolist()) == (written(alone), alone.sentences.tolist())
        assert (tokens.starts[1:] >= tokens.ends[:-1]).all()
        assert list(filter(str.isalpha, "".join(written(tokens)))) == list(filter(str.isalpha, text))


@pytest.mark.parametrize("unit", ["a", "1.", "a.", "a-", "a'", "a@", "a+", "_", "www.!", "a.com/!", "No.1"])
def test_time_is_linear_in_a_run_without_spaces(tokenize, unit):
    def seconds(size):
        begun = time.process_time()
        tokenize([unit * (size // len(unit))])
        return time.process_time() - begun

    assert seconds(100_000) < 40 * seconds(10_000) + 0.2  # a square law would give 100 times


@pytest.mark.parametrize(("head", "unit"), [("", "1."), ("", "a'"), ("a@", "a.")])
def test_endless_repeats_are_cut_before_they_exhaust_the_pattern_engine(tokenize, head, unit):
    (tokens,) = tokenize([head + unit * 1_000])
    assert (tokens.ends - tokens.starts).max() < 50
