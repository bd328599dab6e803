"""The hooks that a plugin may implement. Plugins load through the entry-point group `attrib`."""

import pluggy

from attrib.components import Classifier, Extractor, Language, Tokenizer

hookspec = pluggy.HookspecMarker("attrib")
hookimpl = pluggy.HookimplMarker("attrib")


@hookspec
def register_languages() -> list[Language]:
    """Offer languages for `--lang`."""
    return []


@hookspec
def register_tokenizers() -> list[Tokenizer]:
    """Offer tokenizers for `--tokenizer`."""
    return []


@hookspec
def register_extractors() -> list[Extractor]:
    """Offer feature extractors for `--features`."""
    return []


@hookspec
def register_classifiers() -> list[Classifier]:
    """Offer classifiers for `--classifier`."""
    return []
