"""One view of the ensemble: a feature set with a linear score for each author."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from attrib.methods.design import Design
from attrib.methods.features import finite
from attrib.methods.ridge import DualRidge
from attrib.text.tokens import Tokens

_SPARSE_PENALTY, _DENSE_PENALTY = 0.1, 3.0


class View:
    """Attributes:
    mean_: The mean training row.
    weights_: Features × labels. A sample's scores are `(row - mean_) @ weights_ + intercepts_`.
    """

    def __init__(self, name: str, extractor: Any) -> None:
        self.name = name
        self.extractor = extractor

    def fit(self, design: Design) -> tuple[np.ndarray, np.ndarray]:
        """Returns the scores of the design's passages with their folds held out, and with their labels held out."""
        first, passages = design.batches[0], design.passages
        matrix = self.extractor.fit_transform([design.samples[place] for place in first], design.labels[first])
        self.centres_ = self.spreads_ = None
        if not sparse.issparse(matrix) and matrix.shape[1]:
            roots = _root(finite(self.name, matrix))
            self.centres_, self.spreads_ = roots.mean(axis=0), np.where(np.ptp(roots, axis=0), roots.std(axis=0), np.inf)
        matrix = self._normalised(matrix)

        rows = self._pooled(matrix, design) if design.pooled else matrix

        labels, folds = design.labels, design.split.folds + 1
        targets = np.eye(labels.max() + 1, dtype=np.float32)[design.by_row(labels)]
        penalty = _SPARSE_PENALTY if sparse.issparse(rows) else _DENSE_PENALTY
        ridge = DualRidge(rows, targets, penalty * (len(labels) / rows.shape[0]) ** 0.5)  # means vary less
        self.mean_, (self.weights_, self.intercepts_) = ridge.kernel.mean, ridge.weights()

        tried = np.searchsorted(first, passages.samples)
        products = [ridge.kernel(matrix[tried]) if design.pooled else ridge.gram[tried]]
        if passages.openings:
            products.append(ridge.kernel(self.rows(passages.openings)))
        kernel = np.vstack(products)
        held_out, as_stranger = (
            ridge.held_out(kernel, parts[passages.sources], design.by_row(parts)) for parts in (folds, labels)
        )
        return held_out, as_stranger

    def rows(self, samples: Sequence[Tokens]) -> Any:
        return self._normalised(self.extractor.transform(samples))

    def scores(self, samples: Sequence[Tokens]) -> np.ndarray:
        return self.rows(samples) @ self.weights_ - self.mean_ @ self.weights_ + self.intercepts_

    def _normalised(self, matrix: Any) -> Any:
        """Rows of length 1 at most. Dense features are rates, and become z-scores first."""
        if self.centres_ is not None:
            scores = (_root(finite(self.name, matrix)) - self.centres_) / self.spreads_
            return (scores / np.maximum(np.linalg.norm(scores, axis=1, keepdims=True), 1e-6)).astype(np.float32)
        matrix = sparse.csc_array(matrix, dtype=np.float32)
        if not getattr(self.extractor, "normalises", False):
            lengths = np.sqrt(finite(self.name, (matrix * matrix).sum(axis=1)))
            matrix = sparse.csc_array(matrix / np.maximum(lengths, 1e-6)[:, None], dtype=np.float32)
        return matrix

    def _pooled(self, first: Any, design: Design) -> Any:
        shares = (1 / np.bincount(design.row_of)[design.row_of]).astype(np.float32)
        means = sparse.csc_array((shares, (design.row_of, np.arange(len(shares)))))
        rows = means[:, design.batches[0]] @ first
        for batch in design.batches[1:]:
            rows = rows + means[:, batch] @ self.rows([design.samples[place] for place in batch])
        return rows.tocsc() if sparse.issparse(rows) else rows


def _root(matrix: np.ndarray) -> np.ndarray:
    return np.sign(matrix) * np.sqrt(np.abs(matrix))
