"""A language with the tokenizer and lexicons that one run uses."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

from attrib.components import Language, Tokenize, Tokenizer
from attrib.errors import Unavailable
from attrib.lexicon.entries import WORD_CLASSES, Source
from attrib.lexicon.loading import find_sources
from attrib.lexicon.matching import Matcher
from attrib.lexicon.parsing import parse
from attrib.registry import registry
from attrib.text.tokenizing import built


class Toolkit:
    """What extractors are built from.

    Attributes:
        language: The `Language`.
        tokenizer: The `Tokenizer` that reads the texts.
        lexicons: The parsed lexicons, by network.
    """

    def __init__(self, lang: str, tokenizer: str | None, sources: Mapping[str, Source]) -> None:
        self.language = registry().get(Language, lang)
        self.tokenizer = registry().get(Tokenizer, tokenizer or self.language.tokenizer, lang)
        self.lexicons = {network: parse(source) for network, source in sources.items()}
        self._matchers: dict[str, Matcher] = {}
        self._word_classes: dict[str | None, frozenset[str]] = {}

    @classmethod
    def load(cls, lang: str, tokenizer: str | None = None, lexicon: str | Path | None = None) -> Self:
        """The toolkit of a language, as `--lang`, `--tokenizer` and `--lexicon` give it."""
        language = registry().get(Language, lang)
        return cls(lang, tokenizer, find_sources(language, Path(lexicon) if lexicon else None))

    @property
    def tokenize(self) -> Tokenize:
        return built(self.tokenizer)

    @property
    def tokenize_forms(self) -> Tokenize:
        """The language's default tokenizer, which reads lexicons' forms and names."""
        return built(registry().get(Tokenizer, self.language.tokenizer, self.language.code))

    @property
    def networks(self) -> list[str]:
        """The system networks that have a lexicon."""
        return [network for network in self.lexicons if network != WORD_CLASSES]

    def matcher(self, network: str) -> Matcher:
        if network not in self.lexicons:
            raise Unavailable(f"The language '{self.language.code}' has no {network} lexicon.")
        if network not in self._matchers:
            self._matchers[network] = Matcher(self.lexicons[network], self.language, self.tokenize_forms)
        return self._matchers[network]

    def word_class(self, name: str | None = None) -> frozenset[str]:
        """The look-up forms of one closed class, such as `pronoun`, or of all; empty without such a lexicon."""
        if WORD_CLASSES not in self.lexicons:
            return frozenset()
        if name not in self._word_classes:
            matcher = self.matcher(WORD_CLASSES)
            option = matcher.lexicon.network.find(name) if name else ()
            wanted = [matcher.lexicon.entries[entry].realises(option) for entry, _ in matcher.forms]
            members = (words[0] for words, form in matcher.phrases if len(words) == 1 and wanted[form])
            self._word_classes[name] = frozenset(members)
        return self._word_classes[name]
