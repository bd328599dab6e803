from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from attrib import Toolkit
from attrib.features.ngrams import CharacterNgrams, MaskedNgrams
from attrib.features.words import TokenRates
from attrib.methods.features import build_extractor


def values(name, toolkit, *texts):
    samples, extractor = toolkit.tokenize(texts), build_extractor(name, toolkit)
    return dict(zip(extractor.fit(samples).get_feature_names_out(), extractor.transform(samples)[0], strict=True))


def test_function_words_are_the_most_widespread_not_the_most_frequent(english):
    samples = english.tokenize(["whale whale whale whale whale of the the", "of the sea", "of the ship"])
    assert TokenRates(size=2).fit(samples).forms_ == ["the", "of"]


def test_closed_classes_keep_nouns_out_of_the_function_words(english):
    assert values("function-words", english, "The whale saw the whale.", "A whale and the sea.") == {
        "word/the": 400,
        "word/a": 0,
        "word/and": 0,
    }


def test_a_match_counts_for_its_option_and_the_ancestors(english):
    found = values("modality", english, "It will probably rain at the farm by the evening.".replace("will ", "had "))
    assert found["modality/type/modalization/probability per 1000"] == 100
    assert found["modality/type/modalization per 1000"] == 100
    assert found["modality/type/modalization/probability"] == pytest.approx(1.5 / 2)
    assert found["modality/type/modalization/probability × value/median per 1000"] == 100


def test_shares_are_even_where_nothing_matches(english):
    assert values("modality", english, "Cats sleep.")["modality/type/modalization"] == 0.5


def test_vocabulary_measures(english):
    found = values("vocabulary", english, "The cat saw the dog. Horses gallop.")
    assert list(found.values()) == pytest.approx([5 / 7, 6 / 7, 27 / 7, 0.8, 0.04, 2 / 7, 5 / 7, 3.5])


@given(st.lists(st.text("abc", min_size=3, max_size=12), min_size=1, max_size=4))
def test_character_ngrams_agree_with_plain_counting(texts):
    samples, extractor = Toolkit.load("und").tokenize(texts), CharacterNgrams((2, 3))
    matrix = extractor.fit_transform(samples).toarray()
    names = extractor.names_in(samples, np.arange(matrix.shape[1]))
    for text, row in zip(texts, matrix, strict=True):
        counts = Counter(text[at : at + size] for size in (2, 3) for at in range(len(text) - size + 1))
        expected = np.array([1 + np.log(counts[n]) if counts[n] else 0 for n in (name[11:] for name in names)])
        assert row == pytest.approx(expected / np.linalg.norm(expected), abs=1e-6)


def test_the_printers_quotes_dashes_and_line_breaks_do_not_count(english):
    samples = english.tokenize(['"Well -- it\'s\nlate," he said.', "‘Well—it’s late,’  he said."])
    one, other = build_extractor("character-ngrams", english).fit_transform(samples).toarray()
    assert one == pytest.approx(other)


def test_masking_hides_which_rare_word_stood_there(english):
    extractor = MaskedNgrams((1, 2), unmasked=2).fit(english.tokenize(["the cat and", "the dog and", "the hen and"]))
    owl, elk, reordered = extractor.transform(english.tokenize(["the owl and", "the elk and", "and owl the"])).toarray()
    assert owl == pytest.approx(elk)
    assert owl != pytest.approx(reordered)
