"""Ridge regression in the dual, which gives the scores of held-out works in closed form and without a refit."""

from typing import Any

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

_COMMON = 0.05  # a feature in a greater share of the rows is multiplied as part of a dense block
_ROWS_AT_ONCE = 256  # a sparse product that is nearly full takes much memory
_LEAST_VARIANCE = 0.01  # a smaller penalty than this gives would drown in rounding errors


class Kernel:
    """Dot products with the rows of one matrix, taken about their mean."""

    def __init__(self, rows: Any) -> None:
        self.mean = np.full(rows.shape[0], 1 / rows.shape[0], np.float32) @ rows
        self.along = rows @ self.mean - self.mean @ self.mean
        if sparse.issparse(rows):
            common = np.diff(rows.indptr) > _COMMON * rows.shape[0]
            self._columns = np.flatnonzero(common), np.flatnonzero(~common)
        self._dense, self._rare = self._split(rows)
        self._rows = rows

    def _split(self, matrix: Any) -> tuple[np.ndarray, Any]:
        if not sparse.issparse(matrix):
            return matrix, None
        common, rare = self._columns
        return matrix[:, common].toarray(), matrix[:, rare]

    def __call__(self, matrix: Any) -> np.ndarray:
        dense, rare = (self._dense, self._rare) if matrix is self._rows else self._split(matrix)
        products = dense @ self._dense.T
        if rare is not None:
            rare = rare.tocsr()
            for start in range(0, len(products), _ROWS_AT_ONCE):
                products[start : start + _ROWS_AT_ONCE] += (
                    rare[start : start + _ROWS_AT_ONCE] @ self._rare.T
                ).toarray()
        products -= (matrix @ self.mean)[:, None]
        products -= self.along
        return products


class DualRidge:
    """Fits one score per column of `targets`.

    Parameters:
        penalty: As a share of the rows' variance, so that one value suits every view.

    Attributes:
        gram: The kernel of the rows with themselves.
        variance: Of the rows, whose length is 1 at most.
    """

    def __init__(self, rows: Any, targets: np.ndarray, penalty: float) -> None:
        self.rows, self.kernel = rows, Kernel(rows)
        self.gram = self.kernel(rows)
        self.variance = max(_LEAST_VARIANCE, float(self.gram.diagonal().mean()))
        system = self.gram + self.variance  # a constant feature gives the intercept
        system[np.diag_indices_from(system)] += penalty * self.variance
        factor, _ = lapack.spotrf(system.T, lower=True, overwrite_a=True)
        inverse, _ = lapack.spotri(factor, lower=True, overwrite_c=True)
        self._inverse = inverse + inverse.T
        self._inverse[np.diag_indices_from(inverse)] /= 2
        self._duals = self._inverse @ targets

    def weights(self) -> tuple[np.ndarray, np.ndarray]:
        """For the features taken about their mean: a features × targets matrix, and the intercepts."""
        totals = self._duals.sum(axis=0)
        return self.rows.T @ (self._duals - totals / len(self._duals)), self.variance * totals

    def held_out(self, products: np.ndarray, parts: np.ndarray, row_parts: np.ndarray) -> np.ndarray:
        """Score texts, given their kernel, each by the fit that lacks the rows of its own part."""
        scores = np.empty((len(products), self._duals.shape[1]), np.float32)
        for part in np.flatnonzero(np.bincount(parts)):
            out = np.flatnonzero(row_parts == part)
            band = self._inverse[out]
            duals = self._duals - band.T @ lapack.sposv(band[:, out], self._duals[out])[1] if len(out) else self._duals
            scores[parts == part] = products[parts == part] @ duals + self.variance * duals.sum(axis=0)
        return scores
