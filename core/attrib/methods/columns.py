"""A feature set as the columns of a dense table."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from attrib.features.ranking import group_means
from attrib.methods.features import finite
from attrib.text.tokens import Tokens

MOST_COLUMNS = 2000  # of one feature set: a table is dense


class Columns:
    """An extractor's features as a dense table, cut to those that occur in the most training samples."""

    def __init__(self, name: str, extractor: Any) -> None:
        self.name = name
        self.extractor = extractor

    def fit_transform(self, samples: Sequence[Tokens], labels: np.ndarray) -> np.ndarray:
        matrix = self.extractor.fit_transform(samples, labels)
        self.kept_ = np.arange(matrix.shape[1])
        if len(self.kept_) > MOST_COLUMNS:
            spread = np.ravel((matrix != 0).sum(axis=0))
            self.kept_ = np.sort(np.argsort(-spread, kind="stable")[:MOST_COLUMNS])
        table = self._dense(matrix)
        self.label_means_ = group_means(table, labels)[0]
        return table

    def transform(self, samples: Sequence[Tokens]) -> np.ndarray:
        return self._dense(self.extractor.transform(samples))

    def names(self, samples: Sequence[Tokens]) -> np.ndarray:
        return feature_names(self.extractor, self.kept_, samples)

    def _dense(self, matrix: Any) -> np.ndarray:
        table = (
            matrix.tocsc()[:, self.kept_].toarray() if sparse.issparse(matrix) else np.asarray(matrix)[:, self.kept_]
        )
        return finite(self.name, table.astype(np.float32, copy=False))


def feature_names(extractor: Any, columns: np.ndarray, samples: Sequence[Tokens]) -> np.ndarray:
    """An extractor that keeps only hashes of its features reads their names from the samples."""
    if hasattr(extractor, "names_in"):
        return extractor.names_in(samples, columns)
    return np.asarray(extractor.get_feature_names_out(), object)[columns]
