"""One view of the ensemble: a feature set with a linear score for each author."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from attrib.errors import AttribError, one_line
from attrib.features.base import signed_root
from attrib.features.ranking import group_means
from attrib.methods.contributions import Contributions
from attrib.methods.damping import damping
from attrib.methods.design import Design
from attrib.methods.features import finite
from attrib.methods.ridge import DualRidge
from attrib.text.tokens import Tokens

_SPARSE_PENALTY, _DENSE_PENALTY = 0.1, 3.0


class View:
    """A sample's scores are `(row - mean_) @ weights_ + intercepts_`.

    Parameters:
        prior: The weight that the ensemble starts from.

    Attributes:
        centres_, spreads_, label_means_: Of dense features; None for sparse ones.
    """

    def __init__(self, name: str, extractor: Any, prior: float, topic_free: bool) -> None:
        self.name, self.extractor, self.prior, self.topic_free = name, extractor, prior, topic_free

    def over(self, extractor: Any) -> "View":
        """The same view, unfitted, with another copy of its extractor."""
        return View(self.name, extractor, self.prior, self.topic_free)

    def fit(self, design: Design) -> tuple[np.ndarray, np.ndarray]:
        """Returns the scores of the design's passages with their folds held out, and with their labels held out."""
        first, passages = design.batches[0], design.passages
        matrix = self._learn([design.samples[place] for place in first])
        self.centres_ = self.spreads_ = self.label_means_ = None
        if not sparse.issparse(matrix):
            roots = signed_root(finite(self.name, matrix))
            self.centres_, self.spreads_ = (
                roots.mean(axis=0),
                np.where(np.ptp(roots, axis=0), roots.std(axis=0), np.inf),
            )
            self.label_means_ = group_means(matrix, design.labels[first])[0]
        matrix = self._normalised(matrix)
        factors = np.ones(matrix.shape[1], np.float32)
        if sparse.issparse(matrix) and not self.topic_free and design.split.kind != "block":
            factors = damping(matrix, design.split.groups[first])
        rows = _scaled(self._pooled(matrix, design) if design.pooled else matrix, factors)

        labels, folds = design.labels, design.split.folds + 1
        targets = np.eye(labels.max() + 1, dtype=np.float32)[design.by_row(labels)]
        penalty = _SPARSE_PENALTY if sparse.issparse(rows) else _DENSE_PENALTY
        ridge = DualRidge(rows, targets, penalty * (len(labels) / rows.shape[0]) ** 0.5)  # means vary less
        weights, self.intercepts_ = ridge.weights()
        self.mean_, self.weights_ = ridge.kernel.mean / factors, weights * factors[:, None]

        tried = np.searchsorted(first, passages.samples)
        products = [ridge.kernel(_scaled(matrix[tried], factors)) if design.pooled else ridge.gram[tried]]
        if passages.openings:
            products.append(ridge.kernel(_scaled(self.rows(passages.openings), factors)))
        kernel = np.vstack(products)
        held_out, as_stranger = (
            ridge.held_out(kernel, parts[passages.sources], design.by_row(parts)) for parts in (folds, labels)
        )
        return held_out, as_stranger

    def rows(self, samples: Sequence[Tokens]) -> Any:
        return self._normalised(self.extractor.transform(samples))

    def scores(self, samples: Sequence[Tokens]) -> np.ndarray:
        return self.rows(samples) @ self.weights_ - self.mean_ @ self.weights_ + self.intercepts_

    def contributions(self, samples: Sequence[Tokens], contrast: np.ndarray) -> Contributions:
        rows, slopes = self.rows(samples), self.weights_ @ contrast
        if sparse.issparse(rows):
            rows = rows.tocoo()
            rows.data = (rows.data - self.mean_[rows.col]) * slopes[rows.col]
            return Contributions(self.extractor, np.arange(len(slopes)), rows.tocsr(), None)
        return Contributions(self.extractor, np.arange(len(slopes)), (rows - self.mean_) * slopes, self.label_means_)

    def _learn(self, samples: Sequence[Tokens]) -> Any:
        """The extractor gets no labels: it is fitted once for all the trials, whose answers it would then know."""
        try:
            return self.extractor.fit_transform(samples, None)
        except AttribError:
            raise
        except (TypeError, ValueError) as error:
            raise AttribError(
                f"The feature set '{self.name}' cannot be fitted without labels, as a view of the ensemble must be"
                f" ({one_line(error)}). Use it with another --classifier."
            ) from error

    def _normalised(self, matrix: Any) -> Any:
        """Rows of length 1 at most. Dense features are rates, and become z-scores first."""
        if self.centres_ is not None:
            scores = (signed_root(finite(self.name, matrix)) - self.centres_) / self.spreads_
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


def _scaled(matrix: Any, factors: np.ndarray) -> Any:
    if not sparse.issparse(matrix):
        return matrix
    values = matrix.data * np.repeat(factors, np.diff(matrix.indptr))
    return sparse.csc_array((values, matrix.indices, matrix.indptr), matrix.shape)
