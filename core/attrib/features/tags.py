"""Features of Universal POS tags, for any tokenizer that gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

from attrib.features.base import Features
from attrib.features.words import per_thousand
from attrib.lexicon.entries import TAGS
from attrib.text.tokens import Batch, Tokens, index_types

_BASE = len(TAGS) + 1  # an n-gram is a number whose digits are its tags, counted from 1


@dataclass(eq=False)
class TagNgrams(Features):
    """Rates per 1,000 words of the most frequent runs of up to `longest` tags within a sentence."""

    longest: int = 3
    size: int = 500

    def fit(self, samples: Sequence[Tokens], y: object = None) -> Self:
        totals = self._count(Batch(samples)).sum(axis=0)
        self.ngrams_ = np.argsort(-totals, kind="stable")[: min(self.size, np.count_nonzero(totals))]
        return self

    def transform(self, samples: Sequence[Tokens]) -> np.ndarray:
        batch = Batch(samples)
        return self._count(batch)[:, self.ngrams_].toarray() * per_thousand(batch)

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        digits = np.transpose(np.unravel_index(self.ngrams_, (_BASE,) * self.longest))
        return np.array(["pos/" + " ".join(TAGS[digit - 1] for digit in row if digit) for row in digits], object)

    def _count(self, batch: Batch) -> sparse.csr_array:
        names, places = index_types(batch.column("tags").tolist())
        tags = np.array([TAGS.index(name if name in TAGS else "X") + 1 for name in names], int)[places]
        sentences, ngrams = batch.sentences, tags
        counts = sparse.csr_array((len(batch), _BASE**self.longest), dtype=np.float32)
        for more in range(self.longest):
            if more:
                ngrams = ngrams[:-1] * _BASE + tags[more:]
            whole = np.flatnonzero(sentences[more:] == sentences[: len(ngrams)])
            cells = (batch.rows[whole], ngrams[whole])
            counts += sparse.csr_array((np.ones(len(whole), np.float32), cells), counts.shape)
        return counts
