"""Tells whether a questioned text is of a kind that can be judged at all."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Self

import numpy as np

from attrib.features.counting import shortened, tally
from attrib.text.scripts import foreign_script, main_script
from attrib.text.tokens import Batch, Tokens, among

_COMMON = 100  # words
_LOOKED_AT = 300  # samples of the corpus
_OPENING = 200  # words over which variety is measured
_TELLING = 40  # words that it takes to tell a language
_EXPECTED = 10  # common words among them; a script without spaces gives phrases, which seldom recur
_LEAST = 0.25  # of the corpus's median


@dataclass(frozen=True)
class Screen:
    """Attributes:
    common: Hashes of the corpus's most widespread words.
    coverage: Their share of a typical sample's words.
    variety: Distinct words as a share of the first words of a typical sample.
    """

    scripts: list[str]
    common: np.ndarray
    coverage: float
    variety: float

    @classmethod
    def of(cls, samples: Sequence[Tokens]) -> Self:
        samples = samples[:: len(samples) // _LOOKED_AT + 1]
        scripts = Counter(main_script(sample.text) for sample in samples)
        batch = Batch(samples)
        is_word = batch.column("is_word")
        found = tally(batch.column("keys")[is_word], batch.rows[is_word], len(batch))
        common = np.sort(found.keys[found.widest(min(_COMMON, int(np.count_nonzero(found.spread > 1))))])
        coverage, variety = map(median, zip(*(_measures(sample, common) for sample in samples), strict=True))
        usual = [script for script, count in scripts.items() if script and count >= 0.05 * len(samples)]
        return cls(usual, common, coverage, variety)

    def objection(self, text: Tokens, shortest: int) -> str | None:
        """Why the text cannot be judged."""
        words = text.words
        if not words:
            return "The text holds no words."
        if self.scripts and (script := foreign_script(text.text, self.scripts)):
            return f"The text is in {script} script, and the known texts in {' and '.join(self.scripts)}."
        if words < shortest:
            return f"The text is too short: it has {words} of the {shortest} words needed."
        coverage, variety = _measures(text, self.common)
        if words >= _TELLING and words * self.coverage >= _EXPECTED and coverage < _LEAST * self.coverage:
            return "The text lacks the known texts' commonest words: it is in another language, or not running text."
        if variety < _LEAST * self.variety:
            return "The text repeats a few words over and over."
        return None


def _measures(text: Tokens, common: np.ndarray) -> tuple[float, float]:
    keys = text.keys[text.is_word]
    first = keys[:_OPENING].tolist()
    return float(among(shortened(keys), common).mean()), len(set(first)) / len(first)
