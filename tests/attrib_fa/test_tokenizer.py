import subprocess
import sys
import unicodedata
import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attrib_fa.hazm_tables import letter_rules, verb_stems
from attrib_fa.spelling import LETTERS
from attrib_fa.tokenizer import PersianTokenizer

ZWNJ = "\u200c"
pieces = st.sampled_from(["می", "نمی", "روم", "را", "ها", "کتاب", "یک", *".،؟«»ـ۱ﻻﹰ   \n\u200c\u200f\u064e\u0654"])
texts = st.lists(pieces | st.characters(min_codepoint=0x600, max_codepoint=0x6FF), max_size=30).map("".join)


@pytest.fixture(scope="module")
def tokenize():
    return PersianTokenizer()


@pytest.fixture(scope="module")
def hazm():
    with warnings.catch_warnings(action="ignore"):
        import hazm

        return hazm


@pytest.fixture(scope="module")
def by_hazm(hazm):
    """hazm's form of a word, closed up as look-up forms are."""
    normalizer = hazm.Normalizer()
    return lambda word: normalizer.normalize(word).replace(ZWNJ, "")


def written(tokens):
    return [tokens.text[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]


SPELLINGS = {
    "yeh and kaf": ("یکی", ["یکی", "يكي", "يكى"]),
    "vowel marks": ("محمد", ["مُحَمَّد", "محمّدْ"]),
    "tanvin": ("حتما", ["حتماً", "حتمًا"]),
    "ezafe": ("خانه", ["خانهٔ", "خانۀ", "خانهِ"]),
    "madda": ("آب", ["آب", "ا\u0653ب"]),
    "kashida": ("بسیار", ["بسـیار", "بســـيـــار", "بسیارـ"]),
    "direction marks": ("باران", ["با\u200fران", "باران\u200e", "با\u202bران\u202c", "باران\u061c"]),
    "digits": ("1403", ["1403", "۱۴۰۳", "١٤٠٣", "۱٤0۳"]),
    "decimals": ("2.5", ["2.5", "۲٫۵", "٢٫٥"]),
    "presentation forms": ("کلاهی", ["\ufb90\ufefc\ufeeb\ufbfd", "\ufedb\ufefc\ufeeb\ufef2"]),
    "می": ("میروم", ["میروم", f"می{ZWNJ}روم", "می روم", "مي روم", f"می{ZWNJ} روم", "می  رَوَم"]),
    "نمی": ("نمیدانستند", ["نمیدانستند", f"نمی{ZWNJ}دانستند", "نمی دانستند"]),
    "impersonal": ("میتوان", ["میتوان", f"می{ZWNJ}توان", "می توان"]),
    "object suffix": ("میبینمش", ["میبینمش", f"می{ZWNJ}بینمش", "می بینمش"]),
    "plural": ("کتابها", ["کتابها", f"کتاب{ZWNJ}ها", "كتاب ها"]),
}


@pytest.mark.parametrize(("form", "spellings"), SPELLINGS.values(), ids=SPELLINGS)
def test_spellings_reach_one_form_and_keep_their_offsets(tokenize, form, spellings):
    for spelling in spellings:
        (tokens,) = tokenize([f"\u200fگفت: «{spelling}»"])
        assert tokens.forms.tolist() == ["گفت", ":", '"', form, '"']
        assert written(tokens) == ["گفت", ":", "«", spelling, "»"]


@pytest.mark.parametrize("text", ["جام می را", "می ناب", "جام می", "ساقی می\nرفت", "می . رفت", "درمی داد", "وامی گرفت"])
def test_nouns_are_no_prefixes(tokenize, text):
    assert written(tokenize([text])[0]) == text.split()


def test_auxiliaries_stay_words(tokenize):
    text = "رفته بود و خواهد آمد اگر خواهد"
    assert written(tokenize([text])[0]) == text.split()


def test_punctuation_and_sentences(tokenize):
    (tokens,) = tokenize(["آمد,نشست… “چرا؟”\r\nباد، باران\r\nشب"])
    assert " ".join(tokens.forms) == 'آمد , نشست ... " چرا ? " باد , باران شب'
    assert tokens.sentences.tolist() == [0] * 4 + [1] * 4 + [2] * 3 + [3]


def test_words_agree_with_hazm(tokenize, by_hazm):
    words = [word for name in ("yeh and kaf", "vowel marks", "tanvin", "kashida", "می") for word in SPELLINGS[name][1]]
    words += ["\ufb90\ufee0\ufeea", "خانهٔ", "رحمٰن", "مؤمن", "آسمان", "ﷲ"]
    assert [" ".join(tokens.forms) for tokens in tokenize(words)] == list(map(by_hazm, words))


def test_every_letter_that_hazm_translates_agrees(tokenize, by_hazm):
    """Letters that decompose follow Unicode instead: hazm takes a shaped آ to ا, but leaves a plain one."""
    letters = [letter for letter in map(chr, letter_rules()[0]) if letter.isalpha()]
    words = [f"س{letter}ر" for letter in letters if unicodedata.is_normalized("NFKC", letter)]
    assert len(words) > 50
    assert tokenize.look_up(words) == list(map(by_hazm, words))


@pytest.mark.parametrize(
    "spellings",
    [
        ("پای\u0654ین", "پاي\u0654ين"),
        (f"برمی{ZWNJ}گردم", "برمی گردم"),
        ("کتاب", "کت\u0657اب"),
        ("پایین", "پائین"),
        (f"درنمی{ZWNJ}یابد", "درنمی یابد"),
        ("درمیآید", "درمی آید"),
    ],
)
def test_rarer_spellings(tokenize, spellings):
    first, second = tokenize(spellings)
    assert first.forms.tolist() == second.forms.tolist()


def test_rarer_marks_are_dropped_from_words_and_from_characters(tokenize):
    marks = "\u0610\u061a\u0657\u065f\u06d6\u06ed"
    assert tokenize([f"کت{marks}اب"])[0].forms.tolist() == ["کتاب"]
    assert marks.translate(str.maketrans(LETTERS)) == ""


def test_verb_stems_are_those_of_hazm(hazm):
    past, present = verb_stems()
    verbs = [verb.split("#") for verb in hazm.WordTokenizer().verbs]
    assert past == {stem for stem, _ in verbs} - {""}
    assert present >= {stem.strip() for _, stem in verbs if " یا " not in stem}


def test_hazm_is_not_imported():
    script = "import sys, attrib_fa; attrib_fa.PersianTokenizer()(['آب']); print('hazm' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@given(texts)
def test_offsets_are_ordered_in_bounds_and_apart(tokenize, text):
    (tokens,) = tokenize([text])
    edges = [0, *np.column_stack([tokens.starts, tokens.ends]).ravel().tolist(), len(text)]
    assert edges == sorted(edges)
    assert all(tokens.starts < tokens.ends)


@given(texts)
def test_an_arabic_keyboard_changes_nothing(tokenize, text):
    persian, arabic = tokenize([text, text.translate(str.maketrans("یک۱", "يك١"))])
    for column in ("starts", "ends", "forms", "sentences"):
        assert getattr(persian, column).tolist() == getattr(arabic, column).tolist()


@given(texts)
def test_normalising_is_idempotent(tokenize, text):
    forms = tokenize([text])[0].forms.tolist()
    assert tokenize.look_up(forms) == forms
