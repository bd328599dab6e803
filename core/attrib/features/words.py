"""Rates of single tokens: function words, the members of a word class, and punctuation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from attrib.features.base import Features, Places
from attrib.features.counting import columns_of, shortened, tally
from attrib.text.tokens import Batch, Tokens, form_keys


@dataclass(eq=False)
class TokenRates(Features):
    """Rates per 1,000 words of the tokens at the opposite end of TF-IDF from keywords.

    Those are the ones with the lowest inverse document frequency over the training samples, and
    among equals the most frequent.

    Parameters:
        family: Goes before each feature's name.
        size: How many tokens to keep.
        among: Choose only from these look-up forms; empty for all.
        tag: Count only tokens with this POS tag.
        punctuation: Count marks in place of words.

    Attributes:
        forms_: The chosen tokens, best first.
    """

    family: str = "word"
    size: int = 197
    among: frozenset[str] = frozenset()
    tag: str | None = None
    punctuation: bool = False

    def fit(self, samples: Sequence[Tokens], y: object = None) -> Self:
        batch = Batch(samples)
        counted = self._counted(batch)
        keys = batch.column("keys")[counted]
        found = tally(keys, batch.rows[counted], len(batch))
        ranked = found.keys[np.lexsort((-found.counts.sum(axis=0), -found.spread))]
        if self.among:
            forms = sorted(self.among)
            known = shortened(form_keys(forms))
        else:
            one_each = np.flatnonzero(np.isin(shortened(keys), ranked[: self.size]))
            known, firsts = np.unique(shortened(keys[one_each]), return_index=True)
            forms = batch.column("forms")[counted][one_each[firsts]].tolist()
        form_of = dict(zip(known.tolist(), forms, strict=True))
        self.forms_ = [form_of[key] for key in ranked[np.isin(ranked, known)][: self.size].tolist()]
        return self

    def transform(self, samples: Sequence[Tokens]) -> np.ndarray:
        batch = Batch(samples)
        counted = self._counted(batch)
        vocabulary, order = self._vocabulary()
        counts = tally(batch.column("keys")[counted], batch.rows[counted], len(batch)).over(vocabulary)
        return counts.toarray()[:, np.argsort(order)] * per_thousand(batch)

    def locate(self, sample: Tokens) -> Places:
        vocabulary, order = self._vocabulary()
        columns = columns_of(shortened(sample.keys), vocabulary)
        found = (columns >= 0) & self._counted(Batch([sample]))
        return Places(order[columns[found]], sample.starts[found], sample.ends[found])

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        return np.array([f"{self.family}/{form}" for form in self.forms_], object)

    def _counted(self, batch: Batch) -> np.ndarray:
        return batch.column("tags") == self.tag if self.tag else batch.column("is_word") != self.punctuation

    def _vocabulary(self) -> tuple[np.ndarray, np.ndarray]:
        keys = shortened(form_keys(self.forms_))
        return np.sort(keys), np.argsort(keys)


def per_thousand(batch: Batch) -> np.ndarray:
    """What turns each sample's counts into rates per 1,000 words."""
    return (1000 / np.maximum(batch.words, 1))[:, None].astype(np.float32)
