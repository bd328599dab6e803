"""Measures of a whole sample: its length, its sentences and its vocabulary."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

import numpy as np

from attrib.features.base import Features
from attrib.features.counting import tally
from attrib.features.words import TokenRates
from attrib.text.tokens import Batch, Tokens, form_keys

_SHORT_WORD = 3  # letters at most


@dataclass(eq=False)
class Length(Features):
    learns: ClassVar[bool] = False

    def transform(self, samples: Sequence[Tokens]) -> np.ndarray:
        return np.log1p(Batch(samples).words)[:, None]

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        return np.array(["length/log of words"], object)


@dataclass(eq=False)
class SentenceLength(Features):
    learns: ClassVar[bool] = False

    def transform(self, samples: Sequence[Tokens]) -> np.ndarray:
        return np.array([[s.words / max(1, len(np.unique(s.sentences[s.is_word])))] for s in samples])

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        return np.array(["sentence/mean words"], object)


@dataclass(eq=False)
class Vocabulary(Features):
    """The eight measures of the e-mail study.

    Parameters:
        closed: The words that are not lexical. If empty, the training samples' function words stand in.
    """

    closed: frozenset[str] = frozenset()

    def fit(self, samples: Sequence[Tokens], y: object = None) -> Self:
        self.closed_ = sorted(self.closed) or TokenRates().fit(samples).forms_
        return self

    def transform(self, samples: Sequence[Tokens]) -> np.ndarray:
        batch = Batch(samples)
        is_word = batch.column("is_word")
        rows, keys = batch.rows[is_word], batch.column("keys")[is_word]
        words = np.maximum(batch.words, 1)
        letters = np.fromiter(map(len, batch.column("forms")[is_word]), int, len(rows))
        counts = tally(keys, rows, len(batch)).counts
        most_used = np.zeros(len(batch))
        np.maximum.at(most_used, counts.indices, counts.data)

        def total(owners: np.ndarray, values: np.ndarray | None = None) -> np.ndarray:
            return np.bincount(owners, values, len(batch))

        _, firsts, sentence_of = np.unique(batch.sentences[is_word], return_index=True, return_inverse=True)
        density = np.bincount(sentence_of, ~np.isin(keys, form_keys(self.closed_))) / np.bincount(sentence_of)
        owners = rows[firsts]
        sentences = np.maximum(total(owners), 1)
        mean_density = total(owners, density) / sentences
        return np.column_stack(
            [
                total(rows, letters <= _SHORT_WORD) / words,
                total(counts.indices) / words,
                total(rows, letters) / words,
                mean_density,
                total(owners, (density - mean_density[owners]) ** 2) / sentences,
                most_used / words,
                total(counts.indices, counts.data == 1) / words,
                batch.words / sentences,
            ]
        )

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        names = [
            "share of short words",
            "type-token ratio",
            "mean word length",
            "mean lexical density",
            "variance of lexical density",
            "share of the most used word",
            "share of words used once",
            "mean sentence length",
        ]
        return np.array([f"vocabulary/{name}" for name in names], object)
