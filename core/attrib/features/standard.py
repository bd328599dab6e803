"""The built-in feature sets, each built from a toolkit."""

from attrib.errors import Unavailable
from attrib.features import measures, ngrams
from attrib.features.base import Features
from attrib.features.systems import SystemFeatures
from attrib.features.tags import TagNgrams
from attrib.features.words import TokenRates
from attrib.toolkit import Toolkit

_FUNCTION_WORDS_WITHOUT_A_LEXICON = 100  # further down a frequency list, content words begin


def function_words(toolkit: Toolkit) -> Features:
    return TokenRates("word", toolkit.language.function_words, toolkit.word_class())


def frequent_words(toolkit: Toolkit) -> Features:
    return TokenRates("word", 1000)


def sfg(toolkit: Toolkit) -> Features:
    if not toolkit.networks:
        raise Unavailable(f"The language '{toolkit.language.code}' has no lexicons of system networks.")
    return SystemFeatures([toolkit.matcher(network) for network in toolkit.networks])


def pronouns(toolkit: Toolkit) -> Features:
    return _word_class(toolkit, "pronoun")


def determiners(toolkit: Toolkit) -> Features:
    return _word_class(toolkit, "determiner")


def _word_class(toolkit: Toolkit, name: str) -> Features:
    if not (members := toolkit.word_class(name)):
        raise Unavailable(f"The language '{toolkit.language.code}' lists no {name}s in a word-classes lexicon.")
    return TokenRates(name, len(members), members)


def punctuation(toolkit: Toolkit) -> Features:
    return TokenRates("punctuation", 30, punctuation=True)


def adjectives(toolkit: Toolkit) -> Features:
    return TokenRates("adjective", 200, tag="ADJ")


def pos_ngrams(toolkit: Toolkit) -> Features:
    return TagNgrams()


def word_class_totals(toolkit: Toolkit) -> Features:
    return TagNgrams(longest=1)


def length(toolkit: Toolkit) -> Features:
    return measures.Length()


def sentence_length(toolkit: Toolkit) -> Features:
    return measures.SentenceLength()


def vocabulary(toolkit: Toolkit) -> Features:
    return measures.Vocabulary(toolkit.word_class())


def character_ngrams(toolkit: Toolkit) -> Features:
    return ngrams.CharacterNgrams((3, 5), repeats=0.3, rarity=0.1, letters=dict(toolkit.language.letters))


def punctuation_ngrams(toolkit: Toolkit) -> Features:
    return ngrams.PunctuationNgrams((4,), letters=dict(toolkit.language.letters))


def token_ngrams(toolkit: Toolkit) -> Features:
    return ngrams.TokenNgrams((1,), rarity=0.2)


def masked_ngrams(toolkit: Toolkit) -> Features:
    return ngrams.MaskedNgrams((1, 2), repeats=0.5, rarity=0.2)


def function_ngrams(toolkit: Toolkit) -> Features:
    closed = toolkit.word_class()
    unmasked = len(closed) or _FUNCTION_WORDS_WITHOUT_A_LEXICON
    return ngrams.MaskedNgrams((1, 2, 3), repeats=0.5, rarity=0.1, unmasked=unmasked, among=closed)
