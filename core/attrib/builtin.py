"""Core's own components, registered through the same hooks as any plugin's."""

from functools import partial
from importlib import import_module
from typing import Any

from attrib.classifiers import standard
from attrib.components import Classifier, Extractor, Language, Tokenizer
from attrib.hookspecs import hookimpl
from attrib.text.rules import RuleTokenizer


@hookimpl
def register_languages() -> list[Language]:
    return [Language("und", "any language")]


@hookimpl
def register_tokenizers() -> list[Tokenizer]:
    return [Tokenizer("unicode", RuleTokenizer)]


@hookimpl
def register_extractors() -> list[Extractor]:
    return [
        _extractor("character-ngrams", weight=2),
        _extractor("masked-ngrams", weight=2),
        _extractor("token-ngrams", weight=0.5),
        _extractor("function-ngrams", weight=1, topic_free=True),
        _extractor("punctuation-ngrams", weight=0.4, topic_free=True),
        _extractor("function-words", weight=0.25, topic_free=True),
        _extractor("sfg", weight=0.25, topic_free=True),
        _extractor("frequent-words"),
        _extractor("pronouns", topic_free=True),
        _extractor("determiners", topic_free=True),
        _extractor("punctuation", topic_free=True),
        _extractor("length", topic_free=True),
        _extractor("sentence-length", topic_free=True),
        _extractor("vocabulary", topic_free=True),
        _extractor("adjectives", needs_tags=True),
        _extractor("pos-ngrams", needs_tags=True, topic_free=True),
        _extractor("word-class-totals", needs_tags=True, topic_free=True),
    ]


@hookimpl
def register_classifiers() -> list[Classifier]:
    return [
        Classifier("mlp", standard.mlp),
        Classifier("svm", standard.svm),
        Classifier("knn", standard.knn),
        Classifier("delta", standard.delta),
        Classifier("cosine-delta", partial(standard.delta, "cosine")),
        Classifier("binary-network", standard.binary_network),
    ]


def _extractor(name: str, **traits: Any) -> Extractor:
    return Extractor(name, partial(_build, name.replace("-", "_")), **traits)


def _build(function: str, toolkit: Any) -> Any:
    """Features are imported on first use, so that commands which count nothing start without SciPy."""
    return getattr(import_module("attrib.features.standard"), function)(toolkit)
