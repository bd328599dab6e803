"""How often each label uses each word and mark. The words are kept as hashes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

from attrib.features.counting import columns_of, shortened, tally
from attrib.text.tokens import Batch, Tokens, form_keys


@dataclass(frozen=True)
class WordRates:
    """Attributes:
    counts: Labels × keys.
    words: Of each label.
    """

    keys: np.ndarray
    counts: sparse.csc_array
    words: np.ndarray

    @classmethod
    def of(cls, samples: Sequence[Tokens], labels: np.ndarray) -> Self:
        batch = Batch(samples)
        found = tally(batch.column("keys"), labels[batch.rows], labels.max() + 1)
        return cls(found.keys, found.counts, np.bincount(labels, batch.words))

    def per_thousand(self, form: str) -> np.ndarray:
        column = columns_of(shortened(form_keys([form])), self.keys)
        return self.counts[:, column].toarray()[:, 0] * 1000 / self.words if column[0] >= 0 else 0 * self.words
